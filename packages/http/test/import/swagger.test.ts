import { fromOpenApi } from "@namepack/http/openapi";
import { describe, expect, test } from "vitest";
import { failure } from "../support/server.js";
import { FORM, imported, integer, object, openApi } from "./documents.js";

describe("Swagger 2", () => {
  const swagger = (paths, rest = {}) =>
    openApi(paths, { openapi: undefined, servers: undefined, swagger: "2.0", ...rest });
  const list = (name, place, collectionFormat?) => ({
    name,
    in: place,
    type: "array",
    items: { type: "integer" },
    collectionFormat,
  });

  test("lists keep their formats in a query and in a form, and a preset fills a field", async () => {
    const parameters = [
      list("a", "query"),
      list("b", "query", "pipes"),
      list("c", "formData"),
      list("d", "formData", "multi"),
      { $ref: "#/parameters/token" },
    ];
    const shared = { token: { name: "token", in: "formData", type: "string", required: true } };
    const { send } = await imported(swagger({ "/a": { post: { parameters } } }, { parameters: shared }), {
      preset: { token: "s3" },
    });
    expect(await send("post_a", { a: [1, 2], b: [3, 4], body: { c: [5, 6], d: [7, 8] } })).toMatchObject({
      url: "/a?a=1,2&b=3%7C4",
      body: "token=s3&c=5,6&d=7&d=8",
      headers: { "content-type": FORM },
    });
    expect(await failure(send("post_a", { body: { c: ["x"] } }))).toMatchObject({ code: "invalid_input" });
  });

  test("a body refers to definitions, and a bad operation costs only itself", async () => {
    const paths = {
      "/a": {
        put: {},
        parameters: [{ name: "pet", in: "body", required: true, schema: { $ref: "#/definitions/Pet" } }],
      },
      "/b": {
        "x-note": null,
        get: { parameters: [list("t", "query", "tsv")] },
        put: { parameters: [{ name: "x" }] },
      },
    };
    const definitions = { Pet: object({ age: { ...integer, "x-nullable": true } }) };
    const { send, skipped } = await imported(swagger(paths, { definitions }));
    expect((await send("put_a", { body: { age: null } })).body).toBe('{"age":null}');
    expect(await failure(send("put_a", { body: { age: "x" } }))).toMatchObject({ code: "invalid_input" });
    expect(skipped.map(({ name }) => name)).toEqual(["GET /b", "PUT /b"]);
  });

  test.for([
    [undefined, "https://api.example/v1"],
    [["http", "https"], "https://api.example/v1"],
    [["http"], "http://api.example/v1"],
  ])("the schemes %j mean %s", ([schemes, url]) => {
    const document = swagger({ "/a": { get: {} } }, { host: "api.example", basePath: "/v1", schemes });
    expect(fromOpenApi(document, { key: "api" }).tools[0].baseUrl).toBe(url);
  });
});
