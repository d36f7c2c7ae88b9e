import type { Counter, Reservation } from "./limits-counters.js";

// A byte store has no atomic operation. So a call saves its reservation first, and only then adds up all that it
// can see. Of two rivals, the later to look sees the other, so they never pass `max` together. If they see each
// other, both withdraw, and try again after a random wait.

/** What one call wants of one limit. */
export interface Demand {
  readonly counter: Counter;
  readonly cost: number;
  /** `Infinity` for a limit that a person has waived. */
  readonly max: number;
}

export interface Shortfall<D> {
  readonly demand: D;
  readonly used: number;
}

const MAX_TRIES = 10;
const waitAfter = (tries: number): number => Math.random() * Math.min(10 * 2 ** tries, 500);

/** Attempts at one call count once. Rounding keeps 0.1 + 0.2 within 0.3. */
function totalOf(reservations: readonly Pick<Reservation, "call" | "cost">[]): number {
  const costs = new Map<string, number>();
  for (const { call, cost } of reservations) costs.set(call, Math.max(cost, costs.get(call) ?? 0));
  let total = 0;
  for (const cost of costs.values()) total += cost;
  return Number.isInteger(total) ? total : Number(total.toPrecision(13));
}

/** Whether the call fits beside `others`, surely does not, or would if some pending reservation were withdrawn. */
export async function weigh(
  { counter, cost, max }: Demand,
  call: string,
  others: readonly Reservation[],
): Promise<{ readonly fit: "yes" | "no" | "contested"; readonly used: number }> {
  const used = totalOf(others.filter((other) => other.call !== call));
  if (totalOf([...others, { call, cost }]) <= max) return { fit: "yes", used };
  const confirmed = await counter.confirmedOf(others);
  const total = totalOf([...confirmed, { call, cost }]);
  // An earlier attempt already holds this call's share.
  if (total === totalOf(confirmed)) return { fit: "yes", used };
  return { fit: total > max ? "no" : "contested", used };
}

/** Waits for all of them even if one fails, so that nothing is saved after it has been withdrawn. */
async function all<T>(work: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** Reserves every demand, or none. It throws if a store fails. */
export async function reserveAll<D extends Demand>(
  demands: readonly D[],
  call: string,
): Promise<{ readonly short: Shortfall<D>[] } | { readonly release: () => Promise<unknown> }> {
  for (let tries = 1; ; tries++) {
    const held = demands.map((demand) => ({ demand, own: demand.counter.create(call, demand.cost) }));
    const release = () => all(held.map(({ demand, own }) => demand.counter.remove(own)));
    let weighed;
    try {
      weighed = await all(
        held.map(async ({ demand, own }) => {
          await demand.counter.save(own, "pending");
          const listed = await demand.counter.list();
          const others = listed.filter(({ key }) => key !== own.key);
          if (others.length === listed.length) throw new Error("It does not list what was just saved in it.");
          return { demand, ...(await weigh(demand, call, others)) };
        }),
      );
      if (weighed.every(({ fit }) => fit === "yes")) {
        await all(held.map(({ demand, own }) => demand.counter.save(own, "confirmed")));
        return { release };
      }
    } catch (error) {
      await release().catch(() => undefined);
      throw error;
    }
    await release();
    const short = weighed.filter(({ fit }) => (tries < MAX_TRIES ? fit === "no" : fit !== "yes"));
    if (short.length > 0) return { short };
    await new Promise((resolve) => setTimeout(resolve, waitAfter(tries)));
  }
}
