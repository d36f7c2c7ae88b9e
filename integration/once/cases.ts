// What must hold in every graph, by every route and on every saver. Each case gets a thread of its own.
import { setTimeout as sleep } from "node:timers/promises";
import { ThreadError, ToolError } from "@namepack/core";
import { quickJs } from "@namepack/sandbox";
import { expect } from "vitest";
import { REJECT, ROUTES, answer, openThread, pay, plan } from "./app.js";
import { mortal } from "./savers.js";

/** The script of a killed run never gives its place back. */
const code = quickJs({ maxScriptsPerUser: 64 });
const UNKNOWN = /may have taken effect/;

/** `made` gets each refund as the vendor sees it. `open` gives the thread as one more process has it. */
export function world({ saver, shape = "createAgent", route = "direct" }) {
  const [id, made, keys] = [crypto.randomUUID(), [], []];
  function open({ after, traits, options, ...parts } = {}) {
    const send = (amount, call) => (made.push(amount), keys.push(call.idempotencyKey), after?.(amount));
    return openThread({
      id,
      shape,
      source: pay(send, traits),
      checkpointer: saver,
      options: { code, ...options },
      ...parts,
    });
  }
  return { saver, shape, made, keys, open, refund: ROUTES[route] };
}

/** Starts the second run `gap` milliseconds after the first. Gives the errors, which can only be overlaps. */
async function race(gap, first, second) {
  const outcomes = await Promise.allSettled([first(), sleep(gap).then(second)]);
  const errors = outcomes.flatMap(({ reason }) => reason ?? []);
  expect(errors.filter((error) => !ThreadError.isInstance(error) || error.code !== "overlap")).toEqual([]);
  expect(errors.length).toBeLessThan(2);
  return errors;
}

/** The thread has ended, and its results tell of these refunds and no others. */
export async function expectLastState(thread, amounts) {
  const { results, next, pauses } = await thread.state();
  const told = Array.from(results.join().matchAll(/refunded (\d+)/g), ([, amount]) => Number(amount));
  expect({ told, next, pauses }).toEqual({ told: amounts, next: [], pauses: [] });
}

/** The root's checkpoints, earliest first. */
async function history(thread) {
  const states = [];
  for await (const state of (await thread.graph()).getStateHistory(thread.config)) states.unshift(state);
  return states;
}
const from = ({ config }) => ({ configurable: { checkpoint_id: config.configurable.checkpoint_id } });
const beforeTools = (states) => states.find(({ next }) => next.includes("tools"));
const beforeReply = (states) => states.findLast(({ values }) => values.messages?.at(-1)?.type === "human");

const slowly = { onRequest: () => sleep(15), after: () => sleep(15) };

/** Cases that take the time between two runs. */
export const RACES = {
  async "a second click on Approve doubles neither the write nor the next step's"(
    { open, made, refund },
    gap,
  ) {
    const thread = open(slowly);
    const { pauses } = await thread.run(plan(refund(100), refund(1)));
    const click = () => thread.run(answer(pauses));
    await race(gap, click, click);
    expect(made).toEqual([100, 1]);
    await expectLastState(thread, made);
  },

  async "of an approval and a rejection, one counts"({ open, made, refund }, gap) {
    const thread = open(slowly);
    const { pauses } = await thread.run(plan(refund(100), refund(1)));
    await race(
      gap,
      () => thread.run(answer(pauses, REJECT)),
      () => thread.run(answer(pauses)),
    );
    expect([[1], [100, 1]]).toContainEqual(made);
    await expectLastState(thread, made);
  },

  async "two resumes with null make each write once"({ open, made, refund }, gap) {
    const stop = new AbortController();
    const cancelled = open({ onRequest: () => (stop.abort(), sleep(10)) });
    await expect(
      cancelled.run(plan(refund(1), refund(2)), { signal: stop.signal, durability: "sync" }),
    ).rejects.toThrow(/abort/i);
    const thread = open(slowly);
    await race(
      gap,
      () => thread.run(null),
      () => thread.run(null),
    );
    expect(made).toEqual([1, 2]);
    await expectLastState(thread, made);
  },

  async "a second click on two approvals leaves one run to make both writes"({ open, made, refund }, gap) {
    const thread = open(slowly);
    const { pauses } = await thread.run(plan([refund(100), refund(200)]));
    const click = () => thread.run(answer(pauses));
    await race(gap, click, click);
    expect(made.toSorted((a, b) => a - b)).toEqual([100, 200]);
    await expectLastState(thread, [100, 200]);
  },

  async "of two new messages, one that is refused makes no write"({ open, made, refund }, gap) {
    const thread = open(slowly);
    const send = (first) => () => thread.run(plan(refund(first), refund(first + 1)));
    const errors = await race(gap, send(1), send(3));
    expect(
      errors.length > 0
        ? [
            [1, 2],
            [3, 4],
          ]
        : [
            [1, 2, 3, 4],
            [3, 4, 1, 2],
          ],
    ).toContainEqual(made);
    await expectLastState(thread, made);
  },

  async "of two new messages, one that is refused leaves the other's pause"(
    { open, made, refund, shape },
    gap,
  ) {
    const thread = open(slowly);
    const send = (first) => () => thread.run(plan([refund(first), refund(first + 100)]));
    const errors = await race(gap, send(1), send(3));
    await thread.run(answer((await thread.state()).pauses));
    expect(new Set(made).size).toBe(made.length);
    // A subagent whose checkpoint had to be put back starts again, and asks.
    if (errors.length > 0 && shape !== "subagent") expect(made).toEqual([made[0], made[0] + 100]);
  },

  async "a run whose model is slow fails, and leaves the state of one that wrote meanwhile"({
    open,
    made,
    refund,
  }) {
    let begin;
    const quick = new Promise((resolve) => (begin = resolve)).then(() =>
      open().run(plan(refund(1), refund(2))),
    );
    const wait = () =>
      sleep(5)
        .then(begin)
        .then(() => quick)
        .then(() => sleep(5));
    const slow = open({ onRequest: wait, onDelegate: wait }).run(plan(refund(3)), { durability: "sync" });
    await expect(slow).rejects.toMatchObject({ code: "overlap" });
    expect(made).toEqual([1, 2]);
    await expectLastState(open(), made);
    await open().run(plan(refund(4)));
    await expectLastState(open(), [1, 2, 4]);
  },
};

/** Cases that wait out a dead run. */
export const KILLS = {
  async "a write that a kill cut off is not made again"({ saver, open, made, refund }) {
    const { checkpointer, kill, died } = mortal(saver);
    void open({ checkpointer, after: kill }).run(plan(refund(1), refund(2)));
    await died;
    const { results } = await open().run(null);
    expect([results.join(), made]).toEqual([expect.stringMatching(UNKNOWN), [1, 2]]);
  },

  async "nor is one that was approved, when the answer comes again"({ saver, open, made, refund }) {
    const { pauses } = await open().run(plan(refund(100)));
    const { checkpointer, kill, died } = mortal(saver);
    void open({ checkpointer, after: kill }).run(answer(pauses));
    await died;
    const state = await open().run(answer(pauses));
    expect([state, made]).toEqual([{ pauses: [], results: [expect.stringMatching(UNKNOWN)] }, [100]]);
  },

  async "a write whose result the kill kept from the thread gives that result"({
    saver,
    open,
    made,
    refund,
  }) {
    const { checkpointer, kill, died } = mortal(saver, 50);
    const onRequest = () => made.length > 0 && kill();
    void open({ checkpointer, onRequest }).run(plan(refund(1)));
    await died;
    const { pauses, results } = await open().run(null);
    expect(made).toEqual([1]);
    // If the reply was lost as well, the model asks for the refund anew.
    expect(pauses[0]?.value.reason ?? results.join()).toMatch(/refunded 1|"amount":1/);
  },

  async "a write whose reply was never saved makes the next call ask"({ saver, open, made, refund }) {
    await open().run(plan());
    const { checkpointer, kill, died } = mortal(saver);
    void open({ checkpointer, after: kill }).run(plan(refund(1)), { durability: "exit" });
    await died;
    const { pauses } = await open().run(plan(refund(1)));
    expect([pauses[0]?.value.reason, made]).toEqual([expect.stringContaining('"amount":1'), [1]]);
  },

  async "an idempotent write is sent again under its key"({ saver, open, keys, refund }) {
    const { checkpointer, kill, died } = mortal(saver);
    const traits = { idempotent: true };
    void open({ checkpointer, traits, after: kill }).run(plan(refund(1)));
    await died;
    await open({ traits }).run(null);
    expect(keys).toEqual([keys[0], keys[0]]);
    await expectLastState(open(), [1]);
  },
};

const lostConnection = () => Promise.reject(new Error("socket hang up"));

export const REPLAYS = {
  async "a replayed step does not make its write again"({ open, made, refund }) {
    const thread = open();
    await thread.run(plan(refund(1)));
    const { pauses, results } = await thread.run(null, from(beforeTools(await history(thread))));
    expect(made).toEqual([1]);
    // A replay starts a subagent afresh, and its model then asks for the refund anew.
    expect(pauses[0]?.value.reason ?? results.join()).toMatch(/refunded 1|"amount":1/);
  },

  async "a regenerated reply asks, until a person has approved in sight of the write"({
    open,
    made,
    refund,
  }) {
    const thread = open();
    await thread.run(plan(refund(1)));
    const fork = from(beforeReply(await history(thread)));
    const rejected = await thread.run(null, fork);
    expect(rejected.pauses).toMatchObject([{ value: { reason: expect.stringContaining('"amount":1') } }]);
    await thread.run(answer(rejected.pauses, REJECT));
    const { pauses } = await thread.run(plan(refund(2), refund(3)));
    expect([pauses.length, made]).toEqual([1, [1]]);
    expect([(await thread.run(answer(pauses))).pauses, made]).toEqual([[], [1, 2, 3]]);
  },

  async "so does an edited message, whatever the arguments"({ open, made, refund }) {
    const thread = open();
    await thread.run(plan());
    const { at } = await thread.state();
    await thread.run(plan(refund(1)));
    const { pauses } = await thread.run(plan(refund(2)), { configurable: at });
    expect([pauses[0]?.value.reason, made]).toEqual([expect.stringContaining('"amount":1'), [1]]);
  },

  async "a stale tab's approval, with its checkpoint, doubles nothing"({ open, made, refund }) {
    const thread = open();
    const { pauses } = await thread.run(plan(refund(100), refund(1)));
    const { at } = await thread.state();
    await thread.run(answer(pauses));
    await race(
      0,
      () => thread.run(answer(pauses), { configurable: at }),
      () => {},
    );
    expect(made).toEqual([100, 1]);
    await expectLastState(thread, made);
  },

  async "a repeat of a write whose effect is unknown asks"({ open, made, refund }) {
    const thread = open({ after: () => made.length === 1 && lostConnection() });
    const { pauses } = await thread.run(plan(refund(1), refund(1)));
    expect([pauses.length, made]).toEqual([1, [1]]);
    expect([(await thread.run(answer(pauses))).results[0], made]).toEqual([
      expect.stringMatching(UNKNOWN),
      [1, 1],
    ]);
  },

  async "or gets the first key, if the tool is idempotent"({ open, keys, refund }) {
    const thread = open({ traits: { idempotent: true }, after: () => keys.length === 1 && lostConnection() });
    await thread.run(plan(refund(1), refund(1), refund(1)));
    expect(keys).toEqual([keys[0], keys[0], expect.not.stringMatching(keys[0])]);
  },

  async "the effect of a failure is what the error says, and not its words"({ open, made, refund }) {
    const failing = (message, options) =>
      open({ after: () => Promise.reject(new ToolError(message, options)) });
    const harmless = failing("it may have taken effect", { code: "timeout", effect: "none" });
    expect([(await harmless.run(plan(refund(1), refund(1)))).pauses, made]).toEqual([[], [1, 1]]);
    const { pauses } = await failing("no reply", { effect: "unknown" }).run(plan(refund(2), refund(2)));
    expect([pauses.length, made]).toEqual([1, [1, 1, 2]]);
  },
};

export const REPEATS = {
  async "in one step, in two steps and in two turns"({ open, made, refund }) {
    const thread = open();
    await thread.run(plan([refund(1), refund(1)], refund(1)));
    await thread.run(plan(refund(1)));
    expect(made).toEqual([1, 1, 1, 1]);
  },

  async "after a pause"({ open, made, refund }) {
    const thread = open();
    const { pauses } = await thread.run(plan(refund(1), [refund(1), refund(100)], refund(1)));
    await thread.run(answer(pauses));
    await thread.run(plan(refund(1)));
    expect(made).toEqual([1, 1, 100, 1, 1]);
  },

  async 'under durability: "exit"'({ open, made, refund }) {
    const run = (input) => open().run(input, { durability: "exit" });
    await run(plan(refund(1)));
    await run(answer((await run(plan(refund(1), refund(100), refund(1)))).pauses));
    await run(plan(refund(1)));
    expect(made).toEqual([1, 1, 100, 1, 1]);
  },
};
