import { createSurface, definePack, defineTool, qualifiedNames } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { codesOf, issuesOf, packOf } from "./declare.js";

const tool = (name, more = {}) =>
  defineTool({ name, description: "A tool.", input: {}, execute: () => name, ...more });
const namesOf = (source) => [...qualifiedNames(source).keys()];
const thrownBy = (run) => {
  try {
    return run();
  } catch (error) {
    return error;
  }
};

test.each([
  ["bakery", "florist"],
  ["florist", "bakery"],
])("with %s before %s, each orders_list reaches its own handler", async (...keys) => {
  const surface = createSurface(keys.map((key) => packOf(key, "orders_list")));
  expect(namesOf(surface)).toEqual(keys.map((key) => `${key}__orders_list`));
  for (const key of keys)
    expect(await surface.resolve(`${key}__orders_list`).call({})).toEqual([key, "orders_list"]);
});

test("a loose tool joins a pack by key, and takes its title", () => {
  const pack = definePack({
    key: "context7",
    title: "Context7",
    tools: [tool("query", { title: "Ask the docs" })],
  });
  const { tools } = createSurface([tool("resolve_library_id", { pack: "context7" }), pack]);
  expect(tools.map((each) => [each.name, each.qualifiedName, each.label])).toEqual([
    ["resolve_library_id", "context7__resolve_library_id", "Context7 · resolve library id"],
    ["query", "context7__query", "Context7 · Ask the docs"],
  ]);
  expect(createSurface(tools).tools.map((each) => each.label)).toEqual(tools.map((each) => each.label));
});

test("every fault of a list is in one error, and nothing falls back to a bare name", () => {
  const list = [
    tool("bare"),
    packOf("a", "x"),
    packOf("a", "y"),
    packOf("b", "x"),
    tool("X", { pack: "b" }),
    Promise.resolve(),
  ];
  expect(codesOf(() => createSurface(list))).toEqual([
    "missing_pack",
    "unsupported",
    "duplicate_pack",
    "duplicate_name",
  ]);
  expect(codesOf(() => createSurface(undefined))).toEqual(["unsupported"]);
});

test("a surface cannot be changed, and does not follow the list that it was made from", () => {
  const list = [packOf("a", "x")];
  const surface = createSurface(list);
  list.push(packOf("b", "x"));
  expect(namesOf(surface)).toEqual(["a__x"]);
  expect(() => surface.tools.push(surface.tools[0])).toThrow(TypeError);
  expect(() => Object.assign(surface.tools[0], { readOnly: true })).toThrow(TypeError);
});

describe("a near miss runs nothing", () => {
  const surface = createSurface([
    packOf("pantry", "items_list", "items_add"),
    packOf("stripe", "products_list"),
    packOf("shopify", "products_list"),
  ]);

  test.each([
    "items_list",
    "Pantry__items_list",
    "pantry_items_list",
    "pantry.items-list",
    "functions.pantry__items_list",
    "pantry__list_items",
    "pantry__itms_list",
    "larder__items_list",
  ])("%s is answered with pantry__items_list", (name) => {
    expect(thrownBy(() => surface.resolve(name))).toMatchObject({
      code: "unknown_tool",
      suggestions: ["pantry__items_list"],
      message: `no tool is named ${name}. Did you mean pantry__items_list?`,
    });
  });

  test("a bare name is answered with each pack that has it", () => {
    expect(() => surface.resolve("products_list")).toThrow(
      "Did you mean stripe__products_list or shopify__products_list?",
    );
  });

  test.each(["weather", "", "x".repeat(1e6), undefined])(
    "something far off gets a short answer with no list (%#)",
    (name) => {
      const { code, suggestions, message } = thrownBy(() => surface.resolve(name));
      expect([code, suggestions]).toEqual(["unknown_tool", []]);
      expect(message.length).toBeLessThan(250);
    },
  );
});

describe("select", () => {
  const stripe = definePack({
    key: "stripe",
    tools: [tool("charges_list", { readOnly: true }), tool("refunds_create")],
  });
  const surface = createSurface([
    stripe,
    packOf("stripe_eu", "refunds_create"),
    packOf("contacts", "people_find"),
  ]);

  test.each([
    [{ include: ["stripe__*"] }, ["stripe__charges_list", "stripe__refunds_create"]],
    [{ include: ["*__refunds_*"], exclude: ["stripe_eu__*"] }, ["stripe__refunds_create"]],
    [
      { include: ["contacts__people_find", "stripe__charges_list"] },
      ["stripe__charges_list", "contacts__people_find"],
    ],
    [{ readOnly: true }, ["stripe__charges_list"]],
    [{ readOnly: false, exclude: ["s*"] }, ["contacts__people_find"]],
    [{ include: [] }, []],
  ])("%j keeps %j", (selection, names) => {
    expect(namesOf(surface.select(selection))).toEqual(names);
    expect(surface.tools).toHaveLength(4);
  });

  test("what is left out is not run, suggested or searched", () => {
    const narrow = surface.select({ exclude: ["*__refunds_create"] });
    expect(thrownBy(() => narrow.resolve("stripe__refunds_create"))).toMatchObject({
      code: "unknown_tool",
      suggestions: [],
    });
    for (const query of ["refunds", "select:stripe__refunds_create", "+stripe_eu"]) {
      expect([surface.search(query).length > 0, narrow.search(query)]).toEqual([true, []]);
    }
  });

  test.each([
    ["crm__people_find", "contacts__people_find"],
    ["crm__people_*", "contacts__people_*"],
    ["strip__*", "stripe__*"],
    ["stripe", "stripe__*"],
    ["charges_list", "stripe__charges_list"],
    ["stripe__charges.list", "stripe__charges_list"],
  ])("the stale pattern %s is an error that suggests %s", (pattern, suggestion) => {
    for (const option of ["include", "exclude"]) {
      expect(issuesOf(() => surface.select({ [option]: [pattern] }))).toMatchObject([
        { code: "unmatched_pattern", name: pattern, suggestion },
      ]);
    }
  });

  test.each([{ includes: ["stripe__*"] }, { include: "stripe__*" }, ["stripe__*"]])(
    "%j is refused rather than allow everything",
    (...given) => {
      const selection = typeof given[0] === "string" ? given : given[0];
      expect(codesOf(() => surface.select(selection))).toEqual(["unsupported"]);
    },
  );
});

test("a long list of stale patterns is reported whole, with suggestions for the first", () => {
  const names = Array.from({ length: 3_000 }, (_, n) => `people_find_${n}`);
  const surface = createSurface(packOf("contacts", ...names));
  const issues = issuesOf(() => surface.select({ include: names.map((name) => `crm__${name}`) }));
  expect(issues).toHaveLength(3_000);
  expect([issues[0].suggestion, issues.at(-1).suggestion]).toEqual(["contacts__people_find_0", undefined]);
});
