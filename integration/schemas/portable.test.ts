import { toOpenAITools } from "@namepack/adapter-openai";
import { adoptPack } from "@namepack/core";
import Ajv from "ajv";
import Ajv2020 from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { geminiFaults, partsOf, portableFaults } from "./provider-rules.js";

// ajv is the judge here, since namepack validates with another library.
const options = { strict: false, validateSchema: false, code: { optimize: false } };
const [modern, older] = [new Ajv2020(options), new Ajv(options)];

const SPELLING = { "x-y": "x_y", "9th": "_9th" };
const key = fc.constantFrom("a", "b", "c", "a", "b", "c", ...Object.keys(SPELLING));
const scalar = fc.constantFrom(null, true, 0, 1, 2.5, "", "a", "abc");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { maxKeys: 2, noNullPrototype: true }),
  ),
}));
const objects = fc.array(fc.dictionary(key, value, { maxKeys: 3, noNullPrototype: true }), {
  minLength: 60,
  maxLength: 60,
});

const type = fc.constantFrom("object", "array", "string", "number", "integer", "boolean", "null");
const keys = fc.uniqueArray(key, { maxLength: 2 });

/** Schemas made of one to three keywords, each holding schemas of the next depth. */
function schemas(depth, refs) {
  const simple = [
    { type: fc.oneof(type, fc.uniqueArray(type, { minLength: 1, maxLength: 3 })) },
    { enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 3 }) },
    { const: value },
    { required: keys },
    { exclusiveMinimum: fc.constant(0) },
    { minLength: fc.constant(1) },
    { propertyNames: fc.constant({ pattern: "^[a-c]|-" }) },
    { dependentRequired: fc.dictionary(key, keys, { maxKeys: 1 }) },
    ...(refs.length > 0 ? [{ $ref: fc.constantFrom(...refs) }] : []),
  ];
  const inner = depth > 0 ? schemas(depth - 1, refs) : undefined;
  const list = inner && fc.array(inner, { minLength: 1, maxLength: 3 });
  // A reference back to the top is sound only inside a property.
  const properties =
    inner &&
    fc.dictionary(key, fc.oneof(inner, inner, inner, fc.boolean(), fc.constant({ $ref: "#" })), {
      maxKeys: 3,
    });
  const orFalse = inner && fc.oneof(inner, fc.constant(false));
  const nested = inner
    ? [
        { properties },
        { properties, required: keys },
        { properties, additionalProperties: orFalse },
        { patternProperties: fc.record({ "-": inner }), additionalProperties: orFalse },
        { items: inner },
        { prefixItems: list, items: orFalse },
        { anyOf: list },
        { oneOf: list },
        { allOf: list },
        { not: inner },
        Object.fromEntries(["if", "then", "else"].map((keyword) => [keyword, inner])),
      ]
    : [];
  const part = fc.oneof(...[...simple, ...nested].map((model) => fc.record(model)));
  return fc.array(part, { minLength: 1, maxLength: 2 }).map((parts) => Object.assign({}, ...parts));
}

/** Gemini wants a type beside `properties` or `items`, so the inline form takes such a part at its word. */
function withImpliedTypes(schema) {
  for (const [part] of partsOf(schema)) {
    if (part.properties) part.type ??= "object";
    if ("items" in part) part.type ??= "array";
  }
  return schema;
}

const documents = fc
  .tuple(schemas(3, ["#/$defs/D"]), schemas(2, []), fc.boolean())
  .map(([{ type: _, const: __, enum: ___, ...root }, D, typed]) => {
    const schema = JSON.parse(JSON.stringify({ ...root, $defs: { D } }));
    return typed ? withImpliedTypes({ ...schema, type: "object" }) : schema;
  });

const packWith = (inputSchema) =>
  adoptPack({ key: "k", tools: [{ name: "t", inputSchema, call: async (input) => input }] });
const inlineOf = (pack) => toOpenAITools(pack, { schema: "inline" })[0].function.parameters;

/** What a model would send: each key that the schema declares, as it is published. */
function respelled(item, declared) {
  if (typeof item !== "object" || item === null) return item;
  if (Array.isArray(item)) return item.map((each) => respelled(each, declared));
  return Object.fromEntries(
    Object.entries(item).map(([k, v]) => [(declared.has(k) && SPELLING[k]) || k, respelled(v, declared)]),
  );
}

test("a published schema accepts every object that the original accepts, once its keys are respelled", async () => {
  let [accepted, refused] = [0, 0];
  await fc.assert(
    fc.asyncProperty(documents, objects, async (original, inputs) => {
      const pack = packWith(original);
      const [tool] = pack.tools;
      const inline = inlineOf(pack);
      expect([portableFaults(tool.inputSchema), geminiFaults(inline)]).toEqual([[], []]);
      expect([modern.validateSchema(tool.inputSchema), older.validateSchema(tool.inputSchema)]).toEqual([
        true,
        true,
      ]);

      const used = JSON.stringify({ ...original, $defs: undefined }).includes("#/$defs/D")
        ? original
        : { ...original, $defs: {} };
      const declared = new Set(
        [...partsOf(used)].flatMap(([part]) => [
          ...Object.keys(part.properties ?? {}),
          ...(part.required ?? []),
        ]),
      );
      const allows = modern.compile(original);
      const published = [modern.compile(tool.inputSchema), older.compile(tool.inputSchema)];
      // For Gemini, `nullable` admits null beside an enum too.
      for (const [part] of partsOf(inline)) if (part.nullable) part.enum?.push(null);
      if (original.type) published.push(older.compile(inline));
      for (const input of inputs) {
        // The call itself follows the original exactly, whatever was loosened.
        const ran = await tool.call(input).then(
          () => true,
          () => false,
        );
        expect(ran, JSON.stringify(input)).toBe(allows(input));
        if (!ran) refused++;
        else {
          accepted++;
          const sent = respelled(input, declared);
          expect(
            published.map((check) => check(sent)),
            JSON.stringify([sent, tool.inputSchema, inline]),
          ).not.toContain(false);
        }
      }
    }),
    { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 250) },
  );
  expect(Math.min(accepted, refused)).toBeGreaterThan(2_000);
});

test("the inline form spells out references, and cuts a recursion at its type", () => {
  const Node = {
    type: "object",
    properties: {
      name: { type: ["string", "null"] },
      children: { type: "array", items: { $ref: "#/$defs/Node" } },
    },
  };
  const properties = {
    tree: { $ref: "#/$defs/Node" },
    mode: { const: "fast" },
    level: { type: "integer", enum: [1, 2] },
  };
  expect(inlineOf(packWith({ properties, $defs: { Node } })).properties).toEqual({
    tree: {
      type: "object",
      properties: {
        name: { type: "string", nullable: true },
        children: { type: "array", items: { type: "object" } },
      },
    },
    mode: { type: "string", enum: ["fast"] },
    level: { type: "integer", description: "One of: 1, 2." },
  });
});

test("the inline form of a schema that doubles at each level keeps its top levels, within 2,000 parts", () => {
  const level = (n) => ({
    type: "object",
    properties: { left: { $ref: `#/$defs/L${n + 1}` }, right: { $ref: `#/$defs/L${n + 1}` } },
  });
  const $defs = Object.fromEntries(Array.from({ length: 61 }, (_, n) => [`L${n}`, n < 60 ? level(n) : {}]));
  const inline = inlineOf(packWith({ $ref: "#/$defs/L0", $defs }));
  expect(geminiFaults(inline)).toEqual([]);
  expect([...partsOf(inline)]).toHaveLength(1_023);
});

test("the inline form leaves out a choice that nothing fits, which is how zod 3 spells an optional value", () => {
  const properties = { note: { anyOf: [{ not: {} }, { type: "string" }] } };
  expect(inlineOf(packWith({ properties })).properties).toEqual({ note: { type: "string" } });
});
