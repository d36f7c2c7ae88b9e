import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { inspect } from "node:util";
import { SignInError } from "@namepack/adapter-mcp/connect";
import { createSurface, createToolbox } from "@namepack/core";
import { encryptedTokenStore, memoryTokenStore } from "@namepack/http";
import { expect, onTestFinished, test, vi } from "vitest";
import { connected, redirectUrl, tracker } from "./harness.js";

const [ada, bo] = [{ user: "ada" }, { user: "bo" }];

async function setUp(entry = {}, store = memoryTokenStore()) {
  const world = await tracker();
  /** Another process, which shares only the store. */
  function open(name = "tracker", fetch) {
    const mcp = connected(
      { [name]: { url: world.url, ...entry } },
      { signIn: { store, redirectUrl }, fetch },
    );
    const tool = async (own, who) => createSurface(await mcp.packs(who)).resolve(`${name}__${own}`);
    return {
      mcp,
      tool,
      names: async (who) => (await mcp.packs(who)).flatMap(({ tools }) => tools.map((each) => each.name)),
      call: async (own, who) => (await (await tool(own, who)).call({}, who)).content[0].text,
      signIn: async (who) => mcp.finishSignIn(world.consent(await mcp.startSignIn(name, who), who.user), who),
    };
  }
  return { world, open, ...open() };
}

function travel(ms) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });
  onTestFinished(() => void vi.useRealTimers());
}

test("a sign-in is one user's, outlives a change of key, and ends everywhere at a sign-out", async () => {
  const { world, mcp, open, names, call, signIn } = await setUp(
    {},
    encryptedTokenStore(memoryTokenStore(), { keys: [randomBytes(32)] }),
  );
  expect(await names(ada)).toEqual(["sign_in"]);
  await signIn(ada);
  const renamed = open("issues");
  expect([await call("whoami", ada), await renamed.call("whoami", ada), await names(bo)]).toEqual([
    "ada",
    "ada",
    ["sign_in"],
  ]);
  const kept = await renamed.tool("whoami", ada);
  await mcp.signOut("tracker", ada);
  await expect(kept.call({}, ada)).rejects.toMatchObject({
    code: "unauthorized",
    message: expect.stringContaining("issues__sign_in"),
  });
  expect([await names(ada), await renamed.names(ada), world.refreshTokens.size]).toEqual([
    ["sign_in"],
    ["sign_in"],
    0,
  ]);
});

test("a call with no user throws, unless the entry is shared, and then one sign-in serves all", async () => {
  await expect((await setUp()).mcp.packs()).rejects.toThrow("needs to know the user");
  const { world, mcp, call } = await setUp({ shared: true });
  const callback = world.consent(await mcp.startSignIn("tracker", ada), "ada");
  await expect(mcp.finishSignIn(callback, bo)).rejects.toThrow(SignInError);
  await mcp.finishSignIn(callback, ada);
  expect([await call("whoami", bo), await call("whoami", {})]).toEqual(["ada", "ada"]);
});

test("a wrong, foreign, reused or old state is refused, and only its use spends it", async () => {
  const { world, mcp, names } = await setUp();
  const callback = world.consent(await mcp.startSignIn("tracker", ada), "ada");
  const late = world.consent(await mcp.startSignIn("tracker", bo), "bo");
  const refused = (url, who) =>
    expect(mcp.finishSignIn(url, who)).rejects.toMatchObject({ code: "invalid_state" });
  await refused(callback.replace(/\.[0-9a-f]{32}/, `.${"0".repeat(32)}`), ada);
  await refused(callback.replace("state=", "other="), ada);
  await refused(callback, bo);
  await refused(callback, {});
  expect(world.accessTokens.size).toBe(0);
  const outcomes = await Promise.allSettled(
    [1, 2].map(() => mcp.finishSignIn(callback.replace("http://127.0.0.1", ""), ada)),
  );
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual([undefined, "invalid_state"]);
  travel(3_600_001);
  await refused(late, bo);
  expect([await names(ada), await names(bo)]).toEqual([["whoami", "purge"], ["sign_in"]]);
});

test.each([
  ["code=", "error=access_denied&was=", "The sign-in was refused, with access_denied."],
  [
    "code=",
    "code=wrong",
    "The sign-in could not be finished: the authorization server answered with invalid_grant.",
  ],
  [
    "iss=http",
    "iss=https",
    "The sign-in could not be finished: the authorization server is not the one that was expected.",
  ],
])("a callback with %s as %s fails, and says why without a secret", async (from, to, message) => {
  const { world, mcp } = await setUp();
  const callback = world.consent(await mcp.startSignIn("tracker", ada), "ada");
  const error = await mcp.finishSignIn(callback.replace(from, to), ada).catch((thrown) => thrown);
  expect([error.message, world.accessTokens.size]).toEqual([message, 0]);
  expect(inspect(error)).not.toContain("secret-");
});

test.each(["expired", "refused"])(
  "fifty parallel calls from two processes make one refresh of a token that is %s",
  async (how) => {
    const { world, open, tool, signIn } = await setUp();
    await signIn(ada);
    const tools = [await tool("whoami", ada), await open().tool("whoami", ada)];
    if (how === "expired") travel(3_600_001);
    else world.accessTokens.clear();
    const results = await Promise.all(Array.from({ length: 50 }, (_, at) => tools[at % 2].call({}, ada)));
    expect([
      results.every(({ content }) => content[0].text === "ada"),
      world.refreshes,
      world.calls.length,
    ]).toEqual([true, 1, 50]);
  },
);

test.each(["expired", "refused"])(
  "a token that is %s, and whose successor is withdrawn before its first use, is renewed once more",
  async (how) => {
    const { world, tool, signIn } = await setUp();
    await signIn(ada);
    const whoami = await tool("whoami", ada);
    if (how === "expired") travel(3_600_001);
    else world.accessTokens.clear();
    world.withdrawals = 1;
    const { content } = await whoami.call({}, ada);
    expect([content[0].text, world.refreshes, world.calls]).toEqual(["ada", 2, ["ada: whoami"]]);
  },
);

test("a server that refuses every token leads back to the sign-in, and is not asked again at each step", async () => {
  const { world, tool, names, signIn } = await setUp();
  await signIn(ada);
  const whoami = await tool("whoami", ada);
  world.withdrawals = Infinity;
  await expect(whoami.call({}, ada)).rejects.toMatchObject({ code: "unauthorized" });
  expect([world.refreshes, await names(ada)]).toEqual([2, ["sign_in"]]);
  const { refreshes } = world;
  expect([await names(ada), await names(ada), world.refreshes]).toEqual([
    ["sign_in"],
    ["sign_in"],
    refreshes,
  ]);
});

test("a refusal does not outlast a token that another call has renewed meanwhile", async () => {
  const { world, open, signIn } = await setUp();
  // Else the end of the stream of notices would have the list read again.
  world.announcesChanges = false;
  await signIn(ada);
  const gate = new EventEmitter();
  let holdsNext = false;
  const { tool, names } = open("tracker", async (url, init) => {
    if (holdsNext) {
      holdsNext = false;
      gate.emit("held");
      await once(gate, "open");
    }
    return fetch(url, init);
  });
  const whoami = await tool("whoami", ada);
  holdsNext = true;
  const late = whoami.call({}, ada);
  await once(gate, "held");
  world.withdrawals = 3;
  await expect(whoami.call({}, ada)).rejects.toMatchObject({ code: "unauthorized" });
  gate.emit("open");
  expect([(await late).content[0].text, await names(ada)]).toEqual(["ada", ["whoami", "purge"]]);
});

test.each(["refreshTokens", "clients"])(
  "a server that has dropped its %s leads back to the sign-in",
  async (dropped) => {
    const { world, names, call, signIn } = await setUp();
    await signIn(ada);
    await names(ada);
    world.accessTokens.clear();
    world[dropped].clear();
    await expect(call("whoami", ada)).rejects.toMatchObject({ code: "unauthorized" });
    expect(await names(ada)).toEqual(["sign_in"]);
    await signIn(ada);
    expect([await call("whoami", ada), world.calls]).toEqual(["ada", ["ada: whoami"]]);
  },
);

test("metadata that names another issuer is refused before anything is registered", async () => {
  const { world, mcp } = await setUp();
  world.issuer = `${world.origin}/another`;
  await expect(mcp.startSignIn("tracker", ada)).rejects.toThrow("is not the one that was expected");
  expect(world.clients.size).toBe(0);
});

test("a token server that is down signs nobody out", async () => {
  const { world, call, names, signIn } = await setUp();
  await signIn(ada);
  await names(ada);
  world.accessTokens.clear();
  world.isTokenServerDown = true;
  await expect(call("whoami", ada)).rejects.toThrow(
    "the request did not run: the authorization server answered with temporarily_unavailable",
  );
  world.isTokenServerDown = false;
  expect(await call("whoami", ada)).toBe("ada");
});

test("a call that needs another scope offers sign_in beside the tools, which keeps the scopes there were", async () => {
  const { mcp, names, call, signIn } = await setUp();
  await signIn(ada);
  await expect(call("purge", ada)).rejects.toMatchObject({
    code: "unauthorized",
    message: expect.stringContaining("tracker__sign_in"),
  });
  expect(await names(ada)).toEqual(["whoami", "purge", "sign_in"]);
  const opened = await createToolbox(mcp.packs, { user: () => "ada" }).open();
  expect(() => opened.resolve("tracker__whoam")).toThrow("Did you mean tracker__whoami");
  expect((await mcp.startSignIn("tracker", ada)).searchParams.get("scope")).toBe("read admin");
  await signIn(ada);
  expect([await call("purge", ada), await names(ada)]).toEqual(["purged", ["whoami", "purge"]]);
});

test("a client that was registered by hand is used, and none is registered", async () => {
  const { world, call, signIn } = await setUp({ oauth: { clientId: "ours" } });
  world.clients.add("ours");
  await signIn(ada);
  expect([await call("whoami", ada), [...world.clients]]).toEqual(["ada", ["ours"]]);
});

test("where the run cannot pause, sign_in fails without a URL", async () => {
  const signIn = await (await setUp()).tool("sign_in", ada);
  expect([signIn.readOnly, signIn.origin]).toEqual([true, { signIn: true }]);
  await expect(signIn.call({}, ada)).rejects.toMatchObject({
    code: "unauthorized",
    message:
      "this run cannot pause for a sign-in. Ask the user to sign in to tracker in the application, which gets the address from startSignIn.",
  });
});

test("an entry with its own Authorization header is never signed in to", async () => {
  const { mcp, names } = await setUp({ headers: { Authorization: "Bearer wrong" } });
  expect(await names(ada)).toEqual([]);
  await expect(mcp.startSignIn("tracker", ada)).rejects.toThrow("takes no sign-in");
});
