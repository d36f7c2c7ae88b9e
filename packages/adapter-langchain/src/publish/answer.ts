import type { ToolCall } from "@langchain/core/messages/tool";
import { ToolError, isToolResult } from "@namepack/core";
import { type Outcome, failureText } from "@namepack/core/adapter";
import type { OpenRun } from "../adopt/open-run.js";
import { originalAnswer } from "../adopt/outcomes.js";
import { isDirectOutput } from "../langgraph/private-keys.js";
import { contentOf, errorMessage, resultMessage, withNote } from "./messages.js";

type Metadata = Record<string, unknown> | undefined;

/**
 * Is thrown in place of a tool's own exception, which is its `cause`. A retry middleware needs an exception, and
 * LangChain shows a model the message of any that is left over.
 */
export class UnexpectedError extends ToolError {
  constructor(
    text: string,
    readonly original: ToolError,
  ) {
    super(text.replace(/^Error: /, ""), original);
  }
}

/** What LangChain gets of a call. Given a tool call that is a message, and given bare arguments the result. */
export function answerOf(
  outcome: Outcome,
  call: ToolCall | undefined,
  open: OpenRun | undefined,
  metadata: Metadata,
): unknown {
  if ("error" in outcome) {
    const { error, text, isUnexpected } = outcome;
    if (isUnexpected) throw !call || open ? error.cause : new UnexpectedError(text, error);
    const original = originalAnswer(open, error, call, metadata);
    if (original) return original.answer;
    if (!call) throw error;
    return errorMessage(error, call, metadata, text);
  }
  const { result, note } = outcome;
  const original = originalAnswer(open, result, call, metadata);
  if (original || isDirectOutput(result)) return withNote(original ? original.answer : result, note, call);
  if (!call) return isToolResult(result) ? contentOf(result) : result;
  try {
    return withNote(resultMessage(result, call, metadata), note, call);
  } catch (error) {
    if (!ToolError.isInstance(error)) throw error;
    return errorMessage(error, call, metadata, failureText(call.name, error, outcome.tool?.readOnly));
  }
}
