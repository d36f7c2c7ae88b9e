import { wellFormed } from "../wire/well-formed.js";
import { brand, isBranded } from "./brand.js";

export type ToolErrorCode =
  "unknown_tool" | "invalid_input" | "unauthorized" | "timeout" | "denied" | "failed";

export type Effect = "none" | "unknown";

export interface ToolErrorOptions {
  /** Defaults to `failed`. */
  readonly code?: ToolErrorCode;
  /** Whether the call may have changed something. Defaults to `unknown` for the code `timeout`, and else to `none`. */
  readonly effect?: Effect;
  /** The HTTP status, where there was one. */
  readonly status?: number;
  readonly cause?: unknown;
  /** Qualified names that the caller may have meant. */
  readonly suggestions?: readonly string[];
  /** The MCP error result that this stands for, which `createMcpServer` gives back unchanged. */
  readonly origin?: { readonly mcp?: object };
}

const MARK = Symbol.for("namepack.ToolError");

/** A call that failed. Its message is shown to the model, so it holds no secret, path or stack. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly code: ToolErrorCode;
  readonly effect: Effect;
  readonly status: number | undefined;
  readonly suggestions: readonly string[];
  declare readonly origin?: ToolErrorOptions["origin"];

  constructor(message: string, options: ToolErrorOptions = {}) {
    super(message, options.cause === undefined ? undefined : { cause: options.cause });
    this.code = options.code ?? "failed";
    this.effect = options.effect ?? (this.code === "timeout" ? "unknown" : "none");
    this.status = options.status;
    this.suggestions = options.suggestions ?? [];
    // Not enumerable, so that logging the error does not print a whole result.
    if (options.origin) Object.defineProperty(this, "origin", { value: options.origin });
    brand(this, MARK);
  }

  /** Like `instanceof`, but also true for an error from another copy of this package. */
  static isInstance(error: unknown): error is ToolError {
    return isBranded(error, MARK);
  }
}

/** A copy that says otherwise of its effect. It has no `origin`, which an MCP server would give in place of the text. */
export function withEffect(error: ToolError, effect: Effect): ToolError {
  const { message, code, status, cause, suggestions } = error;
  return error.effect === effect
    ? error
    : new ToolError(message, { code, effect, status, cause, suggestions });
}

/** Stands in for an exception that is not a `ToolError`, whose message may hold a secret or a path. */
export function unexpectedError(cause: unknown, effect: Effect): ToolError {
  return new ToolError("an unexpected error occurred.", { effect, cause });
}

export const UNKNOWN_EFFECT = "The call may have taken effect, so check before you repeat it.";

/** What a model reads of a failed call. Most providers carry no error flag, so the text says it. */
export function failureText(name: string, error: Error, isReadOnly = false): string {
  const { code, effect } = ToolError.isInstance(error) ? error : {};
  const text =
    code === "unknown_tool" ? `Error: ${error.message}` : `Error: ${name} failed: ${error.message}`;
  return wellFormed(effect === "unknown" && !isReadOnly ? `${text}\n${UNKNOWN_EFFECT}` : text);
}
