import { createToolbox, definePack, defineTool } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { codesOf, toolWith } from "./declare.js";

const faultOf = (tool, input) =>
  tool.call(input).then(
    () => "taken",
    ({ message }) => message.replace("invalid arguments. ", ""),
  );
const nine = (make) => Array.from({ length: 9 }, (_, at) => make(`k${at}`));

describe("a value that fits no kind of a choice", () => {
  const kind = (name, tag: object = { const: name }) => ({
    type: "object",
    properties: { size: { enum: [`${name}_s`, `${name}_l`] }, kind: tag, [name]: { type: "integer" } },
    required: ["kind", name],
  });
  const refs = nine((name) => ({ $ref: `#/$defs/${name}` }));
  const $defs = Object.fromEntries(nine((name) => [name, kind(name)]));
  const shared = { properties: { kind: { enum: nine((name) => name) } } };

  test.for([
    ["oneOf", { oneOf: nine(kind) }],
    ["references", { anyOf: refs }],
    ["tags with two values", { anyOf: nine((name) => kind(name, { enum: [name, `${name}b`] })) }],
    ["a parent that lists every tag", { anyOf: refs.map((ref) => ({ allOf: [shared, ref] })) }],
    ["nested choices", { anyOf: [{ anyOf: refs.slice(0, 5) }, { anyOf: refs.slice(5) }, { type: "null" }] }],
    ["unevaluatedProperties", { oneOf: refs, unevaluatedProperties: false }],
  ])("is told only its own kind's fault: %s", async ([, shape]) => {
    const tool = toolWith({ properties: { shape }, $defs });
    expect(await faultOf(tool, { shape: { kind: "k8", k8: "x" } })).toBe(
      'shape.k8: expected "integer", got string.',
    );
  });

  test("a bad enum is not taken for the tag", async () => {
    const tool = toolWith({ properties: { shape: { oneOf: nine(kind) } } });
    expect(await faultOf(tool, { shape: { kind: "k8", k8: 1, size: "k2_s" } })).toBe(
      'shape.size: must be one of ["k8_s","k8_l"].',
    );
  });

  test.for([{ kind: "k9" }, {}])("with the tag of %j, it is told the tags", async (shape) => {
    const tool = toolWith({ properties: { shape: { oneOf: nine(kind) } } });
    expect(await faultOf(tool, { shape })).toBe(
      `shape.kind: must be one of ${JSON.stringify(nine(String))}.`,
    );
  });

  test("with no tag, it is told each branch's fault", async () => {
    const tool = toolWith({ properties: { to: { anyOf: [{ required: ["mail"] }, { required: ["sms"] }] } } });
    expect(await faultOf(tool, { to: {} })).toMatch(/one of the following.*to\.mail.*to\.sms/);
  });

  test("a plain union of zod's is narrowed too", async () => {
    const shape = z.union(nine((name) => z.object({ kind: z.literal(name), [name]: z.number() })));
    const tool = defineTool({
      name: "draw",
      description: "Draws.",
      input: z.object({ shape }),
      execute() {},
    });
    expect(await faultOf(tool, { shape: { kind: "k8", k8: "x" } })).toMatch(/^shape\.k8: [^;]*$/);
  });
});

test("an int-or-string keeps its type through a toolbox", async () => {
  const tool = toolWith({
    type: "object",
    properties: { port: { type: "string", format: "int-or-string" } },
  });
  const open = await createToolbox(definePack({ key: "shelf", tools: [tool] }), {
    otherwise: "allow",
  }).open();
  for (const port of [8080, "8080", "http"])
    expect(await open.resolve("shelf__find").call({ port })).toEqual({ port });
});

describe("a dynamic reference", () => {
  const list = {
    $id: "list",
    type: "array",
    items: { $dynamicRef: "#item" },
    $defs: { any: { $dynamicAnchor: "item" } },
  };
  const listOf = (type) => ({ $id: type, $ref: "list", $defs: { item: { $dynamicAnchor: "item", type } } });

  test("leads to the anchor of the resource that used it, and is published as a plain one", async () => {
    const tool = toolWith({ properties: { a: listOf("string"), b: listOf("integer") }, $defs: { list } });
    expect(await faultOf(tool, { a: ["x"], b: [1] })).toBe("taken");
    expect(await faultOf(tool, { a: [1], b: ["x"] })).toMatch(
      /^a\.0: expected "string".*b\.0: expected "integer"/,
    );
    expect(JSON.stringify(tool.inputSchema)).not.toContain("$dynamic");
  });

  const tree = {
    $recursiveAnchor: true,
    properties: { next: { $recursiveRef: "#" }, size: { type: "integer" } },
  };

  test("$recursiveRef means the definition that has the anchor", async () => {
    const tool = toolWith({
      properties: { tree: { $ref: "#/$defs/tree" } },
      required: ["tree"],
      $defs: { tree },
    });
    expect(await faultOf(tool, { tree: { next: { next: {} } } })).toBe("taken");
    expect(await faultOf(tool, { tree: { next: { size: "x" } } })).toMatch(/^tree\.next\.size/);
  });

  test("$recursiveRef follows a resource that extends its own", async () => {
    const sized = { $id: "sized", $recursiveAnchor: true, $ref: "tree", required: ["size"] };
    const tool = toolWith({ properties: { sized }, $defs: { tree: { $id: "tree", ...tree } } });
    expect(await faultOf(tool, { sized: { size: 1, next: {} } })).toBe("sized.next.size: is required.");
  });

  test("scopes that multiply are refused", () => {
    const names = Array.from({ length: 20 }, (_, at) => `r${at}`);
    const properties = Object.fromEntries(names.map((name) => [name, { $ref: name }]));
    const $defs = Object.fromEntries(
      names.map((name) => [name, { $id: name, $dynamicAnchor: name, properties }]),
    );
    expect(codesOf(() => toolWith({ properties, $defs }))).toEqual(["limit_exceeded"]);
  });
});
