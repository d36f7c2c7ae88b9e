import { ToolError } from "../errors/tool-error.js";
import type { CompiledInput } from "../schema/compile-input.js";
import { parseInput } from "../schema/parse-arguments.js";
import { onAbort, untilAborted } from "./abort.js";
import { type CallOptions, startAttempt } from "./call-options.js";

export type Execute = (input: never, call: CallOptions) => unknown;

async function validateAndRun(compiled: CompiledInput, execute: Execute, args: unknown, call: CallOptions) {
  call.signal?.throwIfAborted();
  const parsed = call.attempt?.parsed;
  let input: unknown;
  if (parsed?.schema === compiled.published && parsed.args === args) input = parsed.input;
  else {
    input = parseInput(compiled, args);
    if (input instanceof Promise) {
      input = await input;
      call.signal?.throwIfAborted();
    }
  }
  return execute(input as never, forExecute(call));
}

/** A keyed call that is in no attempt yet starts one. */
function forExecute(call: CallOptions): CallOptions {
  return call.attempt || call.idempotencyKey === undefined ? call : { ...call, attempt: startAttempt() };
}

/** Validates and runs one call, and ends it at once if the caller cancels or `timeoutMs` passes. */
export function runTool(
  compiled: CompiledInput,
  execute: Execute,
  timeoutMs: number | undefined,
  input: unknown,
  call: CallOptions = {},
): Promise<unknown> {
  if (timeoutMs !== undefined) {
    return withTimeout(timeoutMs, call.signal, (signal) =>
      validateAndRun(compiled, execute, input, { ...call, signal }),
    );
  }
  const work = validateAndRun(compiled, execute, input, call);
  return call.signal ? untilAborted(work, call.signal) : work;
}

/**
 * Runs `work` under a signal that also aborts after `timeoutMs`, with a `timeout` error as its reason.
 * Fails with the reason as soon as the signal aborts, even if `work` takes no notice. It rejects by itself,
 * since `untilAborted` would put a listener on a new signal in every call.
 */
export function withTimeout<T>(
  timeoutMs: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
  message = `no result within ${timeoutMs} ms.`,
): Promise<T> {
  let stop: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<T>((resolve, reject) => {
    outer?.throwIfAborted();
    const controller = new AbortController();
    const abort = (reason: unknown): void => {
      controller.abort(reason);
      reject(reason);
    };
    stop = outer && onAbort(outer, () => abort(outer.reason));
    timer = setTimeout(() => abort(new ToolError(message, { code: "timeout" })), timeoutMs);
    work(controller.signal).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    stop?.();
  });
}
