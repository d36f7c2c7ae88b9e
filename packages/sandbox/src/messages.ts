import type { ScriptAnswer, ScriptCall, ScriptEnd } from "@namepack/core";

/** What a worker is started with. */
export interface Limits {
  readonly timeoutMs: number;
  readonly memoryBytes: number;
  readonly maxCalls: number;
}

export interface Start {
  readonly code: string;
  /** Qualified names, joined by spaces: one string crosses to a thread far faster than a list. */
  readonly tools: string;
  readonly seed: number;
  readonly now: number;
}

/** The two threads take turns: a worker gives one `Turn` for each request, and runs nothing in between. */
export type Request = Start | ScriptAnswer;

export interface Turn {
  readonly calls: readonly ScriptCall[];
  readonly logs: readonly string[];
  /** How long the script has run, over all its turns. */
  readonly spentMs: number;
  readonly end?: Omit<ScriptEnd, "logs">;
  /** The script passed a limit, and the thread has ended itself to stop it. */
  readonly quit?: true;
}
