import { afterCutOff } from "../errors/doubt.js";
import { argumentExcess } from "../schema/parse-arguments.js";
import type { QualifiedTool } from "../surface/surface.js";
import { digest, randomKey } from "../tools/digest.js";
import { isPause } from "../tools/host.js";
import type { CallOptions } from "../tools/tool.js";
import { type HeldVerdict, openSteps } from "./checkpointed-call.js";
import type { Verdict } from "./options.js";
import { stricter } from "../policy/rules.js";
import type { Settings } from "./settings.js";
import { type StoredCall, openEntry } from "./stored-call.js";
import { writeMarker } from "./write-mark.js";

/** What is known of one call across its pauses, kills and resumes. */
export interface CallRecord {
  /** False if another user started it. */
  readonly isOwn: boolean;
  readonly wasSignIn: boolean;
  /** Records a verdict, and gives the stricter of it and the one that was recorded before. */
  judged(identity: string, verdict: Verdict, tool: QualifiedTool): Promise<HeldVerdict>;
  /** Notes that a person is being asked, and says whether one has been before. */
  asking(): Promise<boolean>;
  /** Does something once, and not again on resume. */
  firstTime(what: string, work: () => Promise<void>): Promise<void>;
  /** Runs the tool, unless it is a write that may have been made already. */
  runOnce(tool: QualifiedTool, identity: string, run: (key: string) => Promise<unknown>): Promise<unknown>;
  /** Runs the rest of the call, and records how it ended. */
  settle<T>(work: () => Promise<T>): Promise<T>;
  /** Ends a call that was not let in. */
  release(): void;
}

const counts = new WeakMap<object, Map<string, number>>();

/** A call that a tool makes with its own options gets a key of its own, even beside an identical one. */
function keyOf({ idempotencyKey, attempt }: CallOptions, name: string, args: unknown): string {
  if (idempotencyKey === undefined || !attempt) return idempotencyKey ?? randomKey();
  const seen = counts.get(attempt) ?? new Map<string, number>();
  const call = digest(idempotencyKey, name, argumentExcess(args, true) ?? args);
  counts.set(attempt, seen.set(call, (seen.get(call) ?? 0) + 1));
  return digest(call, seen.get(call));
}

/**
 * A call is recorded in two places. The run's own steps hold its owner and verdicts, and need no store.
 * The store's entry holds the marks of its writes, and what must outlast the steps, which `updateState` loses.
 */
export async function openRecord(
  settings: Settings,
  call: CallOptions,
  name: string,
  args: unknown,
): Promise<CallRecord> {
  const { replay, resumable = call.idempotencyKey !== undefined } = call.host ?? {};
  const key = keyOf(call, name, args);
  const owner = digest(call.user);
  const anchor = call.attempt ? undefined : replay?.anchor;
  /** Such a call finds its entry again even when it comes with another key, user or arguments. */
  const isAnchored = anchor !== undefined;
  const id = resumable ? (anchor ?? digest(call.user, key, name)) : undefined;
  const blank: StoredCall = { version: 1, owner, key, marks: {} };

  const steps = await openSteps(replay);
  const entry = await openEntry(settings, call, name, id, blank);
  const startAnew = () => Object.assign(entry, { stored: blank, isSaved: false });
  // A call that had ended, and comes again under another key, was replayed on purpose.
  // But one that shares its node also comes again when `updateState` restarts the node for another call's sake.
  const hadEnded = entry.stored.settled === true && entry.stored.key !== key;
  if (hadEnded && !replay?.sharesNode) startAnew();

  const wasSignIn = (steps.found?.signIn ?? entry.stored.signIn) === true;
  const marker = writeMarker(entry, settings.instance, call);
  const done = new Map<string, Promise<unknown>>();
  const release = () => steps.close(entry.stored.owner);
  let firstIdentity: string | undefined;

  return {
    isOwn: (steps.found?.owner ?? entry.stored.owner) === owner,
    wasSignIn,
    release,

    async judged(identity, given, tool) {
      // No rule judges a sign-in, and what answers for it changes once it has worked.
      if (wasSignIn) return { verdict: "allow", isNew: false };
      const isFirst = firstIdentity === undefined;
      firstIdentity ??= identity;
      let verdict = given;
      // Where the steps are lost, only the entry knows what a person was shown.
      if (isAnchored && isFirst && entry.stored.identity !== undefined) {
        if (entry.stored.identity !== identity) {
          if (!hadEnded) return { verdict: "changed", isNew: false };
          startAnew();
        }
        if (entry.stored.asked) verdict = stricter(verdict, "ask");
      }
      entry.stored.identity = firstIdentity;
      if (tool.origin?.signIn) entry.stored.signIn = true;
      return steps.hold({ version: 1, owner, identity, verdict, signIn: entry.stored.signIn });
    },

    async asking() {
      // The entry knows only of the first identity.
      if (steps.judgedCount() !== 1) return false;
      if (entry.stored.asked) return isAnchored;
      entry.stored.asked = true;
      await entry.save();
      return false;
    },

    async firstTime(what, work) {
      const step = async () => (await work(), { version: 1 });
      if (!done.has(what)) done.set(what, replay ? replay.step("namepack_decided", step) : step());
      await done.get(what);
    },

    async runOnce({ readOnly, idempotent }, identity, run) {
      call.signal?.throwIfAborted();
      const ownKey = identity === firstIdentity ? entry.stored.key : digest(entry.stored.key, identity);
      return readOnly ? run(ownKey) : marker.write(identity, idempotent === true, () => run(ownKey));
    },

    async settle(work) {
      const [outcome] = await Promise.allSettled([work()]);
      release();
      const threw = outcome.status === "rejected";
      const paused = threw && isPause(outcome.reason);
      const hasNews = paused || (entry.isSaved && (isAnchored || threw));
      // Once a run is cancelled, its resume may already be writing the same entry.
      if (hasNews && !call.signal?.aborted) {
        entry.stored.settled = paused ? undefined : true;
        await entry.save();
      }
      if (threw) throw marker.wasCutOff() ? afterCutOff(outcome.reason) : outcome.reason;
      return outcome.value;
    },
  };
}
