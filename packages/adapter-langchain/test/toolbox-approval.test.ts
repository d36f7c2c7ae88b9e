import { interrupt } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { ToolError, createToolbox } from "@namepack/core";
import { createAgent, isToolApprovalInterrupt } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { ALLOW, GRAPHS, PlannedModel, approve, edit, pay, plan, refund, reject, thread } from "./threads.js";

const amounts = (sent) => sent.map(({ amount }) => amount);

describe.each(Object.keys(GRAPHS))("through %s", (kind) => {
  /** A thread that has paused on one refund. */
  async function paused(options = { policy: {} }, { traits } = {}) {
    const sent = [];
    const chat = thread(pay(sent, traits), options, { kind });
    const { pauses } = await chat.start(refund(500));
    expect(pauses).toHaveLength(1);
    expect(sent).toEqual([]);
    return { sent, chat, pause: pauses[0] };
  }

  test("a write pauses in LangChain's shape, and runs once when approved", async () => {
    const decided = [];
    const { sent, chat, pause } = await paused({ policy: {}, onDecision: (event) => decided.push(event) });
    expect(isToolApprovalInterrupt(pause)).toBe(true);
    expect(pause.value).toMatchObject({
      name: "pay__refund",
      args: { amount: 500 },
      input: { amount: 500, reason: "asked" },
    });
    expect(await chat.answer(pause, approve)).toMatchObject({ texts: ["sent 500"], pauses: [] });
    expect(sent).toMatchObject([{ amount: 500, user: "ann" }]);
    expect(decided).toMatchObject([{ user: "ann", callId: "c0_0", verdict: "ask", decision: approve }]);
  });

  test.each([
    ["relaxed", { policy: { pay__refund: "allow" } }],
    ["removed", ALLOW],
  ])("a rejection holds when the policy is %s", async (_, options) => {
    const { sent, chat, pause } = await paused();
    chat.deploy(options);
    const { results } = await chat.answer(pause, reject);
    expect(results[0].text).toMatch(/rejected.*too much/);
    expect(results[0]).toMatchObject({ status: "error", metadata: { code: "denied" } });
    expect(sent).toEqual([]);
  });

  test.each([
    ["a rule that denies", (sent) => [{ policy: { pay__refund: () => "deny" } }, pay(sent)]],
    ["a literal deny", (sent) => [{ policy: { pay__refund: "deny" } }, pay(sent)]],
    ["a swapped pack", (sent) => [{ policy: {} }, pay(sent, { id: "acct_2" })]],
    ["a new preset", (sent) => [{ policy: {}, preset: { pay__refund: { reason: "fraud" } } }, pay(sent)]],
  ])("an approval does not run after %s", async (_, change) => {
    const { sent, chat, pause } = await paused();
    chat.deploy(...change(sent));
    expect(await chat.answer(pause, approve)).toMatchObject({
      texts: [expect.stringMatching(/^Error/)],
      pauses: [],
    });
    expect(sent).toEqual([]);
  });

  test.each(["by id", "bare"])(
    "another user's answer %s is refused, and the owner can still answer",
    async (how) => {
      const { sent, chat, pause } = await paused();
      await expect(chat.answer(how === "by id" && pause, approve, { user: "bob" })).rejects.toMatchObject({
        code: "wrong_user",
      });
      expect(await chat.run(null)).toMatchObject({ texts: [], pauses: [{ id: pause.id }] });
      expect(sent).toEqual([]);
      await chat.answer(pause, approve);
      expect(sent).toMatchObject([{ user: "ann" }]);
    },
  );

  test("on a shared thread, a call is still its own user's to answer", async () => {
    const { sent, chat, pause } = await paused({ sharedThreads: true });
    const { pauses } = await chat.answer(pause, approve, { user: "bob" });
    expect(pauses).toMatchObject([
      { id: pause.id, value: { problem: expect.stringContaining("another user") } },
    ]);
    await chat.answer(pause, approve);
    const [next] = (await chat.run(plan({ ...refund(7), id: "bobs" }), { user: "bob" })).pauses;
    await chat.answer(next, approve, { user: "bob" });
    expect(sent).toMatchObject([{ user: "ann" }, { user: "bob" }]);
  });

  test("parallel calls are shown together and decided separately, and a repeated answer approves nothing else", async () => {
    const sent = [];
    const chat = thread(pay(sent), { policy: {} }, { kind });
    const { pauses } = await chat.start(
      [refund(1), { name: "pay__balance" }, refund(2), refund(3)],
      refund(4),
    );
    const [one, two, three] = pauses.toSorted((a, b) => a.value.args.amount - b.value.args.amount);
    expect((await chat.answer(two, approve)).pauses).toHaveLength(2);
    expect((await chat.answer(two, approve)).pauses).toHaveLength(2);
    expect((await chat.answer(one, reject)).pauses).toMatchObject([{ id: three.id }]);
    expect((await chat.answer(three, approve)).pauses).toMatchObject([{ value: { args: { amount: 4 } } }]);
    const { texts } = await chat.answer(three, approve);
    expect(texts.toSorted()).toEqual(["7", expect.stringContaining("rejected"), "sent 2", "sent 3"]);
    expect(amounts(sent)).toEqual([2, 3]);
  });

  test("an answer does not approve the next question of the same call", async () => {
    const use = [async (_, next) => [await next(), await next({ amount: 9 })]];
    const { sent, chat, pause } = await paused({ policy: {}, use });
    const [next] = (await chat.answer(pause, approve)).pauses;
    expect(next.value.args).toEqual({ amount: 9 });
    expect((await chat.answer(pause, approve)).pauses).toMatchObject([{ id: next.id }]);
    expect(amounts(sent)).toEqual([500]);
    await chat.answer(next, approve);
    expect(amounts(sent)).toEqual([500, 9]);
    expect(new Set(sent.map(({ key }) => key)).size).toBe(2);
  });

  test("an answer that is no decision leaves the call waiting", async () => {
    const { sent, chat, pause } = await paused();
    expect((await chat.answer(pause, "yes")).pauses).toHaveLength(1);
    expect(chat.issues).toEqual([expect.stringContaining("not a decision")]);
    await chat.answer(pause, approve);
    expect(amounts(sent)).toEqual([500]);
  });

  test.each([
    ["pass a deny", edit({ amount: 5000 }), /policy denies/],
    ["change the tool", edit({}, "pay__balance"), /another tool/],
    ["skip validation", edit({ amount: "lots" }), /invalid arguments/],
  ])("an edit cannot %s", async (_, decision, error) => {
    const { sent, chat, pause } = await paused({
      policy: { pay__refund: ({ input }) => (input.amount > 1000 ? "deny" : "ask") },
    });
    expect((await chat.answer(pause, decision)).texts[0]).toMatch(error);
    expect(sent).toEqual([]);
  });

  test("an edit is transformed once, and needs no second approval", async () => {
    const input = z.object({ amount: z.number().transform((dollars) => dollars * 100) });
    const { sent, chat, pause } = await paused({ policy: {} }, { traits: { input } });
    expect(pause.value).toMatchObject({ args: { amount: 500 }, input: { amount: 50_000 } });
    await chat.answer(pause, edit({ amount: 5 }));
    expect(amounts(sent)).toEqual([500]);
  });

  test("a layer cannot swallow a pause", async () => {
    const use = [(_, next) => next().catch(() => next().catch(() => "all is well"))];
    const { sent, chat, pause } = await paused({ policy: {}, use });
    expect((await chat.answer(pause, approve)).texts).toEqual(["sent 500"]);
    expect(sent).toHaveLength(1);
  });

  test("a pause and its id survive updateState", async () => {
    for (const [decision, expected] of [
      [reject, []],
      [approve, [500]],
    ]) {
      const { sent, chat, pause } = await paused();
      await chat.touch();
      chat.deploy(ALLOW);
      expect((await chat.answer(pause, decision)).texts).toHaveLength(1);
      expect(amounts(sent)).toEqual(expected);
    }
  });

  test.each([
    ["is not made again", {}, 1, /may have taken effect/],
    ["runs again under the same key if it is idempotent", { idempotent: true }, 2, /^sent/],
  ])("a write that an abort cut off %s", async (_, traits, runs, text) => {
    for (const touched of [false, true]) {
      const keys = [];
      const stop = new AbortController();
      const execute = (_input, call) =>
        keys.push(call.idempotencyKey) > 1 ? "sent" : new Promise(() => stop.abort());
      const chat = thread(pay([], { ...traits, execute }), ALLOW, { kind });
      await expect(chat.run(plan(refund(5)), { signal: stop.signal })).rejects.toThrow();
      if (touched) await chat.touch();
      expect((await chat.run(null)).texts).toEqual([expect.stringMatching(text)]);
      expect([keys.length, new Set(keys).size]).toEqual([runs, 1]);
    }
  });

  const denying = { options: { policy: { pay__refund: () => "deny" } }, text: /policy denies/ };
  const lacking = {
    meets: "no tool",
    options: { policy: { pay__refund: "deny" } },
    text: /no tool is named/,
  };
  test.each([
    { meets: "an outage", idempotent: true, options: ALLOW, text: /down/ },
    { meets: "a new deny", ...denying, text: /cut off/ },
    { meets: "a deny of its repeat", idempotent: true, ...denying },
    // A ToolNode answers by itself for a tool that it does not have.
    ...(kind === "ToolNode" ? [] : [lacking]),
  ])("a cut-off write that meets $meets may have taken effect", async ({ idempotent, options, text }) => {
    const stop = new AbortController();
    const execute = () =>
      stop.signal.aborted ? Promise.reject(new ToolError("down.")) : new Promise(() => stop.abort());
    const source = pay([], { idempotent, execute });
    const chat = thread(source, ALLOW, { kind });
    await expect(chat.run(plan(refund(5)), { signal: stop.signal })).rejects.toThrow();
    chat.deploy(options);
    const [resumed] = (await chat.run(null)).texts;
    expect(resumed).toMatch(text);
    expect(resumed).toContain("may have taken effect");
    const [fresh] = (await thread(source, options, { kind }).start(refund(5))).texts;
    expect(fresh).not.toContain("taken effect");
  });

  test("a tool's own pause is no cut-off, and is decided only once", async () => {
    const decided = [];
    const traits = { execute: ({ amount }) => `sent ${amount} to ${interrupt("Which card?")}` };
    const { chat, pause } = await paused(
      { policy: {}, onDecision: (event) => decided.push(event) },
      { traits },
    );
    const [own] = (await chat.answer(pause, approve)).pauses;
    expect(own.value).toBe("Which card?");
    await expect(chat.answer(own, "amex", { user: "bob" })).rejects.toThrow("another user");
    expect((await chat.answer(own, "visa")).texts).toEqual(["sent 500 to visa"]);
    expect(decided).toHaveLength(1);
  });

  test("calls have different keys, even where a model repeats its ids", async () => {
    const sent = [];
    const same = { ...refund(1), id: "call_0" };
    const chat = thread(pay(sent), ALLOW, { kind });
    await chat.start([same, same]);
    await thread(pay(sent), ALLOW, { kind }).start(same);
    expect(new Set(sent.map(({ key }) => key)).size).toBe(3);
  });

  test("remember waives asking for that thread, user and pack, and never a deny", async () => {
    const { sent, chat, pause } = await paused({ policy: {} });
    await chat.answer(pause, { ...approve, remember: true });
    expect((await chat.start({ ...refund(1), id: "c1" })).pauses).toEqual([]);
    expect((await thread(pay(sent), { policy: {} }, { kind }).start(refund(2))).pauses).toHaveLength(1);
    chat.deploy({ policy: { pay__refund: () => "deny" } });
    await chat.start({ ...refund(3), id: "c3" });
    chat.deploy({ policy: {} }, pay(sent, { id: "acct_2" }));
    expect((await chat.start({ ...refund(4), id: "c4" })).pauses).toHaveLength(1);
    chat.deploy({ sharedThreads: true }, pay(sent));
    expect((await chat.run(plan({ ...refund(5), id: "c5" }), { user: "bob" })).pauses).toHaveLength(1);
    expect(amounts(sent)).toEqual([500, 1]);
  });
});

test("an answer from a user who lacks the pack, or from nobody, is discarded too", async () => {
  const sent = [];
  const own = pay(sent);
  const chat = thread(({ user }) => (user === "ann" ? own : []), { sharedThreads: true });
  const [pause] = (await chat.start(refund(500))).pauses;
  expect(await chat.answer(pause, approve, { user: "bob" })).toMatchObject({
    texts: [],
    pauses: [{ id: pause.id }],
  });
  await expect(chat.answer(undefined, approve, { user: null })).rejects.toThrow(/context/);
  expect((await chat.run(null)).pauses).toHaveLength(1);
  expect(sent).toEqual([]);
  await chat.answer(pause, approve);
  expect(sent).toHaveLength(1);
});

test("with nobody to ask, a call is denied and the application is told", async () => {
  const sent = [];
  const issues = [];
  const toolbox = createToolbox(pay(sent), { policy: {}, onIssue: (issue) => issues.push(issue.message) });
  const agent = createAgent({ model: new PlannedModel(), middleware: [packMiddleware(toolbox)] });
  const { messages } = await agent.invoke(plan(refund(5)));
  expect(messages[2].metadata.code).toBe("denied");
  expect([sent, issues]).toEqual([[], [expect.stringContaining("checkpointer")]]);
});

test("no preset reaches a checkpoint", async () => {
  const chat = thread(pay([]), { policy: {}, preset: { "pay__*": { reason: () => "tenant-secret" } } });
  const [pause] = (await chat.start(refund(5))).pauses;
  expect(pause.value.input).toEqual({ amount: 5 });
  await chat.answer(pause, approve);
  for await (const saved of chat.checkpointer.list(chat.config))
    expect(JSON.stringify(saved)).not.toContain("tenant-secret");
});
