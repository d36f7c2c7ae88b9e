import { digest } from "../tools/digest.js";
import type { CallEvent, CallState, Circumstances, Opening } from "./call-state.js";
import type { Pause } from "./durable.js";
import type { Journal } from "./journal.js";

/** One call's part of a journal. Nothing is noted of a call until it has something to remember. */
export interface CallRecord {
  readonly id: string;
  readonly journal: Journal;
  /** The pauses that release 0.1 raised in its step. */
  readonly earlierPauses: readonly Pause[];
  state(): CallState | undefined;
  /** The `idempotencyKey` of its first attempt. */
  key(): string;
  note(event: CallEvent): void;
  /** The name of the next step of this kind. A call that starts again from its top arrives at the same names. */
  nextStep(kind: string): string;
  recall(step: string): { readonly value: unknown } | undefined;
  keep(step: string, value: unknown): void;
  /** The record of a call with these arguments. A layer may send several, and a fork may change them. */
  about(tool: string, identity: () => string): CallRecord;
  /** Itself, and those that `about` has given. */
  all(): readonly CallRecord[];
}

export function callRecord(
  journal: Journal,
  id: string,
  given: Opening,
  earlierPauses: readonly Pause[] = [],
): CallRecord {
  let opening = given;
  /** Hashing long arguments is slow, and most reads are never recorded. */
  let firstIdentity: (() => string) | undefined;
  const counts = new Map<string, number>();
  const others = new Map<string, CallRecord>();
  const state = () => journal.calls.byId.get(id);
  const open = () => {
    if (state() && (state()?.identity || !firstIdentity)) return;
    journal.note({ type: "opened", call: id, identity: firstIdentity?.(), ...opening });
  };

  const record: CallRecord = {
    id,
    journal,
    earlierPauses,
    state,
    key: () => state()?.key ?? opening.key,
    all: () => [record, ...others.values()],
    note(event) {
      open();
      journal.note({ ...event, call: id });
    },
    nextStep(kind) {
      const count = counts.get(kind) ?? 0;
      counts.set(kind, count + 1);
      return `${kind} ${count}`;
    },
    recall(step) {
      const steps = journal.calls.steps.get(id);
      return steps?.has(step) ? { value: steps.get(step) } : undefined;
    },
    keep(name, value) {
      open();
      journal.note({ type: "step", call: id, name, value });
    },
    about(tool, identify) {
      const first = state()?.identity ?? firstIdentity?.();
      if (first === undefined || first === identify()) {
        opening = { ...opening, tool };
        firstIdentity = identify;
        return record;
      }
      const identity = identify();
      const parent = opening.parent ?? id;
      const other =
        others.get(identity) ??
        callRecord(journal, digest(id, identity), {
          ...opening,
          tool,
          identity,
          parent,
          key: digest(record.key(), identity),
        });
      others.set(identity, other);
      return other;
    },
  };
  return record;
}

/** What decides whether a write of this call may be sent again now. */
export function circumstancesOf(
  { idempotent, idempotencyWindowMs }: Pick<Circumstances, "idempotent" | "idempotencyWindowMs">,
  { journal }: CallRecord,
  input: string | undefined,
): Circumstances {
  return { run: journal.run, now: Date.now(), input, idempotent, idempotencyWindowMs };
}
