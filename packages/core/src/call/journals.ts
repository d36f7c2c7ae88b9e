import { type Journal, memoryJournal } from "../durable/journal.js";
import type { Call } from "./call.js";
import type { CallName } from "./open-record.js";

const ofRuns = new WeakMap<object, Journal>();

/** Runs `work` with the journal that a call belongs in: its thread's, its run's, the store's, or one of its own. */
export function withJournal<T>(
  { scope, runtime: { run }, request, options, thread }: Omit<Call, "record">,
  { id, canRecur }: CallName,
  work: (journal: Journal) => Promise<T>,
): Promise<T> {
  if (thread)
    return thread.hold(
      () => work(thread.journal),
      () => "unknown",
      options.signal,
    );
  if (run) {
    if (!ofRuns.has(run)) ofRuns.set(run, memoryJournal());
    return work(ofRuns.get(run) as Journal);
  }
  // A model may repeat a write whose effect is unknown, so its calls share a record even where no thread is named.
  const shared = options.host?.thread ?? (request.reply && scope.id);
  if (!canRecur && shared === undefined) return work(memoryJournal());
  const host = { store: options.host?.store, thread: shared };
  return scope.settings.withJournal(canRecur ? id : undefined, { user: options.user, host }, work);
}
