import type { Report } from "../errors/report.js";
import type { ByteStore } from "../tools/host.js";
import type { CallOptions } from "../tools/tool.js";
import type { Storage } from "./kept.js";
import { type InTurn, createTurns } from "./large-files.js";
import { memoryStorage } from "./memory-storage.js";
import { type ResultStore, resultStore } from "./result-store.js";
import { sealedStorage } from "./sealed-storage.js";

const MEMORY_BYTES = 200e6;

export interface ResultOptions {
  /** A longer result is kept by reference. 40,000 by default; `Infinity` turns it off. */
  readonly maxResultChars?: number;
  /** The largest file that is kept. 50 MB by default; with 0, a result's files are left in it. */
  readonly maxFileBytes?: number;
  /** How long a reference works. A day by default. */
  readonly resultTtlMs?: number;
}

/** What fitting a result to its budget needs. */
export interface ResultSettings {
  readonly maxResultChars: number;
  readonly maxFileBytes: number;
  readonly report: Report;
  readonly inTurn: InTurn;
  /** The references of a call's user. */
  resultsOf(this: void, call: CallOptions): ResultStore;
}

/** What an application keeps outside a run is in memory, since it has no run's store. The run must find that too. */
function before(memory: Storage, stored: Storage): Storage {
  return {
    put: (user, kept) => stored.put(user, kept),
    get: async (user, reference) => (await memory.get(user, reference)) ?? stored.get(user, reference),
    delete: (user, reference) => memory.delete(user, reference).then(() => stored.delete(user, reference)),
  };
}

export function resultSettings(options: ResultOptions, report: Report): ResultSettings {
  const { maxResultChars = 40_000, maxFileBytes = 50e6, resultTtlMs = 86_400_000 } = options;
  const memory = memoryStorage(MEMORY_BYTES);
  const sealed = new WeakMap<ByteStore, Storage>();
  const storageIn = (store: ByteStore | undefined): Storage => {
    if (!store) return memory;
    if (!sealed.has(store)) sealed.set(store, before(memory, sealedStorage(store, resultTtlMs, report)));
    return sealed.get(store) as Storage;
  };
  return {
    maxResultChars,
    maxFileBytes,
    report,
    inTurn: createTurns(),
    resultsOf: ({ host, user }) => resultStore(storageIn(host?.store), user, resultTtlMs),
  };
}
