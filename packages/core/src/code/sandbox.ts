export interface Script {
  /** The body of an async function, as a model wrote it: perhaps fenced, or inside that function. */
  readonly code: string;
  /** The qualified names that the script sees when it lists `tools`. It may still ask for any name. */
  readonly tools: readonly string[];
  /** A 32-bit integer that decides what `Math.random` gives. */
  readonly seed: number;
  /** What the script's clock shows until the first answer, in milliseconds since 1970. */
  readonly now: number;
  /** The user or the session that it runs for, so that a sandbox can give each a share of its capacity. */
  readonly owner?: string;
  readonly signal?: AbortSignal;
}

export interface ScriptCall {
  /** `<pack>__<tool>`, as the script spelled it. */
  readonly name: string;
  /** The arguments, as JSON. */
  readonly args: string;
}

export interface ScriptAnswer {
  /** What the script's clock shows from here on. */
  readonly now: number;
  /** What the call gives, as JSON. */
  readonly json?: string;
  /** What the call throws instead. */
  readonly error?: { readonly message: string; readonly code: string; readonly status?: number };
}

export interface ScriptEnd {
  readonly logs: readonly string[];
  /** What the script returned, as JSON. */
  readonly json?: string;
  /** Why it failed. `code` is that of a call's error which it did not catch, or `timeout`. */
  readonly error?: { readonly message: string; readonly line?: number; readonly code?: string };
}

/** Runs a model's script, and hands its calls back. It makes none itself, and knows nothing of policy. */
export interface Sandbox {
  /**
   * Yields whenever the script waits, with the calls that it has newly asked for, if any. `next(answer)`
   * answers the oldest call that has no answer, and `return()` drops the script. The same script with
   * the same answers must ask for the same calls. It throws only if `signal` aborts or the sandbox breaks.
   */
  run(script: Script): AsyncGenerator<readonly ScriptCall[], ScriptEnd, ScriptAnswer>;
}
