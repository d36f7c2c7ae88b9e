// Writes that a model asks for again, since the thread does not show that they were made.
import { setTimeout as sleep } from "node:timers/promises";
import { MemorySaver } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createAgent, tool, toolRetryMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { PlannedModel, ROUTES, answer, pay, plan, toolboxOf } from "./app.js";
import { world } from "./cases.js";

const { direct: refund } = ROUTES;
const refundWith = (args) => ({ name: "pay__refund", args: { amount: 1, ...args } });
const reasons = (pauses) => pauses.map(({ value }) => value.reason);
const LOST = expect.stringContaining("no longer shows");
const REPEATED = expect.stringContaining("was made before");

describe("after a write whose effect is unknown", () => {
  async function repeat(traits, args) {
    const { open, made } = world({ saver: new MemorySaver() });
    const thread = open({ traits, after: () => Promise.reject(new Error("socket hang up")) });
    const { pauses } = await thread.run(plan(refund(1), refundWith(args)));
    return [reasons(pauses), made];
  }
  const input = z.object({ amount: z.number(), currency: z.string().default("usd") });

  test.each([
    ["spells out a default", { currency: "usd" }],
    ["adds a key that the schema drops", { retry: true }],
  ])("a repeat that %s asks", async (_, args) => {
    expect(await repeat({ input }, args)).toEqual([[REPEATED], [1]]);
  });

  test("an idempotent tool's key ends with its success, however many repeats had failed", async () => {
    const { open, keys } = world({ saver: new MemorySaver() });
    const after = () => (keys.length < 3 ? Promise.reject(new Error("socket hang up")) : undefined);
    await open({ traits: { idempotent: true }, after }).run(plan(...Array(5).fill(refund(1))));
    expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 0, 3, 4]);
  });

  test.each(Object.keys(ROUTES))(
    "a %s repeat asks if the write was made, and a layer then failed",
    async (route) => {
      const { open, made, refund: call } = world({ saver: new MemorySaver(), route });
      const use = [(_, next) => next().then(() => Promise.reject(new Error("metrics are down")))];
      const { pauses } = await open({ options: { use } }).run(plan(call(1), call(1)));
      expect([reasons(pauses), made]).toEqual([[REPEATED], [1]]);
    },
  );

  test("another currency is another write", async () => {
    expect(await repeat({ input }, { currency: "eur" })).toEqual([[], [1, 1]]);
  });

  test("an idempotent tool asks too, if a default makes each of its requests differ", async () => {
    const varying = input.extend({ nonce: z.string().default(() => crypto.randomUUID()) });
    expect(await repeat({ input: varying, idempotent: true })).toEqual([[REPEATED], [1]]);
  });
});

describe("a subagent that fails after its write has lost it", () => {
  function family(middleware = []) {
    const made = [];
    let failures = 1;
    const overload = (messages) =>
      messages.at(-1).text === "refunded 1" &&
      failures-- > 0 &&
      sleep(60).then(() => Promise.reject(new Error("overloaded")));
    const model = new PlannedModel(overload);
    const child = createAgent({
      model,
      middleware: [packMiddleware(toolboxOf(pay((amount) => void made.push(amount))))],
    });
    const delegate = async ({ amount }, config) => {
      await sleep(amount === 1 ? 0 : 30);
      return (await child.invoke(plan(refund(amount)), config), "done");
    };
    const parent = createAgent({
      model: new PlannedModel(),
      tools: [tool(delegate, { name: "task", schema: z.object({ amount: z.number() }) })],
      middleware,
      checkpointer: new MemorySaver(),
    });
    const config = { configurable: { thread_id: "t" }, context: { user: "ann" } };
    return { made, run: async (input) => (await parent.invoke(input, config)).__interrupt__ ?? [] };
  }
  const task = (amount) => ({ name: "task", args: { amount } });

  test("for a retry", async () => {
    const { run, made } = family([toolRetryMiddleware({ initialDelayMs: 1 })]);
    expect([reasons(await run(plan(task(1)))), made]).toEqual([[LOST], [1]]);
  });

  test("for the next turn, also where another subagent wrote in between", async () => {
    const { run, made } = family();
    await run(plan([task(1), task(2)]));
    expect(reasons(await run(plan(task(1))))).toEqual([LOST]);
    expect(made.toSorted((a, b) => a - b)).toEqual([1, 2]);
  });
});

test("a branch has lost a write that another branch made after a long pause", async () => {
  const { open, made } = world({ saver: new MemorySaver() });
  const thread = open();
  const here = async () => ({ configurable: (await thread.state()).at });
  await thread.run(plan());
  const start = await here();
  const { pauses } = await thread.run(plan(refund(100)));
  const first = await here();
  await thread.run(plan(refund(1)), start);
  const second = await here();
  const again = await thread.run(answer(pauses), first);
  await thread.run(answer(again.pauses), first);
  expect(made).toEqual([1, 100]);
  const { pauses: last } = await thread.run(plan(refund(2)), second);
  expect(reasons(last)).toEqual([expect.stringContaining('{"amount":100}')]);
});

test.each(Object.keys(ROUTES))(
  "the loser of two messages leaves the winner's %s pause whole",
  async (route) => {
    const { open, made, refund: call } = world({ saver: new MemorySaver(), route });
    const send = (ms) => open({ onRequest: () => sleep(ms) }).run(plan([call(1), call(100)]));
    const [won, lost] = await Promise.allSettled([send(30), send(400)]);
    expect(lost.reason.code).toBe("overlap");
    expect((await open().run(answer(won.value.pauses))).pauses).toEqual([]);
    expect(made).toEqual([1, 100]);
  },
);
