import { setTimeout as sleep } from "node:timers/promises";
import { definePack } from "@namepack/core";
import { memoryTokenStore, oauthCredential } from "@namepack/http";
import { describe, expect, test } from "vitest";
import { CLIENT, startProvider } from "./support/provider.js";
import { failure, gate, inTurn, serve } from "./support/server.js";
import { EXPIRED, GRANTED, signedIn, times } from "./support/signed-in.js";
import { everythingIn, oauthTool } from "./support/tools.js";

describe("oauthCredential", () => {
  test.each(["post", "basic"])(
    "100 parallel calls from six packs make one refresh, with %s",
    async (clientAuth) => {
      const { baseUrl, client, seen, signIn } = await startProvider({ clientAuth });
      const store = memoryTokenStore();
      const first = await signIn("ada");
      await store.set("ada", first);
      const credential = oauthCredential({ id: "ada", store, ...client });
      const tools = ["a", "b", "c", "d", "e", "f"].map((pack) =>
        oauthTool(baseUrl, credential, {}, { pack }),
      );

      expect(await times(100, (place) => tools[place % 6].call({}))).toEqual(
        Array(100).fill({ user: "ada" }),
      );
      expect(seen.refreshes).toBe(1);
      const rotated = await store.get("ada");
      expect(rotated.refreshToken).not.toBe(first.refreshToken);

      // The API now rejects a token that looks good.
      await store.set("ada", { ...rotated, accessToken: "revoked" });
      expect(await times(12, (place) => tools[place % 6].call({}))).toEqual(Array(12).fill({ user: "ada" }));
      expect(seen.refreshes).toBe(2);

      await store.set("ada", first);
      expect(await failure(tools[0].call({}))).toMatchObject({
        code: "unauthorized",
        message: expect.stringContaining("sign in again"),
      });
      expect(await store.get("ada")).toEqual(first);
    },
  );

  test("1,000 interleaved calls for 50 users each carry their own user's token", async () => {
    const tokenServer = await serve(async ({ body }, count) => {
      await sleep(count % 7);
      return { json: { access_token: `for-${new URLSearchParams(body).get("refresh_token")}` } };
    });
    const { baseUrl } = await serve(({ url, headers }) => ({
      json: [url, headers.authorization.replace("Bearer for-", "")],
    }));
    const store = memoryTokenStore();
    await times(50, (user) => store.set(`user${user}`, { refreshToken: `user${user}` }));
    const id = async ({ context }) => context.user;
    const tool = oauthTool(baseUrl, oauthCredential({ id, store, tokenUrl: tokenServer.baseUrl, ...CLIENT }));
    for (let wave = 0; wave < 5; wave++) {
      await times(200, async (place) => {
        const user = `user${(place * 7) % 50}`;
        expect(await tool.call({ user }, { context: { user } })).toEqual([`/books?user=${user}`, user]);
      });
    }
    expect(tokenServer.requests).toHaveLength(50);
  });

  test("a sign-in is still found after its pack is renamed", async () => {
    const { tool, sent } = await signedIn({ tokens: { accessToken: "saved" } });
    await definePack({ key: "mail_work", title: "Mail: Work", tools: [tool] }).tools[0].call({});
    await definePack({ key: "office", title: "Office", tools: [tool] }).tools[0].call({});
    expect(sent()).toEqual(["saved", "saved"]);
  });

  test("a refresh is saved before it is used", async () => {
    const memory = memoryTokenStore();
    const store = { ...memory, set: (id, tokens) => sleep(30).then(() => memory.set(id, tokens)) };
    let saved;
    const api = async () => {
      saved = await memory.get("ada");
      return { status: 204 };
    };
    await (await signedIn({ store, api })).tool.call({});
    expect(saved).toEqual({
      accessToken: "new-access",
      refreshToken: "new-refresh",
      expiresAt: expect.closeTo(Date.now() + 3_600_000, -5),
      scopes: ["read"],
    });
  });

  test("a reply with no refresh token keeps the old one, whatever else is odd in it", async () => {
    const json = {
      access_token: "new-access",
      refresh_token: null,
      id_token: "junk",
      token_type: "bot",
      scope: "a b",
    };
    const { tool, store } = await signedIn({ grant: inTurn({ json }) });
    await tool.call({});
    expect(await store.get("ada")).toEqual({
      accessToken: "new-access",
      refreshToken: "old-refresh",
      scopes: ["a", "b"],
    });
  });

  test("a token with a short life is not refreshed for every call", async () => {
    const { tool, refreshes } = await signedIn({
      grant: inTurn({ json: { ...GRANTED.json, expires_in: "25" } }),
    });
    for (let count = 0; count < 3; count++) await tool.call({});
    expect(refreshes).toHaveLength(1);
  });

  test("a 401 is retried once, even for a write", async () => {
    const grant = (_, count) => ({ json: { access_token: `access-${count}` } });
    const api = ({ headers }) => ({
      status: 401,
      json: { message: `${headers.authorization} or access-1?` },
    });
    const { baseUrl, credential, sent } = await signedIn({ grant, api });
    const error = await failure(oauthTool(baseUrl, credential, { method: "POST" }).call({}));
    expect(error).toMatchObject({
      code: "unauthorized",
      message: "HTTP 401: Bearer [redacted] or [redacted]?",
    });
    expect(sent()).toEqual(["access-1", "access-2"]);
  });

  test.each([
    ["a 503", { status: 503, body: "<html>" }, "failed"],
    ["a 500 that says invalid_grant", { status: 500, json: { error: "invalid_grant" } }, "failed"],
    ["a broken connection", "drop", "failed"],
    ["a sign-in page", { body: "<html>" }, "failed"],
    ["a redirect", { status: 307, headers: { location: "/elsewhere" } }, "failed"],
    [
      "a wrong secret",
      { status: 401, json: { error: "invalid_client", error_description: CLIENT.clientSecret } },
      "unauthorized",
    ],
    [
      "an error under a 200",
      { json: { error: "bad_refresh_token", error_description: "old-refresh" } },
      "unauthorized",
    ],
  ])(
    "%s from the token server is asked for once, shows no secret and keeps the sign-in",
    async (_, reply, code) => {
      const { tool, store, refreshes } = await signedIn({ grant: inTurn(reply, GRANTED) });
      const errors = await times(5, () => failure(tool.call({})));
      expect(errors.map((error) => error.code)).toEqual(Array(5).fill(code));
      expect(everythingIn(errors)).not.toMatch(/s3cret|old-refresh/);
      expect([refreshes.length, await store.get("ada")]).toEqual([1, EXPIRED]);
      expect(await tool.call({})).toEqual({ ok: true });
    },
  );

  test("a token that is about to expire is refreshed, and still serves during an outage", async () => {
    const tokens = { ...EXPIRED, expiresAt: Date.now() + 29_000 };
    const { tool, sent } = await signedIn({ tokens, grant: inTurn({ status: 503 }, GRANTED) });
    await tool.call({});
    await tool.call({});
    expect(sent()).toEqual(["old-access", "new-access"]);
  });

  test("a rejected token that cannot be refreshed fails with the API's status", async () => {
    const { tool } = await signedIn({ tokens: { accessToken: "revoked" }, api: inTurn({ status: 401 }) });
    expect(await failure(tool.call({}))).toMatchObject({
      code: "unauthorized",
      status: 401,
      message: expect.stringContaining("sign in again"),
    });
  });

  test("a cancelled call does not lose the refresh that it began", async () => {
    const controller = new AbortController();
    const reply = gate();
    const grant = () => {
      controller.abort();
      return reply.opened;
    };
    const { tool, sent, refreshes } = await signedIn({ grant });
    expect(await failure(tool.call({}, { signal: controller.signal }))).toMatchObject({ name: "AbortError" });
    reply.open(GRANTED);
    await tool.call({});
    expect([sent(), refreshes.length]).toEqual([["new-access"], 1]);
  });

  test("a refresh that the store failed to save is not used, and is saved by the next call", async () => {
    const memory = memoryTokenStore();
    let writes = 0;
    const set = (id, tokens) =>
      ++writes === 2
        ? Promise.reject(new Error(`no room for ${tokens.refreshToken}`))
        : memory.set(id, tokens);
    const { tool, sent, refreshes } = await signedIn({ store: { ...memory, set } });
    const error = await failure(tool.call({}));
    expect([error.code, error.cause.message, sent()]).toEqual(["failed", "no room for [redacted]", []]);
    await tool.call({});
    expect([(await memory.get("ada")).refreshToken, refreshes.length]).toEqual(["new-refresh", 1]);
  });

  test("a refresh does not undo a sign-out that happens during it", async () => {
    const store = memoryTokenStore();
    const { tool } = await signedIn({ store, grant: () => store.delete("ada").then(() => GRANTED) });
    expect(await failure(tool.call({}))).toMatchObject({ code: "unauthorized" });
    expect(await store.get("ada")).toBeUndefined();
  });

  test.each([
    ["an id function that returns nothing", { id: () => undefined }],
    ["an empty id", { id: "" }],
    ["a user who never signed in", { id: "bob" }],
    ["an expired token with no refresh token", { tokens: { accessToken: "old", expiresAt: 1 } }],
    ["no client id", { clientId: undefined }],
  ])("%s is unauthorized, and nothing is sent", async (_, options) => {
    const { tool, sent, refreshes } = await signedIn(options);
    expect(await failure(tool.call({}))).toMatchObject({ code: "unauthorized" });
    expect([sent(), refreshes]).toEqual([[], []]);
  });

  test("a fault in the application's id function is not blamed on the store", async () => {
    const { tool } = await signedIn({ id: ({ context }) => context.user });
    await expect(tool.call({})).rejects.toThrow(TypeError);
  });

  test("options that could never work are refused at once", () => {
    expect(() => oauthCredential({ id: "a", tokenUrl: "token", clientAuth: "jwt", ...CLIENT })).toThrow(
      /tokenUrl.*clientAuth.*store/s,
    );
  });

  test("no secret can be seen in a credential, a store or a tool", async () => {
    const { tool, credential, store } = await signedIn();
    await tool.call({});
    expect(everythingIn([tool, credential, store])).not.toMatch(/s3cret|-access|-refresh/);
  });

  test("a credential of one's own can name its header, and is not retried with the same token", async () => {
    const { baseUrl, requests } = await serve(inTurn({ status: 401 }));
    const tool = oauthTool(baseUrl, { header: "X-Shop-Token", token: () => "only" });
    expect(await failure(tool.call({}))).toMatchObject({ code: "unauthorized" });
    expect(requests.map(({ headers }) => [headers["x-shop-token"], headers.authorization])).toEqual([
      ["only", undefined],
    ]);
  });
});
