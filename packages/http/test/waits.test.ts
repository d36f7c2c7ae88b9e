import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";
import { ToolError } from "@namepack/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { busy, failure, gate, inTurn, ok, serve } from "./support/server.js";
import { EXPIRED, GRANTED, signedIn } from "./support/signed-in.js";
import { oauthTool, toolOn } from "./support/tools.js";

const post = { method: "POST" };
const keyed = { idempotencyHeader: "Idempotency-Key", shouldRetry: ({ data }) => data?.retry };
const quota = { status: 403, json: { retry: "quota" } };
const inProgress = { json: { retry: "in_progress" } };

/** Skips the waits between retries by moving the clock on, and gives the list of them. */
function skipWaits() {
  const waits = [];
  const now = performance.now.bind(performance);
  const spies = [
    vi.spyOn(performance, "now").mockImplementation(() => waits.reduce((sum, wait) => sum + wait, now())),
    vi.spyOn(timers, "setTimeout").mockImplementation(async (ms) => void waits.push(ms)),
  ];
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  });
  return waits;
}

describe("a dispensable request", () => {
  const extra = { method: "POST", path: "extra", readOnly: false, dispensable: true };

  test("is not sent once only the time to answer is left", async () => {
    const waits = skipWaits();
    function response(_data, _input, call) {
      waits.push(28_600);
      return call.send(extra).catch(({ code }) => code);
    }
    const sending = vi.fn(fetch);
    const { tool } = await toolOn(inTurn(ok), { response }, { fetch: sending });
    expect(await tool.call({})).toBe("timeout");
    expect(sending).toHaveBeenCalledOnce();
  });

  test("that writes and gets no reply may have taken effect", async () => {
    const response = (_data, _input, call) =>
      call.send(extra).catch(({ message, effect }) => [message, effect]);
    const answer = (_request, count) => (count === 1 ? ok : void vi.advanceTimersByTime(29_000));
    const { tool } = await toolOn(answer, { response, readOnly: true });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    onTestFinished(() => void vi.useRealTimers());
    expect(await tool.call({})).toEqual(["no reply within the call's 30000 ms.", "unknown"]);
  });
});

describe("a quota", () => {
  test("is waited for past the usual three retries, even by a write", async () => {
    skipWaits();
    const { tool, requests } = await toolOn(inTurn(...Array(6).fill(quota), ok), post, {
      shouldRetry: keyed.shouldRetry,
    });
    expect(await tool.call({})).toEqual({ ok: true });
    expect(requests).toHaveLength(7);
  });

  test("that outlasts the time-out says how long to wait, and that nothing was done", async () => {
    const waits = skipWaits();
    const { tool, requests } = await toolOn(inTurn(quota), post, keyed);
    const error = await failure(tool.call({}));
    expect(error).toMatchObject({
      code: "failed",
      status: 403,
      message: expect.stringMatching(/Wait 60 s.*$/),
    });
    expect(requests.length).toBeLessThan(11);
    expect(waits.reduce((sum, wait) => sum + wait)).toBeGreaterThan(20_000);
    expect(waits.reduce((sum, wait) => sum + wait)).toBeLessThanOrEqual(27_000);
  });

  test("passes on a Retry-After that is too long to wait for", async () => {
    const { tool, requests } = await toolOn(
      inTurn({ ...quota, headers: { "retry-after": "45" } }),
      post,
      keyed,
    );
    await expect(tool.call({})).rejects.toThrow("Wait 45 s");
    expect(requests).toHaveLength(1);
  });
});

test("a write that is still in progress is asked for again under its key", async () => {
  skipWaits();
  const { tool, requests } = await toolOn(inTurn(busy(504), ...Array(4).fill(inProgress), ok), post, keyed);
  expect(await tool.call({})).toEqual({ ok: true });
  expect(requests.map(({ headers }) => headers["idempotency-key"])).toEqual(
    Array(6).fill(requests[0].headers["idempotency-key"]),
  );
});

test.each([
  ["in seconds", () => ["60", "120"]],
  ["as dates", () => [120_000, 60_000].map((ms) => new Date(Date.now() + ms).toUTCString())],
  ["once in words", () => ["soon", "120"]],
])("Retry-After sent twice, %s, is honoured", async (_, values) => {
  const { tool, requests } = await toolOn(() => busy(429, { "retry-after": values() }));
  await expect(tool.call({})).rejects.toThrow(/Wait 1[12]\d s/);
  expect(requests).toHaveLength(1);
});

describe("a failure has an unknown effect", () => {
  const refuse = () => {
    throw new ToolError("refused.");
  };
  const next =
    (request) =>
    (_data, _input, { send }) =>
      send({ path: "next", ...request });
  const both = (_, { send }) => Promise.all(["slow", "quick"].map((path) => send({ method: "POST", path })));
  const moved = (status, location = "/next") => ({ status, headers: { location } });
  const quickFails = (_, count, response) => (count === 1 ? void response : busy(400));

  test.each([
    ["while the write stays in progress", inTurn(inProgress), post, keyed],
    [
      "when a write with no key is in progress",
      inTurn(inProgress, ok),
      post,
      { shouldRetry: keyed.shouldRetry },
    ],
    [
      "when `response` refuses the retry's answer",
      inTurn(busy(504), ok),
      { ...post, response: refuse },
      keyed,
    ],
    ["when the envelope refuses it", inTurn(busy(504), ok), post, { ...keyed, envelope: () => "no" }],
    ["when the retry meets a quota", inTurn(busy(504), quota), post, keyed],
    [
      "when a read fails after a write",
      inTurn(ok, busy(404)),
      { ...post, response: next({ method: "GET" }) },
      {},
    ],
    [
      "when a second write cannot be built",
      inTurn(ok),
      { ...post, response: next({ ...post, path: "{id}" }) },
      {},
    ],
    [
      "when the result of a write has moved out of reach",
      inTurn(moved(303), moved(301, "ftp://x")),
      post,
      {},
    ],
    ["when the result of a write moves without end", inTurn(moved(303), moved(301)), post, {}],
    ["when a parallel write is still under way", quickFails, { execute: both }, {}],
  ])("%s", async (_, answer, endpoint, options) => {
    skipWaits();
    const { tool } = await toolOn(answer, endpoint, options);
    expect((await failure(tool.call({}))).effect).toBe("unknown");
  });

  test("when the sign-in ends between attempts", async () => {
    const { baseUrl } = await serve(inTurn(busy(504), busy(401)));
    const token = (_, rejected) => (rejected ? refuse() : "token");
    await expect(oauthTool(baseUrl, { token }, post, keyed).call({})).rejects.toMatchObject({
      message: "refused.",
      effect: "unknown",
    });
  });

  test.each([
    ["the write's own address has moved", inTurn(moved(307), moved(301)), post],
    ["the tool reads the only answer as a refusal", inTurn(ok), { ...post, response: refuse }],
    [
      "only a read before the write met a 5xx",
      inTurn(busy(503), ok, busy(400)),
      {
        ...post,
        request: async (_, { send }) => ({ body: await send({ method: "GET", path: "first" }) }),
      },
    ],
  ])("but not when %s", async (_, answer, endpoint) => {
    const { tool } = await toolOn(answer, endpoint);
    expect((await failure(tool.call({}))).effect).toBe("none");
  });
});

describe("a token server that hangs", () => {
  test("leaves calls the old token while it lasts, and its late answer is saved", async () => {
    const answered = gate();
    const grant = () => answered.opened.then(() => GRANTED);
    const tokens = { ...EXPIRED, expiresAt: Date.now() + 29_000 };
    const { tool, sent, store, refreshes } = await signedIn({ tokens, grant });
    await tool.call({});
    await tool.call({});
    answered.open();
    await expect
      .poll(async () => (await store.get("ada")).refreshToken, { timeout: 20_000 })
      .toBe("new-refresh");
    await tool.call({});
    expect([sent(), refreshes.length]).toEqual([["old-access", "old-access", "new-access"], 1]);
  });

  test("with no token left is a time-out that says nothing was sent", async () => {
    const { baseUrl, credential } = await signedIn({ grant: () => undefined });
    expect(await failure(oauthTool(baseUrl, credential, post, { timeoutMs: 50 }).call({}))).toMatchObject({
      code: "timeout",
      effect: "none",
    });
  });
});

describe("a token server for each account", () => {
  test("gets that account's refresh token and client", async () => {
    const shops = await serve(({ url }) => ({ json: { access_token: `for${url}`, scope: "read,write" } }));
    const { tool, store, sent } = await signedIn({
      id: ({ context }) => context,
      tokenUrl: (_, id) => `${shops.baseUrl}/${id}`,
      clientId: ({ context }) => `app-${context}`,
    });
    await store.set("bob", { refreshToken: "bobs-refresh" });
    for (const context of ["ada", "bob"]) await tool.call({}, { context });
    expect(sent()).toEqual(["for/ada", "for/bob"]);
    expect(shops.requests.map(({ body }) => Object.fromEntries(new URLSearchParams(body)))).toMatchObject([
      { refresh_token: "old-refresh", client_id: "app-ada" },
      { refresh_token: "bobs-refresh", client_id: "app-bob" },
    ]);
    expect((await store.get("bob")).scopes).toEqual(["read", "write"]);
  });

  test.each([undefined, "file:///tokens"])("that is %s is unauthorized", async (url) => {
    const { tool } = await signedIn({ tokenUrl: () => url });
    expect(await failure(tool.call({}))).toMatchObject({
      code: "unauthorized",
      message: expect.stringContaining("tokenUrl"),
    });
  });

  test("may call a spent refresh token an invalid request, as Shopify does", async () => {
    const json = {
      error: "invalid_request",
      error_description: "This request requires an active refresh_token",
    };
    const { tool } = await signedIn({ grant: inTurn({ status: 401, json }) });
    await expect(tool.call({})).rejects.toThrow("The user must sign in again.");
  });
});
