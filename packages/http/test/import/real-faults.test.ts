import { createToolbox } from "@namepack/core";
import { fromOpenApi, suggestOpenApiRenames } from "@namepack/http/openapi";
import { describe, expect, test } from "vitest";
import {
  FORM,
  body,
  corpus,
  corpusText,
  imported,
  integer,
  object,
  openApi,
  operation,
  ref,
  string,
} from "./documents.js";

const JSON_BODY = "application/json";
const JSON_PATCH = "application/json-patch+json";
const MERGE_PATCH = "application/merge-patch+json";
const MULTIPART = "multipart/form-data";

const offering = (schemas) => ({
  requestBody: {
    content: Object.fromEntries(Object.entries(schemas).map(([type, schema]) => [type, { schema }])),
  },
});
const withSchemas = (schemas, openapi = "3.1.0") => ({ document: { openapi, components: { schemas } } });
const typeOf = (request) => new Headers(request.headers).get("content-type").replace(/;.*/, "");
const messageOf = (promise) =>
  promise.then(
    () => "taken",
    (error) => error.message,
  );

function thrownBy(declare) {
  try {
    declare();
  } catch (error) {
    return error;
  }
}

describe("many refused names", () => {
  test("the error gives the one fix first, and hides no other kind of fault", () => {
    const long = (at) => [`/p${at}`, { get: { operationId: `${"list_all_of_the_things_".repeat(3)}${at}` } }];
    const paths = Object.fromEntries(Array.from({ length: 50 }, (_, at) => long(at)));
    const document = openApi({ ...paths, "/last": { post: body(ref("Missing")) } });
    const { message, issues } = thrownBy(() => fromOpenApi(document, { key: "api", hostPrefix: "mcp__x__" }));
    expect(message.split("\n")[1].trim()).toBe(
      'rename: suggestOpenApiRenames(document, { key: "api", hostPrefix: "mcp__x__" })',
    );
    expect(message).toMatch(/Missing.*and 47 more/s);
    expect(issues).toHaveLength(51);
  });

  test.skipIf(!corpus)("GitHub's is short, and its fix works (skipped without NAMEPACK_CORPUS)", () => {
    const document = JSON.parse(corpusText("openapi/github.json"));
    const { message } = thrownBy(() => fromOpenApi(document, { key: "github" }));
    expect(message.length).toBeLessThan(1_500);
    expect(message.slice(0, 200)).toContain('rename: suggestOpenApiRenames(document, { key: "github" })');
    const rename = suggestOpenApiRenames(document, { key: "github" });
    expect(fromOpenApi(document, { key: "github", rename }).tools).toHaveLength(1234);
  });
});

describe("a patch", () => {
  const steps = { type: "array", items: object({ op: string, path: string }) };
  const [fields, list] = [{ replicas: 2 }, [{ op: "remove", path: "/a" }]];
  const strategic = "application/strategic-merge-patch+json";

  test.for([
    [{ [JSON_PATCH]: object({}), [strategic]: object({}), [MERGE_PATCH]: object({}) }, fields, MERGE_PATCH],
    [{ [JSON_PATCH]: object({}), [strategic]: object({}) }, fields, strategic],
    [{ [JSON_PATCH]: steps, [MERGE_PATCH]: object({}) }, fields, MERGE_PATCH],
    [{ [JSON_PATCH]: steps, [MERGE_PATCH]: object({}) }, list, JSON_PATCH],
    [{ [JSON_PATCH]: steps, [MERGE_PATCH]: steps }, list, JSON_PATCH],
    [{ [JSON_PATCH]: {}, [MERGE_PATCH]: {} }, fields, MERGE_PATCH],
    [{ [MERGE_PATCH]: {}, [JSON_PATCH]: {} }, list, JSON_PATCH],
    [{ [JSON_PATCH]: steps, [JSON_BODY]: steps }, list, JSON_BODY],
  ])("goes in the type that fits its value: %#", async ([offers, value, type]) => {
    const request = await (await operation(offering(offers))).send({ body: value });
    expect([typeOf(request), JSON.parse(request.body)]).toEqual([type, value]);
  });

  test("Kubernetes' Swagger file gets a merge patch, with each port in the type that was given", async () => {
    const definitions = { Port: { type: "string", format: "int-or-string" } };
    const parameters = [
      { name: "body", in: "body", schema: object({ ports: { items: { $ref: "#/definitions/Port" } } }) },
    ];
    const patch = { operationId: "patch", consumes: [JSON_PATCH, MERGE_PATCH, strategic], parameters };
    const { pack, requests } = await imported({
      swagger: "2.0",
      paths: { "/service": { patch } },
      definitions,
    });
    const open = await createToolbox(pack, { otherwise: "allow" }).open();
    await open.resolve("api__patch").call({ body: { ports: [8080, "8080", "http"] } });
    expect([typeOf(requests[0]), requests[0].body]).toEqual([MERGE_PATCH, '{"ports":[8080,"8080","http"]}']);
  });
});

describe("a body that is also offered as an upload", () => {
  const binary = { type: "string", format: "binary" };
  const file = "data:text/csv;name=a.csv;base64,YSxi";
  const formOf = ({ bytes, headers }) => new Response(bytes, { headers }).formData();
  const photo = (field) => object({ title: string, extra: {}, photo: field });

  test.for([
    ["one schema", { [JSON_BODY]: photo(binary), [MULTIPART]: photo(binary) }, JSON_BODY],
    [
      "two schemas",
      { [JSON_BODY]: photo(string), [MULTIPART]: object({ title: string, photo: binary }) },
      JSON_BODY,
    ],
    [
      "base64",
      {
        [JSON_BODY]: photo({ ...string, format: "byte" }),
        [MULTIPART]: photo({ ...string, format: "byte" }),
      },
      JSON_BODY,
    ],
    ["a form", { [FORM]: photo(binary), [MULTIPART]: photo(binary) }, FORM],
  ])("is one only if it has a file: %s", async ([, offers, plainType]) => {
    const { send } = await operation(offering(offers), withSchemas({}));
    const form = await formOf(await send({ body: { title: "t", photo: file } }));
    expect([form.get("title"), await (form.get("photo") as File).text()]).toEqual(["t", "a,b"]);
    expect(typeOf(await send({ body: { title: "t", extra: { any: 1 } } }))).toBe(plainType);
  });

  test("a toolbox's reference is uploaded", async () => {
    const post = {
      operationId: "put",
      ...offering({ [JSON_BODY]: photo(binary), [MULTIPART]: photo(binary) }),
    };
    const get = {
      operationId: "get",
      responses: { 200: { content: { "application/zip": { schema: binary } } } },
    };
    const { pack, requests } = await imported(openApi({ "/photo": { get, post } }));
    const open = await createToolbox(pack, { otherwise: "allow" }).open();
    const [reference] = /ref_[\w-]+/.exec(JSON.stringify(await open.resolve("api__get").call({})));
    await open.resolve("api__put").call({ body: { photo: reference } });
    expect((await formOf(requests[1])).get("photo")).toBeInstanceOf(File);
  });

  test("a preset fills its field with or without a file", async () => {
    const schema = object({ token: string, photo: binary });
    const { send, tool } = await operation(offering({ [JSON_BODY]: schema, [MULTIPART]: schema }), {
      preset: { token: "t" },
    });
    expect(JSON.stringify(tool.inputSchema)).not.toContain("token");
    for (const value of [{}, { photo: file }])
      expect((await formOf(await send({ body: value }))).get("token")).toBe("t");
  });

  test("text stays text, and a file goes raw", async () => {
    const { send } = await operation(offering({ "text/plain": string, "application/octet-stream": binary }));
    const sent = [await send({ body: "hi" }), await send({ body: file })];
    expect(sent.map((request) => [typeOf(request), request.body])).toEqual([
      ["text/plain", "hi"],
      ["application/octet-stream", "a,b"],
    ]);
  });
});

test.for([
  ["$recursiveRef", { $recursiveAnchor: true }, { $recursiveRef: "#" }],
  ["$recursiveRef with no anchor", {}, { $recursiveRef: "#" }],
  ["$dynamicRef", { $dynamicAnchor: "filter" }, { $dynamicRef: "#filter" }],
])("a filter that nests by %s is imported and checked", async ([, anchor, self]) => {
  const Leaf = object({ key: string }, { required: ["key"] });
  const all = { type: "array", items: { oneOf: [ref("Leaf"), self] } };
  const Filter = object({ all }, { required: ["all"], ...anchor });
  const { send } = await operation(body(object({ filter: ref("Filter") })), withSchemas({ Leaf, Filter }));
  const nested = (key) => ({ filter: { all: [{ all: [{ key }] }] } });
  expect(JSON.parse((await send({ body: nested("a") })).body)).toEqual(nested("a"));
  expect(await messageOf(send({ body: nested(true) }))).toContain("body.filter.all.0.all.0.key");
});

describe("nine kinds under a discriminator", () => {
  const names = Array.from({ length: 9 }, (_, at) => `K${at}`);
  const kinds = (make) => Object.fromEntries(names.map((name) => [name, make(name)]));
  const own = (name, kind: object = string) =>
    object({ kind, [name]: integer }, { required: ["kind", name] });
  const discriminator = { propertyName: "kind" };
  const choice = { oneOf: names.map(ref), discriminator };
  const mapping = Object.fromEntries(names.map((name) => [name.toLowerCase(), ref(name).$ref]));

  test.for([
    ["their own tags", { Shape: choice, ...kinds((name) => own(name, { enum: [name] })) }, "K8"],
    ["their names", { Shape: choice, ...kinds(own) }, "K8"],
    [
      "a mapping",
      { Shape: { ...choice, discriminator: { ...discriminator, mapping } }, ...kinds(own) },
      "k8",
    ],
    [
      "a parent",
      {
        Shape: object({ kind: string }, { discriminator }),
        ...kinds((name) => ({ allOf: [ref("Shape"), own(name)] })),
      },
      "K8",
    ],
    [
      "a parent that lists them",
      { Shape: object({ kind: string }, choice), ...kinds((name) => ({ allOf: [ref("Shape"), own(name)] })) },
      "K8",
    ],
  ])("told apart by %s, one bad field is named alone", async ([, schemas, kind]) => {
    const { send, skipped } = await operation(body(ref("Shape")), withSchemas(schemas));
    expect(skipped).toEqual([]);
    expect(await messageOf(send({ body: { kind, K8: "x" } }))).toBe(
      'invalid arguments. body.K8: expected "integer", got string.',
    );
    expect(await messageOf(send({ body: { kind, K8: 1 } }))).toBe("taken");
  });

  test("a tag that the document does not give may fit any kind", async () => {
    const { send } = await operation(body(ref("Shape")), withSchemas({ Shape: choice, ...kinds(own) }));
    expect(await messageOf(send({ body: { kind: "eighth", K8: 1 } }))).toBe("taken");
  });
});
