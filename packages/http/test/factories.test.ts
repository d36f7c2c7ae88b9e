import { DeclarationError, createSurface, definePack } from "@namepack/core";
import { apiKeyToolFactory } from "@namepack/http";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { busy, failure, ok, inTurn, serve } from "./support/server.js";
import { KEY, everythingIn, oauthTool, toolOn } from "./support/tools.js";

const fields = (text) => [...new URLSearchParams(text)];
const open = (shape) => z.looseObject(shape);
const byId = { path: "books/{id}", input: open({ id: z.unknown() }) };

describe("declaring", () => {
  const options = { pack: "shelf", baseUrl: "http://127.0.0.1/v1", headers: { "x-api-key": KEY } };
  const endpoint = { name: "books_get", description: "Get.", method: "GET", ...byId };
  const issuesOf = (declare) => {
    try {
      declare();
    } catch (error) {
      if (DeclarationError.isInstance(error)) return error.issues.map((issue) => issue.message);
      throw error;
    }
    return [];
  };

  test("a tool carries its factory's pack, provider and host, and is read-only only if it says so", () => {
    const tool = apiKeyToolFactory({ ...options, provider: "library" })({ ...endpoint, scopes: ["read"] });
    expect(createSurface([tool]).resolve("shelf__books_get")).toMatchObject({
      provider: "library",
      baseUrl: "http://127.0.0.1/v1",
      scopes: ["read"],
      readOnly: false,
    });
  });

  test("a factory's faults are reported at once, without quoting the URL", () => {
    const bad = {
      baseUrl: "https://me:hunter2@127.0.0.1",
      timeoutMs: 0,
      maxResponseBytes: -1,
      idempotencyHeader: "Idempotency Key",
      bodyFormat: "xml",
    };
    const issues = issuesOf(() => apiKeyToolFactory({ ...options, ...bad }));
    expect(issues.map((message) => message.split(" ")[1])).toEqual(Object.keys(bad));
    expect(issues.join()).not.toContain("hunter2");
  });

  test.each([
    [{ path: "http://127.0.0.1/books" }, "must lie under baseUrl"],
    [{ path: "../books" }, "must lie under baseUrl"],
    [{ path: "books/{id" }, "brace"],
    [{ path: "books/{isbn}" }, 'no field "isbn"'],
    [{ query: ["lang"] }, 'no field "lang"'],
    [{ query: { lang: "en" } }, "list of field names"],
    [{ method: "FETCH" }, "method must be"],
  ])("an endpoint with %j is refused", (fault, words) => {
    expect(issuesOf(() => apiKeyToolFactory(options)({ ...endpoint, ...fault }))).toEqual([
      expect.stringContaining(words),
    ]);
  });

  test("a bad name and a bad method are reported together", () => {
    expect(
      issuesOf(() => apiKeyToolFactory(options)({ ...endpoint, name: "a b", method: "X" })),
    ).toHaveLength(2);
  });

  test("no key can be seen in a factory, a tool or a pack", () => {
    const factory = apiKeyToolFactory(options);
    const tool = factory(endpoint);
    expect(everythingIn([factory, tool, definePack({ key: "shelf", tools: [tool] })])).not.toContain(KEY);
  });
});

describe("requests", () => {
  test.each([
    ["GET", "/books/7?tag=a&tag=b&lang=en", ""],
    ["DELETE", "/books/7?tag=a&tag=b&lang=en", ""],
    ["POST", "/books/7?lang=en", '{"tag":["a","b"]}'],
    ["PATCH", "/books/7?lang=en", '{"tag":["a","b"]}'],
  ])("%s puts each field in its place", async (method, url, body) => {
    const input = z.object({ id: z.number(), tag: z.array(z.string()), lang: z.string().default("en") });
    const { tool, requests } = await toolOn(undefined, {
      method,
      path: "books/{id}",
      input,
      query: ["lang"],
    });
    expect(await tool.call({ id: 7, tag: ["a", "b"] })).toEqual({ ok: true });
    expect(requests).toMatchObject([{ method, url, body, headers: { "x-api-key": KEY } }]);
  });

  test.each([
    ["/v1", "books", "/v1/books?q=a"],
    ["/v1/", "/books", "/v1/books?q=a"],
    ["/graphql", "", "/graphql?q=a"],
    ["", "books:search?format=json", "/books:search?format=json&q=a"],
  ])("the base %j and the path %j make %s", async (base, path, url) => {
    const { baseUrl, requests } = await serve();
    await oauthTool(baseUrl + base, { token: () => "t" }, { path }).call({ q: "a" });
    expect(requests[0].url).toBe(url);
  });

  test("a form body is form-encoded, with its nested fields and its content type", async () => {
    const { tool, requests } = await toolOn(undefined, { method: "POST" }, { bodyFormat: "form" });
    await tool.call({ dish: "rice & beans", items: [{ price: "p=1", count: 2 }], note: null });
    expect(requests[0].headers["content-type"]).toBe("application/x-www-form-urlencoded");
    expect(fields(requests[0].body)).toEqual([
      ["dish", "rice & beans"],
      ["items[0][price]", "p=1"],
      ["items[0][count]", "2"],
      ["note", ""],
    ]);
  });

  test("a form API's query spells lists and ranges with brackets", async () => {
    const { tool, requests } = await toolOn(undefined, {}, { bodyFormat: "form" });
    await tool.call({ created: { gte: 5 }, expand: ["a"] });
    expect(decodeURIComponent(requests[0].url)).toBe("/books?created[gte]=5&expand[0]=a");
  });

  test("any text stays in its path segment and its query value", async () => {
    const { tool, requests } = await toolOn(undefined, { ...byId, path: "books/{id}/pages" });
    const text = fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: "binary", minLength: 1 }));
    const examples = ["a/b", "../x", "%2e%2e", "...", "a?b#c", "a\\b", "//x", " a\r\n", "$&"].map((id) => [
      id,
    ]);
    const arrives = fc.asyncProperty(text, async (id) => {
      fc.pre(id !== "." && id !== "..");
      await tool.call({ id, q: id });
      const [path, query] = requests.at(-1).url.split("?");
      expect(path.split("/").map(decodeURIComponent)).toEqual(["", "books", id, "pages"]);
      expect(fields(query)).toEqual([["q", id]]);
    });
    await fc.assert(arrives, { seed: 5, numRuns: 60, examples });
  });

  test("a {+name} keeps its slashes, and nothing else", async () => {
    const { tool, requests } = await toolOn(undefined, { ...byId, path: "files/{+id}" });
    await tool.call({ id: "my docs/a?b#%2e" });
    expect(requests[0].url).toBe("/files/my%20docs/a%3Fb%23%252e");
  });

  test.each([
    ...["", ".", "..", null, { a: 1 }, "\ud800", 2 ** 53].map((id) => ["books/{id}", id]),
    ...["a/../b", "/a", "a//b", "a/."].map((id) => ["books/{+id}", id]),
  ])("%s refuses %j, and sends nothing", async (path, id) => {
    const { tool, requests } = await toolOn(undefined, { ...byId, path });
    expect(await failure(tool.call({ id }))).toMatchObject({
      code: "invalid_input",
      message: expect.stringContaining('"id"'),
    });
    expect(requests).toEqual([]);
  });

  test("request reshapes the path, query and body, and response the result", async () => {
    const { tool, requests } = await toolOn(inTurn({ json: { id: 1, bulk: "…" } }), {
      method: "PUT",
      path: "{shelf}/lockers/{code}",
      request: ({ newCode }, { context }) => ({
        params: { shelf: context },
        query: new URLSearchParams("v=1,2"),
        body: { code: newCode },
      }),
      response: ({ id }, { newCode }) => ({ id, newCode }),
    });
    expect(await tool.call({ code: "A", newCode: "B" }, { context: "east" })).toEqual({
      id: 1,
      newCode: "B",
    });
    expect(requests).toMatchObject([{ url: "/east/lockers/A?v=1%2C2", body: '{"code":"B"}' }]);
  });

  test.each([
    [{ body: "a,b\n", contentType: "text/csv" }, "text/csv", "a,b\n"],
    [{ body: new Uint8Array([104, 105]) }, "application/octet-stream", "hi"],
    [{ body: [1], contentType: "application/merge-patch+json" }, "application/merge-patch+json", "[1]"],
    [{ body: undefined }, undefined, ""],
  ])("request can give %j", async (parts, type, body) => {
    const { tool, requests } = await toolOn(undefined, { method: "POST", request: () => parts });
    await tool.call({ a: 1 });
    expect([requests[0].headers["content-type"], requests[0].body]).toEqual([type, body]);
  });

  test("a multipart form arrives whole, on a retry too", async () => {
    const body = new FormData();
    body.set("file", new Blob(["tides"]), "a.txt");
    const { tool, requests } = await toolOn(inTurn(busy(429), ok), {
      method: "POST",
      request: () => ({ body }),
    });
    await tool.call({});
    const form = await new Response(requests[1].bytes, { headers: requests[1].headers }).formData();
    expect(await form.get("file").text()).toBe("tides");
  });

  test("a multipart form keeps its boundary under a configured content type", async () => {
    const endpoint = { method: "POST", request: () => ({ body: new FormData() }) };
    const { tool, requests } = await toolOn(undefined, endpoint, {
      headers: { "Content-Type": "application/json" },
    });
    await tool.call({});
    expect(requests[0].headers["content-type"]).toContain("multipart/form-data; boundary=");
  });

  test.each([new Blob(["hi"]), new ArrayBuffer(2), new Blob(["hi"]).stream()])(
    "a body of %s is refused, and not sent as an empty object",
    async (body) => {
      const { tool, requests } = await toolOn(undefined, { method: "POST", request: () => ({ body }) });
      await expect(tool.call({})).rejects.toThrow("Uint8Array");
      expect(requests).toEqual([]);
    },
  );

  test("a header whose value is the name of a scheme is sent", async () => {
    const { tool, requests } = await toolOn(undefined, {}, { headers: { "x-view": "basic" } });
    await tool.call({});
    expect(requests[0].headers["x-view"]).toBe("basic");
  });

  test("a DELETE may have a body", async () => {
    const { tool, requests } = await toolOn(undefined, { method: "DELETE", request: (body) => ({ body }) });
    await tool.call({ sha: "abc" });
    expect(requests).toMatchObject([{ url: "/books", body: '{"sha":"abc"}' }]);
  });

  test("a request function that returns fields in place of parts is an error", async () => {
    const { tool } = await toolOn(undefined, { method: "POST", request: ({ a }) => ({ title: a }) });
    await expect(tool.call({ a: 1 })).rejects.toThrow("params, query, body");
  });

  test("headers made from arguments replace no configured header, credential or host", async () => {
    const { tool, requests, baseUrl } = await toolOn(undefined, {
      request: (headers) => ({ headers, query: {} }),
    });
    await tool.call({ "X-API-Key": "x", Authorization: "x", Cookie: "a=x", Host: "x", "If-Match": "7" });
    const { headers } = requests[0];
    expect(headers).toMatchObject({ "x-api-key": KEY, host: new URL(baseUrl).host, "if-match": "7" });
    expect([headers.authorization, headers.cookie]).toEqual([undefined, undefined]);
    expect(await failure(tool.call({ "If-Match": "7\r\nx: y" }))).toMatchObject({ code: "invalid_input" });
  });

  test("baseUrl and headers are read once for each call", async () => {
    const [east, west] = [await serve(), await serve()];
    let reads = 0;
    const tool = apiKeyToolFactory({
      pack: "shelf",
      baseUrl: async ({ context }) => context.baseUrl,
      headers: async () => ({ "x-api-key": `key-${++reads}` }),
    })({
      name: "twice",
      description: "Twice.",
      input: z.object({}),
      execute: (_, { send }) => Promise.all(["a", "b"].map((path) => send({ method: "GET", path }))),
    });
    for (const context of [east, west]) await tool.call({}, { context });
    const keys = ({ requests }) => requests.map(({ headers }) => headers["x-api-key"]);
    expect([keys(east), keys(west), tool.baseUrl]).toEqual([
      ["key-1", "key-1"],
      ["key-2", "key-2"],
      undefined,
    ]);
  });

  test.each([
    ["no headers from the function", { headers: () => undefined }],
    ["undefined headers", { headers: undefined }],
    ["a header with no value", { headers: { "x-api-key": undefined } }],
    ["an unset variable in a template", { headers: { authorization: "Bearer undefined" } }],
    ["an empty variable in a template", { headers: { authorization: "Bearer " } }],
    ["a key with a line break", { headers: { "x-api-key": `${KEY}\n${KEY}` } }],
    ["no base URL", { baseUrl: () => undefined }],
  ])("%s is unauthorized, and nothing is sent", async (_, options) => {
    const { tool, requests } = await toolOn(undefined, {}, options);
    const error = await failure(tool.call({}));
    expect([error.code, requests]).toEqual(["unauthorized", []]);
    expect(everythingIn(error)).not.toContain(KEY);
  });
});
