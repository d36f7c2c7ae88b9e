import { isRecord } from "../schema/json-schema.js";
import { randomKey } from "../tools/digest.js";
import type { ByteStore } from "../tools/host.js";
import { isAmount } from "./limits-options.js";

/** A thread's own records, which go when the thread is deleted. */
export interface Ledger {
  read(): Promise<readonly unknown[]>;
  append(entry: unknown): Promise<void>;
}

/** One attempt's share of a limit. Attempts at one call have the same `call`. */
export interface Reservation {
  readonly key: string;
  readonly call: string;
  readonly cost: number;
}

/** The reservations of one limit, for one user. */
export interface Counter {
  /** The same for all counters whose reservations are best made in turn. */
  readonly queue: unknown;
  create(call: string, cost: number): Reservation;
  /** A reservation is pending while its maker looks for rivals, and may still be withdrawn. */
  save(reservation: Reservation, state: "pending" | "confirmed"): Promise<void>;
  remove(reservation: Reservation): Promise<void>;
  /** All that count now, pending or not. */
  list(): Promise<Reservation[]>;
  confirmedOf(reservations: readonly Reservation[]): Promise<Reservation[]>;
}

/** Keys are flat, since `LocalFileStore` lists none that has a slash. */
const PREFIX = "namepack-limit-1_";
/** A reservation that is pending for longer was left by a process that died. It counts, and nobody waits for it. */
const PENDING_MS = 10_000;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A key says all that a sum needs, so that a count takes one listing. */
function parseKey(key: string): Reservation & { readonly expires: number } {
  const [, , expires, cost, call = ""] = key.split("_");
  return { key, call, cost: Number(cost), expires: Number(expires) };
}

async function keysOf(store: ByteStore, prefix: string): Promise<ReturnType<typeof parseKey>[]> {
  const keys = new Set<string>();
  for await (const key of store.yieldKeys?.(prefix) ?? []) if (key.startsWith(prefix)) keys.add(key);
  return Array.from(keys, parseKey);
}

/** Deletes the expired reservations of every limit and user. */
export async function sweep(store: ByteStore): Promise<void> {
  const now = Date.now();
  const expired = (await keysOf(store, PREFIX)).filter(({ expires }) => expires <= now);
  if (expired.length > 0) await store.mdelete?.(expired.map(({ key }) => key));
}

export function storeCounter(store: ByteStore, bucket: string, windowMs: number): Counter {
  const prefix = `${PREFIX}${bucket}_`;
  return {
    queue: bucket,
    create(call, cost) {
      const fields = [Date.now() + windowMs, String(cost).replace("+", ""), call, randomKey().slice(0, 12)];
      return { key: prefix + fields.join("_"), call, cost };
    },
    save: ({ key }, state) => store.mset([[key, encoder.encode(state)]]),
    remove: async ({ key }) => store.mdelete?.([key]),
    async list() {
      const now = Date.now();
      return (await keysOf(store, prefix)).filter(({ expires }) => expires > now);
    },
    async confirmedOf(reservations) {
      const since = Date.now() + windowMs - PENDING_MS;
      const recent = reservations.filter(({ key }) => parseKey(key).expires > since);
      const states = recent.length > 0 ? await store.mget(recent.map(({ key }) => key)) : [];
      const open = new Set(recent.filter((_, at) => decoder.decode(states[at]) !== "confirmed"));
      return reservations.filter((reservation) => !open.has(reservation));
    },
  };
}

type State = "pending" | "confirmed" | "removed";
type Entry = Reservation & { readonly version: 1; readonly bucket: string; readonly state: State };

export function threadCounter(ledger: Ledger, bucket: string): Counter {
  const append = ({ key, call, cost }: Reservation, state: State) =>
    ledger.append({ version: 1, bucket, key, call, cost, state } satisfies Entry);
  const read = async (): Promise<Entry[]> => {
    const entries = (await ledger.read()).filter((entry) => isRecord(entry) && entry.bucket === bucket);
    if ((entries as Entry[]).every(({ version, cost }) => version === 1 && isAmount(cost)))
      return entries as Entry[];
    throw new Error("The thread has a count that is not of version 1. Upgrade namepack.");
  };
  const keysIn = (entries: readonly Entry[], wanted: State) =>
    new Set(entries.filter(({ state }) => state === wanted).map(({ key }) => key));
  return {
    queue: ledger,
    create: (call, cost) => ({ key: randomKey().slice(0, 12), call, cost }),
    save: append,
    remove: (reservation) => append(reservation, "removed"),
    async list() {
      const entries = await read();
      const removed = keysIn(entries, "removed");
      return entries.filter(({ key, state }) => state === "pending" && !removed.has(key));
    },
    async confirmedOf(reservations) {
      const confirmed = keysIn(await read(), "confirmed");
      return reservations.filter(({ key }) => confirmed.has(key));
    },
  };
}
