import type { Ledger } from "../policy/limits-counters.js";
import { CALLS_LOG, type Calls, type CallsEvent } from "./calls-log.js";

/** The record of some calls: those of a thread, or one that was made outside any. */
export interface Journal {
  /** Names the run that keeps it. */
  readonly run: string;
  /** As far as it has been loaded, with all that was noted since. */
  readonly calls: Calls;
  /** The calls whose writes are under way in this run. */
  readonly running: Set<string>;
  /** Reads it, if it has not been read. A run that means to `write` first makes sure that no other will. */
  load(purpose: "read" | "write"): Promise<void>;
  /** Takes effect at once, and is saved with the next commit. */
  note(...events: CallsEvent[]): void;
  commit(): Promise<void>;
  /** Commits the intent of a write. Throws unless this run alone may make it. */
  commitIntent(): Promise<void>;
  /** Drops what was noted of a call that turned out to need no record. False if some of it is saved already. */
  discard(call: string): boolean;
  /** What has been counted against the limits of the thread. */
  readonly ledger: Ledger;
}

/** The part that all journals share: the state, and the events that are not saved yet. */
export interface Draft {
  calls: Calls;
  unsaved: CallsEvent[];
  note(this: void, ...events: CallsEvent[]): void;
  discard(this: void, call: string): boolean;
  /** Goes on from a state that was just read. */
  rebase(calls: Calls): void;
}

export function createDraft(): Draft {
  const draft: Draft = {
    calls: CALLS_LOG.restore(undefined),
    unsaved: [],
    note(...events) {
      for (const event of events) CALLS_LOG.apply(draft.calls, event);
      draft.unsaved.push(...events);
    },
    discard(call) {
      if (!draft.unsaved.some((event) => event.type === "opened" && event.call === call)) return false;
      draft.unsaved = draft.unsaved.filter((event) => !("call" in event) || event.call !== call);
      draft.calls.byId.delete(call);
      draft.calls.steps.delete(call);
      return true;
    },
    rebase(calls) {
      draft.calls = draft.unsaved.reduce((state, event) => CALLS_LOG.apply(state, event), calls);
    },
  };
  return draft;
}

export function ledgerOf(journal: () => Journal): Ledger {
  return {
    read: () =>
      journal()
        .load("write")
        .then(() => journal().calls.spent),
    append(entry) {
      journal().note({ type: "spent", entry });
      return journal().commit();
    },
  };
}

/** For a run that cannot be resumed. It still keeps a retry from making a write twice. */
export function memoryJournal(): Journal {
  const draft = createDraft();
  const forget = async () => void (draft.unsaved = []);
  const { calls, note, discard } = draft;
  const journal: Journal = {
    run: "",
    calls,
    running: new Set(),
    note,
    discard,
    ledger: ledgerOf(() => journal),
    load: async () => {},
    commit: forget,
    commitIntent: forget,
  };
  return journal;
}
