import { DeclarationError, createToolbox, definePack, toolResult } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { crm, echo, names, pay } from "./toolboxes.js";

const text = (value) => ({ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) });

async function opened(source, options) {
  const issues = [];
  const onIssue = ({ message }) => issues.push(message);
  return { issues, open: await createToolbox(source, { otherwise: "allow", onIssue, ...options }).open() };
}

test.each([
  [{ pay__refund: { ouput: ["id"] } }, /"ouput" is not an option/],
  [{ pay__refund: { output: "id" } }, /output must be a list/],
  [{ pay__refund: "Refunds." }, /must be an object/],
  [{ pay__refnud: { description: "Refunds." } }, /overrides: "pay__refnud" matches no tool/],
  [{ pay__refund: { input: ["currency"] } }, /leaves out "amount", which pay__refund requires/],
])("the overrides %o fail at declaration", (overrides, message) => {
  expect(() => createToolbox(pay, { overrides })).toThrow(DeclarationError);
  expect(() => createToolbox(pay, { overrides })).toThrow(message);
});

test("each field comes from the pattern that spells out most, and the pack is left as it was", async () => {
  const preview = ({ amount }) => ({ summary: `Refund ${amount}` });
  const { open } = await opened(pay, {
    overrides: {
      "pay__*": { description: "Any.", preview },
      pay__refund: { description: "Reverses a charge.", examples: ["xylophone"] },
    },
  });
  expect(open.resolve("pay__refund")).toMatchObject({
    description: "Reverses a charge.",
    examples: ["xylophone"],
    preview,
  });
  expect(open.resolve("pay__payout").description).toBe("Any.");
  expect(names(open.search("reverses"))).toEqual(["pay__refund"]);
  expect(pay.tools[0].description).toBe("Does refund.");
});

describe("input", () => {
  const Address = { type: "object", properties: { city: { type: "string" }, zip: { type: "string" } } };
  const schema = {
    type: "object",
    properties: {
      id: { type: "string" },
      force: { type: "boolean" },
      "filter[name]": { type: "string" },
      stops: { type: "array", items: { $ref: "#/$defs/Address" } },
      home: { $ref: "#/$defs/Address" },
    },
    required: ["id"],
    $defs: { Address },
  };
  const declared = echo("send", schema);
  const byHand = { ...declared, parser: undefined };
  const post = (tool = declared) => definePack({ key: "post", tools: [tool] });

  test.each([declared, byHand])(
    "leaves only its arguments in the schema, and a call with another is refused",
    async (tool) => {
      const { open, issues } = await opened(post(tool), {
        overrides: { post__send: { input: ["id", "stops.city"] } },
      });
      const { inputSchema, call } = open.resolve("post__send");
      expect(JSON.stringify(inputSchema)).not.toMatch(/force|home|zip|filter/);
      expect(await call({ id: "1", stops: [{ city: "Oslo" }] })).toEqual({
        id: "1",
        stops: [{ city: "Oslo" }],
      });
      await expect(call({ id: "1", force: true })).rejects.toThrow(/force: is not an argument/);
      await expect(call({ id: "1", stops: '[{"zip":"1"}]' })).rejects.toThrow(
        /stops.zip: is not an argument/,
      );
      expect(issues).toEqual([]);
    },
  );

  test("may leave out a required argument that has a preset, and reports a path that fits nothing", async () => {
    const { open, issues } = await opened(post(), {
      preset: { post__send: { id: "7" } },
      overrides: { post__send: { input: ["filter[name]", "forse"] } },
    });
    const { inputSchema, call } = open.resolve("post__send");
    const [key, ...others] = Object.keys(inputSchema.properties);
    expect([await call({ [key]: "a" }), others]).toEqual([{ id: "7", "filter[name]": "a" }, []]);
    expect(issues).toEqual([expect.stringContaining('has the argument "forse"')]);
  });

  test("that leaves out a required argument withholds a function's tool", async () => {
    const { open, issues } = await opened(() => [post(), crm], {
      overrides: { post__send: { input: ["force"] } },
    });
    expect(names(open.tools)).toEqual(["crm__find"]);
    expect(issues).toEqual([expect.stringMatching(/leaves out "id".*Withheld/)]);
  });

  test("keeps a default that the schema gives", async () => {
    const input = z.object({ id: z.string(), mode: z.string().default("safe") });
    const { open } = await opened(post(echo("send", input)), {
      overrides: { post__send: { input: ["id"] } },
    });
    expect(await open.resolve("post__send").call({ id: "1" })).toEqual({ id: "1", mode: "safe" });
  });
});

describe("output", () => {
  const giving = (result) => echo("get", {}, { pack: "t", readOnly: true, execute: () => result });
  const cut = async (result, output) => {
    const { open, issues } = await opened(giving(result), { overrides: { t__get: { output } } });
    await open.resolve("t__get").call({});
    return [await open.resolve("t__get").call({}), ...issues];
  };
  const whole = {
    items: [
      { id: 1, body: "long", user: { login: "ann", token: "secret" }, page: 4 },
      { id: 2, body: "long", user: null },
    ],
    next_cursor: "c",
    has_more: true,
    access_token: "secret",
    meta: { next_token: "n", took: 3 },
  };
  const paths = ["items.id", "items.user.login"];
  const small = {
    items: [
      { id: 1, user: { login: "ann" } },
      { id: 2, user: null },
    ],
    next_cursor: "c",
    has_more: true,
    meta: { next_token: "n" },
  };

  test.each([
    ["data", (value) => value],
    ["JSON as a string", (value) => JSON.stringify(value)],
    [
      "a text part and its data",
      (value) => toolResult({ content: [text("Found:"), text(value)], structured: value }),
    ],
    ["JSON between lines of prose", (value) => `Found:\n${JSON.stringify(value)}\n[1]`],
  ])("keeps its fields and those for paging, in %s", async (_, form) => {
    expect(await cut(form(whole), paths)).toEqual([form(small)]);
  });

  test.each([
    [
      "an id too long for a number",
      '{"id":1917043659912705297,"a":1}',
      ["id"],
      '{"id":"1917043659912705297"}',
    ],
    [
      "indented JSON in a fence",
      '```json\n{\n  "id": 1,\n  "a": 2\n}\n```',
      ["id"],
      '```json\n{"id":1}\n```',
    ],
    [
      "a key with a dot",
      { "a.b": 1, c: 2, "@odata.nextLink": "u" },
      ["a.b"],
      { "a.b": 1, "@odata.nextLink": "u" },
    ],
    [
      "a connection",
      { o: { nodes: [{ id: 1, a: 2 }], pageInfo: { x: 1 }, b: 3 } },
      ["o.nodes.id"],
      { o: { nodes: [{ id: 1 }], pageInfo: { x: 1 } } },
    ],
    ["an empty list", { items: [], a: 1 }, ["items.id"], { items: [] }],
    [
      "a page of an imported tool",
      { nextPage: { page: 2 }, data: [{ id: 1, a: 2 }] },
      ["id"],
      { nextPage: { page: 2 }, data: [{ id: 1 }] },
    ],
    [
      "JSON after a label",
      'Found 1: {\n  "id": 1,\n  "a": 2\n}\nNote: {x}',
      ["id"],
      'Found 1: {"id":1}\nNote: {x}',
    ],
    ["JSON in a field", { result: '[{"id":1,"a":2}]' }, ["result.id"], { result: '[{"id":1}]' }],
    [
      "an SDK's own class",
      new (class Page {
        items = [{ id: 1, a: 2 }];
      })(),
      ["items.id"],
      { items: [{ id: 1 }] },
    ],
    [
      "a list that goes on by position",
      { startAt: 0, maxResults: 1, total: 9, issues: [{ id: 1, a: 2 }], expand: "names" },
      ["issues.id"],
      { startAt: 0, maxResults: 1, total: 9, issues: [{ id: 1 }] },
    ],
    [
      "numbered pages",
      { data: [{ id: 1 }], meta: { current_page: 1, total_pages: 9, took: 3 }, total: 5, pages: ["long"] },
      ["data.id"],
      { data: [{ id: 1 }], meta: { current_page: 1, total_pages: 9 } },
    ],
    ["its last page", [{ id: 1, a: 2 }], ["data.id"], [{ id: 1 }]],
  ])("reads %s", async (_, result, output, expected) =>
    expect(await cut(result, output)).toEqual([expected]),
  );

  test("keeps the error of a refusal that has none of its fields", async () => {
    const [refused] = await cut({ ok: false, error: "channel_not_found" }, ["ts"]);
    expect(refused).toEqual({ error: "channel_not_found" });
    expect(await cut({ ts: 1, errors: ["long"] }, ["ts"])).toEqual([{ ts: 1 }]);
  });

  test("reports a path that fits nothing once, and leaves prose as it is", async () => {
    expect(await cut({ id: 1, a: 2 }, ["id", "titel"])).toEqual([
      { id: 1 },
      expect.stringContaining('"titel" fits no field'),
    ]);
    expect(await cut("Done.", ["id"])).toEqual(["Done.", expect.stringContaining('"id" fits no field')]);
  });

  test.each([whole, toolResult({ content: [text("Found:"), text(JSON.stringify(whole, null, 2))] })])(
    "is how tools__read picks fields too",
    async (result) => {
      const { open } = await opened(giving(result), { maxResultChars: 200 });
      const [ref] = /ref_\w+/.exec(JSON.stringify(await open.resolve("t__get").call({})));
      const read = async (args) =>
        (await open.resolve("tools__read").call({ ref, ...args })).content.map((part) => part.text);
      expect((await read({ fields: ["items.user.login"], find: "secret" }))[0]).toContain("Not found");
      const [body, , warning] = await read({ fields: ["items.id", "x"] });
      expect([body.includes('{"items":[{"id":1},{"id":2}],"next_cursor":"c"'), warning]).toEqual([
        true,
        "[No field is at x.]",
      ]);
      await expect(read({ fields: ["id"] })).rejects.toThrow(/No field is at id.*items/s);
      const notes = await open.keep(new File(["plain"], "a.txt"));
      await expect(read({ ref: notes, fields: ["id"] })).rejects.toThrow(/not JSON/);
    },
  );
});
