import type { Lease, Upstream } from "../upstream/upstream.js";

/** A queue has stalled if no slot has changed hands for this long, or for the longer time while a server starts. */
const STALL_MS = 500;
const STALL_WHILE_STARTING_MS = 3000;
/** A handshake costs the event loop milliseconds, so a user opens this many at once, and then one each interval. */
const BURST = 10;
const INTERVAL_MS = 100;

export interface SlotRequest {
  readonly upstream: Upstream;
  /** The same for every user of one server. */
  readonly server: string;
  /** Connections that are no one user's are the application's own, and have no share to keep to. */
  readonly user: string | undefined;
  /** Called if the queue stops moving. The request stays in it. */
  readonly onStall: () => void;
}

interface Slot extends SlotRequest {
  state: "starting" | "open" | "closing";
  /** When it was asked for, and then when it was granted. */
  since: number;
  /** The connection that is being closed to make room for it. */
  evicted?: Slot;
}

/** One user's connections, and their requests for more. */
interface Lane {
  readonly user: string | undefined;
  readonly held: Set<Slot>;
  /** In the order of asking, each with the way to grant it. */
  readonly waiting: Map<Slot, () => void>;
  /** When the connections that it has opened will have been paid for, at one for each interval. */
  paidAt: number;
}

export interface Slots {
  readonly acquire: (request: SlotRequest, signal: AbortSignal) => Promise<Lease>;
  /** To be called when a holder becomes idle, since someone may be waiting for its slot. */
  readonly onIdle: () => void;
  /** All that hold a slot, or wait for one. */
  readonly upstreams: () => Upstream[];
}

/**
 * At most `max` connections. When all are taken, a newcomer closes one that is idle.
 * - A user's share is a tenth of the slots. Past it, they close only their own connections, one at a time, or those
 *   of someone who has more. A tenth is never theirs, so that their calls cannot fill the pool.
 * - A user's new connections are paced, so that their handshakes cannot take the event loop.
 * - The starts of one server get at most half of the slots, so that one that hangs cannot shut out the others.
 */
export function createSlots(max: number): Slots {
  const share = Math.ceil(max / 10);
  const maxForOne = Math.ceil(max * 0.9);
  const held = new Set<Slot>();
  const lanes = new Map<string | undefined, Lane>();
  /** The lanes that have requests, in the order in which they began to wait. */
  const queued = new Set<Lane>();
  let ticker: NodeJS.Timeout | undefined;

  const excess = (user: string | undefined, count: number) =>
    user === undefined ? 0 : Math.max(0, count - share);
  const countOf = (user: string | undefined) => lanes.get(user)?.held.size ?? 0;
  const isPastShare = ({ user, held: own }: Lane) => excess(user, own.size + 1) > 0;

  /** Of those that a lane may close: the one whose owner is furthest past their share, then the longest idle. */
  function victimFor(lane: Lane): Slot | undefined {
    if (isPastShare(lane) && [...lane.waiting.keys()].some(isMakingRoom)) return undefined;
    const mayClose = ({ user }: Slot) =>
      !isPastShare(lane) || user === lane.user || excess(user, countOf(user) - 1) > lane.held.size - share;
    const idle = [...held].flatMap((slot) => {
      const since = slot.upstream.idleSince;
      if (since === undefined || slot.state !== "open" || !mayClose(slot)) return [];
      return [{ slot, since, excess: excess(slot.user, countOf(slot.user)) }];
    });
    return idle.sort((a, b) => b.excess - a.excess || a.since - b.since)[0]?.slot;
  }

  function isMakingRoom({ evicted }: Slot): boolean {
    return evicted !== undefined && held.has(evicted);
  }

  /** Grants a lane what it can have now, and closes connections for the rest. `starts` counts those of each server. */
  function serve(lane: Lane, starts: Map<string, number>, isWithinShare: boolean): void {
    let claims = 0;
    for (const [slot, grant] of lane.waiting) {
      const isPaced = lane.user !== undefined && lane.paidAt - performance.now() > (BURST - 1) * INTERVAL_MS;
      if (isPaced || (isWithinShare && excess(lane.user, lane.held.size + claims + 1) > 0)) return;
      const started = starts.get(slot.server) ?? 0;
      if (started >= max / 2) continue;
      if (held.size < max && (lane.user === undefined || lane.held.size < maxForOne)) grant();
      else if (isWithinShare || isPastShare(lane)) {
        if (!isMakingRoom(slot)) slot.evicted = victimFor(lane);
        if (!slot.evicted) return;
        if (slot.evicted.state === "open") slot.evicted.upstream.evict();
        slot.evicted.state = "closing";
        claims++;
      } else return;
      starts.set(slot.server, started + 1);
    }
  }

  /** What would take a user past their share comes after everyone else's. */
  function advance(): void {
    if (queued.size === 0) return;
    const starts = new Map<string, number>();
    for (const { server, state } of held)
      if (state === "starting") starts.set(server, (starts.get(server) ?? 0) + 1);
    for (const lane of queued) serve(lane, starts, true);
    for (const lane of queued) if (lane.user !== undefined) serve(lane, starts, false);
  }

  function reportStalls(lane: Lane): void {
    const awaited = [...(isPastShare(lane) ? lane.held : held)];
    const patience = awaited.some(({ state }) => state !== "open") ? STALL_WHILE_STARTING_MS : STALL_MS;
    const limit = performance.now() - patience;
    if (awaited.some(({ since }) => since > limit) || lane.paidAt > performance.now()) return;
    for (const { since, onStall } of lane.waiting.keys()) if (since <= limit) onStall();
  }

  function tick(): void {
    advance();
    for (const lane of queued) reportStalls(lane);
    if (queued.size > 0) return;
    clearInterval(ticker);
    ticker = undefined;
  }

  function forgetIfUnused(lane: Lane): void {
    if (lane.held.size + lane.waiting.size > 0 || lanes.get(lane.user) !== lane) return;
    const owedMs = lane.paidAt - performance.now();
    if (owedMs > 0) setTimeout(forgetIfUnused, owedMs, lane).unref();
    else lanes.delete(lane.user);
  }

  function lease(lane: Lane, slot: Slot): Lease {
    held.add(slot);
    lane.held.add(slot);
    slot.since = performance.now();
    slot.evicted = undefined;
    if (lane.user !== undefined) lane.paidAt = Math.max(lane.paidAt, slot.since) + INTERVAL_MS;
    return {
      started() {
        slot.state = "open";
        advance();
      },
      release() {
        held.delete(slot);
        lane.held.delete(slot);
        forgetIfUnused(lane);
        advance();
      },
    };
  }

  const acquire: Slots["acquire"] = (request, signal) =>
    new Promise((resolve, reject) => {
      const { user } = request;
      const lane: Lane = lanes.get(user) ?? { user, held: new Set(), waiting: new Map(), paidAt: 0 };
      const slot: Slot = { ...request, state: "starting", since: performance.now() };
      function leaveQueue(): void {
        signal.removeEventListener("abort", giveUp);
        lane.waiting.delete(slot);
        if (lane.waiting.size === 0) queued.delete(lane);
      }
      function giveUp(): void {
        leaveQueue();
        forgetIfUnused(lane);
        reject(signal.reason);
      }
      signal.addEventListener("abort", giveUp);
      lane.waiting.set(slot, () => {
        leaveQueue();
        resolve(lease(lane, slot));
      });
      lanes.set(user, lane);
      queued.add(lane);
      advance();
      // Each request has a timer of its own, which keeps the process alive for as long as it waits.
      if (queued.size > 0) ticker ??= setInterval(tick, INTERVAL_MS).unref();
    });

  return {
    acquire,
    onIdle: advance,
    upstreams: () =>
      [...held, ...[...queued].flatMap(({ waiting }) => [...waiting.keys()])].map(({ upstream }) => upstream),
  };
}
