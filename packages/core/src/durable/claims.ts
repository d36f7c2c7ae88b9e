import { ThreadError } from "../errors/thread-error.js";
import type { Log } from "./log.js";
import { type Claim, type Release, type Runs, type RunsEvent, isSameClaim } from "./runs-log.js";

/** A holder that is silent for this long is taken for dead. Safety does not rest on it: see `confirm`. */
export const LEASE_MS = 6_000;
export const RENEW_MS = 1_500;
const POLL_MS = { first: 10, most: 250 };

/** One run's side of the contest for a thread. */
export interface Claimant {
  /** Waits until no other run is at work. Throws if one proves to be alive, since the two then overlap. */
  arrive(runs: Runs, signal: AbortSignal | undefined): Promise<Runs>;
  /** Takes the thread, unless another run has since this one arrived. */
  claim(signal: AbortSignal | undefined): Promise<Runs>;
  /**
   * Throws if another run has taken the thread over. A write's intent is appended before this is asked, and a
   * successor reads the intents after its claim, so at least one of the two always learns of the other.
   */
  confirm(): Promise<void>;
  renew(): Promise<void>;
  release(how: Release): Promise<void>;
  isHolding(): boolean;
  /** Of the run's latest claim. */
  epoch(): number;
}

export function overlap(what = "Another run is at work on this thread"): ThreadError {
  return new ThreadError(
    "overlap",
    `${what}, so this run was stopped before its next write. Read the thread's state to see what happened.`,
  );
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const latestEpoch = (claims: readonly Claim[]): number => Math.max(0, ...claims.map(({ epoch }) => epoch));

/** No storage offers an atomic insert, so a run appends its claim and then looks for rivals. */
export function createClaimant(
  log: Log<Runs, RunsEvent>,
  run: string,
  answers: string | undefined,
): Claimant {
  /** The claims up to this epoch were over, or dead, when this run last looked. */
  let settledEpoch = 0;
  let own: Claim | undefined;

  const rivals = ({ claims }: Runs) =>
    claims.filter((claim) => claim.run !== run && claim.release !== "withdrawn");
  const append = (claim: Claim) => log.append([{ type: "claimed", claim: (own = claim) }], claim.epoch);
  const isHolding = () => own !== undefined && own.release === undefined;
  const release = async (how: Release) =>
    own && isHolding() && append({ ...own, at: Date.now(), release: how });

  /** Returns once each of `watched` has lapsed, withdrawn or run out its lease. */
  async function outwait(
    runs: Runs,
    watched: readonly Claim[],
    signal: AbortSignal | undefined,
  ): Promise<Runs> {
    // The other's clock may be ahead, so the wait is never longer than a lease by ours.
    const deadline = Math.min(Math.max(0, ...watched.map(({ at }) => at)), Date.now()) + LEASE_MS;
    const known = latestEpoch(runs.claims);
    for (let ms = POLL_MS.first, left = watched; left.length > 0 && Date.now() < deadline; ms *= 2) {
      await sleep(Math.min(ms, POLL_MS.most));
      signal?.throwIfAborted();
      runs = await log.read();
      const now = rivals(runs).filter(({ release: how }) => how !== "lapsed");
      const isAlive = (claim: Claim) =>
        claim.epoch > known ||
        left.some(
          (each) => isSameClaim(each, claim) && (each.at !== claim.at || each.release !== claim.release),
        );
      if (now.some(isAlive)) throw overlap();
      left = left.filter((each) => now.some((claim) => isSameClaim(each, claim)));
    }
    return runs;
  }

  async function confirm(): Promise<void> {
    const runs = await log.read();
    // A rival that turned the page just as this run claimed has dropped that claim.
    const isDropped = !runs.claims.some((claim) => own && isSameClaim(claim, own));
    if (isDropped || rivals(runs).some(({ epoch }) => epoch > settledEpoch))
      throw overlap("Another run took this thread over");
    if (log.isLong() && isHolding()) await log.turnPage(runs);
  }

  return {
    isHolding,
    confirm,
    epoch: () => own?.epoch ?? 0,
    release: async (how) => void (await release(how)),

    async arrive(found, signal) {
      const others = rivals(found);
      const latest = others.filter(({ epoch }) => epoch === latestEpoch(others));
      // A run with the very same answers is this one's double, and may only be between two steps.
      const isAtWork = (claim: Claim) =>
        !claim.release || (claim.release === "idle" && answers !== undefined && claim.answers === answers);
      const runs = await outwait(found, latest.filter(isAtWork), signal);
      settledEpoch = latestEpoch(runs.claims);
      return runs;
    },

    async claim(signal) {
      for (;;) {
        const epoch = Math.max(settledEpoch, own?.epoch ?? 0) + 1;
        await append({ run, epoch, at: Date.now(), answers });
        try {
          const runs = await log.read();
          if (!runs.claims.some((claim) => claim.run === run && claim.epoch === epoch)) {
            if (rivals(runs).some((claim) => claim.epoch > settledEpoch)) throw overlap();
            throw new ThreadError(
              "record_failed",
              "The checkpointer does not give back the writes that it was given, so it cannot hold the thread's log, and no write can be made.",
            );
          }
          const contenders = rivals(runs).filter((claim) => claim.epoch > settledEpoch);
          if (contenders.length === 0) return ((settledEpoch = epoch), runs);
          // Of two that see each other, the higher id gives way. The lower cannot know that it was seen, so it waits.
          if (contenders.some((claim) => claim.release || claim.epoch > epoch || claim.run < run))
            throw overlap();
          settledEpoch = latestEpoch((await outwait(runs, contenders, signal)).claims);
        } catch (error) {
          await release("withdrawn").catch(() => {});
          throw error;
        }
      }
    },

    async renew() {
      if (!own || !isHolding()) return;
      await append({ ...own, at: Date.now() });
      if (log.isLong()) await confirm();
    },
  };
}
