import { ORIGIN, type WithOrigin, isRecord } from "@namepack/core/internal";

/** What an adopted server said, kept so that it can be served again unchanged. */
export interface McpOrigin {
  /** On a tool. */
  readonly outputSchema?: Record<string, unknown>;
  /** On the `ToolError` that an error result became. */
  readonly result?: { readonly content: readonly unknown[]; readonly structuredContent?: unknown };
}

export function withOrigin<Target extends object>(target: Target, mcp: McpOrigin): Target {
  return Object.defineProperty(target, ORIGIN, { value: { mcp } });
}

/** Other adapters keep notes in the same place, and those are not ours to read. */
export function originOf(target: object): McpOrigin {
  const note = (target as WithOrigin)[ORIGIN];
  return isRecord(note) && isRecord(note.mcp) ? note.mcp : {};
}
