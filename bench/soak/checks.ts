// The verdict. What was meant comes from the plan, and what happened from the servers' records.
import { HTTP_PACKS, PACKS, type PlannedCall, TOOLS, plannedCall, signInId } from "./plan.js";
import { type Evidence, FAULTS, type Result, type ServerRecord } from "./records.js";

const MAX_GROWTH_MB = 3;
const MIN_SUCCESS = 0.5;

/** All that is known of one call. */
interface History extends PlannedCall {
  readonly call: number;
  readonly name: string;
  readonly requests: Extract<ServerRecord, { kind: "request" }>[];
  readonly applied: Extract<ServerRecord, { receipt: string }>[];
  readonly results: Result[];
}

export interface Finding {
  /** What was looked at. */
  readonly basis: string;
  readonly problems: readonly string[];
}

const count = (value: number) => value.toLocaleString("en");
const total = (calls: History[], of: (history: History) => unknown[]) =>
  count(calls.reduce((sum, history) => sum + of(history).length, 0));
const writes = ({ applied }: History) => applied.filter(({ kind }) => kind === "write");
const succeeded = ({ results }: History) => results[0]?.status === "success";

function histories({ seed, calls, records, results }: Evidence): History[] {
  const all = Array.from({ length: calls }, (_, call): History => {
    const plan = plannedCall(seed, call);
    return { ...plan, call, name: `${plan.pack}__${plan.tool}`, requests: [], applied: [], results: [] };
  });
  const of = ({ call }: { call: number }): History => {
    const history = all[call];
    if (!history) throw new Error(`There is a record of call ${call}, which was never made.`);
    return history;
  };
  for (const entry of records) {
    if (entry.kind === "request") of(entry).requests.push(entry);
    else if ("receipt" in entry) of(entry).applied.push(entry);
  }
  for (const result of results) of(result).results.push(result);
  return all;
}

function eachCall(calls: History[], problemWith: (history: History) => string | false | undefined): string[] {
  return calls.flatMap((history) => {
    const problem = problemWith(history);
    return problem ? `call ${history.call} (${history.name} for ${history.user}) ${problem}` : [];
  });
}

function resultProblem(history: History): string | false {
  const { call, results, applied, cancelAfterMs } = history;
  const [result] = results;
  if (!result || results.length > 1) return `has ${results.length} results`;
  const { status, text, answers } = result;
  if (status === "thrown") return `threw ${text}`;
  if (status === "cancelled") return cancelAfterMs === undefined && "was cancelled, though nobody asked";
  if (answers !== `call_${call}`) return `was answered as ${answers}`;
  if (status === "success") {
    return (
      !applied.some(({ receipt }) => text.includes(receipt)) && `has a result that no server gave it: ${text}`
    );
  }
  const misleads = writes(history).length > 0 && !text.includes("may still have taken effect");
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

  "no crossed token": (calls) => ({
    basis: `${total(calls, ({ requests }) => requests.filter(({ signIn }) => signIn))} requests with a token`,
    problems: eachCall(calls, ({ pack, user, requests }) => {
      const provider = HTTP_PACKS.find(({ key }) => key === pack)?.provider;
      const own = provider && signInId(provider, user);
      const crossed = requests.find(({ signIn }) => signIn !== own);
      return crossed && `carried the token of ${crossed.signIn}`;
    }),
  }),

  "no write done twice": (calls) => ({
    basis: `${total(calls, writes)} writes`,
    problems: eachCall(
      calls,
      (call) => writes(call).length > 1 && `was applied ${writes(call).length} times`,
    ),
  }),

  "no lost sign-in": (_, { records, deadSignIns }) => ({
    basis: `${count(records.filter(({ kind }) => kind === "refresh").length)} rotations`,
    problems: [
      ...deadSignIns.map((id) => `${id} is stored with a refresh token that no longer works`),
      ...records.flatMap((entry) =>
        entry.kind === "spent refresh token" ? `${entry.signIn} sent a spent refresh token` : [],
      ),
    ],
  }),

  "every call ends with one result": (calls, { results, badEnd }) => ({
    basis: ["success", "error", "cancelled", "thrown"]
      .map((status) => `${count(results.filter((result) => result.status === status).length)} ${status}`)
      .join(", "),
    problems: [...(badEnd ? [`the application ${badEnd}`] : []), ...eachCall(calls, resultProblem)],
  }),

  "memory levels off"(_, { megabytes }) {
    // The first quarter is for warming up. The least of a quarter leaves out the calls that were in flight.
    const quarter = Math.floor(megabytes.length / 4);
    if (quarter < 2)
      return { basis: `${megabytes.length} samples`, problems: ["there are too few samples to tell"] };
    const growth =
      Math.min(...megabytes.slice(-quarter)) - Math.min(...megabytes.slice(quarter, 2 * quarter));
    const grew = `${growth.toFixed(1)} MB from the second quarter to the last`;
    return {
      basis: `${grew}; samples ${megabytes.map((size) => size.toFixed(1)).join(" ")} MB`,
      problems: growth > MAX_GROWTH_MB ? [`it grew by ${grew}, and ${MAX_GROWTH_MB} MB is allowed`] : [],
    };
  },

  "every kind of fault occurred"(_, { records }) {
    const times = (fault: string) =>
      records.filter((entry) => entry.kind === "fault" && entry.fault === fault).length;
    return {
      basis: FAULTS.map((fault) => `${fault} ×${count(times(fault))}`).join(", "),
      problems: FAULTS.filter((fault) => times(fault) === 0).map((fault) => `no server recorded: ${fault}`),
    };
  },

  "most calls succeeded"(calls) {
    const share = (some: History[]) => some.filter(succeeded).length / some.length || 0;
    const percent = (some: History[]) => `${(share(some) * 100).toFixed(1)}%`;
    return {
      basis: percent(calls),
      problems: PACKS.flatMap((pack) => TOOLS.map((tool) => `${pack}__${tool}`)).flatMap((name) => {
        const own = calls.filter((call) => call.name === name);
        return share(own) < MIN_SUCCESS ? `${percent(own)} of the calls to ${name} succeeded` : [];
      }),
    };
  },
} satisfies Record<string, (calls: History[], evidence: Evidence) => Finding>;

export type CheckName = keyof typeof CHECKS;

export function judge(evidence: Evidence): (Finding & { check: CheckName })[] {
  const calls = histories(evidence);
  return (Object.keys(CHECKS) as CheckName[]).map((check) => ({ check, ...CHECKS[check](calls, evidence) }));
}
