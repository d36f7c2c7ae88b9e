import { ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import { clip } from "@namepack/core/internal";
import { MiddlewareError, ToolInvocationError } from "langchain";
import { hasEndedRun, isBubbleUp } from "../langgraph/private-keys.js";
import { UnexpectedError } from "../publish/answer.js";
import { errorMessage } from "../publish/messages.js";

/** An interrupt, a command for a parent graph, a cancelled run, or another middleware stopping the run. */
export function mustPassThrough(error: unknown, signal: AbortSignal | undefined): boolean {
  // An error that has ended a run stopped a sub-agent, and is the tool's own.
  const stopsThisRun = MiddlewareError.isInstance(error) && !hasEndedRun(error);
  return isBubbleUp(error) || stopsThisRun || signal?.aborted === true;
}

/** An exception as the model reads it. LangChain's own wording for bad arguments holds a stack, with local paths. */
export function exceptionMessage(error: unknown, call: ToolCall): ToolMessage {
  if (error instanceof UnexpectedError) return errorMessage(error.original, call);
  const cause = ToolInvocationError.isInstance(error) ? error.toolError : error;
  return errorMessage(new Error(clip(cause instanceof Error ? cause.message : String(cause), 4_000)), call);
}

/** If `result` is the agent's own answer to a name that it does not know, the tools that it lists there. */
export function toolsListedForUnknownName(result: unknown, name: string): string[] | undefined {
  const opening = `Error: ${name} is not a valid tool, try one of [`;
  if (!ToolMessage.isInstance(result) || !result.text.startsWith(opening)) return undefined;
  return result.text.slice(opening.length).match(/[^\s,\]]+(?=[,\]])/g) ?? [];
}
