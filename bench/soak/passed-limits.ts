// Adds up the payments that the servers applied.
import { type History, writes } from "./histories.js";
import { MAX_PAID, type Plan, threadOf } from "./plan.js";

const MINUTE = 60e6;

export function passedLimits(plan: Plan, payments: readonly History[]): string[] {
  // A payment is counted at some time from the model's asking for it to its arrival.
  const made = payments.flatMap((history) => {
    const { call, user, amount, asked } = history;
    return writes(history).map(({ at }) => ({
      thread: threadOf(plan, call),
      user,
      amount,
      from: Math.min(...asked),
      at,
    }));
  });
  const problems = made.flatMap(({ thread, user, from }) => {
    const times = made.filter((other) => other.thread === thread).length;
    const paid = made
      .filter((other) => other.user === user && other.from >= from && other.at < from + MINUTE)
      .reduce((sum, { amount }) => sum + amount, 0);
    return [
      ...(times > MAX_PAID.timesPerThread ? [`thread ${thread} paid ${times} times`] : []),
      ...(paid > MAX_PAID.perMinute ? [`${user} paid ${paid} within a minute`] : []),
    ];
  });
  return [...new Set(problems)];
}
