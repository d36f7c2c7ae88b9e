import { apiKeyToolFactory, memoryTokenStore, oauthCredential } from "@namepack/http";
import { fromOpenApi } from "@namepack/http/openapi";
import { describe, expect, test } from "vitest";
import { failure, inTurn, ok, serve } from "./support/server.js";
import { oauthTool, toolOn } from "./support/tools.js";

const post = { method: "POST" };
const keyed = { idempotencyHeader: "Idempotency-Key" };
const HOUR = 3_600_000;
const baseUrl = "http://127.0.0.1:9";
const document = {
  openapi: "3.1.0",
  info: { title: "Shelf", version: "1" },
  components: { securitySchemes: { key: { type: "apiKey", in: "query", name: "pass" } } },
  paths: { "/books": { post: { operationId: "add", responses: {} } } },
};

describe("a preview", () => {
  test("reads under the tool's credential, and leaves the call's keys as they were", async () => {
    const preview = async ({ id }, { send }) => ({
      summary: (await send({ method: "POST", path: "books/{id}", params: { id }, readOnly: true })).title,
    });
    const endpoint = { ...post, preview, examples: ["shelve a book"] };
    const { tool, requests } = await toolOn(() => ({ json: { title: "Emma" } }), endpoint, keyed);
    const attempt = () => {
      let count = 0;
      return { idempotencyKey: "k", attempt: { count: () => count++ } };
    };
    await tool.call({ id: 7 }, attempt());
    const call = attempt();
    expect(await tool.preview({ id: 7 }, call)).toEqual({ summary: "Emma" });
    await tool.call({ id: 7 }, call);
    const [first, read, second] = requests;
    expect(read).toMatchObject({ url: "/books/7", headers: { "x-api-key": first.headers["x-api-key"] } });
    expect(second.headers["idempotency-key"]).toBe(first.headers["idempotency-key"]);
    expect(tool.examples).toEqual(["shelve a book"]);
  });

  test.each([post, { method: "GET", readOnly: false }])("cannot write with %o", async (request) => {
    const preview = (_, { send }) => send({ path: "books", ...request });
    const { tool, requests } = await toolOn(inTurn(ok), { ...post, preview });
    await expect(tool.preview({}, {})).rejects.toThrow("a preview may only read");
    expect(requests).toEqual([]);
  });
});

test("a keyed tool knows how long the API remembers its key", async () => {
  const windowOf = async (endpoint, options) =>
    (await toolOn(inTurn(ok), endpoint, options)).tool.idempotencyWindowMs;
  expect(await windowOf(post, keyed)).toBe(24 * HOUR);
  expect(await windowOf({ ...post, idempotent: true }, { idempotencyWindowMs: HOUR })).toBe(HOUR);
  expect(await windowOf({}, keyed)).toBeUndefined();
  expect(fromOpenApi(document, { key: "shelf", baseUrl, ...keyed }).tools[0].idempotencyWindowMs).toBe(
    24 * HOUR,
  );
  await expect(windowOf(post, { idempotencyWindowMs: 0 })).rejects.toThrow("idempotencyWindowMs must be");
});

describe("a tool's account", () => {
  const accountWith = (options) =>
    apiKeyToolFactory({ pack: "shelf", baseUrl, headers: { "x-api-key": "test" }, ...options })({
      name: "books",
      description: "Books.",
      input: { type: "object" },
      execute: () => 1,
    }).connection.account({});
  const jwt = (claims) => ({
    headers: {
      authorization: `Bearer eyJh.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.c2ln`,
    },
  });

  test.each([
    ["key", { headers: () => ({ "x-api-key": "live" }) }],
    ["host", { baseUrl: () => "http://127.0.0.1:10" }],
    ["connected account", { headers: { "x-api-key": "test", "Stripe-Account": "acct_2" } }],
  ])("changes with its %s", async (_, options) => {
    expect(await accountWith(options)).not.toBe(await accountWith({}));
  });

  test("does not change with a trace id or a renewed JWT", async () => {
    expect(await accountWith({ headers: { "X-Trace": "1", "X-Api-Key": "test" } })).toBe(
      await accountWith({}),
    );
    expect(await accountWith(jwt({ sub: "ann", exp: 1 }))).toBe(
      await accountWith(jwt({ sub: "ann", exp: 2 })),
    );
    expect(await accountWith(jwt({ sub: "ann" }))).not.toBe(await accountWith(jwt({ sub: "bob" })));
  });

  test("is its credential's id, whatever the access token", async () => {
    const store = memoryTokenStore();
    const credential = oauthCredential({ id: ({ user }) => user, store, tokenUrl: baseUrl, clientId: "app" });
    const account = (call) => oauthTool(baseUrl, credential).connection.account(call);
    const before = await account({ user: "ann" });
    await store.set("ann", { accessToken: "renewed" });
    expect(await account({ user: "ann" })).toBe(before);
    expect(await account({ user: "bob" })).not.toBe(before);
  });

  test("changes with the preset that holds an imported API's key", async () => {
    const accountOf = (pass) =>
      fromOpenApi(document, { key: "shelf", baseUrl, preset: { pass } }).tools[0].connection.account({});
    expect(await accountOf(() => "test")).toBe(await accountOf("test"));
    expect(await accountOf("live")).not.toBe(await accountOf("test"));
  });
});

describe("a write's time-out", () => {
  const never = (call) =>
    new Promise((_, reject) => call.signal.addEventListener("abort", () => reject(call.signal.reason)));

  test("has no effect while the credential or the headers are awaited", async () => {
    const { baseUrl: url } = await serve();
    for (const tool of [
      oauthTool(url, { token: never }, post, { timeoutMs: 20 }),
      (await toolOn(inTurn(ok), post, { headers: never, timeoutMs: 20 })).tool,
    ]) {
      expect(await failure(tool.call({}))).toMatchObject({ code: "timeout", effect: "none" });
    }
  });

  test("holds while its account is read", async () => {
    const { tool } = await toolOn(inTurn(ok), post, { headers: never, timeoutMs: 20 });
    expect(await failure(tool.connection.account({}))).toMatchObject({ code: "timeout", effect: "none" });
  });

  test("has an unknown effect once it is sent, and in the tool's own code", async () => {
    for (const endpoint of [post, { execute: (_, call) => never(call) }]) {
      const { tool } = await toolOn(() => undefined, endpoint, { timeoutMs: 200 });
      expect(await failure(tool.call({}))).toMatchObject({ code: "timeout", effect: "unknown" });
    }
  });
});
