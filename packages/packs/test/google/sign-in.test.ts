import { DeclarationError, createSurface, defineTool } from "@namepack/core";
import { memoryTokenStore } from "@namepack/http";
import { gcalendar } from "@namepack/packs/gcalendar";
import { gdocs } from "@namepack/packs/gdocs";
import { gmail } from "@namepack/packs/gmail";
import { googleCredential, googleScopes } from "@namepack/packs/google";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { loopback } from "../shared/loopback.js";
import { sixPacks } from "./packs.js";

const server = await loopback();
afterAll(server.close);

const AUTH = "https://www.googleapis.com/auth/";
const client = { clientId: "app", clientSecret: "app-secret", tokenUrl: `${server.url}/token` };
const realFetch = globalThis.fetch;
const hosts = [];

/** Takes whatever is meant for Google to loopback. */
function toLoopback(input, init) {
  const request = new Request(input, init);
  const { host, pathname, search } = new URL(request.url);
  hosts.push(host);
  return realFetch(new Request(server.url + pathname + search, request));
}

const refreshes = () =>
  server.seen
    .filter(({ url }) => url.pathname === "/token")
    .map(({ body }) => new URLSearchParams(body).get("refresh_token"));
const bearers = () =>
  server.seen.flatMap(({ headers }) => headers.authorization?.replace("Bearer ", "") ?? []);
const read = (options, call) =>
  createSurface(gdocs({ baseUrl: server.url, ...options })).tools[1].call({ document_id: "d" }, call);
const signedIn = (options) => ({ credential: googleCredential({ ...client, ...options }) });

function callAllSix(options) {
  const surface = createSurface(sixPacks(options));
  const calls = {
    gmail__labels_list: {},
    gcalendar__events_list: {},
    gsheets__spreadsheets_get: { spreadsheet_id: "s" },
    gdocs__documents_get: { document_id: "d" },
    gdrive__files_list: {},
    gforms__forms_get: { form_id: "f" },
  };
  return Promise.all(Object.entries(calls).map(([name, input]) => surface.resolve(name).call(input)));
}

beforeEach(() => {
  hosts.length = 0;
  vi.stubGlobal("fetch", toLoopback);
  vi.stubEnv("GOOGLE_CLIENT_ID", "env-app");
  vi.stubEnv("GOOGLE_CLIENT_SECRET", "env-secret");
  vi.stubEnv("GOOGLE_REFRESH_TOKEN", "env");
  server.answering(({ url, body }) => {
    if (url.pathname !== "/token") return {};
    const form = new URLSearchParams(body);
    const token = form.get("refresh_token");
    if (form.get("client_secret") === "wrong")
      return Response.json({ error: "invalid_client" }, { status: 401 });
    if (token.startsWith("revoked")) return Response.json({ error: "invalid_grant" }, { status: 400 });
    return {
      access_token: `for-${token}`,
      expires_in: 3600,
      refresh_token: token === "rotating" ? "rotated" : undefined,
    };
  });
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

describe("googleCredential", () => {
  test("six packs with an expired token make one refresh", async () => {
    const store = memoryTokenStore();
    await store.set("ann", { accessToken: "old", refreshToken: "ann", expiresAt: 1 });
    await callAllSix({ baseUrl: server.url, ...signedIn({ store, id: "ann" }) });
    expect(refreshes()).toEqual(["ann"]);
    expect(bearers()).toEqual(Array(6).fill("for-ann"));
  });

  test("six packs on a refresh token make one refresh", async () => {
    await callAllSix({ baseUrl: server.url, ...signedIn({ refreshToken: " ann\n" }) });
    expect(refreshes()).toEqual(["ann"]);
  });

  test("one pack serves many users, and nobody who has no sign-in", async () => {
    const store = memoryTokenStore();
    for (const user of ["ann", "bo"]) await store.set(user, { refreshToken: user });
    const options = signedIn({ store, id: ({ context }) => context });
    for (const context of ["ann", "bo", "ann"]) await read(options, { context });
    for (const context of ["cy", undefined]) {
      await expect(read(options, { context })).rejects.toMatchObject({ code: "unauthorized" });
    }
    expect(bearers()).toEqual(["for-ann", "for-bo", "for-ann"]);
  });

  test.each([
    [
      "a refreshToken beside a per-call id",
      { refreshToken: "ann", id: () => "bo" },
      /everyone in as one user/,
    ],
    ["a misspelt option", { refresh_token: "ann" }, /"refresh_token" is not an option/],
  ])("%s is refused at declaration", (_, options, message) => {
    expect(() => signedIn(options)).toThrow(DeclarationError);
    expect(() => signedIn(options)).toThrow(message);
  });

  test.each([
    [{}, /`refreshToken` \(GOOGLE_REFRESH_TOKEN\)/],
    [{ refreshToken: undefined, store: memoryTokenStore() }, /`refreshToken`/],
    [{ refreshToken: "ann", clientId: undefined, clientSecret: " " }, /`clientId`.* or `clientSecret`/],
    [{ id: undefined, store: memoryTokenStore() }, /`id`/],
    [{ id: () => "ann" }, /for `store`/],
  ])(
    "a missing value fails the call, and never falls back to the environment (%#)",
    async (options, message) => {
      await expect(read(signedIn(options))).rejects.toMatchObject({
        code: "unauthorized",
        message: expect.stringMatching(message),
      });
      expect(server.seen).toEqual([]);
    },
  );
});

describe("a refreshToken with a store", () => {
  test.each([{}, { id: "ann" }])(
    "it does not overwrite its own rotation after a restart (%o)",
    async (id) => {
      const store = memoryTokenStore();
      await signedIn({ store, refreshToken: "rotating", ...id }).credential.token({});
      await signedIn({ store, refreshToken: "rotating", ...id }).credential.token({}, "for-rotating");
      expect(refreshes()).toEqual(["rotating", "rotated"]);
    },
  );

  test.each([{}, { id: "ann" }])(
    "a new token takes over at once, though the old one still works (%o)",
    async (id) => {
      const store = memoryTokenStore();
      for (const refreshToken of ["first", "second", "second"])
        await read(signedIn({ store, refreshToken, ...id }));
      expect(bearers()).toEqual(["for-first", "for-second", "for-second"]);
      expect(refreshes()).toEqual(["first", "second"]);
    },
  );

  test("two accounts that share a store and give no id never cross", async () => {
    const store = memoryTokenStore();
    const [ann, bo] = ["ann", "bo"].map((refreshToken) => signedIn({ store, refreshToken }));
    for (const account of [ann, bo, ann]) await read(account);
    expect(bearers()).toEqual(["for-ann", "for-bo", "for-ann"]);
  });

  test("a token that the application stored is kept while it works, and replaced once revoked", async () => {
    const store = memoryTokenStore();
    await store.set("ann", { refreshToken: "stored" });
    const options = { baseUrl: server.url, ...signedIn({ store, id: "ann", refreshToken: "given" }) };
    await read(options);
    await store.set("ann", { refreshToken: "revoked" });
    await callAllSix(options);
    expect(refreshes()).toEqual(["stored", "revoked", "given"]);
    expect(await store.get("ann")).toMatchObject({ refreshToken: "given", accessToken: "for-given" });
  });

  test("a wrong client secret does not cost the stored token", async () => {
    const store = memoryTokenStore();
    await store.set("ann", { refreshToken: "rotated" });
    await expect(
      read(signedIn({ store, id: "ann", refreshToken: "spent", clientSecret: "wrong" })),
    ).rejects.toThrow("invalid_client");
    expect(await store.get("ann")).toEqual({ refreshToken: "rotated" });
  });

  test("a revoked token is tried once, and the error says to sign in again", async () => {
    await expect(
      callAllSix({ baseUrl: server.url, ...signedIn({ refreshToken: "revoked" }) }),
    ).rejects.toThrow("sign in again");
    expect(refreshes()).toEqual(["revoked"]);
  });

  test("a store that fails does not leak the token, and is tried again at the next call", async () => {
    const store = memoryTokenStore();
    vi.spyOn(store, "set").mockRejectedValueOnce(new Error("cannot write the row (1//secret)"));
    const options = signedIn({ store, refreshToken: "1//secret" });
    const error = await read(options).catch((error) => error);
    expect(error.cause.message).toContain("cannot write the row");
    expect(error.message + error.cause.message).not.toContain("1//secret");
    await read(options);
    expect(bearers()).toEqual(["for-1//secret"]);
  });
});

describe("the environment", () => {
  test("six packs that read it make one refresh, and each calls its own host", async () => {
    vi.stubEnv("GOOGLE_REFRESH_TOKEN", "shared");
    await callAllSix();
    expect(refreshes()).toEqual(["shared"]);
    expect(hosts.toSorted()).toEqual(
      ["docs", "forms", "gmail", "oauth2", "sheets", "www", "www"].map((name) => `${name}.googleapis.com`),
    );
  });

  test("it is read at each call, so one account's token never serves the next", async () => {
    const [tool] = gcalendar().tools;
    for (const account of ["ann", "bo"]) {
      vi.stubEnv("GOOGLE_REFRESH_TOKEN", account);
      await tool.call({});
    }
    vi.stubEnv("GOOGLE_REFRESH_TOKEN", "");
    vi.stubEnv("GOOGLE_CLIENT_ID", undefined);
    await expect(tool.call({})).rejects.toMatchObject({
      code: "unauthorized",
      message: expect.stringMatching(/`credential`.*GOOGLE_CLIENT_ID and GOOGLE_REFRESH_TOKEN/),
    });
    expect(bearers()).toEqual(["for-ann", "for-bo"]);
  });

  test("the refresh goes through the pack's own fetch", async () => {
    const fetch = vi.fn(toLoopback);
    await read({ fetch });
    expect(hosts[0]).toBe("oauth2.googleapis.com");
    expect(fetch).toHaveBeenCalledTimes(server.seen.length);
  });

  test("a token got through one fetch is not handed to another", async () => {
    vi.stubEnv("GOOGLE_REFRESH_TOKEN", "cy");
    await read({});
    await read({ fetch: (request) => toLoopback(request) });
    vi.stubGlobal("fetch", (request) => toLoopback(request));
    await read({});
    expect(refreshes()).toEqual(["cy", "cy", "cy"]);
  });

  test("the default key, spelled out, still reads it", async () => {
    await read({ key: "gdocs" });
    expect(bearers()).toEqual(["for-env"]);
  });

  test.each([{ key: "work" }, { credential: undefined }, { credential: null }])(
    "it is not read given %o",
    async (options) => {
      await expect(read(options)).rejects.toMatchObject({
        code: "unauthorized",
        message: expect.stringMatching(/`credential`.*GOOGLE_REFRESH_TOKEN/),
      });
      expect(server.seen).toEqual([]);
    },
  );

  test("a token given to the pack by mistake is refused, and does not fall back to it", () => {
    expect(() => gmail({ refreshToken: "ann" })).toThrow(DeclarationError);
  });
});

describe("scopes", () => {
  test("googleScopes gathers what the selected tools need, and no other provider's", () => {
    const other = defineTool({
      pack: "chat",
      name: "post",
      description: "Post",
      input: { type: "object" },
      scopes: ["chat:write"],
      execute() {},
    });
    const surface = createSurface([gmail(), gdocs({ key: "work" }), other]);
    expect(googleScopes(surface.select({ readOnly: true }))).toEqual([
      `${AUTH}documents.readonly`,
      `${AUTH}gmail.readonly`,
    ]);
    expect(googleScopes(surface.select({ include: ["gmail__messages_send", "chat__*"] }))).toEqual([
      `${AUTH}gmail.send`,
    ]);
  });

  const refusal = (message, reason) =>
    Response.json(
      { error: { code: 403, message, errors: [{ reason }] } },
      { status: 403, headers: { "retry-after": "0" } },
    );
  const credential = { token: () => "secret-token" };

  test("a missing scope gives an error that names it", async () => {
    server.replying(refusal("Request had insufficient authentication scopes.", "insufficientPermissions"));
    await expect(read({ credential })).rejects.toMatchObject({
      code: "unauthorized",
      message: expect.stringContaining(`${AUTH}documents.readonly`),
    });
  });

  test("a 403 is retried when it is a rate limit, and only then", async () => {
    server.replying(refusal("Slow down", "userRateLimitExceeded"), refusal("Not yours", "forbidden"), {});
    await expect(read({ credential })).rejects.toMatchObject({
      code: "failed",
      message: expect.stringContaining("Not yours"),
    });
    expect(server.seen).toHaveLength(2);
  });
});
