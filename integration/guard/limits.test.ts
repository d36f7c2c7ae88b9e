import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InMemoryStore } from "@langchain/core/stores";
import { InMemoryStore as GraphStore } from "@langchain/langgraph";
import { createToolbox } from "@namepack/core";
import { LocalFileStore } from "langchain/storage/file_system";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { call, chat, office } from "./office.js";

const cost = async ({ preview }) => (await preview()).amount?.value;
const limited = (limit, options) => ({
  otherwise: "allow",
  store: new InMemoryStore(),
  limits: { refunds: { tools: "office__refund", max: 500, per: "day", cost, ...limit } },
  ...options,
});
const refund = (amount, fails) => call("refund", { amount, fails });
const approve = { type: "approve" };
const edit = (amount) => ({ type: "edit", edited_action: refund(amount) });
const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);
const keysOf = (store) => Object.keys(store.store);

/** Makes refunds with no agent, and gives each one's result or its error's message. */
function till(options, done = []) {
  const issues = [];
  const toolbox = createToolbox(office(done), {
    user: ({ user }) => user,
    onIssue: (issue) => issues.push(issue),
    ...options,
  });
  const open = (user = "ann") => toolbox.open({ context: { user } });
  const pay = async (amount, user = "ann") =>
    (await open(user))
      .resolve("office__refund")
      .call({ amount }, { context: { user } })
      .catch(({ message }) => message);
  return { pay, open, done, issues };
}

afterEach(() => vi.useRealTimers());

describe.each(["day", "thread"])("a limit per %s", (per) => {
  test("counts what ran or may have, and not what surely had no effect", async () => {
    const { say, done } = chat(limited({ per }));
    const { last } = await say("Go", refund(400, "none"), refund(300, "unknown"), refund(200), refund(1));
    expect(done).toEqual([200]);
    expect(last).toContain(`the limit "refunds" of 500 per ${per}: it counts for 1, and 500 is already used`);
  });

  test("counts a call once, after its edit, and not if it is rejected", async () => {
    const { say, answer, done } = chat(limited({ per }, { otherwise: "ask" }));
    const decide = async (amount, decision) => answer((await say("Go", refund(amount))).pauses[0], decision);
    await decide(500, { type: "reject" });
    await decide(500, edit(100));
    expect((await decide(1, edit(401))).last).toContain('limit "refunds"');
    await decide(400, approve);
    expect(done).toEqual([100, 400]);
  });

  test("is passed only by an approval that showed it as the reason", async () => {
    const { say, answer, done } = chat(limited({ per, over: "ask" }, { otherwise: "ask" }));
    const { pauses, reasons } = await say("Go", [refund(300), refund(301)]);
    expect(reasons).toEqual([undefined, undefined]);
    await answer(
      pauses.find(({ value }) => value.args.amount === 300),
      approve,
    );
    const again = await answer(
      pauses.find(({ value }) => value.args.amount === 301),
      approve,
    );
    expect(done).toEqual([300]);
    expect(again.pauses).toMatchObject([
      { value: { reason: expect.stringContaining('limit "refunds"'), canRemember: false } },
    ]);
    await answer(again.pauses[0], approve);
    expect(done).toEqual([300, 301]);
    expect((await say("Go", refund(1))).reasons).toEqual([expect.stringContaining("601 is already used")]);
  });
});

test("each user has a count of their own, unless the limit is shared", async () => {
  for (const [shared, made] of [
    [false, [300, 301]],
    [true, [300]],
  ]) {
    const { pay, done } = till(limited({ shared }));
    for (const [amount, user] of [
      [300, "ann"],
      [301, "bob"],
      [302, "ann"],
    ])
      await pay(amount, user);
    expect(done).toEqual(made);
  }
});

test("the window rolls, and what has expired is deleted, another user's too", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const options = limited({ per: "hour" });
  const { pay, done } = till(options);
  await pay(1, "bob");
  for (const [minutes, amount] of [
    [0, 300],
    [40, 200],
    [19, 1],
    [2, 301],
    [0, 299],
  ]) {
    vi.advanceTimersByTime(minutes * 60_000);
    await pay(amount);
  }
  expect(done).toEqual([1, 300, 200, 299]);
  expect(keysOf(options.store)).toHaveLength(2);
});

test("fractions add up as people expect", async () => {
  const { pay, done } = till(limited({ max: 0.3 }));
  for (const amount of [0.1, 0.2, 1e-7]) await pay(amount);
  expect(done).toEqual([0.1, 0.2]);
});

test("a call that one limit refuses spends nothing of another", async () => {
  const { limits, ...options } = limited();
  const { pay, done } = till({
    ...options,
    limits: { ...limits, calls: { tools: ["office__re*"], max: 2, per: "day" } },
  });
  await Promise.all([pay(400), pay(400)]);
  for (const amount of [50, 25]) await pay(amount);
  expect(done).toEqual([400, 50]);
});

test.each([Number.NaN, -1, Infinity, undefined, "5", new Error("down")])(
  "a cost of %s denies, and is reported",
  async (given) => {
    const { pay, done, issues } = till(
      limited({ over: "ask", cost: () => (given instanceof Error ? Promise.reject(given) : given) }),
    );
    expect(await pay(1)).toContain("the cost of this call is not known");
    expect([done, issues[0].code]).toEqual([[], "rule_failed"]);
  },
);

test.each([
  ["fails", { mset: () => Promise.reject(new Error("secret host is down")) }],
  ["does not list what it saved", { async *yieldKeys() {} }],
])("a store that %s denies", async (_, broken) => {
  const { pay, done, issues } = till(limited({}, { store: Object.assign(new InMemoryStore(), broken) }));
  expect(await pay(1)).toContain("could not be checked, since its count is out of reach. It did not run.");
  expect([done, issues[0].code]).toEqual([[], "store_failed"]);
});

test("a call that is cancelled, or cannot be logged, before it runs is not counted", async () => {
  const stop = new AbortController();
  const hooks = [() => stop.abort(), () => Promise.reject(new Error("down"))];
  const { open, pay, done } = till(limited({}, { onDecision: () => hooks.shift()?.() }));
  const tool = (await open()).resolve("office__refund");
  await expect(
    tool.call({ amount: 500 }, { context: { user: "ann" }, signal: stop.signal }),
  ).rejects.toThrow();
  await vi.waitFor(async () =>
    expect((await (await open()).check(tool.qualifiedName, { amount: 1 })).verdict).toBe("allow"),
  );
  expect(await pay(500)).toContain("could not be logged");
  await pay(499);
  expect(done).toEqual([499]);
});

test("a limit per thread denies a call that has no thread", async () => {
  const { pay, done, issues } = till(limited({ per: "thread" }));
  expect(await pay(1)).toContain("this call has none");
  expect([done, issues[0].message]).toEqual([[], expect.stringContaining("checkpointer")]);
});

test("toolboxes that share a folder spend a limit in full, and no more", async () => {
  const folder = mkdtempSync(join(tmpdir(), "namepack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const done = [];
  const tills = [1, 2, 3, 4].map(() =>
    till(limited({}, { store: new LocalFileStore({ rootPath: folder }) }), done),
  );
  await Promise.all(tills.flatMap(({ pay }) => [1, 2, 3, 4].map(() => pay(100))));
  expect(sum(done)).toBe(500);
});

test("a graph's store holds no count, since a server's clients can write to it", async () => {
  const store = new GraphStore();
  const { say, done } = chat(limited(), { store });
  await say("Go", refund(500));
  expect([done, await store.search([])]).toEqual([[500], []]);
});

test("check sees a limit, and counts nothing against it", async () => {
  const options = limited();
  const { pay, open, done } = till(options);
  const check = async (amount) => (await open()).check("office__refund", { amount });
  for (const amount of [500, 499]) expect((await check(amount)).verdict).toBe("allow");
  expect([done, keysOf(options.store)]).toEqual([[], []]);
  await pay(400);
  expect(await check(101)).toMatchObject({
    verdict: "deny",
    reason: expect.stringContaining("400 is already used"),
  });
});

test("a limit that cannot hold fails at declaration, with the fix", () => {
  const declare = (limit, options) => () => createToolbox(office(), limited(limit, options));
  expect(declare({}, { store: undefined })).toThrow("postgresByteStore(pool)");
  expect(declare({}, { store: { mget() {}, mset() {} } })).toThrow("yieldKeys");
  expect(declare({ tools: "office__refunds" })).toThrow('Did you mean "office__refund"?');
  expect(declare({ per: "week" })).toThrow('limits["refunds"].per must be');
  expect(declare({ max: "500" })).toThrow('limits["refunds"].max must be');
  expect(declare({ costs: cost })).toThrow('"costs" is not an option');
  expect(declare({}, { limits: [] })).toThrow("an object of limits by name");
});
