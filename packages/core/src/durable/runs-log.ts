import type { LogFormat } from "./log.js";

/**
 * How a claim ended. The run `finished` with its last reply, `stopped` at a pause or an error, or is `idle` between
 * steps of its own. It `lapsed` if the run was cancelled or went silent, and was `withdrawn` if a rival's came first.
 */
export type Release = "finished" | "stopped" | "idle" | "lapsed" | "withdrawn";

/** A run's right to write to a thread. Each claim has a higher epoch than any that its run has seen. */
export interface Claim {
  readonly run: string;
  readonly epoch: number;
  /** When the run was last heard from, by its own clock. */
  readonly at: number;
  /** A digest of the ids of the answers that the run came with. */
  readonly answers?: string;
  readonly release?: Release;
}

export interface Runs {
  readonly owner?: string;
  /** Keys of the messages that refused runs left in the thread. */
  readonly refused: readonly string[];
  /** Keys of the messages of runs that ended before they were let in or refused. */
  readonly unchecked?: readonly string[];
  readonly claims: readonly Claim[];
}

export type RunsEvent =
  | { readonly type: "owned"; readonly user: string }
  | { readonly type: "refused" | "unchecked"; readonly messages: readonly string[] }
  /** Makes a claim, renews it or releases it. */
  | { readonly type: "claimed"; readonly claim: Claim };

const KEPT_CLAIMS = 8;

export function isSameClaim(a: Claim, b: Claim): boolean {
  return a.run === b.run && a.epoch === b.epoch;
}

/** The claim of the last run that held the thread. */
export function lastClaim({ claims }: Runs): Claim | undefined {
  return claims.findLast(({ release }) => release !== "withdrawn");
}

export function reduceRuns(runs: Runs, event: RunsEvent): Runs {
  if (event.type === "owned") return { ...runs, owner: runs.owner ?? event.user };
  if (event.type !== "claimed")
    return { ...runs, [event.type]: [...new Set([...(runs[event.type] ?? []), ...event.messages])] };
  const { claim } = event;
  if (runs.claims.some((each) => isSameClaim(each, claim) && each.release)) return runs;
  return { ...runs, claims: [...runs.claims.filter((each) => !isSameClaim(each, claim)), claim] };
}

/** Every run reads this log when it begins, and before each write, so it stays small. */
export const RUNS_LOG: LogFormat<Runs, RunsEvent> = {
  name: "runs",
  restore: (data) => (data as Runs | undefined) ?? { refused: [], claims: [] },
  apply: reduceRuns,
  compact: (runs) => ({
    ...runs,
    claims: runs.claims.toSorted((a, b) => a.epoch - b.epoch).slice(-KEPT_CLAIMS),
  }),
};
