import { Validator } from "@cfworker/json-schema";
import { DeclarationError, ToolError, defineTool } from "@namepack/core";
import { schemaPublisher } from "@namepack/core/adapter";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toolWith } from "./declare.js";

const RUNS = 300;
const takes = (tool, a) =>
  tool.call({ a }).then(
    () => true,
    (error) => (error.code === "invalid_input" ? false : error),
  );

const key = fc.constantFrom("a", "b", "c");
const scalar = fc.constantFrom(null, true, 0, 1, 2, 1.5, "", "a", "ab", "1", "😀", "[1]", "2030-01-31");
const valuesWith = (keys, leaf) =>
  fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      leaf,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(keys, tie("value"), { maxKeys: 3, noNullPrototype: true }),
    ),
  })).value;
const value = valuesWith(key, scalar);

function schemasWith(keys, ...more) {
  const entry = (keywords, arbitrary) => fc.tuple(fc.constantFrom(...keywords.split(" ")), arbitrary);
  const type = fc.constantFrom("object", "array", "string", "number", "integer", "boolean", "null");
  return fc.letrec((tie) => ({
    schema: fc
      .array(
        fc.oneof(
          { maxDepth: 3, depthIdentifier: "schema" },
          fc.oneof(
            entry("type", fc.oneof(type, fc.uniqueArray(type, { minLength: 1, maxLength: 3 }))),
            entry("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf", fc.constantFrom(0.5, 1, 2)),
            entry("minLength maxLength minItems maxItems minProperties maxProperties", fc.nat(2)),
            entry("const", value),
            entry("enum", fc.array(value, { minLength: 1, maxLength: 3 })),
            entry("required", fc.uniqueArray(keys, { maxLength: 2 })),
            entry("dependentRequired", fc.dictionary(keys, fc.array(keys, { maxLength: 1 }), { maxKeys: 2 })),
            fc.constantFrom(["uniqueItems", true], ["pattern", "^a"], ["format", "date"], ["maxContains", 1]),
            entry("additionalProperties items", fc.boolean()),
            ...more.map((make) => make(entry)),
          ),
          entry("not if then else items contains propertyNames additionalProperties", tie("schema")),
          entry("allOf anyOf oneOf prefixItems", fc.array(tie("schema"), { minLength: 1, maxLength: 2 })),
          entry(
            "properties patternProperties dependentSchemas",
            fc.dictionary(keys, tie("schema"), { maxKeys: 2 }),
          ),
        ),
        { maxLength: 3 },
      )
      .map((entries) => Object.fromEntries(entries)),
  })).schema;
}

test("arguments get the verdict that an independent validator gives", async () => {
  // The other validator lets an inner `unevaluated…` see what its neighbours covered, so they stand only at the top.
  const closing = fc.constantFrom({}, {}, { unevaluatedProperties: false, unevaluatedItems: false });
  const schema = fc.tuple(schemasWith(key), closing).map((parts) => Object.assign({}, ...parts));
  await fc.assert(
    fc.asyncProperty(schema, fc.array(value, { minLength: 8, maxLength: 8 }), async (a, values) => {
      const tool = toolWith({ properties: { a } });
      const other = new Validator(structuredClone(a), "2020-12");
      for (const each of values) expect(await takes(tool, each)).toBe(other.validate(each).valid);
    }),
    { seed: 1, numRuns: RUNS },
  );
});

test("any schema and any arguments give a result or one of our errors, and what was repaired is valid", async () => {
  const oddKey = fc.constantFrom("a", "a-b", "a_b", "__proto__", "toJSON", "(", "0");
  const oddValue = valuesWith(
    oddKey,
    fc.oneof(
      scalar,
      fc.constantFrom("ref_a", "data:,a", "data:;base64,*", '{"a_b":"1"}', "true", "\ud800", -0),
    ),
  );
  const schema = schemasWith(
    oddKey,
    (entry) =>
      entry("$ref $id", fc.constantFrom("#", "#/properties/a", "#/$defs/d", "#x", "d", "../d#", "%", "//[")),
    (entry) => entry("unevaluatedProperties unevaluatedItems", fc.boolean()),
    (entry) => entry("default", oddValue),
    (entry) => entry("type enum required items pattern format $anchor nullable dependencies", oddValue),
    (entry) =>
      entry("pattern", fc.string({ unit: fc.constantFrom(..."(?i:)[]\\1|*{P<=!-".split("")), maxLength: 8 })),
    (entry) => entry("anyOf", fc.constant([{ type: "string", format: "file" }])),
  );
  const options = { repair: true, file: async () => new File([], "a") };
  const ours = (error) => ToolError.isInstance(error) && error.code === "invalid_input";
  let parsedCount = 0;
  await fc.assert(
    fc.asyncProperty(
      schema,
      schema,
      fc.array(oddValue, { minLength: 6, maxLength: 6 }),
      async (a, d, values) => {
        let tool;
        try {
          const input = { properties: { a, "a-b": d }, $defs: { d } };
          tool = defineTool({ name: "run", description: "Runs.", input, execute() {} });
        } catch (error) {
          if (DeclarationError.isInstance(error)) return;
          throw error;
        }
        schemaPublisher({ schema: "inline" })(tool.inputSchema);
        for (const given of values.flatMap((each) => [each, { a: each }])) {
          const parsed = await tool.parser.parse(given, options).catch((error) => {
            if (!ours(error)) throw error;
          });
          if (!parsed) continue;
          parsedCount++;
          const again = await tool.parser.parse(parsed.args, { file: options.file });
          expect(JSON.stringify(again.args)).toBe(JSON.stringify(parsed.args));
        }
      },
    ),
    { seed: 2, numRuns: RUNS },
  );
  expect(parsedCount).toBeGreaterThan(RUNS);
});

test("a pattern matches what JavaScript's own engine matches", async () => {
  const atom = fc.constantFrom(
    ..."a b . 😀 \\s \\S \\W \\d [^a] [\\Sa] [^\\s] [^] [] \\p{L} \\P{Lu} \\ud83d \\1".split(" "),
  );
  const count = fc.constantFrom("", "", "*", "+", "?", "*?", "+?", "{2}", "{0,2}", "{2,}");
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc
      .array(
        fc.array(tie("term"), { maxLength: 3 }).map((terms) => terms.join("")),
        { minLength: 1, maxLength: 2 },
      )
      .map((all) => all.join("|")),
    term: fc.oneof(
      { maxDepth: 2 },
      fc.tuple(atom, count).map((parts) => parts.join("")),
      fc.constantFrom("^", "$", "\\b"),
      fc
        .tuple(fc.constantFrom("(", "(?:"), tie("pattern"), count)
        .map(([open, inner, n]) => [open, inner, ")", n].join("")),
      fc.tuple(fc.constantFrom("=", "!", "<=", "<!"), tie("pattern")).map((parts) => `(?${parts.join("")})`),
    ),
  }));
  const text = fc.string({
    unit: fc.constantFrom("a", "a", "b", "1", "A", "\n", "\r", "\u00a0", "😀", "\ud83d"),
    maxLength: 5,
  });
  await fc.assert(
    fc.asyncProperty(pattern, fc.array(text, { minLength: 10, maxLength: 10 }), async (inner, texts) => {
      const source = `^(${inner})$`;
      const tool = toolWith({ properties: { a: { pattern: source } } });
      for (const each of texts) expect(await takes(tool, each)).toBe(new RegExp(source, "u").test(each));
    }),
    { seed: 3, numRuns: RUNS },
  );
});
