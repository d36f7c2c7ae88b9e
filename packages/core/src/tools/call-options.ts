import type { ParsedInput } from "../schema/parse-arguments.js";
import type { Host } from "./host.js";

export interface Progress {
  readonly progress?: number;
  readonly total?: number;
  readonly message?: string;
}

/** One run of a tool. A tool that makes several requests derives their keys from the call's key and these counts. */
export interface Attempt {
  /** How often this attempt has already asked about `what`: 0 the first time. */
  count(what: string): number;
  /** The arguments as a toolbox validated them. The tool does not validate those very ones a second time. */
  readonly parsed?: ParsedInput;
}

export function startAttempt(parsed?: ParsedInput): Attempt {
  let counts: Map<string, number> | undefined;
  return {
    parsed,
    count(what) {
      const count = (counts ??= new Map()).get(what) ?? 0;
      counts.set(what, count + 1);
      return count;
    },
  };
}

export interface CallOptions<Context = unknown> {
  readonly signal?: AbortSignal;
  /** The model's id for this call. */
  readonly callId?: string;
  /** The application's value for this run, such as who the user is. No model sees it. */
  readonly context?: Context;
  /** Who the call is for. A toolbox sets it from `context`, whatever the caller gave. */
  readonly user?: string;
  /** The same for every attempt at one call, across a resume and across processes. */
  readonly idempotencyKey?: string;
  /** This run of the tool, as opposed to an earlier one under the same `idempotencyKey`. */
  readonly attempt?: Attempt;
  /** Set by a toolbox, which keeps a result's files by reference up to this size. */
  readonly maxFileBytes?: number;
  /** Tells whoever watches the run how far the tool is. */
  readonly progress?: (update: Progress) => void;
  /** What the framework or application that makes the call can do for it. */
  readonly host?: Host;
}
