import { readFileSync } from "node:fs";
import {
  DeclarationError,
  ToolError,
  adoptPack,
  createSurface,
  definePack,
  defineTool,
  qualifiedNames,
} from "@namepack/core";
import { describe, expect, test, vi } from "vitest";
import { codesOf, foreign, issuesOf, packOf } from "./declare.js";

const tool = (name, more = {}) =>
  defineTool({ name, description: "A tool.", input: {}, execute: () => name, ...more });
const namesOf = (source) => [...qualifiedNames(source).keys()];

describe("definePack", () => {
  test("holds copies with the pack set, and leaves the originals plain", () => {
    const original = tool("list", { baseUrl: "https://farm.example" });
    const pack = definePack({ key: "farm", title: "Farm", id: "7", provider: "acme", tools: [original] });
    expect(pack).toMatchObject({ key: "farm", title: "Farm", id: "7", provider: "acme" });
    expect(pack.tools[0]).toMatchObject({
      name: "list",
      pack: "farm",
      provider: "acme",
      baseUrl: "https://farm.example",
      readOnly: false,
      scopes: [],
    });
    expect(original.pack).toBeUndefined();
  });

  test("reports every issue at once, each with its mend", () => {
    const long = "orders_list_for_the_customer_with_all_their_open_line_items_too";
    const issues = issuesOf(() =>
      definePack({ key: "My Shop", tools: [tool("list"), tool("list"), tool(long.slice(0, 59)), {}] }),
    );
    expect(issues.map((issue) => issue.code).sort()).toEqual([
      "duplicate_name",
      "invalid_pack_key",
      "name_too_long",
      "unsupported",
    ]);
    const { message } = new DeclarationError(issues);
    for (const issue of issues) expect(message).toContain(issue.message);
    const { suggestion } = issues.find((issue) => issue.code === "name_too_long");
    expect(namesOf(packOf("my_shop", suggestion))).toEqual([`my_shop__${suggestion}`]);
  });

  test.each([
    ["list", "List"],
    ["a-b", "a_b"],
  ])("%s and %s clash", (one, other) => {
    const [issue] = issuesOf(() => packOf("farm", one, other));
    expect(issue.code).toBe("duplicate_name");
    expect(issue.message).toMatch(new RegExp(`"${one}" and "${other}"`));
  });

  test("a tool is checked as it is declared", () => {
    expect(codesOf(() => tool("a.b", { pack: "Farm", input: { type: "string" }, timeoutMs: -1 }))).toEqual([
      "invalid_pack_key",
      "invalid_tool_name",
      "invalid_schema",
      "unsupported",
    ]);
    expect(codesOf(() => tool(""))).toEqual(["invalid_tool_name"]);
    expect(codesOf(() => tool(undefined))).toEqual(["invalid_tool_name"]);
  });

  test("a description is never empty", () => {
    expect(tool("crops_list", { description: " " }).description).toBe("crops list");
  });
});

describe("adoptPack", () => {
  test("respells a name, and calls upstream by its own", async () => {
    const surface = createSurface(
      adoptPack({ key: "diary", tools: [foreign("entries.create"), foreign("resolve-library-id")] }),
    );
    expect(namesOf(surface)).toEqual(["diary__entries_create", "diary__resolve_library_id"]);
    expect(await surface.resolve("diary__entries_create").call({})).toMatchObject({ name: "entries.create" });
  });

  test("two names that meet are one issue, which names both and a rename that works", () => {
    const tools = [foreign("books/list"), foreign("books.list")];
    const [issue, ...others] = issuesOf(() => adoptPack({ key: "shelf", tools }));
    expect([issue.code, others]).toEqual(["duplicate_name", []]);
    expect(issue.message).toMatch(/"books\/list" and "books\.list".*shelf__books_list.*rename/);
    expect(adoptPack({ key: "shelf", tools, rename: { [issue.name]: issue.suggestion } }).tools).toHaveLength(
      2,
    );
  });

  test("a published list is never qualified twice under one key", () => {
    const published = namesOf(packOf("ferry", "routes"));
    expect(codesOf(() => adoptPack({ key: "ferry", tools: published.map((name) => foreign(name)) }))).toEqual(
      ["invalid_tool_name"],
    );
    expect(codesOf(() => packOf("ferry", ...published))).toEqual(["invalid_tool_name"]);
    expect(namesOf(createSurface(packOf("ferry", "routes")).tools)).toEqual(["ferry__routes"]);
  });

  test("a rename wins, is checked, and is not looked up on the prototype", () => {
    const tools = [foreign("a.b"), foreign("constructor")];
    expect(namesOf(adoptPack({ key: "k", tools, rename: { "a.b": "with-hyphen" } }))).toEqual([
      "k__with-hyphen",
      "k__constructor",
    ]);
    expect(codesOf(() => adoptPack({ key: "k", tools, rename: { "a.b": "still.bad" } }))).toEqual([
      "invalid_tool_name",
    ]);
  });

  test("a host's prefix counts toward the limit", () => {
    const tools = [foreign("weekly_entries_submit_for_manager_approval")];
    expect(adoptPack({ key: "timesheets", tools }).tools).toHaveLength(1);
    expect(codesOf(() => adoptPack({ key: "timesheets", tools, hostPrefix: "mcp__namepack__" }))).toEqual([
      "name_too_long",
    ]);
  });

  test("onSkip leaves out each tool that cannot be published, and all sides of a clash", () => {
    const onSkip = vi.fn();
    const tools = [
      foreign("ok"),
      foreign("a.b"),
      foreign("a/b"),
      foreign("!!"),
      foreign("x".repeat(70)),
      foreign("bad", { $ref: "#/nowhere" }),
    ];
    expect(namesOf(adoptPack({ key: "k", tools, onSkip }))).toEqual(["k__ok"]);
    expect(onSkip.mock.calls.map(([issue]) => issue.code).sort()).toEqual([
      "duplicate_name",
      "invalid_schema",
      "invalid_tool_name",
      "name_too_long",
    ]);
    expect(codesOf(() => adoptPack({ key: "K", tools: [foreign("ok")], onSkip }))).toEqual([
      "invalid_pack_key",
    ]);
  });

  const corpus = process.env.NAMEPACK_CORPUS;
  test.for(["context7", "github"])("the tools of the real %s server are adopted whole", (key, { skip }) => {
    skip(!corpus, "NAMEPACK_CORPUS is not set");
    const { tools } = JSON.parse(readFileSync(`${corpus}/mcp/${key}.json`, "utf8"));
    const pack = adoptPack({ key, tools: tools.map((each) => ({ ...each, call: async () => "" })) });
    expect(
      pack.tools.map((each) => [
        each.name,
        each.description,
        Object.keys(each.inputSchema.properties),
        each.inputSchema.required,
      ]),
    ).toEqual(
      tools.map((each) => [
        each.name.replaceAll("-", "_"),
        each.description,
        Object.keys(each.inputSchema.properties),
        each.inputSchema.required,
      ]),
    );
  });
});

test("errors are recognised across two copies of the package", async () => {
  vi.resetModules();
  const other = await import("@namepack/core");
  expect(other.ToolError).not.toBe(ToolError);
  expect(ToolError.isInstance(new other.ToolError("no"))).toBe(true);
  expect(DeclarationError.isInstance(new other.DeclarationError([]))).toBe(true);
  expect(ToolError.isInstance(Object.assign(new Error("no"), { name: "ToolError", code: "failed" }))).toBe(
    false,
  );
  expect(namesOf(other.createSurface(packOf("farm", "list")))).toEqual(["farm__list"]);
});

test.each([new Map([["a", "b"]]), (name) => `${name}_2`])(
  "a rename that is no plain object is refused",
  (rename) => {
    expect(issuesOf(() => adoptPack({ key: "shelf", tools: [foreign("a")], rename }))).toMatchObject([
      { code: "unsupported", name: "rename" },
    ]);
  },
);
