import { RUN_NAME } from "../code/run-tool.js";
import { type CallRecord, callRecord } from "../durable/call-record.js";
import type { EarlierTask, SavedStep } from "../durable/durable.js";
import type { Journal } from "../durable/journal.js";
import { migrateCall } from "../durable/migrate.js";
import { ToolError } from "../errors/tool-error.js";
import type { CallOptions } from "../tools/call-options.js";
import { digest } from "../tools/digest.js";
import type { Settings } from "./call.js";
import type { Target } from "./resolve.js";
import type { Runtime } from "./runtime.js";

/** How a call is known to its journal. */
export interface CallName {
  readonly id: string;
  readonly key: string;
  /** Whether a later attempt can come under the same id. */
  readonly canRecur: boolean;
  /** The record of the call that makes this one. */
  readonly parent?: string | undefined;
  /** For a call that another makes: its tasks, if release 0.1 had begun it. */
  readonly earlier?: SavedStep | undefined;
}

export interface OpenedRecord {
  readonly record: CallRecord;
  /** For a script of release 0.1, where each of its calls left its tasks. */
  readonly inner: readonly SavedStep[];
}

/** Reads what is known of a call. A write first makes sure that its run is the only one on the thread. */
export async function openRecord(
  settings: Settings,
  journal: Journal,
  { id, key, canRecur, parent, earlier }: CallName,
  { name, entry, isBuiltin }: Target,
  options: CallOptions,
  { durable, run, fault }: Runtime,
): Promise<OpenedRecord> {
  const isWrite = !isBuiltin && !entry?.tool.readOnly;
  if (fault && isWrite && entry) throw fault;
  if (durable || isWrite) await journal.load(isWrite && entry ? "write" : "read");

  let step: SavedStep | undefined;
  let inner: readonly EarlierTask[] = [];
  const mayBeOld = !journal.calls.byId.has(id) && (durable ? durable.resumed : !run && canRecur && isWrite);
  if (mayBeOld) {
    step = parent === undefined ? await durable?.savedStep() : earlier;
    const { callId, user, host } = options;
    const store = isWrite || name === RUN_NAME ? host?.store : undefined;
    const text = (reference: string) => settings.resultsOf(options).text(reference);
    const migrated = await migrateCall({ id, callId, name, key, user, isWrite, step, store, text }).catch(
      (cause: unknown) => {
        throw new ToolError(
          "what an earlier run recorded of this call could not be read, so it was not run.",
          { effect: "unknown", cause },
        );
      },
    );
    if (migrated) journal.note(...migrated.events);
    inner = migrated?.inner ?? [];
  }
  const record = callRecord(
    journal,
    id,
    { owner: digest(options.user), key, tool: name, parent },
    step?.pauses,
  );
  return { record, inner: inner.map((task) => ({ ...(step as SavedStep), task })) };
}
