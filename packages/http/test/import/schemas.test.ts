import { describe, expect, test } from "vitest";
import { failure } from "../support/server.js";
import { body, integer, object, operation, param, ref, string } from "./documents.js";

const withSchemas = (schemas, rest = {}) => ({ document: { components: { schemas }, ...rest } });
const refused = async (promise) => (await failure(promise)).code === "invalid_input";

describe("schemas", () => {
  test("a tool carries only the definitions that it uses, recursive ones among them", async () => {
    const schemas = {
      Tree: object({ leaf: ref("Leaf"), kids: { type: "array", items: ref("Tree") } }),
      Leaf: integer,
      Huge: { description: "x".repeat(6e6) },
    };
    const { tool, send } = await operation(body(ref("Tree")), withSchemas(schemas));
    expect(Object.keys(tool.inputSchema.$defs)).toEqual(["Tree", "Leaf"]);
    expect((await send({ body: { kids: [{ leaf: 1 }] } })).body).toBe('{"kids":[{"leaf":1}]}');
    expect(await refused(send({ body: { kids: [{ kids: [{ leaf: "x" }] }] } }))).toBe(true);
  });

  test.for([true, false])(
    "a dereferenced document with cycles imports (named schemas: %s)",
    async (named) => {
      const tree = object({ n: integer });
      tree.properties.kid = tree;
      let wide = tree;
      for (let level = 0; level < 40; level++) wide = object({ a: wide, b: wide });
      const { tool, send } = await operation(
        body(object({ tree, wide })),
        withSchemas(named ? { Tree: tree } : {}),
      );
      expect(JSON.stringify(tool.inputSchema).length).toBeLessThan(100_000);
      expect((await send({ body: { tree: { kid: { kid: { n: 1 } } } } })).body).toContain('"n":1');
      expect(await refused(send({ body: { tree: { kid: { kid: { n: "x" } } } } }))).toBe(true);
    },
  );

  test("a read-only field is neither shown nor required, wherever it is marked", async () => {
    const schemas = {
      Stamp: { ...string, readOnly: true },
      Base: object(
        { uid: { ...string, readOnly: true }, made: ref("Stamp"), slug: string },
        { required: ["made", "slug"] },
      ),
      Pet: {
        allOf: [
          ref("Base"),
          object({ name: string, slug: { readOnly: true } }, { required: ["uid", "name"] }),
        ],
      },
    };
    const { tool, send } = await operation(body(ref("Pet")), withSchemas(schemas));
    expect(JSON.stringify(tool.inputSchema)).not.toMatch(/uid|made|slug/);
    expect((await send({ body: { name: "Rex" } })).body).toBe('{"name":"Rex"}');
    expect(await refused(send({ body: {} }))).toBe(true);
  });

  test.for([
    { ...string, enum: ["a"] },
    { enum: ["a"] },
    ref("Name"),
    { allOf: [ref("Name")] },
    { ...string, oneOf: [ref("Name")] },
  ])("nullable lets null, and nothing else, through %j", async (schema) => {
    const { send } = await operation(
      body(object({ v: { ...schema, nullable: true } })),
      withSchemas({ Name: string }),
    );
    expect((await send({ body: { v: null } })).body).toBe('{"v":null}');
    expect((await send({ body: { v: "a" } })).body).toBe('{"v":"a"}');
    expect(await refused(send({ body: { v: 1 } }))).toBe(true);
  });

  test("a constraint beside a $ref counts in 3.1, and not in 3.0", async () => {
    const call = async (openapi) =>
      (
        await operation(body({ ...ref("Name"), maxLength: 1 }), withSchemas({ Name: string }, { openapi }))
      ).send({ body: "ab" });
    expect((await call("3.0.3")).body).toBe('"ab"');
    expect(await refused(call("3.1.0"))).toBe(true);
  });

  test("a named schema is found by its $id or its $anchor", async () => {
    const schemas = { A: { $id: "https://api.example/a", ...integer }, B: { $anchor: "b", ...string } };
    const fields = object({ a: { $ref: "https://api.example/a" }, b: { $ref: "#b" } });
    const { tool } = await operation(body(fields), withSchemas(schemas, { openapi: "3.1.0" }));
    expect(tool.inputSchema.$defs).toEqual({ A: integer, B: string });
  });

  test("a value may fit two overlapping branches, but not two exclusive required fields", async () => {
    const pet = { oneOf: [object({ barks: {} }), object({ purrs: {} })] };
    const book = { type: "object", oneOf: [{ required: ["isbn"] }, { required: ["title"] }] };
    const { send } = await operation(body(object({ pet, book })));
    expect((await send({ body: { pet: { barks: true }, book: { isbn: 1 } } })).body).toContain("barks");
    expect(await refused(send({ body: { book: { isbn: 1, title: 2 } } }))).toBe(true);
  });

  test.for([
    [{ ...integer, maximum: "50", default: "20", example: "ten" }, 50, 51],
    [{ ...integer, minimum: 1, exclusiveMinimum: "true" }, 2, 1],
    [{ ...integer, enum: ["1", "2"] }, 1, 3],
    [{ ...string, enum: [1, true] }, "true", "2"],
    [{ type: "String", enum: [], minLength: null, required: true }, "a", 1],
    [{ ...string, pattern: "\\A[[:alpha:]]++\\z" }, "abc", 1],
    [{ ...string, pattern: "/^a+$/i" }, "aa", 1],
    [{ ...string, pattern: "^a+$" }, "aa", "b"],
    [{ ...string, pattern: "^[\\w-.]+\\_$" }, "a.b_", "a b_"],
    [object({}, { patternProperties: { "^a\\_": integer } }), { a_b: 1 }, { a_b: "x" }],
    [{ ...string, format: "date-time", default: new Date(0) }, "2026-01-01T10:00:00", 1],
    [{ ...string, format: "uri" }, "", 1],
    [{ type: "array", items: "string", enum: ["a"], allOf: [] }, ["b"], "a"],
    [
      object({ a: { ...string, required: "true" }, b: null }, { additionalProperties: "false" }),
      { a: "x" },
      {},
    ],
  ])("the untidy schema %j takes %j and refuses %j", async ([schema, good, bad]) => {
    const { send } = await operation(body(schema));
    expect(JSON.parse((await send({ body: good })).body)).toEqual(good);
    expect(await refused(send({ body: bad }))).toBe(true);
  });

  test("a format that is not checked is still told to the model", async () => {
    const parameters = [
      param("since", "query", { description: "From when.", schema: { ...string, format: "date" } }),
    ];
    const { tool } = await operation({ parameters });
    expect(tool.inputSchema.properties.since).toEqual({
      ...string,
      description: "From when. (format: date)",
    });
  });

  test("quoted booleans on a parameter mean what they say", async () => {
    const parameters = [
      param("a", "query", { required: "true", explode: "false", schema: { type: "array" } }),
      param("b", "query", { required: "false" }),
    ];
    const { send, tool } = await operation({ parameters });
    expect(tool.inputSchema.required).toEqual(["a"]);
    expect((await send({ a: [1, 2] })).url).toBe("/things?a=1,2");
  });
});
