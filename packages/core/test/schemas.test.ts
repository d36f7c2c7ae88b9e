import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { issuesOf, toolWith } from "./declare.js";

const text = { type: "string" };
const freeze = (value) =>
  typeof value === "object" && value ? Object.freeze((Object.values(value).forEach(freeze), value)) : value;

describe("the portable schema", () => {
  test("a choice at the root is published as a plain object, and still enforced", async () => {
    const find = toolWith({
      type: "object",
      properties: { isbn: text, title: text },
      oneOf: [{ required: ["isbn"] }, { required: ["title"] }],
    });
    expect(find.inputSchema).toEqual({
      type: "object",
      description: "Needs isbn or title.",
      properties: { isbn: text, title: text },
    });
    await expect(find.call({})).rejects.toThrow(/isbn.*title/);
    await expect(find.call({ isbn: "1", title: "A" })).rejects.toThrow("only one");
    expect(await find.call({ isbn: "1" })).toEqual({ isbn: "1" });
  });

  test("the fields of a zod union are all shown", () => {
    const union = z.discriminatedUnion("by", [
      z.strictObject({ by: z.literal("id"), id: z.int() }),
      z.strictObject({ by: z.literal("name"), name: z.string() }),
    ]);
    expect(toolWith(union).inputSchema).toMatchObject({
      type: "object",
      properties: {
        by: { anyOf: [{ const: "id" }, { const: "name" }] },
        id: { type: "integer" },
        name: text,
      },
      required: ["by"],
      additionalProperties: false,
    });
  });

  test("every array has items, also inside a choice", () => {
    const { inputSchema } = toolWith({
      properties: {
        tags: { anyOf: [text, { type: "array" }] },
        pair: { type: "array", items: [text, { type: "number" }], additionalItems: false },
      },
    });
    expect(inputSchema.properties.tags).toEqual({ anyOf: [text, { type: "array", items: {} }] });
    expect(inputSchema.properties.pair).toMatchObject({
      items: { anyOf: [text, { type: "number" }] },
      maxItems: 2,
    });
  });

  test("a local reference is kept with its definition, and unused ones are dropped", async () => {
    const Stop = { type: "object", properties: { name: text }, required: ["name"] };
    const find = toolWith({ properties: { from: { $ref: "#/$defs/Stop" } }, $defs: { Stop, Unused: text } });
    expect(find.inputSchema).toEqual({
      type: "object",
      properties: { from: { $ref: "#/$defs/Stop" } },
      $defs: { Stop },
    });
    await expect(find.call({ from: {} })).rejects.toThrow("from.name: is required");
  });

  test.each([
    [
      "definitions",
      { properties: { b: { $ref: "#/definitions/a%20b~1c" } }, definitions: { "a b/c": text } },
    ],
    ["another property", { properties: { "a-1": text, b: { $ref: "#/properties/a-1" } } }],
    ["an anchor", { properties: { b: { $ref: "#word" } }, $defs: { x: { $anchor: "word", ...text } } }],
    ["an id", { properties: { b: { $ref: "urn:word" } }, $defs: { x: { $id: "urn:word", ...text } } }],
  ])("a reference to %s resolves", async (_, schema) => {
    const find = toolWith(schema);
    expect(find.inputSchema.$defs[find.inputSchema.properties.b.$ref.replace("#/$defs/", "")]).toEqual(text);
    await expect(find.call({ b: 1 })).rejects.toThrow('b: expected "string", got number');
  });

  test("a field with a default is optional, and gets it", async () => {
    const find = toolWith({
      properties: { q: text, size: { type: "integer", default: 10 } },
      required: ["q", "size"],
    });
    expect(find.inputSchema.required).toEqual(["q"]);
    expect(await find.call({ q: "a" })).toEqual({ q: "a", size: 10 });
    expect(toolWith(z.object({ q: z.string(), size: z.int().default(10) })).inputSchema.required).toEqual([
      "q",
    ]);
  });

  test("it is plain JSON: no hidden ~standard, no empty description, nothing shared with a frozen original", async () => {
    expect("~standard" in toolWith(z.toJSONSchema(z.object({ a: z.string() }))).inputSchema).toBe(false);
    const find = toolWith(freeze({ properties: { a: { ...text, description: "", enum: ["x"] } } }));
    expect(find.inputSchema.properties.a).toEqual({ ...text, enum: ["x"] });
    find.inputSchema.properties.a.enum.push("y");
    await expect(find.call({ a: "y" })).rejects.toThrow('a: must be one of ["x"]');
  });

  test("older spellings keep their meaning", async () => {
    const find = toolWith({
      properties: {
        a: { ...text, nullable: true },
        n: { minimum: 0, exclusiveMinimum: true },
        id: { pattern: "^[\\w-.]+\\_{x}$" },
      },
      dependencies: { a: ["n"] },
    });
    expect(await find.call({ a: null, n: 1, id: "a-b.c_{x}" })).toEqual({ a: null, n: 1, id: "a-b.c_{x}" });
    for (const input of [{ n: 0 }, { a: "x" }, { id: "a,b_{x}" }])
      await expect(find.call(input)).rejects.toMatchObject({ code: "invalid_input" });
  });
});

describe("property keys", () => {
  const schema = {
    properties: {
      "created[gte]": text,
      "a-b": text,
      a_b: text,
      名前: text,
      rows: { type: "array", items: { $ref: "#/$defs/Row" } },
      labels: { type: "object", additionalProperties: text },
    },
    required: ["created[gte]"],
    $defs: {
      Row: { anyOf: [text, { properties: { "+1": { type: "integer" }, strict: { type: "boolean" } } }] },
    },
  };

  test("are published as providers take them, and mapped back before the call", async () => {
    const find = toolWith(schema);
    expect(Object.keys(find.inputSchema.properties)).toEqual([
      "created_gte",
      "a_b_2",
      "a_b",
      "field",
      "rows",
      "labels",
    ]);
    expect(find.inputSchema.properties.field.description).toContain("名前");
    const input = freeze({
      created_gte: "1",
      a_b_2: "2",
      a_b: "3",
      field: "4",
      rows: ["x", { plus_1: 5, strict_: true }],
      labels: { created_gte: "kept" },
    });
    expect(await find.call(input)).toEqual({
      "created[gte]": "1",
      "a-b": "2",
      a_b: "3",
      名前: "4",
      rows: ["x", { "+1": 5, strict: true }],
      labels: { created_gte: "kept" },
    });
  });

  test("are also taken in their original spelling, and named in errors as the model saw them", async () => {
    expect(await toolWith(schema).call({ "created[gte]": "1" })).toEqual({ "created[gte]": "1" });
    await expect(toolWith(schema).call({})).rejects.toThrow("created_gte: is required");
    await expect(toolWith(z.object({ "x-id": z.string() })).call({ x_id: 1 })).rejects.toThrow("x_id: ");
  });

  test("__proto__ and constructor are ordinary keys", async () => {
    const find = toolWith(
      JSON.parse(
        '{"properties":{"__proto__":{"type":"object"},"constructor":{"type":"string"}},"required":["constructor"]}',
      ),
    );
    const [published] = Object.keys(find.inputSchema.properties);
    expect(JSON.stringify(await find.call({ [published]: { a: 1 }, constructor: "c" }))).toBe(
      '{"__proto__":{"a":1},"constructor":"c"}',
    );
    await expect(find.call({})).rejects.toThrow("constructor: is required");
  });
});

test.each([
  ["a missing definition", { properties: { from: { $ref: "#/$defs/Missing" } } }, "#/$defs/Missing"],
  [
    "a remote reference",
    { properties: { a: { $ref: "https://schemas.example/a.json" } } },
    "nothing is fetched",
  ],
  [
    "references in a circle",
    { $ref: "#/$defs/a", $defs: { a: { allOf: [{ $ref: "#/$defs/a" }] } } },
    "lead back",
  ],
  ["a root that is no object", z.string(), "takes an object"],
  ["an unknown type", { properties: { a: { type: "str" } } }, "#/properties/a/type"],
  ["a property that is no schema", { properties: { a: "string" } }, "#/properties/a"],
  ["a pattern of another language", { properties: { a: { pattern: "a++" } } }, "regular expression"],
  ["zod inside a JSON Schema", { properties: { a: z.object({ b: z.string() }) } }, "#/properties/a is a zod"],
  ["a zod type with no JSON form", z.object({ at: z.date() }), "Date"],
  ["a bare zod shape", { a: z.string() }, "z.object"],
  ["zod 3", z3.object({}), "zod 4"],
  ["zod mini", mini.object({}), "zod 4"],
  ["no schema", null, "must be one schema"],
])("%s is an invalid schema", (_, schema, cause) => {
  expect(issuesOf(() => toolWith(schema))).toMatchObject([
    { code: "invalid_schema", name: "find", message: expect.stringContaining(cause) },
  ]);
});

test("a comment changes nothing that is published or refused, though it takes the long way through the checks", () => {
  const any = fc.constantFrom(
    "string",
    "array",
    "object",
    "",
    " ",
    0,
    2 ** 53 - 1,
    true,
    null,
    [],
    ["a"],
    ["a", "a"],
    ["a-b"],
    {},
  );
  const keywords =
    "type description title format required enum default additionalProperties minimum maxItems".split(" ");
  const { schema } = fc.letrec((tie) => ({
    schema: fc
      .array(
        fc.oneof(
          { maxDepth: 3 },
          fc.tuple(fc.constantFrom(...keywords), any),
          fc.tuple(fc.constant("type"), fc.constantFrom("string", "array", "object")),
          fc.tuple(fc.constant("items"), tie("schema")),
          fc.tuple(fc.constant("properties"), fc.dictionary(fc.constantFrom("a", "b", "a-b"), tie("schema"))),
        ),
        { maxLength: 2 },
      )
      .map((entries) => Object.fromEntries(entries)),
  }));
  const outcome = (given) => {
    try {
      return toolWith(given).inputSchema;
    } catch (error) {
      return error.message;
    }
  };
  fc.assert(
    fc.property(schema, schema, (a, more) => {
      const root = { ...more, type: "object", properties: { a } };
      expect(outcome(root)).toEqual(outcome({ ...root, $comment: "" }));
    }),
    { seed: 5, numRuns: 3_000 },
  );
});

test.each([{}, { $comment: "" }])(
  "later changes to the original or the published schema do not change validation (%j)",
  async (more) => {
    const original = { type: "object", properties: { a: { type: "string", enum: ["x"] } }, ...more };
    const find = toolWith(original);
    for (const schema of [original, find.inputSchema]) schema.properties.a.enum.push("y");
    await expect(find.call({ a: "y" })).rejects.toMatchObject({ code: "invalid_input" });
  },
);

test("the format url, which no draft defines, refuses nothing", async () => {
  const input = { to: "http://localhost:3000" };
  expect(await toolWith({ properties: { to: { type: "string", format: "url" } } }).call(input)).toEqual(
    input,
  );
});
