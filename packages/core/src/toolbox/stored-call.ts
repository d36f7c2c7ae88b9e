import type { CallOptions } from "../tools/tool.js";
import { failureIssue } from "../errors/report.js";
import type { Settings } from "./settings.js";

/** What the store holds of one call. It outlasts what a checkpoint loses to `updateState`, or to a kill. */
export interface StoredCall {
  readonly version: 1;
  readonly owner: string;
  /** The call's first `idempotencyKey`. */
  readonly key: string;
  identity?: string;
  signIn?: true;
  /** A person has been asked about it. */
  asked?: true;
  /** By identity: `started`, `paused` by the tool itself, or `failed` and the execution or toolbox in which it did. */
  readonly marks: Record<string, string>;
  settled?: true;
}

/** One call's entry in the store. A failure of the store is reported and kept here, and never thrown. */
export interface CallEntry {
  /** What an earlier attempt left, or else what `blank` was. Change it, and then `save`. */
  stored: StoredCall;
  /** Whether the store holds this call. */
  isSaved: boolean;
  failure?: { readonly error: unknown };
  save(): Promise<void>;
}

/** A call with no `id` can never be resumed, so its entry stays in memory. */
export async function openEntry(
  settings: Settings,
  call: CallOptions,
  name: string,
  id: string | undefined,
  blank: StoredCall,
): Promise<CallEntry> {
  const store = settings.recordsOf(call);
  const key = `namepack/1/call/${id}`;
  const useStore = async (work: () => Promise<void>): Promise<void> => {
    // What could not be read must not be overwritten.
    if (id === undefined || entry.failure) return;
    try {
      await work();
    } catch (error) {
      entry.failure = { error };
      settings.report(failureIssue("store_failed", "store", `The store failed in a call of ${name}`, error));
    }
  };
  const entry: CallEntry = {
    stored: blank,
    isSaved: false,
    save: () =>
      useStore(() => {
        entry.isSaved = true;
        return store.mset([[key, new TextEncoder().encode(JSON.stringify(entry.stored))]]);
      }),
  };

  await useStore(async () => {
    const [bytes] = await store.mget([key]);
    if (!bytes) return;
    entry.stored = JSON.parse(new TextDecoder().decode(bytes)) as StoredCall;
    entry.isSaved = true;
  });
  return entry;
}
