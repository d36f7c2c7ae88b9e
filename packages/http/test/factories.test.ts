import { gzipSync } from "node:zlib";
import { DeclarationError, ToolError, createSurface, definePack } from "@namepack/core";
import { apiKeyToolFactory } from "@namepack/http";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { failure, gate, inTurn, serve } from "./support/server.js";
import { KEY, everythingIn, oauthTool, toolOn } from "./support/tools.js";

const ok = { json: { ok: true } };
const busy = (status, headers = {}) => ({
  status,
  headers: { "retry-after": "0", ...headers },
  json: { message: "busy" },
});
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
    ...["", ".", "..", null, { a: 1 }, "\ud800"].map((id) => ["books/{id}", id]),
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

describe("replies", () => {
  const typed = (type, body) => ({ headers: { "content-type": type }, body });

  test.each([
    ["an empty reply", { status: 204 }, { status: 204 }],
    ["JSON null", { json: null }, null],
    ["JSON with a byte-order mark", typed("application/vnd.api+json", "\ufeff[1]"), [1]],
    ["JSON labelled as text", typed("text/plain", '{"a":1}'), { a: 1 }],
    ["text that starts like JSON", typed("text/plain", "[draft] hi"), "[draft] hi"],
    ["text that is a number", typed("text/plain", "007"), "007"],
    ["Latin-1", typed("text/csv; charset=ISO-8859-1", Buffer.from("café", "latin1")), "café"],
    [
      "an image",
      typed("image/png", "hi"),
      { content: [{ type: "image", data: "aGk=", mimeType: "image/png" }] },
    ],
  ])("%s is decoded", async (_, reply, result) => {
    expect(await (await toolOn(inTurn(reply))).tool.call({})).toEqual(result);
  });

  test("responseType gives a JSON file as its text or its bytes", async () => {
    const answer = inTurn(typed("application/json", "[ 1 ]"));
    expect(await (await toolOn(answer, { responseType: "text" })).tool.call({})).toBe("[ 1 ]");
    expect(await (await toolOn(answer, { responseType: "bytes" })).tool.call({})).toEqual(
      new TextEncoder().encode("[ 1 ]"),
    );
  });

  test("broken JSON is a failure", async () => {
    const { tool } = await toolOn(inTurn(typed("application/json", '{"a":')));
    await expect(tool.call({})).rejects.toThrow("not the JSON that it claims");
  });

  test.each([
    ["that never ends", (_, __, response) => void response.write("x".repeat(101))],
    [
      "that announces its size",
      (_, __, response) => void response.writeHead(200, { "content-length": 101 }).write("x"),
    ],
    [
      "that is small until unzipped",
      inTurn({ headers: { "content-encoding": "gzip" }, body: gzipSync("x".repeat(101)) }),
    ],
  ])("a reply over the cap %s is refused, and not fetched again", async (_, answer) => {
    const { tool, requests } = await toolOn(answer, { readOnly: true }, { maxResponseBytes: 100 });
    await expect(tool.call({})).rejects.toThrow("100 bytes (maxResponseBytes)");
    expect(requests).toHaveLength(1);
  });

  test("the cap is 10 MB by default", async () => {
    const { tool } = await toolOn((_, count) => ({ body: Buffer.alloc(9_999_999 + count, "x") }));
    expect((await tool.call({})).length).toBe(10_000_000);
    await expect(tool.call({})).rejects.toThrow("10,000,000 bytes");
  });

  test("an error object from envelope is a failure too", async () => {
    const { tool } = await toolOn(
      inTurn({ json: { error: { message: "No room" } } }),
      {},
      { envelope: (data) => data.error },
    );
    await expect(tool.call({})).rejects.toThrow("No room");
  });

  test("envelope turns a failure under a 200 into an error", async () => {
    const answer = inTurn({ json: { ok: false, error: `no_channel for ${KEY}` } }, ok);
    const { tool } = await toolOn(answer, {}, { envelope: (data) => (data.ok ? undefined : data.error) });
    expect(await failure(tool.call({}))).toMatchObject({
      code: "failed",
      status: 200,
      message: "no_channel for [redacted]",
    });
    expect(await tool.call({})).toEqual({ ok: true });
  });

  test.each([
    [
      { status: 404, json: { message: "No such book", documentation_url: "/docs" } },
      "failed",
      "HTTP 404: No such book",
    ],
    [
      { status: 400, json: { error: { message: "Too long", param: "title" } } },
      "failed",
      'HTTP 400: Too long {"param":"title"}',
    ],
    [{ status: 422, json: { errors: ["taken"] } }, "failed", 'HTTP 422: {"errors":["taken"]}'],
    [{ status: 401, body: "Who\n  are you?" }, "unauthorized", "HTTP 401: Who are you?"],
    [{ status: 403 }, "failed", "HTTP 403"],
  ])("%j is a ToolError with the API's message", async (reply, code, message) => {
    const error = await failure((await toolOn(inTurn(reply), { scopes: ["read"] })).tool.call({}));
    expect(ToolError.isInstance(error)).toBe(true);
    expect(error).toMatchObject({ code, message, status: reply.status });
  });

  test.each([
    { json: { error: { message: "Request had insufficient authentication scopes." } } },
    { headers: { "www-authenticate": 'Bearer error="insufficient_scope"' } },
  ])("a missing scope is named: %j", async (reply) => {
    const { tool } = await toolOn(inTurn({ status: 403, ...reply }), { scopes: ["books.write"] });
    expect(await failure(tool.call({}))).toMatchObject({
      code: "unauthorized",
      message: expect.stringContaining("books.write"),
    });
  });

  test("a long message is cut, and the cut leaves no part of a secret", async () => {
    const { tool } = await toolOn(
      inTurn({ status: 400, body: `${"x".repeat(988)}${KEY}${"y".repeat(9000)}` }),
    );
    expect((await failure(tool.call({}))).message).toBe(`HTTP 400: ${"x".repeat(988)}[redacted]y…`);
  });

  test.each([
    { "x-api-key": `${KEY}\n` },
    { authorization: `Bearer ${KEY}` },
    { authorization: `Basic ${btoa(`${KEY}:`)}` },
    { authorization: `Basic ${btoa(`ada:${KEY}`)}` },
    { cookie: `theme=dark; session=${KEY}` },
  ])("a secret in %j is taken out of an echo, however it is spelled", async (headers) => {
    const echoes = [KEY, encodeURIComponent(KEY), KEY.replace("/", "\\/"), btoa(KEY).replace(/=+$/, "")];
    const { tool } = await toolOn(inTurn({ status: 400, body: echoes.join(" ") }), {}, { headers });
    const error = await failure(tool.call({}));
    expect([error.message, error.cause]).toEqual([`HTTP 400:${" [redacted]".repeat(4)}`, undefined]);
  });

  test.each([
    ["a ToolError's message", (said) => new ToolError(`refused ${said}`)],
    ["a ToolError's cause", (said) => new ToolError("refused", { cause: { said } })],
    ["any other error", (said) => new RangeError(`refused ${said}`)],
  ])("a secret that a hook puts in %s is taken out", async (_, make) => {
    const response = (said) => Promise.reject(make(said));
    const error = await failure((await toolOn(inTurn({ json: KEY }), { response })).tool.call({}));
    expect([error.name, error.message]).toEqual([make("").name, expect.stringContaining("refused")]);
    expect(everythingIn(error)).not.toContain(KEY);
  });

  test("what a custom fetch throws is not passed on", async () => {
    const fetch = () => Promise.reject(new Error(`no route for ${KEY}`));
    const error = await failure((await toolOn(undefined, {}, { fetch })).tool.call({}));
    expect(error.code).toBe("failed");
    expect(everythingIn(error)).not.toContain(KEY);
  });
});

describe("redirects", () => {
  const to = (status, location) => ({ status, headers: { location } });

  test.each([
    [302, "GET", ""],
    [303, "GET", ""],
    [307, "POST", '{"a":1}'],
  ])("a %i keeps the key on its origin, and takes none to another", async (status, method, body) => {
    const other = await serve();
    const { tool, requests } = await toolOn(inTurn(to(status, "/moved"), to(status, other.baseUrl)), {
      method: "POST",
    });
    expect(await tool.call({ a: 1 })).toEqual({ ok: true });
    expect(requests[1]).toMatchObject({ url: "/moved", method, body, headers: { "x-api-key": KEY } });
    expect(other.requests).toMatchObject([{ method, body }]);
    expect(everythingIn(other.requests)).not.toContain(KEY);
  });

  test("a token stays behind, and a 401 from the other origin spends no refresh", async () => {
    const other = await serve(inTurn({ status: 401 }));
    const { baseUrl } = await serve(inTurn(to(302, other.baseUrl)));
    let asked = 0;
    const credential = { header: "x-token", token: () => `token-${++asked}` };
    expect(await failure(oauthTool(baseUrl, credential, { readOnly: true }).call({}))).toMatchObject({
      status: 401,
    });
    expect([asked, other.requests[0].headers["x-token"]]).toEqual([1, undefined]);
  });

  test("a redirect that would take the key to another origin in its URL is not followed", async () => {
    const other = await serve();
    const { tool } = await toolOn(inTurn(to(302, `${other.baseUrl}/?key=${encodeURIComponent(KEY)}`)));
    await expect(tool.call({})).rejects.toThrow("another origin");
    expect(other.requests).toEqual([]);
  });

  test("a loop ends, and so does a redirect away from HTTP", async () => {
    await expect((await toolOn(inTurn(to(302, "/books")))).tool.call({})).rejects.toThrow(
      "more than 10 times",
    );
    await expect((await toolOn(inTurn(to(302, "data:,a")))).tool.call({})).rejects.toThrow(
      "cannot be followed",
    );
  });

  test("a write that was answered with See Other is not sent again", async () => {
    const { tool, requests } = await toolOn(inTurn(to(303, "/done"), busy(429)), { method: "POST" });
    expect(await failure(tool.call({}))).toMatchObject({ status: 429 });
    expect(requests.map(({ method }) => method)).toEqual(["POST", "GET"]);
  });
});

describe("retries", () => {
  const post = { method: "POST" };
  const keyed = { idempotencyHeader: "Idempotency-Key" };
  const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

  test.each([
    ["a write after a 429", busy(429), post, {}],
    ["a read after a 503", busy(503), { readOnly: true }, {}],
    ["a read-only POST after a 500", busy(500), { ...post, readOnly: true }, {}],
    ["a read after a broken connection", "drop", { readOnly: true }, {}],
    ["a keyed write after a broken connection", "drop", post, keyed],
    ["what shouldRetry accepts", busy(409), post, { shouldRetry: ({ status }) => status === 409 }],
    ["a 429 of which shouldRetry has no opinion", busy(429), post, { shouldRetry: () => undefined }],
  ])("%s is retried", async (_, first, endpoint, options) => {
    const { tool, requests } = await toolOn(inTurn(first, ok), endpoint, options);
    expect(await tool.call({ a: 1 })).toEqual({ ok: true });
    expect(requests.map(({ url, body }) => url + body)).toEqual(
      Array(2).fill(requests[0].url + requests[0].body),
    );
  });

  test.each([
    ["a write after a 500", busy(500), post, {}, "HTTP 500"],
    ["a GET that is not read-only after a 500", busy(500), {}, keyed, "HTTP 500"],
    ["a write after a broken connection", "drop", post, {}, "may still have taken effect"],
    ["a read after a 404", busy(404), { readOnly: true }, {}, "HTTP 404"],
    ["a key after a 401", busy(401), { readOnly: true }, {}, "HTTP 401"],
    ["what shouldRetry refuses later", busy(429), post, { shouldRetry: async () => false }, "HTTP 429"],
    ["what shouldRetry refuses", busy(429), post, { shouldRetry: () => false }, "HTTP 429"],
  ])("%s is not retried", async (_, first, endpoint, options, words) => {
    const { tool, requests } = await toolOn(inTurn(first, ok), endpoint, options);
    await expect(tool.call({})).rejects.toThrow(words);
    expect(requests).toHaveLength(1);
  });

  test("there are three retries at most", async () => {
    const { tool, requests } = await toolOn(inTurn(busy(429)));
    expect(await failure(tool.call({}))).toMatchObject({ status: 429 });
    expect(requests).toHaveLength(4);
  });

  test("retries back off, and obey Retry-After", async () => {
    const answer = inTurn(busy(503, { "retry-after": "0.3" }), { status: 503 }, ok);
    const { tool, requests } = await toolOn(answer, { readOnly: true });
    await tool.call({});
    expect(requests[1].at - requests[0].at).toBeGreaterThan(290);
    expect(requests[2].at - requests[1].at).toBeGreaterThan(240);
  });

  test.each([
    ["seconds", () => "120"],
    ["a date", () => new Date(Date.now() + 120_000).toUTCString()],
  ])("a Retry-After in %s that outlasts the time-out says how long to wait", async (_, value) => {
    const { tool, requests } = await toolOn(() => busy(429, { "retry-after": value() }));
    expect(await failure(tool.call({}))).toMatchObject({
      status: 429,
      message: expect.stringMatching(/Wait 1[12]\d s/),
    });
    expect(requests).toHaveLength(1);
  });

  test("shouldRetry can ask for a wait under a 200, and such a reply is never a result", async () => {
    const shouldRetry = ({ data }) => data.waitMs;
    const answer = inTurn({ json: { waitMs: 50 } }, ok, { json: { waitMs: 90_000 } });
    const { tool, requests } = await toolOn(answer, post, { shouldRetry });
    expect(await tool.call({})).toEqual({ ok: true });
    expect(requests[1].at - requests[0].at).toBeGreaterThan(45);
    await expect(tool.call({})).rejects.toThrow("Wait 90 s");
  });

  test("an idempotency key is a UUID for each execution, kept across its retries", async () => {
    const { tool, requests } = await toolOn(inTurn(busy(500), ok), post, keyed);
    for (let count = 0; count < 2; count++) await tool.call({}, { callId: "call_1" });
    const [first, retry, next] = requests.map(({ headers }) => headers["idempotency-key"]);
    expect([first, retry, next]).toEqual([expect.stringMatching(UUID), first, expect.stringMatching(UUID)]);
    expect(next).not.toBe(first);
  });

  test("the key can travel in the body", async () => {
    const request = (_, { idempotencyKey }) => ({ body: idempotencyKey });
    const { tool, requests } = await toolOn(inTurn(busy(500), ok), { ...post, request, idempotent: true });
    await tool.call({});
    expect(requests.map(({ body }) => JSON.parse(body))).toEqual([
      expect.stringMatching(UUID),
      JSON.parse(requests[0].body),
    ]);
  });

  test("a tool that writes may retry the GET that it makes first, but not its write", async () => {
    const request = async (_, { send }) => ({
      body: await send({ method: "GET", path: "threads/{id}", params: { id: "a/b" } }),
    });
    const { tool, requests } = await toolOn(inTurn(busy(503), ok, busy(503)), { ...post, request });
    await expect(tool.call({})).rejects.toThrow("HTTP 503");
    expect(requests.map(({ url, body }) => url + body)).toEqual([
      "/threads/a%2Fb",
      "/threads/a%2Fb",
      '/books{"ok":true}',
    ]);
  });

  test("two writes of one execution have different keys", async () => {
    const response = (_data, _input, { send }) => send({ method: "POST", path: "loans" });
    const { tool, requests } = await toolOn(undefined, { ...post, response }, keyed);
    await tool.call({});
    expect(new Set(requests.map(({ headers }) => headers["idempotency-key"])).size).toBe(2);
  });
});

describe("time-outs and cancellation", () => {
  test.each([
    ["a server that never answers", () => undefined, {}],
    ["a body that never ends", (_, __, response) => void response.write("["), {}],
    ["a headers function that never returns", undefined, { headers: () => gate().opened }],
  ])("%s is a timeout", async (_, answer, options) => {
    const { tool } = await toolOn(answer, { readOnly: true }, { timeoutMs: 50, ...options });
    expect(await failure(tool.call({}))).toMatchObject({ code: "timeout" });
  });

  test("cancelling closes the connection, and throws the caller's own reason", async () => {
    const controller = new AbortController();
    const reason = new Error("stopped");
    const closed = gate();
    const { tool } = await toolOn((_, __, response) => {
      response.on("close", closed.open);
      controller.abort(reason);
    });
    expect(await failure(tool.call({}, { signal: controller.signal }))).toBe(reason);
    await closed.opened;
  });

  test("a call that is cancelled while it waits to retry sends no more", async () => {
    const controller = new AbortController();
    const shouldRetry = () => {
      setImmediate(() => controller.abort());
      return 20;
    };
    const { tool, requests } = await toolOn(undefined, {}, { shouldRetry });
    expect(await failure(tool.call({}, { signal: controller.signal }))).toMatchObject({ name: "AbortError" });
    await new Promise((resolve) => setTimeout(resolve, 80));
    expect(requests).toHaveLength(1);
  });
});
