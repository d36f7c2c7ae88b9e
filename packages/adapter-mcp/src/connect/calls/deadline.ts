import { ToolError } from "@namepack/core";
import { onAbort, untilAborted } from "@namepack/core/internal";

export interface Deadline {
  /** Aborts when the caller's signal does, or with a `timeout` error. */
  readonly signal: AbortSignal;
  /** Waits for a person, with the clock stopped. */
  readonly stopFor: <T>(work: () => Promise<T>) => Promise<T>;
  readonly end: () => void;
}

export function createDeadline(timeoutMs: number, outer: AbortSignal | undefined): Deadline {
  const controller = new AbortController();
  const stopListening = outer && onAbort(outer, () => controller.abort(outer.reason));
  function expire(): void {
    const message = `the MCP server did not answer within ${timeoutMs / 1000} s.`;
    controller.abort(new ToolError(message, { code: "timeout" }));
  }
  let timer = setTimeout(expire, timeoutMs);
  let startedAt = performance.now();
  let leftMs = timeoutMs;
  let stops = 0;
  return {
    signal: controller.signal,
    async stopFor(work) {
      if (stops++ === 0) leftMs -= performance.now() - startedAt;
      clearTimeout(timer);
      try {
        return await untilAborted(work(), controller.signal);
      } finally {
        startedAt = performance.now();
        if (--stops === 0) timer = setTimeout(expire, Math.max(leftMs, 0));
      }
    },
    end() {
      // This keeps a question that is answered late from starting the clock again.
      stops++;
      clearTimeout(timer);
      stopListening?.();
    },
  };
}
