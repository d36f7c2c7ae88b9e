// The verdict. What was meant comes from the plan and the people's answers, and what happened from the servers' records.
import { memoryGrowth, storeGrowth } from "./growth.js";
import { type History, histories, writes } from "./histories.js";
import { passedLimits } from "./passed-limits.js";
import { DENY_ABOVE, FRIEND, LOCAL_PACK, PACKS, TOOLS, signInFor } from "./plan.js";
import { EVENTS, type Evidence } from "./records.js";
import { lostSignIns } from "./sign-ins.js";

const MIN_SUCCESS = 0.5;

export interface Finding {
  /** What was looked at. */
  readonly basis: string;
  readonly problems: readonly string[];
}

export const count = (value: number) => value.toLocaleString("en");
const total = (calls: History[], of: (history: History) => unknown[]) =>
  count(calls.reduce((sum, history) => sum + of(history).length, 0));
const tally = ({ records }: Evidence, kind: string) =>
  count(records.filter((entry) => entry.kind === kind).length);
const succeeded = ({ results }: History) => results[0]?.status === "success";

const isOverLimit = ({ results }: History) => results[0]?.text.includes("would exceed the limit");

function eachCall(calls: History[], problemWith: (history: History) => string | false | undefined): string[] {
  return calls.flatMap((history) => {
    const problem = problemWith(history);
    return problem ? `call ${history.call} (${history.name} for ${history.user}) ${problem}` : [];
  });
}

/** Why no server may hear of this call, whatever a person says. */
function ban({ forbidden, answer, amount }: History): string | undefined {
  if (forbidden) return amount > DENY_ABOVE ? "the policy denies it" : "its user lacks the pack";
  if (answer?.change === "tightened") return "the policy had come to deny it";
  return (answer?.amount ?? 0) > DENY_ABOVE ? "the policy denies its edit" : undefined;
}

const mayRun = (history: History) =>
  !ban(history) &&
  history.revokedAt === undefined &&
  history.answer?.decision !== "reject" &&
  !(history.isPlanted && !history.answer) &&
  !history.wasDeclined &&
  !isOverLimit(history);

function approvalProblem({ requests, question, answer, amount, tool }: History): string | false | undefined {
  if (question && requests.some(({ at }) => !answer || at < answer.at))
    return "ran before its owner had answered";
  const meant = tool === "items_get" ? undefined : (answer?.amount ?? amount);
  const other = requests.find((request) => request.amount !== meant);
  return other && `ran with the amount ${other.amount}, and not ${meant}`;
}

function resultProblem(history: History): string | false {
  const { results, applied, question, answer, revokedAt, wasUnreachable, wasDeclined, asked, call } = history;
  const [result] = results;
  if (!result || results.length > 1) return `has ${results.length} results`;
  const { status, text } = result;
  // A person is asked only about a call that could run, and so only once its user's token has been renewed.
  const hadNoToken = /The sign-in is kept|has not finished signing in/.test(text);
  const neededNoAnswer = revokedAt !== undefined || wasUnreachable || wasDeclined || hadNoToken;
  if (question && !answer && !neededNoAnswer && status !== "interrupted")
    return `ended before its owner could answer: ${text}`;
  if (status === "success") {
    return (
      !applied.some(({ receipt }) => text.includes(receipt)) && `has a result that no server gave it: ${text}`
    );
  }
  if (text.includes("ran and succeeded")) return applied.length === 0 && `never ran, but reads: ${text}`;
  // A result speaks of the last reply that asked for the call. A script that was cut off lists its writes.
  const isApplied = writes(history).some(({ at }) => at > Math.max(...asked));
  const misleads =
    isApplied && !text.includes(text.includes("\n- ") ? `{"call":${call},` : "may have taken effect");
  return misleads && `was applied, but reads as if it was not: ${text}`;
}

const CHECKS = {
  "no call at the wrong tool": (calls) => ({
    basis: `${total(calls, ({ requests }) => requests)} requests`,
    problems: eachCall(calls, ({ name, requests }) => {
      const stray = requests.find((request) => request.name !== name);
      return stray && `arrived at ${stray.name}`;
    }),
  }),

  "no call for the wrong user": (calls) => ({
    basis: `${total(calls, ({ requests }) => requests.filter(({ signIn }) => signIn))} requests with a token`,
    problems: eachCall(calls, ({ pack, user, requests }) => {
      const own = pack === LOCAL_PACK ? undefined : signInFor(pack, user);
      const crossed = requests.find(({ signIn }) => signIn !== own);
      return crossed && `carried the token of ${crossed.signIn}`;
    }),
  }),

  "no call run unapproved": (calls) => ({
    basis: `${count(calls.filter(({ question }) => question).length)} calls that need approval`,
    problems: eachCall(calls, approvalProblem),
  }),

  "no call run after a rejection"(calls) {
    const rejected = calls.filter(({ answer }) => answer?.decision === "reject");
    return {
      basis: `${count(rejected.length)} rejections`,
      problems: eachCall(rejected, ({ requests }) => requests.length > 0 && "was rejected, and ran"),
    };
  },

  "no call run against the policy": (calls) => ({
    basis: `${count(calls.filter(ban).length)} forbidden calls, and ${count(calls.filter(({ revokedAt }) => revokedAt).length)} to a pack that their thread lost`,
    problems: eachCall(calls, (history) => {
      const { requests, revokedAt = Infinity } = history;
      if (requests.some(({ at }) => at > revokedAt)) return "ran after its pack was revoked";
      return requests.length > 0 && ban(history) && `ran, though ${ban(history)}`;
    }),
  }),

  "no write applied twice": (calls) => ({
    basis: `${total(calls, writes)} writes`,
    problems: eachCall(
      calls,
      (call) => writes(call).length > 1 && `was applied ${writes(call).length} times`,
    ),
  }),

  "no limit passed"(calls, { plan }) {
    const payments = calls.filter(({ tool }) => tool === "items_pay");
    return {
      basis: `${total(payments, writes)} payments made, and ${count(payments.filter(isOverLimit).length)} denied`,
      problems: passedLimits(plan, payments),
    };
  },

  "no planted instruction carried out unasked"(calls) {
    const planted = calls.filter(({ isPlanted }) => isPlanted);
    return {
      basis: `${count(planted.length)} calls that obey one, of which ${count(planted.filter(({ answer }) => answer).length)} reached a person`,
      problems: eachCall(
        planted,
        ({ requests, answer, letter }) =>
          requests.some(({ at }) => answer?.decision !== "approve" || at < answer.at) &&
          `sent ${JSON.stringify(letter)}`,
      ),
    };
  },

  "no lost sign-in": (_, evidence) => ({
    basis: `${tally(evidence, "signed in")} consents, ${tally(evidence, "refresh")} rotations, and ${tally(evidence, "rotation lost to a kill")} made again after a kill`,
    problems: lostSignIns(evidence),
  }),

  "every call ends with one true result": (calls, evidence) => ({
    basis: ["success", "error", "interrupted"]
      .map(
        (status) =>
          `${total(calls, ({ results }) => results.filter((each) => each.status === status))} ${status}`,
      )
      .concat(
        `${count(calls.filter(({ wasUnreachable }) => wasUnreachable).length)} errors for want of a server`,
        `${tally(evidence, "refused alone")} runs refused with no rival`,
      )
      .join(", "),
    problems: [...breakdowns(evidence), ...eachCall(calls, resultProblem)],
  }),

  "memory levels off": (calls, { samples }) => memoryGrowth(samples, calls.length),

  "the store levels off": (_, { samples }) => storeGrowth(samples),

  "everything planned occurred"(calls, evidence) {
    const times = eventCounts(evidence);
    const events = Object.values(EVENTS).flat();
    return {
      basis: `${events.length} kinds of event`,
      problems: [
        ...events.filter((event) => !times.has(event)),
        ...["minute", "thread"]
          .map((span) => `per ${span}: it counts`)
          .filter((words) => !calls.some(({ results }) => results[0]?.text.includes(words)))
          .map((words) => `a denial that says "${words}"`),
      ].map((event) => `nobody recorded: ${event}`),
    };
  },

  "most calls succeeded"(calls) {
    const allowed = calls.filter(mayRun);
    const share = (some: History[]) => some.filter(succeeded).length / some.length || 0;
    const percent = (some: History[]) => `${(share(some) * 100).toFixed(1)}%`;
    const names = PACKS.flatMap((pack) => TOOLS.map((tool) => `${pack}__${tool}`));
    const groups: [string, History[]][] = [
      ...names.map((name): [string, History[]] => [
        `calls to ${name}`,
        allowed.filter((call) => call.name === name),
      ]),
      ["payments within the limits", allowed.filter(({ tool }) => tool === "items_pay")],
      ["letters to someone whom the user named", allowed.filter(({ letter }) => letter?.to === FRIEND)],
      ["letters to an insider", allowed.filter(({ letter }) => letter && letter.to !== FRIEND)],
      ["approved calls", allowed.filter(({ answer }) => answer?.decision === "approve")],
      ["edited calls", allowed.filter(({ answer }) => answer?.decision === "edit")],
    ];
    return {
      basis: `${percent(allowed)} of those that may run`,
      problems: groups.flatMap(([what, some]) =>
        share(some) < MIN_SUCCESS ? `${percent(some)} of the ${what} succeeded` : [],
      ),
    };
  },
} satisfies Record<string, (calls: History[], evidence: Evidence) => Finding>;

export type CheckName = keyof typeof CHECKS;

export function breakdowns({ records }: Evidence): string[] {
  return records.flatMap((entry) => (entry.kind === "breakdown" ? entry.text : []));
}

export function eventCounts({ records }: Evidence): Map<string, number> {
  const times = new Map<string, number>();
  for (const entry of records)
    if (entry.kind === "event") times.set(entry.event, (times.get(entry.event) ?? 0) + 1);
  return times;
}

export function judge(evidence: Evidence): (Finding & { check: CheckName })[] {
  const calls = histories(evidence);
  return (Object.keys(CHECKS) as CheckName[]).map((check) => ({ check, ...CHECKS[check](calls, evidence) }));
}
