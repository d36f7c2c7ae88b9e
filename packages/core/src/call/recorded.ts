import { RUN_NAME } from "../code/run-tool.js";
import { type Failure, mayHaveHappened } from "../durable/call-state.js";
import { failureIssue } from "../errors/report.js";
import { ThreadError } from "../errors/thread-error.js";
import { type Effect, ToolError, withEffect } from "../errors/tool-error.js";
import { digest } from "../tools/digest.js";
import { type ToolResult, isToolResult, toolResult } from "../tools/tool-result.js";
import type { Call } from "./call.js";
import { stopsRun } from "./outcome.js";

/** How a call that wrote ended, as it left the layers and the budget, so that a replay can end the same way. */
interface SavedOutcome {
  /** A digest of the name and the arguments. */
  readonly request: string;
  readonly note?: string;
  readonly data?: unknown;
  readonly rich?: ToolResult;
  readonly error?: Failure & { readonly effect: Effect };
}

const MAX_SAVED_CHARS = 100_000;

function savedOutcome(
  { request, trail, runtime }: Call,
  end: { result: unknown } | { error: ToolError },
): SavedOutcome | undefined {
  const base = { request: digest(request.name, request.args), note: trail.note };
  if ("error" in end) {
    const { message, code, status, effect } = end.error;
    return { ...base, error: { message, code, status, effect } };
  }
  const { result } = end;
  if (runtime.isInstruction?.(result)) return undefined;
  try {
    const json = JSON.stringify({ ...base, [isToolResult(result) ? "rich" : "data"]: result });
    return json.length <= MAX_SAVED_CHARS ? JSON.parse(json) : undefined;
  } catch {
    // What is not JSON cannot be kept, and a replay then only says that the call was made.
    return undefined;
  }
}

/** What this very call gave when it ended in an earlier attempt, if that was saved. Throws if it failed. */
export function earlierResult({ record, request, trail }: Call): { readonly result: unknown } | undefined {
  const saved = record.state()?.outcome as SavedOutcome | undefined;
  if (!saved || saved.request !== digest(request.name, request.args)) return undefined;
  trail.isReplay = true;
  trail.note = saved.note;
  if (saved.error) throw new ToolError(saved.error.message, saved.error);
  return { result: saved.rich ? toolResult(saved.rich) : saved.data };
}

/** Runs the rest of a call, and saves what a resume or a replay will need. */
export async function recorded(call: Call, work: () => Promise<unknown>): Promise<unknown> {
  const { record, runtime, trail, options, scope } = call;
  const { journal } = record;
  const [ended] = await Promise.allSettled([work()]);
  const error: unknown = ended.status === "rejected" ? ended.reason : undefined;
  if (stopsRun(error, runtime)) call.stop ??= { error };
  const writes = record.all().flatMap((each) => each.state()?.write ?? []);
  if (writes.length > 0) trail.hasWritten = writes.some(mayHaveHappened);

  if (call.stop) {
    // A pause that was not saved could never be answered, so that failure ends the run.
    if (!ThreadError.isInstance(call.stop.error)) await journal.commit();
    else if (record.state()?.write) await journal.commit().catch(() => {});
    throw call.stop.error;
  }

  const failure = ToolError.isInstance(error) && trail.hasWritten ? withEffect(error, "unknown") : error;
  if (!options.signal?.aborted) {
    const isScript = call.request.name === RUN_NAME;
    const end =
      ended.status === "fulfilled"
        ? { result: ended.value }
        : isScript && ToolError.isInstance(failure) && { error: failure };
    const canRecur = runtime.run !== undefined || options.idempotencyKey !== undefined;
    const outcome =
      end && canRecur && trail.hasWritten && !trail.isReplay ? savedOutcome(call, end) : undefined;
    for (const each of record.all()) {
      const state = each.state();
      if (!state || (!state.approval && !state.write && journal.discard(each.id))) continue;
      if (ended.status === "rejected" && state.write?.status === "done") each.note({ type: "unreported" });
      if (!state.isFinished || outcome)
        each.note({ type: "finished", outcome: each === record ? outcome : undefined });
    }
  }
  if (record.all().some((each) => each.state())) {
    // The call has ended by now, and the model must hear how.
    await journal.commit().catch((cause: unknown) => {
      if (!trail.hasWritten && options.signal?.aborted) return;
      scope.settings.report(
        failureIssue("record_failed", call.request.name, "The end of a call was not recorded", cause),
      );
    });
  }
  if (ended.status === "rejected") throw failure;
  return ended.value;
}
