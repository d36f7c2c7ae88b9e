import type { CallRecord } from "../durable/call-record.js";
import { failureIssue } from "../errors/report.js";
import { ThreadError } from "../errors/thread-error.js";
import { ToolError } from "../errors/tool-error.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { CallEnd, CallEvent } from "../toolbox/options.js";
import type { CallOptions } from "../tools/call-options.js";
import type { Call, Settings, Trail } from "./call.js";
import { stopsRun } from "./outcome.js";
import type { Runtime } from "./runtime.js";

const announced = new WeakSet<CallRecord>();

function origin({ user, callId, host }: CallOptions) {
  return { user, callId, thread: host?.thread, time: new Date() };
}

/** Tells `onDecision` of a call, once, and not again on resume. Says whether the hook took it. */
export async function announce(
  call: Call,
  tool: QualifiedTool,
  record: CallRecord,
  isCleared: boolean,
): Promise<boolean> {
  const { options, report } = call.scope.settings;
  const { input, ruling } = call.trail;
  const state = record.state();
  if (
    !options.onDecision ||
    !ruling ||
    announced.has(record) ||
    (state?.isAnnounced && (isCleared || ruling.decision))
  )
    return true;
  try {
    await options.onDecision({ ...origin(call.options), tool, input, decision: undefined, ...ruling });
  } catch (error) {
    const outcome = isCleared && !tool.readOnly ? ", so it did not run" : "";
    report(
      failureIssue(
        "hook_failed",
        "onDecision",
        `onDecision failed for ${tool.qualifiedName}${outcome}`,
        error,
      ),
    );
    return false;
  }
  announced.add(record);
  if (state?.approval || (isCleared && !tool.readOnly)) record.note({ type: "announced" });
  return true;
}

/** How an attempt that threw has ended. */
export function endOf(error: unknown, { ruling }: Trail, runtime: Runtime): CallEnd {
  if (ThreadError.isInstance(error)) return "refused";
  if (stopsRun(error, runtime)) return "waiting";
  const code = ToolError.isInstance(error) ? error.code : undefined;
  return code === "denied" || (code === "unknown_tool" && ruling) ? "denied" : "failed";
}

/** Tells `onCall` how an attempt ended. */
export async function logAttempt(
  { options, report }: Settings,
  call: CallOptions,
  { tool, input, ruling, hasWritten }: Trail,
  event: Pick<CallEvent, "name" | "end" | "error">,
): Promise<void> {
  try {
    await options.onCall?.({
      ...origin(call),
      tool,
      input,
      ...ruling,
      ...event,
      error: event.end === "waiting" ? undefined : event.error,
      mayHaveWritten: hasWritten === true,
    });
  } catch (error) {
    report(failureIssue("hook_failed", "onCall", `onCall failed for ${event.name}`, error));
  }
}
