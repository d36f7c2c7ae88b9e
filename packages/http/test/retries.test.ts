import { describe, expect, test } from "vitest";
import { busy, failure, gate, ok, inTurn } from "./support/server.js";
import { toolOn } from "./support/tools.js";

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
    ["a write after a broken connection", "drop", post, {}, "the connection to the API failed"],
    ["a read after a 404", busy(404), { readOnly: true }, {}, "HTTP 404"],
    ["a key after a 401", busy(401), { readOnly: true }, {}, "HTTP 401"],
    ["what shouldRetry refuses later", busy(429), post, { shouldRetry: async () => false }, "HTTP 429"],
    ["what shouldRetry refuses", busy(429), post, { shouldRetry: () => false }, "HTTP 429"],
  ])("%s is not retried", async (_, first, endpoint, options, words) => {
    const { tool, requests } = await toolOn(inTurn(first, ok), endpoint, options);
    await expect(tool.call({})).rejects.toThrow(words);
    expect(requests).toHaveLength(1);
  });

  test.each([
    ["a write after a 502", [busy(502)], post, {}, true],
    ["a keyed write that broke, and was then throttled", ["drop", busy(429)], post, keyed, true],
    ["a write whose reply is too large", [ok], post, { maxResponseBytes: 1 }, true],
    ["a write that was only throttled", [busy(429)], post, keyed, false],
    ["a write that was refused", [busy(400)], post, {}, false],
    ["a read after a 502", [busy(502)], { readOnly: true }, {}, false],
  ])("the error for %s says whether it may have been done", async (_, replies, endpoint, options, warns) => {
    const { tool } = await toolOn(inTurn(...replies), endpoint, options);
    expect((await failure(tool.call({}))).effect).toBe(warns ? "unknown" : "none");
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
