import { DeclarationError } from "@namepack/core";
import { fromDiscovery } from "@namepack/http/discovery";
import { fromOpenApi, suggestOpenApiRenames } from "@namepack/http/openapi";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORM, body, imported, integer, issuesOf, object, openApi, param, ref, string } from "./documents.js";

const withIds = (...ids) =>
  openApi(Object.fromEntries(ids.map((id, at) => [`/p${at}`, { get: { operationId: id } }])));
const namesOf = (document, options = {}) =>
  fromOpenApi(document, { key: "api", ...options }).tools.map(({ name }) => name);

describe("names", () => {
  test("a name is the id in snake case, or else the method and path", () => {
    const ids = ["getHTTPStatusV2", "repos/list-for-org", "Pets.List", "__proto__", "constructor"];
    expect(namesOf(withIds(...ids))).toEqual([
      "get_http_status_v2",
      "repos_list_for_org",
      "pets_list",
      "proto",
      "constructor",
    ]);
    const document = openApi({ "/pets/{petId}": { get: {}, put: {} } });
    expect(namesOf(document, { rename: { "PUT /pets/{petId}": "pets_put" } })).toEqual([
      "get_pets_pet_id",
      "pets_put",
    ]);
  });

  test("issues speak of the document's ids, and their suggestions mend them", () => {
    const long = "enterprise-admin/list-selected-organizations-enabled-github-actions";
    const document = withIds(long, "getUser", "get_user");
    const issues = issuesOf(() => namesOf(document));
    expect(issues).toMatchObject([
      { code: "name_too_long", name: long },
      { code: "duplicate_name", message: expect.stringContaining('"getUser" and "get_user"') },
    ]);
    const rename = Object.fromEntries(issues.map(({ name, suggestion }) => [name, suggestion]));
    expect(namesOf(document, { rename })).toHaveLength(3);
    expect(suggestOpenApiRenames(document, { key: "api" })).toEqual(rename);
  });

  test("operations that share an id are renamed by method and path", () => {
    const document = withIds("list", "list");
    expect(issuesOf(() => namesOf(document))).toMatchObject([{ code: "duplicate_name" }]);
    expect(namesOf(document, { rename: { "GET /p1": "list_more" } })).toEqual(["list", "list_more"]);
  });

  test("an operation keeps its name when the one that shared its id has gone", () => {
    const rename = { "GET /p0": "list_more" };
    expect(namesOf(withIds("list", "list"), { rename })).toEqual(["list_more", "list"]);
    expect(namesOf(withIds("list"), { rename })).toEqual(["list_more"]);
  });

  test("suggestions keep the entries given, and touch only the names that need it", () => {
    const document = withIds("get_user", "getUser", "créerClient", "listPets");
    const rename = { get_user: "old_user", gone: "kept" };
    expect(suggestOpenApiRenames(document, { key: "api", rename })).toEqual({
      ...rename,
      créerClient: "creer_client",
    });
  });

  test("every operation imports under the suggested renames", () => {
    const word = fc.constantFrom(
      "get",
      "Get",
      "user",
      "User",
      "api",
      "_",
      "__",
      "-",
      "/",
      "é",
      "名",
      "2",
      "Organizations",
    );
    const id = fc.array(word, { maxLength: 9 }).map((words) => words.join(""));
    const property = fc.property(
      fc.array(id, { maxLength: 12 }),
      fc.constantFrom("", "mcp__namepack__"),
      (ids, hostPrefix) => {
        const document = withIds(...ids, ...ids.slice(0, 2));
        const rename = suggestOpenApiRenames(document, { key: "api", hostPrefix });
        expect(namesOf(document, { rename, hostPrefix })).toHaveLength(Object.keys(document.paths).length);
        expect(suggestOpenApiRenames(document, { key: "api", hostPrefix, rename })).toEqual(rename);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 150 });
  });

  test("a pack and its tools take their wording from the document", () => {
    const get = { summary: "List pets", description: "Newest first.", deprecated: true };
    const pack = fromOpenApi(openApi({ "/pets": { get } }, { info: { title: "Pet Shop" } }), { key: "api" });
    expect(pack).toMatchObject({
      title: "Pet Shop",
      tools: [{ title: "List pets", description: "Deprecated. List pets\n\nNewest first." }],
    });
  });
});

describe("faults", () => {
  let deep = string;
  for (let level = 0; level < 2000; level++) deep = { items: deep };
  const paths = {
    "/good": { get: {} },
    "/missing": { post: body(ref("Missing")) },
    "/remote": { post: body({ $ref: "https://schemas.example/pet.json" }) },
    "/loop": { get: { parameters: [{ $ref: "#/paths/~1loop/get/parameters/0" }] } },
    "/deep": { post: body(deep) },
    "/file": { $ref: "./file.yaml" },
    "/null": { get: null, trace: {} },
    "/../up": { get: {} },
    "/users/:id": { get: { parameters: [param("id", "path")] } },
  };
  const expected = [
    ["POST /missing", "invalid_schema", "is not in the document"],
    ["POST /remote", "invalid_schema", "Nothing is fetched"],
    ["GET /loop", "invalid_schema", "refers to itself"],
    ["POST /deep", "limit_exceeded", "128 levels"],
    ["/file", "invalid_schema", "Nothing is fetched"],
    ["GET /null", "unsupported", "must be an object"],
    ["TRACE /null", "unsupported", "its method"],
    ["GET /../up", "unsupported", "does not lie under"],
    ["GET /users/:id", "unsupported", 'Write "{id}"'],
  ].map(([name, code, text]) => ({ name, code, message: expect.stringContaining(text) }));

  test("each bad operation costs only itself, and without onSkip all are thrown at once", async () => {
    const document = { ...openApi({}), paths };
    const { pack, skipped } = await imported(document);
    expect(pack.tools.map(({ name }) => name)).toEqual(["get_good"]);
    expect(skipped).toEqual(expected);
    expect(issuesOf(() => namesOf(document))).toEqual(expected);
  });

  test.for([
    ['{"openapi":"3.0.0"}', "parse"],
    [Promise.resolve({}), "parse"],
    [{ openapi: "4.0.0" }, '"4.0.0"'],
    [{ discoveryVersion: "v1" }, "fromDiscovery"],
    [{ openapi: "3.1.0", paths: [] }, "`paths`"],
  ])("the document %j is refused with its cause", ([document, cause]) => {
    expect(issuesOf(() => namesOf(document))[0].message).toContain(cause);
  });

  test("a bad option throws even with onSkip", () => {
    const names = (options) =>
      issuesOf(() => namesOf(withIds("a"), { onSkip() {}, ...options })).map(({ name }) => name);
    expect(names({ baseUrl: "api.example", preset: new Map(), readOnly: true })).toEqual([
      "baseUrl",
      "preset",
      "readOnly",
    ]);
    expect(names({ key: "My API" })).toEqual(["My API"]);
  });

  test.for(["baseURL", "presets", "readonly"])("the misspelt option %s is refused", (option) => {
    expect(issuesOf(() => namesOf(withIds("a"), { onSkip() {}, [option]: "x" }))).toMatchObject([
      { code: "unsupported", name: option, message: expect.stringContaining("is not an option") },
    ]);
  });

  const pet = object(
    { id: { ...integer, readOnly: true }, tags: { type: "array", items: ref("Pet") } },
    { required: ["id"] },
  );
  const post = {
    operationId: "a",
    summary: "A",
    security: [{ k: [] }],
    responses: { 200: { content: { "a/json": {} } } },
  };
  const swaggerFields = [
    { name: "f", in: "formData", type: "array", items: string, collectionFormat: "csv" },
  ];
  const method = {
    id: "g.a.get",
    httpMethod: "POST",
    path: "a/{+n}",
    scopes: ["s"],
    request: { $ref: "Pet" },
  };
  const samples = [
    [
      fromOpenApi,
      openApi(
        {
          "/a/{id}": {
            parameters: [param("id", "path", { style: "label" })],
            servers: [{ url: "/{v}", variables: { v: { default: "v2" } } }],
            post: {
              ...post,
              ...body({ oneOf: [ref("Pet")] }, FORM, { encoding: { tags: { style: "form" } } }),
            },
          },
        },
        {
          components: {
            schemas: { Pet: pet },
            securitySchemes: { k: { type: "apiKey", in: "query", name: "k" } },
          },
        },
      ),
    ],
    [
      fromOpenApi,
      {
        swagger: "2.0",
        host: "h",
        basePath: "/",
        schemes: ["https"],
        consumes: [FORM],
        paths: { "/a": { post: { ...post, parameters: swaggerFields } } },
      },
    ],
    [
      fromDiscovery,
      {
        rootUrl: "https://g.example/",
        servicePath: "g/",
        schemas: { Pet: object({ a: { ...string, enum: ["a"], default: "a" } }) },
        resources: {
          a: {
            methods: {
              get: {
                ...method,
                parameters: { n: { ...string, location: "path", enum: ["a"], enumDescriptions: ["A"] } },
                mediaUpload: { accept: ["*/*"], protocols: { simple: { path: "/up/{+n}" } } },
              },
            },
          },
        },
      },
    ],
  ] as const;

  test("junk in any one place of a document gives a pack or a DeclarationError, never a crash", () => {
    const junk = [null, 7, "constructor", [null], { $ref: "#" }, { toString: 1 }];
    const variants = (node) =>
      typeof node !== "object"
        ? junk
        : [
            ...junk,
            ...Object.keys(node).flatMap((key) =>
              variants(node[key]).map((value) =>
                Object.assign(Array.isArray(node) ? [] : {}, node, { [key]: value }),
              ),
            ),
          ];
    const crashes = samples.flatMap(([from, sample]) => {
      expect(from(sample, { key: "api" }).tools).toHaveLength(1);
      return variants(sample).flatMap((document) => {
        try {
          from(document, { key: "api" });
          return [];
        } catch (error) {
          return DeclarationError.isInstance(error) ? [] : [error.stack.slice(0, 300)];
        }
      });
    });
    expect(crashes).toEqual([]);
  });
});
