import { type CallRecord, circumstancesOf } from "../durable/call-record.js";
import { type Failure, type WritePlan, planWrite } from "../durable/call-state.js";
import { clip } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { Clearance } from "./authorize.js";
import type { Call } from "./call.js";
import { stopsRun } from "./outcome.js";
import type { Prepared } from "./prepare.js";

export const ALREADY_MADE = "This call was already made, and succeeded. Its result was not kept.";
const SHOWN_ARGUMENTS = 300;

export function planFor(tool: QualifiedTool, record: CallRecord, prepared: Prepared): WritePlan {
  if (record.journal.running.has(record.id)) return "refuse";
  const { write } = record.state() ?? {};
  // After a person's edit, it is the edit that is sent again, and not these arguments.
  const input = write?.identity === prepared.identity() ? prepared.inputIdentity() : write?.input;
  return planWrite(write, circumstancesOf(tool, record, input));
}

/** What a write answers that is not made again, since an earlier attempt has been. */
export function replay(plan: WritePlan, record: CallRecord): unknown {
  const { message = "", ...facts } = record.state()?.write?.failure ?? {};
  if (plan === "replay_success") return ALREADY_MADE;
  if (plan === "replay_failure") throw new ToolError(message, { ...facts, effect: "none" });
  throw new ToolError(
    "an earlier attempt at this call was cut off after it had started. It was not run again.",
    { effect: "unknown" },
  );
}

function failureOf({ message, code, status }: ToolError): Failure {
  return { message: clip(message, 2_000), code, status };
}

/** Makes a write between the record of its intent and the record of its end. */
export async function executeWrite(
  call: Call,
  record: CallRecord,
  clearance: Clearance,
  run: () => Promise<unknown>,
): Promise<unknown> {
  const { prepared, key, resends } = clearance;
  const { journal, id } = record;
  const { signal } = call.options;
  const end = (status: "paused" | "failed" | "unknown" | "done", failure?: Failure) =>
    record.note({ type: "ended", run: journal.run, status, failure });

  const intent = {
    run: journal.run,
    at: resends?.write.at ?? Date.now(),
    key,
    identity: prepared.identity(),
    input: prepared.inputIdentity(),
    shown: clip(
      JSON.stringify(prepared.args, (_, value) => (typeof value === "bigint" ? `${value}` : value)),
      SHOWN_ARGUMENTS,
    ),
    reply: call.request.reply?.id,
    position: call.runtime.durable?.position(),
  };
  let hasStarted = false;
  journal.running.add(id);
  try {
    record.note({ type: "started", intent });
    await journal.commitIntent();
    signal?.throwIfAborted();
    hasStarted = call.trail.hasWritten = true;
    const result = await run();
    end("done");
    // The key is spent, for every earlier call that was sent under it.
    for (const [call, { write }] of resends ? journal.calls.byId : [])
      if (call !== id && write?.key === key) journal.note({ type: "acknowledged", call });
    return result;
  } catch (error) {
    // A tool's own pause is no cut-off: it has agreed to start again from its top.
    if (!hasStarted || stopsRun(error, call.runtime)) end("paused");
    else if (ToolError.isInstance(error) && error.effect === "none" && !signal?.aborted)
      end("failed", failureOf(error));
    else end("unknown");
    if (record.state()?.write?.status !== "unknown") await clearance.release();
    throw error;
  } finally {
    journal.running.delete(id);
  }
}
