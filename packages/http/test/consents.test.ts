import { memoryTokenStore, oauthCredential } from "@namepack/http";
import { fromDiscovery } from "@namepack/http/discovery";
import { fromOpenApi } from "@namepack/http/openapi";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { failure, inTurn, ok, serve } from "./support/server.js";
import { EXPIRED, GRANTED, signedIn } from "./support/signed-in.js";
import { everythingIn, oauthTool } from "./support/tools.js";

const redirectUrl = "http://127.0.0.1/callback";
const ada = { user: "ada" };
const inThread = (thread) => ({ ...ada, host: { thread } });
const scopeOf = (url) => url.searchParams.get("scope");
const callbackOf = (url, granted = scopeOf(url)) =>
  `/callback?${new URLSearchParams({ code: `code:${granted}`, state: url.searchParams.get("state") })}`;

/** Its token server grants the scopes that a code names. */
async function notes({ api, ...options } = {}) {
  const tokenServer = await serve(({ body }, count) => {
    const scope = new URLSearchParams(body).get("code")?.slice("code:".length);
    return { json: { access_token: `access-${count}`, refresh_token: "refresh", scope } };
  });
  const { baseUrl } = await serve(api);
  const settings = {
    id: ({ user }) => `notes:${user}`,
    authorizeUrl: `${tokenServer.baseUrl}/authorize?tenant=7`,
    tokenUrl: tokenServer.baseUrl,
    clientId: "app",
    clientSecret: "s3cret",
    store: memoryTokenStore(),
    redirectUrl,
    ...options,
  };
  const credential = oauthCredential(settings);
  const [read, write] = ["read", "write"].map((scope) => oauthTool(baseUrl, credential, { scopes: [scope] }));
  const ask = (tool, call = ada, others = []) => tool.connection.signIn(call, tool, others);
  return { credential, settings, read, write, ask, baseUrl, grants: tokenServer.requests };
}

describe("a consent", () => {
  test("covers the tools of one reply that share the credential, and has one address in every process", async () => {
    const { read, write, ask, settings, baseUrl } = await notes();
    const foreign = oauthTool(baseUrl, oauthCredential({ ...settings, id: "other" }), { scopes: ["admin"] });
    const elsewhere = oauthTool(baseUrl, oauthCredential(settings), { scopes: ["read"] });
    const urls = await Promise.all([ask(read, ada, [write, foreign]), ask(write, ada, [read])]);
    urls.push(await ask(elsewhere));
    expect([new Set(urls.map(String)).size, scopeOf(urls[0])]).toEqual([1, "read write"]);
  });

  test("is each thread's own, and says which thread waits", async () => {
    const { credential, read, ask } = await notes();
    const [first, second] = [await ask(read, inThread("t1")), await ask(read, inThread("t2"))];
    expect(await credential.finishSignIn(callbackOf(first), ada)).toEqual({ thread: "t1" });
    const declined = callbackOf(second).replace("code=", "error=access_denied&was=");
    expect(await failure(credential.finishSignIn(declined, ada))).toMatchObject({
      code: "refused",
      thread: "t2",
    });
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("that parallel calls ask for one by one loses no scope, in the order %i, %i", async (...order) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const { credential, read, write, ask } = await notes();
    const urls = [await ask(read, inThread("t")), await ask(write, inThread("t"))];
    for (const place of order) await credential.finishSignIn(callbackOf(urls[place]), ada);
    expect([await ask(read), await ask(write)]).toEqual([undefined, undefined]);
  });

  test("asks for `scopes` alone, with the provider's own parameters", async () => {
    const authorizeParams = { access_type: "offline", redirect_uri: "http://127.0.0.1:9" };
    const options = { scopes: ["all", "more"], scopeSeparator: ",", resource: "urn:notes", authorizeParams };
    const { credential, read, ask, grants } = await notes(options);
    const url = await ask(read);
    expect(Object.fromEntries(url.searchParams)).toMatchObject({
      tenant: "7",
      scope: "all,more",
      access_type: "offline",
      resource: "urn:notes",
      redirect_uri: redirectUrl,
    });
    await credential.finishSignIn(callbackOf(url), ada);
    expect([await ask(read), grants[0].body]).toEqual([
      undefined,
      expect.stringContaining("resource=urn%3Anotes"),
    ]);
  });

  test.each([
    [
      "that the provider renamed or withheld",
      (world, url) => world.credential.finishSignIn(callbackOf(url, "Notes.All"), ada),
    ],
    ["that was never recorded", (world) => world.settings.store.set("notes:ada", { accessToken: "saved" })],
  ])("is asked again for a scope %s only once the API misses it", async (_, signIn) => {
    const world = await notes({ api: inTurn(ok, { status: 403, json: { error: "insufficient_scope" } }) });
    const { read, ask } = world;
    await signIn(world, await ask(read));
    expect([await ask(read), await read.call({}, ada)]).toEqual([undefined, { ok: true }]);
    await expect(read.call({}, ada)).rejects.toThrow("startSignIn");
    expect(scopeOf(await ask(read))).toContain("read");
  });

  test("from startSignIn is for the tools that were declared, and a sign-out ends and revokes it", async () => {
    const revoked = await serve();
    const { credential, read } = await notes({ revokeUrl: revoked.baseUrl });
    expect(await failure(read.call({}, ada))).toMatchObject({
      code: "unauthorized",
      message: expect.stringMatching(/^[^:]*startSignIn\.$/),
    });
    const url = await credential.startSignIn(ada);
    const late = await credential.startSignIn(ada, { scopes: ["admin"] });
    expect([scopeOf(url), scopeOf(late)]).toEqual(["read write", "admin"]);
    await credential.finishSignIn(callbackOf(url), ada);
    await read.call({}, ada);
    await credential.signOut(ada);
    expect(revoked.requests[0].body).toContain("token=refresh");
    await expect(read.call({}, ada)).rejects.toThrow("no sign-in");
    await expect(credential.finishSignIn(callbackOf(late), ada)).rejects.toMatchObject({
      code: "invalid_state",
    });
  });
});

describe("a callback is refused, and spends nothing, if it", () => {
  test.each([
    ["reaches another credential", {}, ada, { clientSecret: "another's" }, ada, ""],
    [
      "is for another account, where there is no user",
      { id: ({ context }) => context },
      { context: "a" },
      {},
      { context: "b" },
      "",
    ],
    ["names another issuer", { issuer: "https://notes.example" }, ada, {}, ada, "&iss=https://other.example"],
  ])("%s", async (_, options, owner, changed, stranger, added) => {
    const { credential, settings, grants } = await notes(options);
    const callback = callbackOf(await credential.startSignIn(owner));
    const error = await failure(
      oauthCredential({ ...settings, ...changed }).finishSignIn(callback + added, stranger),
    );
    expect([error.name, grants]).toEqual(["SignInError", []]);
    expect(everythingIn(error)).not.toContain("code:read");
    await credential.finishSignIn(callback, owner);
  });
});

test.each([
  [{ status: 400, json: { error: "invalid_request" } }, true],
  [{ status: 401, body: "Unauthorized" }, true],
  [{ json: { ok: false, error: "token_revoked" } }, true],
  [{ status: 401, json: { error: "invalid_client" } }, false],
  [{ status: 400, json: { error: "temporarily_unavailable" } }, false],
  [{ status: 404, body: "Not found" }, false],
])("a refresh that gets %j leads back to the sign-in: %s", async (reply, leadsBack) => {
  const { tool } = await signedIn({ grant: inTurn(reply), redirectUrl, authorizeUrl: "http://127.0.0.1:9" });
  const answer = await tool.connection.signIn({}, tool, []).catch((error) => error.name);
  expect(answer instanceof URL ? scopeOf(answer) : answer).toBe(leadsBack ? "read" : "ToolError");
});

test("a rotated token that the store failed to take is saved without another call", async () => {
  const memory = memoryTokenStore();
  let writes = 0;
  const set = (id, tokens) => (++writes === 2 ? Promise.reject(new Error("full")) : memory.set(id, tokens));
  const { credential } = await signedIn({
    store: { ...memory, set },
    tokens: EXPIRED,
    fetch: async () => Response.json(GRANTED.json),
  });
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  await expect(credential.token({})).rejects.toThrow("the token store failed");
  await vi.advanceTimersByTimeAsync(5000);
  expect((await memory.get("ada")).refreshToken).toBe("new-refresh");
});

describe("an imported API", () => {
  const baseUrl = "http://127.0.0.1:9/v1/";
  const paths = {
    "/notes": { get: { operationId: "list", security: [{ main: ["notes.read"] }], responses: {} } },
  };
  const info = { title: "Notes", version: "1" };
  const addresses = { authorizationUrl: "/authorize", tokenUrl: "https://id.example/token" };
  const openApi = (authorizationCode) => ({
    openapi: "3.1.0",
    info,
    paths,
    components: { securitySchemes: { main: { type: "oauth2", flows: { authorizationCode } } } },
  });
  const swagger = {
    swagger: "2.0",
    info,
    paths,
    securityDefinitions: { main: { type: "oauth2", flow: "accessCode", ...addresses } },
  };
  const bare = (options) =>
    oauthCredential({ id: "notes", clientId: "app", store: memoryTokenStore(), redirectUrl, ...options });
  const imported = (document, credential) =>
    fromOpenApi(document, { key: "notes", baseUrl, credential }).tools[0];

  test.each([openApi(addresses), swagger])(
    "gives its credential the addresses of its own scheme",
    async (document) => {
      const fetch = vi.fn(async () => Response.json(GRANTED.json));
      const credential = bare({ fetch });
      const tool = imported(document, credential);
      const url = await tool.connection.signIn({}, tool, []);
      expect([url.origin + url.pathname, scopeOf(url)]).toEqual([
        "http://127.0.0.1:9/authorize",
        "notes.read",
      ]);
      await credential.finishSignIn(callbackOf(url));
      expect(fetch.mock.calls[0][0].url).toBe(addresses.tokenUrl);
    },
  );

  test("is refused if the credential would have no secure address, or another API's", () => {
    const insecure = openApi({ ...addresses, tokenUrl: "http://id.example/token" });
    expect(() => imported(insecure, bare())).toThrow("give the credential tokenUrl");
    const credential = bare();
    imported(swagger, credential);
    const other = openApi({ ...addresses, tokenUrl: "https://other.example/token" });
    expect(() => imported(other, credential)).toThrow("already signs in to another API");
  });

  test("from Discovery asks for one of a method's scopes, and takes any", async () => {
    const scopes = ["drive", "drive.file", "drive.readonly", "spreadsheets", "spreadsheets.readonly"].map(
      (name) => `https://www.googleapis.com/auth/${name}`,
    );
    const method = (id, httpMethod) => ({ id: `sheets.${id}`, path: id, httpMethod, scopes });
    const methods = { get: method("get", "GET"), put: method("put", "PUT") };
    const document = {
      discoveryVersion: "v1",
      kind: "discovery#restDescription",
      name: "sheets",
      rootUrl: baseUrl,
      methods,
    };
    const { credential, settings, ask } = await notes();
    const { tools } = fromDiscovery(document, { key: "sheets", credential });
    expect((await Promise.all(tools.map((tool) => ask(tool)))).map(scopeOf)).toEqual([scopes[4], scopes[3]]);
    await settings.store.set("notes:ada", { accessToken: "saved", scopes: [scopes[0]] });
    expect(await ask(tools[1])).toBeUndefined();
  });
});
