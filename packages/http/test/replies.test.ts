import { gzipSync } from "node:zlib";
import { ToolError } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { busy, failure, ok, inTurn, serve } from "./support/server.js";
import { KEY, everythingIn, oauthTool, toolOn } from "./support/tools.js";

describe("replies", () => {
  const typed = (type, body) => ({ headers: { "content-type": type }, body });

  test.each([
    ["an empty reply", { status: 204 }, { status: 204 }],
    ["JSON null", { json: null }, null],
    ["JSON with a byte-order mark", typed("application/vnd.api+json", "\ufeff[1]"), [1]],
    ["JSON labelled as text", typed("text/plain", '{"a":1}'), { a: 1 }],
    ["text that starts like JSON", typed("text/plain", "[draft] hi"), "[draft] hi"],
    ["text that is a number", typed("text/plain", "007"), "007"],
    ["windows-1252", typed("text/csv; charset=windows-1252", Buffer.from([0x80, 0x35, 0x96])), "€5–"],
    ["Shift JIS", typed('text/plain; charset="Shift_JIS"', Buffer.from([0x89, 0x7e])), "円"],
    ["an unknown charset", typed("text/plain; charset=none", Buffer.from("€")), "€"],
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

  test.each([
    [
      '{"id":1234567890123456789,"up":-9007199254740993}',
      { id: "1234567890123456789", up: "-9007199254740993" },
    ],
    ["[9007199254740991, 9007199254740992]", [9007199254740991, "9007199254740992"]],
    ["18446744073709551615", "18446744073709551615"],
    ["[0.12345678901234567, 12345678901234567e3, 1e21]", [0.12345678901234566, 12345678901234567000, 1e21]],
    [
      String.raw`["a\": 12345678901234567890 \\", 12345678901234567890]`,
      ['a": 12345678901234567890 \\', "12345678901234567890"],
    ],
  ])("in %s, only an integer too large for a number comes back as its digits", async (body, result) => {
    expect(await (await toolOn(inTurn(typed("application/json", body)))).tool.call({})).toEqual(result);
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

  test("a POST to an address that has moved fails, and is not turned into a GET that succeeds", async () => {
    const { tool, requests } = await toolOn(inTurn(to(301, "/books/"), ok), { method: "POST" });
    await expect(tool.call({ a: 1 })).rejects.toThrow("has moved");
    expect(requests).toHaveLength(1);
  });

  test("a write that was answered with See Other is not sent again", async () => {
    const { tool, requests } = await toolOn(inTurn(to(303, "/done"), busy(429)), { method: "POST" });
    expect(await failure(tool.call({}))).toMatchObject({ status: 429 });
    expect(requests.map(({ method }) => method)).toEqual(["POST", "GET"]);
  });
});
