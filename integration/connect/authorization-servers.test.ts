import dns from "node:dns";
import { createSurface } from "@namepack/core";
import { memoryTokenStore } from "@namepack/http";
import { expect, onTestFinished, test, vi } from "vitest";
import { connected, redirectUrl, tracker } from "./harness.js";

const [ada, bo] = [{ user: "ada" }, { user: "bo" }];

function open(world, entries = { tracker: {} }, { store = memoryTokenStore(), ...options } = {}) {
  const servers = Object.entries(entries).map(([name, oauth]) => [name, { url: world.url, oauth }]);
  const mcp = connected(Object.fromEntries(servers), {
    fetch: world.fetch,
    signIn: { store, redirectUrl },
    ...options,
  });
  const tool = async (name, who = ada) => createSurface(await mcp.packs(who)).resolve(name);
  return {
    mcp,
    tool,
    whoami: async (key = "tracker") => (await (await tool(`${key}__whoami`)).call({}, ada)).content[0].text,
    signIn: async (key = "tracker", account = "ada") =>
      mcp.finishSignIn(world.consent(await mcp.startSignIn(key, ada), account), ada),
  };
}

test("two entries with one URL and different clients have a sign-in each", async () => {
  const world = await tracker();
  world.clients.add("work").add("home");
  const { mcp, whoami, signIn, tool } = open(world, {
    work: { clientId: "work" },
    home: { clientId: "home" },
    any: {},
  });
  const waiting = world.consent(await mcp.startSignIn("home", ada), "ada at home");
  await signIn("work", "ada at work");
  await mcp.signOut("any", ada);
  await mcp.finishSignIn(waiting, ada);
  expect([await whoami("work"), await whoami("home")]).toEqual(["ada at work", "ada at home"]);
  await tool("any__sign_in");
});

test("a configured client stays with its authorization server, for every user, until the entry names another", async () => {
  const [world, store] = [await tracker(), memoryTokenStore()];
  world.clients.add("ours");
  const oauth = { clientId: "ours", clientSecret: "our-secret" };
  const { mcp, signIn } = open(world, { tracker: oauth }, { store });
  await signIn();
  await mcp.signOut("tracker", ada);
  world.tenant = "/moved";
  for (const who of [ada, bo]) await expect(mcp.startSignIn("tracker", who)).rejects.toThrow("oauth.issuer");
  const named = (issuer) => open(world, { tracker: { ...oauth, issuer } }, { store }).signIn();
  await expect(named("http://127.0.0.1:9")).rejects.toThrow("not the one that was expected");
  expect(world.tokenRequests).toHaveLength(1);
  await named(`${world.origin}/moved`);
});

test("a public server cannot name an authorization server on a private address, unless that is allowed", async () => {
  const { lookup } = dns;
  const spy = vi
    .spyOn(dns, "lookup")
    .mockImplementation((host, options, done) =>
      host === "tracker.example"
        ? done(null, [{ address: "93.184.216.34", family: 4 }])
        : lookup(host, options, done),
    );
  onTestFinished(() => spy.mockRestore());
  const [world, inner] = [await tracker("https://tracker.example"), await tracker()];
  const reached = [];
  // Both servers are on loopback: the public one only goes by another name.
  const fetch = (url, init) => (
    reached.push(new URL(url).origin), (String(url).startsWith(inner.origin) ? inner : world).fetch(url, init)
  );
  const start = (options) => open(world, undefined, { fetch, ...options }).mcp.startSignIn("tracker", ada);
  for (const fault of [
    { authorizationServer: inner.origin },
    { metadata: { registration_endpoint: `${inner.origin}/registration` } },
    { metadata: { token_endpoint: `${inner.origin}/token` } },
  ]) {
    Object.assign(world, { authorizationServer: undefined }, fault);
    await expect(start()).rejects.toThrow("{ local: true }");
  }
  expect(reached).not.toContain(inner.origin);
  Object.assign(world, { authorizationServer: inner.origin });
  expect((await start({ local: true })).origin).toBe(inner.origin);
});

test.each([
  [400, { error: "invalid_request" }],
  [401, { message: "expired" }],
  [200, { ok: false, error: "token_revoked" }],
])("a refresh that gets HTTP %i and %o leads back to the sign-in", async (...reply) => {
  const world = await tracker();
  const { signIn, whoami, tool } = open(world);
  await signIn();
  const kept = await tool("tracker__whoami");
  expect(await kept.connection.signIn(ada, kept, [])).toBeUndefined();
  world.accessTokens.clear();
  world.tokenReply = reply;
  await expect(kept.call({}, ada)).rejects.toMatchObject({ code: "unauthorized", effect: "none" });
  expect(await kept.connection.signIn(ada, kept, [])).toBeInstanceOf(URL);
  world.tokenReply = undefined;
  await signIn();
  expect(await whoami()).toBe("ada");
});

test("a tenant's authorization server may have its origin as its issuer", async () => {
  const world = Object.assign(await tracker(), { tenant: "/tenant7" });
  const { mcp, signIn, whoami } = open(world);
  await signIn();
  expect(await whoami()).toBe("ada");
  for (world.issuer of [`${world.origin}/tenant`, `${world.origin}/tenant8`, "http://127.0.0.1:9"]) {
    await expect(mcp.startSignIn("tracker", bo)).rejects.toThrow("not the one that was expected");
  }
});

test("an entry can add to the consent address and leave out resource, and hears of an unknown field", async () => {
  const [world, events] = [Object.assign(await tracker(), { refusesResource: true }), []];
  const oauth = {
    resource: false,
    authorizeParams: { access_type: "offline", state: "mine" },
    audience: "x",
  };
  const { mcp, signIn, whoami } = open(world, { tracker: oauth }, { onEvent: (event) => events.push(event) });
  const { searchParams } = await mcp.startSignIn("tracker", ada);
  expect([searchParams.get("access_type"), searchParams.has("resource")]).toEqual(["offline", false]);
  await signIn();
  world.accessTokens.clear();
  expect([await whoami(), world.tokenRequests.map(({ resource }) => resource)]).toEqual([
    "ada",
    [undefined, undefined],
  ]);
  expect(events[0]).toMatchObject({
    type: "ignored",
    message: expect.stringContaining('"audience" in its oauth'),
  });
});

test.each([[undefined], [["plain"]]])(
  "PKCE methods of %o are refused, unless the entry allows it",
  async (methods) => {
    const world = await tracker();
    world.metadata = { code_challenge_methods_supported: methods };
    await expect(open(world).signIn()).rejects.toThrow("oauth.requirePkce");
    expect(world.clients.size).toBe(0);
    await open(world, { tracker: { requirePkce: false } }).signIn();
  },
);

test("an entry's scopes replace those of the first 401", async () => {
  const world = Object.assign(await tracker(), { challenge: ', scope="read write admin"' });
  const { mcp } = open(world, { narrow: { scopes: ["read"] }, any: {} });
  const asked = async (key) => (await mcp.startSignIn(key, ada)).searchParams.get("scope");
  expect([await asked("any"), await asked("narrow")]).toEqual(["read write admin", "read"]);
});

test("an error callback from another issuer is not shown, and spends nothing", async () => {
  const world = await tracker();
  const { mcp } = open(world);
  const callback = world.consent(await mcp.startSignIn("tracker", { ...ada, host: { thread: "t1" } }), "ada");
  const forged = callback.replace("code=", "error=call_this_number&was=").replace("iss=http", "iss=https");
  for (const url of [forged, callback.replace("iss=", "other=")]) {
    await expect(mcp.finishSignIn(url, ada)).rejects.toThrow("not the one that was expected");
  }
  expect(await mcp.finishSignIn(callback, ada)).toEqual({ thread: "t1" });
});

test("a rotated token that the store fails to take is kept, and saved later", async () => {
  const [world, memory] = [await tracker(), memoryTokenStore()];
  let isDown = false;
  const set = (id, tokens) =>
    isDown ? Promise.reject(new Error("/var/db is full")) : memory.set(id, tokens);
  const { signIn, tool } = open(world, undefined, { store: { ...memory, set } });
  await signIn();
  const whoami = await tool("tracker__whoami");
  world.accessTokens.clear();
  isDown = true;
  await expect(whoami.call({}, ada)).rejects.toThrow("the request did not run: the token store failed");
  isDown = false;
  await whoami.call({}, ada);
  expect([await open(world, undefined, { store: memory }).whoami(), world.refreshes]).toEqual(["ada", 1]);
});

test("one user's sign_in neither starts nor reports a sign-in for another", async () => {
  const world = await tracker();
  const { tool, signIn } = open(world);
  const adas = await tool("tracker__sign_in");
  await expect(adas.connection.signIn(bo, adas, [])).rejects.toThrow("another user's connection");
  expect(world.clients.size).toBe(0);
  await signIn();
  await expect(adas.call({}, bo)).rejects.toThrow("another user's connection");
  expect(await adas.call({}, ada)).toContain("is signed in");
});
