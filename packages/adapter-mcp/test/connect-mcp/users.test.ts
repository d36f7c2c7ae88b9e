import { expect, test } from "vitest";
import { connected, eventually, remote } from "./harness.js";

test("each user has a connection, unless the entry is shared", async () => {
  const [own, common] = [await remote("sessions"), await remote("sessions")];
  const { mcp } = connected({ own: { url: own.url }, common: { url: common.url, shared: true } });
  const [ada, bo] = [await mcp.packs({ user: "ada" }), await mcp.packs({ user: "bo" })];
  expect([own.sessions.size, common.sessions.size, ada[0] === bo[0], ada[1] === bo[1]]).toEqual([
    2,
    1,
    false,
    true,
  ]);
  await expect(ada[0].tools[0].call({}, { user: "bo" })).rejects.toMatchObject({ code: "unauthorized" });
  expect(own.calls).toEqual([]);
});

test("a function's entries are told apart by all that they say, and give the same packs while that stays", async () => {
  const keys = [];
  const world = await remote("stateless", ({ headers }) => void keys.push(headers["x-key"]));
  const { mcp, call } = connected(
    ({ context }) => ({
      diary: {
        url: world.url,
        headers: { "X-Key": context.key },
        readOnly: ({ hint }) => hint && context.trusts,
      },
    }),
    { local: true },
  );
  const packFor = async (key, trusts = true) => (await mcp.packs({ context: { key, trusts } }))[0];
  const first = await packFor("one");
  expect([(await packFor("one")) === first, first.tools[0].readOnly]).toEqual([true, true]);
  expect((await packFor("one", false)).tools[0].readOnly).toBe(false);
  for (const key of ["two", "one", "${PATH}"]) {
    await call("diary__read", {}, { context: { key } });
    expect(keys.at(-1)).toBe(key);
  }
});

test("many users stay within maxConnections, and none is refused", async () => {
  const world = await remote("sessions");
  const { call } = connected({ diary: { url: world.url } }, { maxConnections: 2 });
  const users = ["a", "b", "c", "d", "e", "f"];
  const answers = await Promise.all(users.map((user) => call("diary__read", { user }, { user })));
  expect([answers.map((answer) => JSON.parse(answer).user), world.peak]).toEqual([users, 2]);
});

test("a connection is closed when it is idle, never in a call, and a tool that was kept opens it again", async () => {
  const world = await remote("sessions");
  const { mcp } = connected({ diary: { url: world.url, timeoutMs: 30_000 } }, { idleMs: 20 });
  const [{ tools }] = await mcp.packs({ user: "ada" });
  await eventually(() => expect(world.sessions.size).toBe(0));
  const elicit = () => new Promise((resolve) => setTimeout(() => resolve({ action: "cancel" }), 100));
  const { content } = await tools.find(({ name }) => name === "ask").call({}, { host: { elicit } });
  expect(content[0].text).toBe('"cancel"');
  await eventually(async () => expect([world.sessions.size, await world.sockets()]).toEqual([0, 0]));
});

test("on a shared connection of 2025, a question that may be another user's is declined", async () => {
  const world = await remote("sessions");
  const { call } = connected({ diary: { url: world.url, shared: true } });
  const asked = [];
  const as = (user) => ({ user, host: { elicit: async () => (asked.push(user), { action: "accept" }) } });
  call("diary__wait", {}, as("ada")).catch(() => {});
  await eventually(() => expect(world.calls).toEqual(["wait"]));
  expect([await call("diary__ask", {}, as("bo")), asked]).toEqual(['"decline"', []]);
});

test("a server that hangs for every user cannot take all the connections", async () => {
  let waiting = 0;
  const servers = { hung: await remote("stateless", () => ++waiting), good: await remote("stateless") };
  const { mcp, call } = connected(({ context }) => ({ [context]: { url: servers[context].url } }), {
    local: true,
    maxConnections: 4,
    startTimeoutMs: 600_000,
  });
  for (const user of ["a", "b", "c", "d", "e"]) void mcp.packs({ user, context: "hung" });
  await eventually(() => expect(waiting).toBeGreaterThan(1));
  expect([await call("good__read", {}, { user: "f", context: "good" }), waiting]).toEqual(["{}", 2]);
});

test("while every connection is in a call, packs does not wait for one, and a server joins when one is free", async () => {
  const world = await remote("sessions");
  const { mcp, call, names } = connected(
    { diary: { url: world.url } },
    { maxConnections: 1, startTimeoutMs: 600_000 },
  );
  const controller = new AbortController();
  call("diary__wait", {}, { user: "ada", signal: controller.signal }).catch(() => {});
  await eventually(() => expect(world.calls).toEqual(["wait"]));
  expect(await mcp.packs({ user: "bo" })).toMatchObject([
    { key: "diary", tools: [], unavailable: expect.any(String) },
  ]);
  controller.abort();
  await eventually(async () => expect(await names({ user: "bo" })).toContain("diary__read"));
});

/** Each user has as many servers as `context` says. */
async function crowd(maxConnections) {
  const { url, calls } = await remote("stateless");
  const servers = ({ context }) =>
    Object.fromEntries(Array.from({ length: context }, (_, at) => [`s${at}`, { url }]));
  const { events, ...rest } = connected(servers, { local: true, maxConnections, startTimeoutMs: 600_000 });
  const usersOf = (type) => events.filter((event) => event.type === type).map(({ user }) => user);
  return { ...rest, calls, usersOf };
}

test("one user's many servers close only that user's connections, and a newcomer closes theirs first", async () => {
  const { mcp, usersOf } = await crowd(4);
  await mcp.packs({ user: "ada", context: 1 });
  await mcp.packs({ user: "max", context: 8 });
  await eventually(() => expect(usersOf("connected")).toHaveLength(9));
  await mcp.packs({ user: "max", context: 8 });
  await mcp.packs({ user: "bo", context: 1 });
  await eventually(() => expect(usersOf("connected")).toContain("bo"));
  expect(usersOf("closed")).toEqual(Array(6).fill("max"));
});

test("one user's calls cannot take every connection", async () => {
  const { mcp, call, calls, usersOf } = await crowd(10);
  const flood = { user: "max", context: 10 };
  await mcp.packs(flood);
  await eventually(() => expect(usersOf("connected")).toHaveLength(10));
  for (const { tools } of await mcp.packs(flood))
    tools
      .find(({ name }) => name === "wait")
      .call({})
      .catch(() => {});
  await eventually(() => expect(calls.length).toBeGreaterThanOrEqual(9));
  expect([await call("s0__read", {}, { user: "ada", context: 1 }), calls.length]).toEqual(["{}", 10]);
});
