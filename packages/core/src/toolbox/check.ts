import type { Scope } from "../call/call.js";
import { judgeByOptions, subjectOf } from "../call/judge.js";
import { bind } from "../call/pipeline.js";
import { preparer } from "../call/prepare.js";
import { unknownIn } from "../call/resolve.js";
import type { Ledger } from "../policy/limits-counters.js";
import type { Check } from "./toolbox.js";

const NEW_THREAD: Ledger = { read: async () => [], append: async () => {} };

/** Judges a call as the first of a new thread. An unknown name or bad arguments throw, as they would in a call. */
export async function check(scope: Scope, name: string, args: unknown): Promise<Check> {
  const { settings, catalog, opened } = scope;
  const entry = catalog.entry(name);
  const hidden = catalog.hidden(name);
  if (hidden)
    return {
      verdict: "deny",
      reason: settings.policy.hiddenBy(hidden).reason,
      input: args as Check["input"],
    };
  if (!entry) throw unknownIn(scope, name);

  const prepared = await (await preparer(entry, opened, settings))(args);
  const subject = subjectOf(scope, bind(scope, entry.shown), prepared, opened);
  const { verdict, reason } = await judgeByOptions(scope, subject, {}, { thread: NEW_THREAD });
  const preview =
    verdict === "ask" || subject.isPreviewed()
      ? await subject.ruleCall.preview().catch(() => undefined)
      : undefined;
  return { verdict, ...(reason && { reason }), input: prepared.input, ...(preview && { preview }) };
}
