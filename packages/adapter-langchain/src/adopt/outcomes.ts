import { ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import { ToolError, toolResult } from "@namepack/core";
import { dataText, failureText } from "@namepack/core/adapter";
import { cloneWith, messagesIn, resultMessage, withOwnMessage } from "../publish/messages.js";
import { isBlockList, partOf, sendableBlocks } from "./content-blocks.js";
import type { OpenRun } from "./open-run.js";
import type { Outcome } from "./run-original.js";

type Metadata = Record<string, unknown> | undefined;

/** A message that the tool made itself, under the qualified name, and saying so if it is a failure. */
function requalified(message: ToolMessage, name: string, metadata: Metadata): ToolMessage {
  const changes: Record<string, unknown> = { name, metadata: { ...metadata, ...message.metadata } };
  const content = typeof message.content === "string" ? message.content : sendableBlocks(message.content);
  changes.content = content;
  if (message.status === "error" && !/^error\b/i.test(message.text)) {
    const text = failureText(name, new Error(typeof content === "string" ? content : ""));
    changes.content = typeof content === "string" ? text : [{ type: "text", text }, ...content];
  }
  return cloneWith(message, changes);
}

/** What a LangChain run gets from an adopted tool: all that the original gave, under the qualified name. */
function answerInLangChain(outcome: Outcome, call: ToolCall, metadata: Metadata): object {
  if ("content" in outcome) {
    const { content, artifact } = outcome;
    return new ToolMessage({
      status: "success",
      content: isBlockList(content)
        ? sendableBlocks(content)
        : content === undefined
          ? ""
          : dataText(content),
      artifact,
      tool_call_id: call.id ?? "",
      name: call.name,
      metadata,
    });
  }
  const { direct } = outcome;
  if (ToolMessage.isInstance(direct)) return requalified(direct, call.name, metadata);
  return withOwnMessage(direct, call, (message) => requalified(message, call.name, metadata));
}

/** The result, or the `ToolError`, that wrappers and layers see in a LangChain run: the same as anywhere else. */
export function standInFor(outcome: Outcome, callId: string | undefined): unknown {
  if (!("direct" in outcome)) return toCoreResult(outcome);
  const { direct } = outcome;
  if (ToolMessage.isInstance(direct))
    return direct.status === "error" ? new ToolError(direct.text) : toCoreResult(outcome);
  const own = messagesIn(direct).find(
    (each): each is ToolMessage => ToolMessage.isInstance(each) && each.tool_call_id === callId,
  );
  return toCoreResult({ content: own?.content ?? "", artifact: own?.artifact });
}

/**
 * What the original itself gave, if `output` is what stood in for it, so that nothing is lost in translation.
 * A `Command` is still carried out when a layer or the budget has changed its result.
 */
export function originalAnswer(
  open: OpenRun | undefined,
  output: unknown,
  call: ToolCall | undefined,
  metadata: Metadata,
): { answer: unknown } | undefined {
  if (!open?.last) return undefined;
  const { outcome, standIn } = open.last;
  const direct = "direct" in outcome ? outcome.direct : undefined;
  if (Object.is(output, standIn)) {
    if (call) return { answer: answerInLangChain(outcome, call, metadata) };
    return { answer: "content" in outcome ? outcome.content : direct };
  }
  if (!call || !direct || ToolMessage.isInstance(direct) || ToolError.isInstance(output)) return undefined;
  return { answer: withOwnMessage(direct, call, () => resultMessage(output, call, metadata)) };
}

/** What any other caller gets: data, a `toolResult` or a `ToolError`, as from every tool. */
export function toCoreResult(outcome: Outcome): unknown {
  if ("direct" in outcome) {
    const { direct } = outcome;
    if (!ToolMessage.isInstance(direct)) {
      throw new ToolError(
        "the tool ran, but answered with a Command, which only a LangGraph run can carry out.",
      );
    }
    if (direct.status === "error") throw new ToolError(direct.text);
    return toCoreResult({ content: direct.content, artifact: direct.artifact });
  }
  const { content, artifact } = outcome;
  // The MCP adapters give an empty list where there is no artifact.
  const structured = Array.isArray(artifact) && artifact.length === 0 ? undefined : artifact;
  if (isBlockList(content)) return toolResult({ content: content.map(partOf), structured });
  return structured === undefined
    ? content
    : toolResult({ content: [{ type: "text", text: dataText(content) }], structured });
}
