import { ThreadError } from "../errors/thread-error.js";
import { ToolError, failureText, unexpectedError } from "../errors/tool-error.js";
import type { Host } from "../tools/host.js";
import type { Trail } from "./call.js";
import type { Runtime } from "./runtime.js";
import type { Outcome, ToolCall } from "./session.js";

type OnError = NonNullable<Runtime["onError"]>;

const logError: OnError = (error, { name }) => console.error(`namepack: ${name} threw:`, error);

const hostPauses = new WeakSet<object>();

/** An application's own `host.pause`, whose exception is then known for a pause. */
export function watchedPause(host: Host | undefined): Host["pause"] {
  const pause = host?.pause?.bind(host);
  return (
    pause &&
    (async (request, options) => {
      try {
        return await pause(request, options);
      } catch (error) {
        if (error instanceof Object) hostPauses.add(error);
        throw error;
      }
    })
  );
}

/** Whether an exception ends the run, or pauses it, and is no failure of the call. */
export function stopsRun(error: unknown, { isInterrupt }: Runtime): boolean {
  return ThreadError.isInstance(error) || isInterrupt?.(error) === true || hostPauses.has(error as object);
}

/** Turns whatever a call gives or throws into what a model may read of it. */
export async function outcomeOf(
  { name, options }: ToolCall,
  runtime: Runtime,
  work: (trail: Trail) => Promise<unknown>,
  onError: OnError = logError,
): Promise<Outcome> {
  const trail: Trail = {};
  try {
    const result = await work(trail);
    return { tool: trail.tool, result, ...(trail.note && { note: trail.note }) };
  } catch (thrown) {
    if (stopsRun(thrown, runtime)) throw thrown;
    options?.signal?.throwIfAborted();
    const { note, hasWritten } = trail;
    // A hidden tool is as unknown as any other.
    const tool =
      ToolError.isInstance(thrown) && thrown.code === "unknown_tool" && !trail.input ? undefined : trail.tool;
    const isUnexpected = !ToolError.isInstance(thrown);
    if (isUnexpected) (runtime.onError ?? onError)(thrown, { name, callId: options?.callId ?? "" });
    const error = isUnexpected ? unexpectedError(thrown, hasWritten ? "unknown" : "none") : thrown;
    const text = failureText(name, error, tool?.readOnly);
    return { tool, error, isUnexpected, text: note ? `${text}\n${note}` : text };
  }
}
