// The reducer is pure, so it is driven here alone, through orders of events that real runs reach only by chance.
import fc from "fast-check";
import { expect, test } from "vitest";
import { mayHaveHappened, planWrite, reduceCall } from "../src/durable/call-state.js";

const WINDOW_MS = 100;
const ENDS = ["done", "refused", "broke after", "broke before", "paused"];

const move = fc.oneof(
  { weight: 8, arbitrary: fc.record({ step: fc.nat(2), end: fc.constantFrom(...ENDS) }) },
  // A resume and a fork are the same to a call: a new run takes it up. The old run overlaps it, unless it was killed.
  { weight: 2, arbitrary: fc.constant({ takeUp: true }) },
  { weight: 1, arbitrary: fc.record({ kill: fc.nat(2) }) },
  { weight: 1, arbitrary: fc.record({ wait: fc.nat(WINDOW_MS) }) },
);

/** Plays the moves, and gives how often the API applied the write, and what the log then says. */
function play(moves, idempotent, { reduce = reduceCall, plan = planWrite, fences = true }) {
  const log = [{ epoch: 0, event: { type: "opened", owner: "ann", key: "k", tool: "pay__refund" } }];
  const read = () =>
    log.toSorted((a, b) => a.epoch - b.epoch).reduce((state, { event }) => reduce(state, event), undefined);
  let [now, latest, applied, keySeenAt] = [0, 0, 0, -Infinity];

  function apply() {
    if (idempotent && now - keySeenAt < WINDOW_MS) return;
    applied++;
    keySeenAt = now;
  }

  function* attempts(epoch) {
    const run = `run ${epoch}`;
    let state = read();
    const append = (event) => (log.push({ epoch, event }), (state = reduce(state, event)));
    for (;;) {
      const planned = plan(state.write, { run, now, idempotent, idempotencyWindowMs: WINDOW_MS });
      if (planned !== "run" && planned !== "resend") return;
      const plannedAt = now;
      yield;
      append({ type: "started", intent: { run, at: now, key: "k", identity: "i", shown: "" } });
      yield;
      if (fences && epoch < latest) return append({ type: "ended", run, status: "paused" });
      const end = yield;
      // A request that stalls for long on its way is beyond any client.
      if (idempotent && now !== plannedAt) return;
      if (end === "done" || end === "broke after") apply();
      yield;
      append({
        type: "ended",
        run,
        status: { done: "done", refused: "failed", paused: "paused" }[end] ?? "unknown",
      });
      yield;
    }
  }

  const runs = [];
  const takeUp = () => (runs.unshift(attempts(++latest)), runs[0].next());
  takeUp();
  for (const { step, end, kill, wait = 0, takeUp: isNew } of moves) {
    now += wait;
    if (isNew) takeUp();
    runs[kill]?.return();
    runs[step]?.next(end);
  }
  return { applied, state: read() };
}

const check = (parts = {}) =>
  fc.check(
    fc.property(fc.array(move, { maxLength: 60, size: "max" }), fc.boolean(), (moves, idempotent) => {
      const { applied, state } = play(moves, idempotent, parts);
      return (
        applied <= 1 &&
        (applied === 0 || mayHaveHappened(state.write)) &&
        (state.write?.status !== "done" || applied === 1)
      );
    }),
    { seed: 22, numRuns: 5_000, endOnFailure: true },
  );

test("through kills, resumes, forks and overlaps, a write is made at most once, and its record never denies it", () => {
  expect(check().counterexample).toBeNull();
});

test.each([
  [
    "a write that was only started runs again",
    { plan: (write, now) => (write?.status === "started" ? "run" : planWrite(write, now)) },
  ],
  [
    "a key's window is ignored",
    { plan: (write, now) => planWrite(write, { ...now, idempotencyWindowMs: undefined }) },
  ],
  [
    "a second attempt forgets that the first was cut off",
    {
      reduce: (state, event) =>
        reduceCall(event.type === "started" ? { ...state, write: undefined } : state, event),
    },
  ],
  ["a run that was taken over goes on", { fences: false }],
])("the property finds a planted bug: %s", (_, parts) => {
  expect(check(parts).failed).toBe(true);
});

test("a write whose end was seen is made", () => {
  expect(play(Array(4).fill({ step: 0, end: "done" }), false, {})).toMatchObject({
    applied: 1,
    state: { write: { status: "done" } },
  });
});

test("an approval takes its first answer alone, and only under its own id", () => {
  const events = [
    { type: "opened", owner: "ann", key: "k", tool: "pay__refund" },
    { type: "asked", approval: { id: "q" } },
    { type: "answered", id: "other", decision: { type: "approve" } },
    { type: "answered", id: "q", decision: { type: "reject" } },
    { type: "answered", id: "q", decision: { type: "approve" } },
  ];
  expect(events.reduce(reduceCall, undefined).approval.decision).toEqual({ type: "reject" });
});
