import { createSurface, createToolbox, definePack } from "@namepack/core";
import { fromOpenApi } from "@namepack/http/openapi";
import { expect, test } from "vitest";
import { failure } from "../support/server.js";
import { body, imported, integer, object, openApi, ref } from "./documents.js";

/** An operation `op<n>` for each schema `S<n>`. */
function withSchemas(count, schemaOf, rest = {}) {
  const each = (entry) => Object.fromEntries(Array.from({ length: count }, (_, at) => entry(at)));
  return openApi(
    each((at) => [`/p${at}`, { post: { operationId: `op${at}`, ...body(ref(`S${at}`)) } }]),
    { components: { schemas: each((at) => [`S${at}`, schemaOf(at)]) }, ...rest },
  );
}

test("3,000 operations whose schemas refer to each other can be imported, searched and called", async () => {
  const linked = (at) =>
    object({ [at === 70 ? "walnut" : "size"]: integer, next: ref(`S${(at + 1) % 3000}`) });
  const { pack, requests } = await imported(withSchemas(3000, linked));
  const surface = createSurface(definePack({ key: "copy", tools: pack.tools }));
  const [tool] = surface.search("walnut");
  expect(tool.qualifiedName).toBe("copy__op70");
  expect(Object.keys(tool.inputSchema.$defs)).toHaveLength(3000);
  expect(tool.inputSchema).toBe(pack.tools[70].inputSchema);
  expect(await failure(tool.call({ body: { next: { size: "x" } } }))).toMatchObject({
    code: "invalid_input",
  });
  await tool.call({ body: { next: { size: 1 } } });
  expect(requests).toMatchObject([{ url: "/p70", body: '{"next":{"size":1}}' }]);
});

test("a toolbox over them reads only the schemas that it needs, and keeps its presets out of those", async () => {
  const linked = (at) => object({ tenant: integer, next: ref(`S${(at + 1) % 3000}`) });
  const { pack, requests } = await imported(withSchemas(3000, linked));
  const open = await createToolbox(pack, {
    search: true,
    otherwise: "allow",
    preset: { "api__*": { "body.tenant": 7 } },
  }).open();
  const [tool] = open.search("op70");
  for (const { inputSchema } of [tool, createSurface([tool]).tools[0]]) {
    expect(Object.keys(inputSchema.properties.body.properties)).toEqual(["next"]);
  }
  await tool.call({ body: { tenant: 1 } });
  expect(requests).toMatchObject([{ url: "/p70", body: '{"tenant":7}' }]);
});

test.for([
  ["a broken reference", object({ a: ref("Missing") }), "invalid_schema", "is not in the document"],
  [
    "a dynamic reference with no anchor",
    object({ a: { $dynamicRef: "#a" } }),
    "invalid_schema",
    "is not in the document",
  ],
  ["references in a loop", { allOf: [ref("S3")] }, "invalid_schema", "lead back"],
  ["too much text", { description: "é".repeat(2.6e6) }, "limit_exceeded", "5 MB"],
])("%s is found at import, for each operation that leads to it and no other", async ([, bad, code, text]) => {
  const schemas = [
    object({ a: ref("S1") }),
    object({ a: ref("S0"), b: ref("S2") }),
    bad,
    { anyOf: [ref("S2")] },
    integer,
  ];
  const { pack, skipped } = await imported(withSchemas(5, (at) => schemas[at]));
  expect(pack.tools.map(({ name }) => name)).toEqual(["op4"]);
  expect(skipped).toMatchObject(
    [0, 1, 2, 3].map((at) => ({ code, name: `op${at}`, message: expect.stringContaining(text) })),
  );
});

test("the size limit counts each definition that a tool leads to once", async () => {
  const text = { description: "x".repeat(2e6) };
  const refs = (...places) => object(Object.fromEntries(places.map((at) => [`f${at}`, ref(`S${at}`)])));
  const schemas = [{ ...text }, { ...text }, { ...text }, refs(0, 1), refs(0, 1, 3), refs(2, 3)];
  const { skipped, tools } = await imported(withSchemas(6, (at) => schemas[at]));
  expect(skipped).toMatchObject([{ code: "limit_exceeded", name: "op5" }]);
  expect(Object.keys(tools.op4.inputSchema.$defs)).toHaveLength(4);
});

test("a long chain of references is refused only where it is too long, and the others publish", () => {
  const document = withSchemas(150, (at) => (at === 149 ? integer : ref(`S${at + 1}`)));
  const { tools } = fromOpenApi(document, { key: "api", onSkip() {} });
  expect(tools.map((tool) => Object.keys(tool.inputSchema.$defs).length)).toEqual(
    Array.from({ length: 128 }, (_, at) => 128 - at),
  );
});

test("a wrapper that publishes another schema keeps it", () => {
  const [tool] = fromOpenApi(
    withSchemas(1, () => integer),
    { key: "api" },
  ).tools;
  const inputSchema = object({ walnut: integer });
  const surface = createSurface([{ ...tool, inputSchema }]);
  expect(surface.tools[0].inputSchema).toBe(inputSchema);
  expect(surface.search("walnut")).toHaveLength(1);
});
