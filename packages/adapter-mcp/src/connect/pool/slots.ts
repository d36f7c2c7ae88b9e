import type { Lease, Upstream } from "../upstream/upstream.js";

/** A queue has stalled if no slot has changed hands for this long, or for the longer time while a server starts. */
const STALL_MS = 500;
const STALL_WHILE_STARTING_MS = 3000;

export interface SlotRequest {
  readonly upstream: Upstream;
  /** The same for every user of one server. */
  readonly server: string;
  /** Connections that are no one user's are the application's own, and have no share to keep to. */
  readonly user: string | undefined;
  /** Called once if the queue stops moving. The request stays in it. */
  readonly onStall: () => void;
}

interface Slot extends SlotRequest {
  state: "starting" | "open" | "closing";
  /** When it was asked for, and then when it was granted. */
  since: number;
  /** The connection that is being closed to make room for it. */
  evicted?: Slot;
}

export interface Slots {
  readonly acquire: (request: SlotRequest, signal: AbortSignal) => Promise<Lease>;
  /** To be called when a holder becomes idle, since someone may be waiting for its slot. */
  readonly onIdle: () => void;
  /** All that hold a slot, or wait for one. */
  readonly upstreams: () => Upstream[];
}

function counter<Key>(keys: readonly Key[]) {
  const counts = new Map<Key, number>();
  const of = (key: Key): number => counts.get(key) ?? 0;
  const add = (key: Key, amount = 1): number => of((counts.set(key, of(key) + amount), key));
  for (const key of keys) add(key);
  return { of, add };
}

/**
 * At most `max` connections. When all are taken, a newcomer closes one that is idle.
 * - A user's share is a tenth of the slots. Past it, they close only their own connections, one at a time, or those
 *   of someone who has more. A tenth is never theirs, so that their calls cannot fill the pool.
 * - The starts of one server get at most half of the slots, so that one that hangs cannot shut out the others.
 */
export function createSlots(max: number): Slots {
  const share = Math.ceil(max / 10);
  const maxForOne = Math.ceil(max * 0.9);
  const held = new Set<Slot>();
  const waiting = new Map<Slot, () => void>();
  const excess = (user: string | undefined, count: number) =>
    user === undefined ? 0 : Math.max(0, count - share);

  /** Of those that `user` may close: the one whose owner is furthest past their share, then the longest idle. */
  function victimFor(user: string | undefined, countOf: (user: string | undefined) => number) {
    const isPastShare = excess(user, countOf(user) + 1) > 0;
    if (isPastShare && [...held].some((slot) => slot.user === user && slot.state !== "open"))
      return undefined;
    const mayClose = (slot: Slot) =>
      !isPastShare || slot.user === user || excess(slot.user, countOf(slot.user) - 1) > countOf(user) - share;
    const idle = [...held].flatMap((slot) => {
      const since = slot.upstream.idleSince;
      if (since === undefined || slot.state !== "open" || !mayClose(slot)) return [];
      return [{ slot, since, excess: excess(slot.user, countOf(slot.user)) }];
    });
    return idle.sort((a, b) => b.excess - a.excess || a.since - b.since)[0]?.slot;
  }

  /** In the order of asking, but what would take a user past their share comes after everyone else's. */
  function queue(): Slot[] {
    const wanted = counter([...held].map(({ user }) => user));
    const ranked = [...waiting.keys()].map((slot) => ({
      slot,
      rank: excess(slot.user, wanted.add(slot.user)),
    }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ slot }) => slot);
  }

  function advance(): void {
    if (waiting.size === 0) return;
    const users = counter([...held].map(({ user }) => user));
    const starts = counter([...held].filter(({ state }) => state === "starting").map(({ server }) => server));
    const blocked = new Set<string | undefined>();
    for (const slot of queue()) {
      const { user, server } = slot;
      if (blocked.has(user) || starts.add(server) > Math.ceil(max / 2)) continue;
      if (held.size < max && (user === undefined || users.of(user) < maxForOne)) {
        held.add(slot);
        waiting.get(slot)?.();
      } else if (!slot.evicted || !held.has(slot.evicted)) {
        slot.evicted = victimFor(user, users.of);
        if (slot.evicted) {
          slot.evicted.state = "closing";
          users.add(slot.evicted.user, -1);
          slot.evicted.upstream.evict();
        } else blocked.add(user);
      }
      users.add(user);
    }
  }

  function hasStalled({ user, since }: Slot): boolean {
    const own = [...held].filter((slot) => slot.user === user);
    const awaited = excess(user, own.length + 1) > 0 ? own : [...held];
    const movedAt = awaited.reduce((last, slot) => Math.max(last, slot.since), since);
    const isStarting = awaited.some(({ state }) => state !== "open");
    return performance.now() - movedAt >= (isStarting ? STALL_WHILE_STARTING_MS : STALL_MS);
  }

  function leaseOf(slot: Slot): Lease {
    return {
      started() {
        slot.state = "open";
        advance();
      },
      release() {
        held.delete(slot);
        advance();
      },
    };
  }

  return {
    acquire: (request, signal) =>
      new Promise((resolve, reject) => {
        const slot: Slot = { ...request, state: "starting", since: performance.now() };
        const watch = setInterval(() => {
          if (!hasStalled(slot)) return;
          clearInterval(watch);
          request.onStall();
        }, STALL_MS / 4);
        const leaveQueue = () => (clearInterval(watch), waiting.delete(slot));
        signal.addEventListener("abort", () => leaveQueue() && reject(signal.reason), { once: true });
        waiting.set(slot, () => {
          leaveQueue();
          slot.since = performance.now();
          slot.evicted = undefined;
          resolve(leaseOf(slot));
        });
        advance();
      }),
    onIdle: advance,
    upstreams: () => [...held, ...waiting.keys()].map(({ upstream }) => upstream),
  };
}
