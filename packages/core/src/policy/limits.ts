import { quote } from "../errors/quote.js";
import { type Report, failureIssue } from "../errors/report.js";
import { ThreadError } from "../errors/thread-error.js";
import { wildcard } from "../surface/patterns.js";
import { digest } from "../tools/digest.js";
import type { ByteStore } from "../tools/host.js";
import { type Ledger, storeCounter, sweep, threadCounter } from "./limits-counters.js";
import { type Limit, type Limits, WINDOW_MS, isAmount } from "./limits-options.js";
import { type Demand, type Shortfall, reserveAll, weigh } from "./limits-reserve.js";
import type { RuleCall } from "./rule.js";

/** A limit that a call would pass, or that could not be checked. */
export interface Over {
  readonly name: string;
  readonly verdict: "ask" | "deny";
  readonly reason: string;
}

/** Where a call is made. Parallel calls of one thread should come with the same `Ledger`. */
export interface Place {
  readonly thread?: Ledger | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface CompiledLimits {
  readonly patterns: readonly string[];
  /** A dry run. With `id`, what an earlier attempt at the call reserved is not held against it. */
  judge(call: RuleCall, place: Place, attempt?: { readonly id: string }): Promise<Over[]>;
  /**
   * Counts a call that is about to run. `id` is the same for every attempt at it, and `approved` names the limits
   * that a person saw as the reason. `release` is for an attempt that surely had no effect, and never rejects.
   */
  reserve(
    call: RuleCall,
    place: Place,
    attempt: { readonly id: string; readonly approved: readonly string[] },
  ): Promise<{ readonly over: Over[] } | { release(): Promise<void> }>;
}

type Named = { readonly name: string; readonly limit: Limit };
type NamedDemand = Demand & Named;

function passed({ demand: { name, limit, cost }, used }: Shortfall<NamedDemand>): Over {
  const reason = `This call would exceed the limit ${quote(name)} of ${limit.max} per ${limit.per}: it counts for ${cost}, and ${used} is already used`;
  return { name, verdict: limit.over ?? "deny", reason };
}

function unchecked(name: string, why: string): Over {
  return { name, verdict: "deny", reason: `The limit ${quote(name)} could not be checked, since ${why}` };
}

export function createLimits(
  limits: Limits | undefined,
  store: ByteStore | undefined,
  report: Report,
): CompiledLimits {
  const compiled = Object.entries(limits ?? {}).map(([name, limit]) => {
    const patterns = [limit.tools].flat();
    return { name, limit, patterns, matchers: patterns.map(wildcard) };
  });

  async function demandOf({ name, limit }: Named, call: RuleCall, place: Place): Promise<NamedDemand | Over> {
    const bucket = digest(name, limit.per, limit.shared ? true : call.user);
    const counter =
      limit.per === "thread"
        ? place.thread && threadCounter(place.thread, bucket)
        : store && storeCounter(store, bucket, WINDOW_MS[limit.per]);
    if (!counter) {
      const message = `limits: ${quote(name)} counts per thread, and this call has none, so it was denied. Run the agent with a checkpointer and a thread_id, or count per minute, hour or day.`;
      report({ code: "rule_failed", name, message });
      return unchecked(name, "it counts per thread and this call has none");
    }
    try {
      const cost = limit.cost ? await limit.cost(call) : 1;
      if (isAmount(cost)) return { name, limit, counter, cost, max: limit.max };
      const given = typeof cost === "number" ? cost : quote(cost);
      throw new TypeError(`It gave ${given}, and not a finite number of 0 or more.`);
    } catch (error) {
      const what = `limits: the cost for ${quote(name)} failed, so the call was denied`;
      report(failureIssue("rule_failed", name, what, error));
      return unchecked(name, "the cost of this call is not known");
    }
  }

  async function demandsOf(call: RuleCall, place: Place) {
    const matching = compiled.filter(({ matchers }) => matchers.some((is) => is(call.tool.qualifiedName)));
    const found = await Promise.all(matching.map((named) => demandOf(named, call, place)));
    return {
      demands: found.filter((each): each is NamedDemand => "counter" in each && each.cost > 0),
      failed: found.filter((each): each is Over => "verdict" in each),
    };
  }

  function storeFailed(demands: readonly Named[], outcome: string, error: unknown): Over[] {
    return demands.map(({ name }) => {
      const what = `limits: the store that counts ${quote(name)} failed, so ${outcome}`;
      report(failureIssue("store_failed", name, what, error));
      return unchecked(name, "its count is out of reach");
    });
  }

  /** A thread's count also fails when its run is cancelled or must stop, and that is no verdict on the call. */
  function deniedFor(demands: readonly Named[], { signal }: Place, error: unknown): Over[] {
    if (signal?.aborted || ThreadError.isInstance(error)) throw error;
    return storeFailed(demands, "the call was denied", error);
  }

  /** This process's calls take turns, so that they need not contest each other. Safety does not depend on it. */
  const queues = new Map<unknown, Promise<unknown>>();
  function inTurn<T>(queue: unknown, work: () => Promise<T>): Promise<T> {
    const result = (queues.get(queue) ?? Promise.resolve()).then(work);
    const leave = () => queues.get(queue) === last && queues.delete(queue);
    const last: Promise<unknown> = result.then(leave, leave);
    queues.set(queue, last);
    return result;
  }

  /** A sweep lists every user's reservations, so it is made once in the shortest window. */
  const sweepMs = Math.min(
    ...compiled.map(({ limit }) => (limit.per === "thread" ? Infinity : WINDOW_MS[limit.per])),
  );
  let nextSweep = 0;
  async function sweepIfDue(): Promise<void> {
    if (!store || sweepMs === Infinity || Date.now() < nextSweep) return;
    nextSweep = Date.now() + sweepMs;
    await sweep(store).catch((error: unknown) =>
      report(failureIssue("store_failed", "limits", "limits: expired counts could not be deleted", error)),
    );
  }

  return {
    patterns: compiled.flatMap(({ patterns }) => patterns),

    async judge(call, place, attempt) {
      const { demands, failed } = await demandsOf(call, place);
      const judged = demands.map(async (demand): Promise<Over[]> => {
        try {
          const { fit, used } = await weigh(demand, digest(attempt?.id), await demand.counter.list());
          return fit === "no" ? [passed({ demand, used })] : [];
        } catch (error) {
          return deniedFor([demand], place, error);
        }
      });
      return [...failed, ...(await Promise.all(judged)).flat()];
    },

    async reserve(call, place, { id, approved }) {
      const { demands, failed } = await demandsOf(call, place);
      if (failed.length > 0) return { over: failed };
      const [first] = demands;
      if (!first) return { release: async () => undefined };
      await sweepIfDue();
      const wanted = demands.map((demand) =>
        demand.limit.over === "ask" && approved.includes(demand.name) ? { ...demand, max: Infinity } : demand,
      );
      try {
        const outcome = await inTurn(first.counter.queue, () => reserveAll(wanted, digest(id)));
        if ("short" in outcome) return { over: outcome.short.map(passed) };
        return {
          async release() {
            await outcome.release().catch((error: unknown) => {
              storeFailed(demands, "a call that had no effect still counts", error);
            });
          },
        };
      } catch (error) {
        return { over: deniedFor(demands, place, error) };
      }
    },
  };
}
