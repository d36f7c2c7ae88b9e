import { createSurface } from "@namepack/core";
import { schemaPublisher } from "@namepack/core/adapter";
import { describe, expect, test } from "vitest";
import { codesOf, packOf, toolWith } from "./declare.js";

const text = { type: "string" };
const list = (length, make) => Array.from({ length }, (_, n) => make(n));
const fieldOf = (a, more) => toolWith({ properties: { a }, ...more });
const verdict = (tool, a) =>
  tool.call({ a }).then(
    () => "taken",
    (error) =>
      error.code !== "invalid_input" ? error : /to be checked/.test(error.message) ? "costly" : "refused",
  );

describe("a pattern", () => {
  const sentence = "Please send the parcel to my office by Monday ok";
  const address = "^(?!\\.)(?!.*\\.\\.)([\\w.]*)\\w@(\\w+\\.)+[a-z]{2,}$";
  test.each(
    [
      ["^([a-zA-Z0-9]+\\s?)*$", sentence, `${sentence}.`],
      ["^([a-z]+ ?)*$", "word ".repeat(200_000), `${"word ".repeat(200_000)}.`],
      ["^([a-z]+ ?)*(?:, and so on)?$", "word ".repeat(200_000), `${"word ".repeat(100)}.`],
      ["(?i)^ab$|^cd$", "cD", "ce"],
      ["^(a(?i)b|c)d$", "Cd", "aBD"],
      ["^(?i:a)b(?s).$", "Ab\n", "AB\n"],
      ["(?m)^b$", "a\nb", "a\nbc"],
      ["(?i)^(?=A)(?P<x>a)(?P=x)$", "aA", "ab"],
      ["^(?P<x>\\d+)\\s.$", "12\u00a0😀", "12 \r"],
      ["^\\p{Script=Greek}\\p{Alphabetic}\\p{Letter}$", "αbc", "abc"],
      [address, "a.b@mail.example", "a..b@mail.example"],
      ["^((?!--).)*$", "a-".repeat(20_000), "a--b"],
      ["^.{1,2000}$", "a".repeat(2_000), "a".repeat(2_001)],
      ["^[A-Za-z0-9+/]*={0,2}$", "abcd".repeat(500_000), "ab=c"],
    ].map(([pattern, good, bad]) => ({ pattern, good, bad })),
  )("$pattern is enforced", async ({ pattern, good, bad }) => {
    const tool = fieldOf({ pattern });
    expect([await verdict(tool, good), await verdict(tool, bad)]).toEqual(["taken", "refused"]);
  });

  test("of 40 KB is enforced", async () => {
    const tool = fieldOf({ pattern: `^(?:${list(4_000, (n) => `zone_${n}`).join("|")})$` });
    expect([await verdict(tool, "zone_3999"), await verdict(tool, "zone_4000")]).toEqual([
      "taken",
      "refused",
    ]);
  });

  test("for keys takes linear time too, where keys are also respelled", async () => {
    const tool = fieldOf({
      properties: { "x-y": text },
      patternProperties: { "^([a-zA-Z0-9]+\\s?)*$": text },
      additionalProperties: false,
    });
    expect(await verdict(tool, { x_y: "", [sentence]: "" })).toBe("taken");
    expect(await verdict(tool, { x_y: "", [`${sentence}.`]: {} })).toBe("refused");
  });

  test("with flags is published in words, since clients compile what they are shown", () => {
    const { inputSchema } = fieldOf(
      { pattern: "(?i)^a" },
      { patternProperties: { "(?i)b": text }, additionalProperties: false },
    );
    expect(inputSchema).toEqual({ type: "object", properties: { a: { description: "(pattern: (?i:^a))" } } });
  });

  test("that backtracks without end inside a look-ahead refuses the argument, even under `not`", async () => {
    expect(await verdict(fieldOf({ not: { pattern: "^(?=(a+)+$)" } }), `${"a".repeat(60)}!`)).toBe("costly");
  });

  test.each(["(?x)a b", "(?ii)a", "(?i-i:a)", "\\p{".repeat(100_000)].map((pattern) => ({ pattern })))(
    "with no JavaScript equal is refused at declaration (%#)",
    ({ pattern }) => expect(codesOf(() => fieldOf({ pattern }))).toEqual(["invalid_schema"]),
  );
});

describe("large arguments", () => {
  test("uniqueItems compares 20,000 objects, whatever the order of their keys", async () => {
    const tool = fieldOf({ uniqueItems: true });
    const rows = list(20_000, (id) => ({ id, on: true }));
    expect(await verdict(tool, [...rows, 1, "1", [1], "[1]"])).toBe("taken");
    await expect(tool.call({ a: [...rows, { on: true, id: 7 }] })).rejects.toThrow("indexes 7 and 20000");
  });

  test("a recursive anyOf takes 1 MB", async () => {
    const json = { $ref: "#/$defs/Json" };
    const forms = [text, { type: "array", items: json }, { type: "object", additionalProperties: json }];
    const tool = fieldOf(json, { $defs: { Json: { anyOf: forms } } });
    expect(
      await verdict(
        tool,
        list(40_000, () => ({ tags: [["a"], { b: "c" }] })),
      ),
    ).toBe("taken");
  });

  test.each([
    ["numbers", () => Array(600_000).fill(0.1234567890123456)],
    ["escapes", () => Array(2).fill("\u0001".repeat(900_000))],
    ["keys", () => ({ ["語".repeat(3_400_000)]: 1 })],
  ])("are held to 10 MB as JSON writes their %s", async (_, make) => {
    await expect(fieldOf({}).call({ a: make() })).rejects.toThrow("10 MB");
  });

  test("a long enum costs nothing more for each value", async () => {
    const values = list(50_000, (n) => `v${n}`);
    expect(await verdict(fieldOf({ items: { enum: values } }), values)).toBe("taken");
  });

  test("a schema that multiplies the work refuses them", async () => {
    const tool = fieldOf({ items: { allOf: list(2_000, () => ({ format: "uri" })) } });
    expect(
      await verdict(
        tool,
        list(200, () => `urn:${"a".repeat(10_000)}`),
      ),
    ).toBe("costly");
  });
});

test("branches too many to merge are published by name, and still enforced", async () => {
  const branches = list(1_500, (n) => ({ properties: { [`k${n}`]: text }, required: [`k${n}`] }));
  const tool = toolWith({ oneOf: branches });
  expect(Object.keys(tool.inputSchema.properties)).toHaveLength(1_500);
  expect(await tool.call({ k7: "a" })).toEqual({ k7: "a" });
  await expect(tool.call({ k7: 7 })).rejects.toMatchObject({ code: "invalid_input" });
  const inline = schemaPublisher({ schema: "inline" })(fieldOf({ allOf: branches }).inputSchema);
  expect(inline).toEqual({ type: "object", properties: { a: { description: "Any JSON value." } } });
});

describe("as the specification says", () => {
  test.each([{}, { $id: "https://schemas.example/v1/order.json" }])(
    "a relative reference finds an embedded id (%j)",
    async (root) => {
      const tool = fieldOf(
        { $ref: "./parts/line.json" },
        {
          ...root,
          $defs: {
            line: {
              $id: "parts/line.json",
              properties: { n: { $ref: "count.json#n" }, id: { $ref: "../count.json#n" } },
            },
            inner: { $id: "parts/count.json", $defs: { n: { $anchor: "n", type: "integer" } } },
            outer: { $id: "count.json", $defs: { n: { $anchor: "n", ...text } } },
          },
        },
      );
      expect(await verdict(tool, { n: 1, id: "a" })).toBe("taken");
      expect([await verdict(tool, { n: "a" }), await verdict(tool, { id: 1 })]).toEqual([
        "refused",
        "refused",
      ]);
    },
  );

  test.each([
    ["http://json-schema.org/draft-07/schema#", "taken"],
    ["https://json-schema.org/draft/2020-12/schema", "refused"],
  ])("under %s, what fails only a keyword beside $ref is %s", async ($schema, expected) => {
    const tool = fieldOf(
      { $ref: "#/definitions/id", maxLength: 1, description: "The id." },
      { $schema, definitions: { id: text } },
    );
    expect([await verdict(tool, "abc"), await verdict(tool, 1)]).toEqual([expected, "refused"]);
    expect(tool.inputSchema.properties.a.description).toBe("The id.");
  });

  test("an empty enum allows no value, and costs only its field", async () => {
    const tool = fieldOf({ ...text, enum: [] });
    expect(tool.inputSchema.properties).toEqual({});
    expect([await verdict(tool, undefined), await verdict(tool, "")]).toEqual(["taken", "refused"]);
  });
});

test("keys that are told apart only by a number each say which they are", () => {
  const { properties } = toolWith({
    properties: { Due: text, "Due<": text, "Due>": text, "a-b": text },
  }).inputSchema;
  expect(Object.entries(properties).map(([key, { description }]) => [key, description])).toEqual([
    ["Due", '"Due".'],
    ["Due_2", '"Due<".'],
    ["Due_3", '"Due>".'],
    ["a_b", undefined],
  ]);
});

test.each([
  (n) => `p${n}__*`,
  (n) => `*_t${n}`,
  (n) => `*get_t${n}*`,
  (n) => `p${n}__*t*`,
  (n) => `p${n}__get_t${n}`,
])("many patterns select what each does alone (%#)", (patternOf) => {
  const surface = createSurface(list(60, (n) => packOf(`p${n}`, `get_t${n}`, `put_t${n}`, "list")));
  const names = (include) => surface.select({ include }).tools.map((tool) => tool.qualifiedName);
  const patterns = list(40, patternOf);
  expect(new Set(names(patterns))).toEqual(new Set(patterns.flatMap((pattern) => names([pattern]))));
  expect(codesOf(() => names([...patterns, patternOf(99)]))).toEqual(["unmatched_pattern"]);
});
