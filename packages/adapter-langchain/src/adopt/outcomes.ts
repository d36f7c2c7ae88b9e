import { ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import { ToolError, toolResult } from "@namepack/core";
import { dataText, failureText, isRecord } from "@namepack/core/internal";
import { changed } from "../publish/messages.js";
import { isBlockList, partOf } from "./content-blocks.js";
import type { Outcome } from "./run-original.js";

type Metadata = Record<string, unknown> | undefined;

/** A message that the tool made itself, under the qualified name, and saying so if it is a failure. */
function requalified(message: ToolMessage, name: string, metadata: Metadata): ToolMessage {
  const changes: Record<string, unknown> = { name, metadata: { ...metadata, ...message.metadata } };
  if (message.status === "error" && !/^error\b/i.test(message.text)) {
    const { content } = message;
    const text = failureText(name, new Error(typeof content === "string" ? content : ""));
    changes.content = typeof content === "string" ? text : [{ type: "text", text }, ...content];
  }
  return changed(message, changes);
}

/** What a LangChain run gets from an adopted tool: all that the original gave, under the qualified name. */
export function answerInLangChain(outcome: Outcome, call: ToolCall, metadata: Metadata): object {
  if ("content" in outcome) {
    const { content, artifact } = outcome;
    return new ToolMessage({
      status: "success",
      content: isBlockList(content) ? content : content === undefined ? "" : dataText(content),
      artifact,
      tool_call_id: call.id ?? "",
      name: call.name,
      metadata,
    });
  }
  const { direct } = outcome;
  if (ToolMessage.isInstance(direct)) return requalified(direct, call.name, metadata);
  const update: unknown = Reflect.get(direct, "update");
  if (!isRecord(update) || !Array.isArray(update.messages)) return direct;
  const messages = update.messages.map((message) =>
    ToolMessage.isInstance(message) && message.tool_call_id === call.id
      ? requalified(message, call.name, metadata)
      : message,
  );
  return changed(direct, { update: { ...update, messages } });
}

/** What any other caller gets: data, a `toolResult` or a `ToolError`, as from every tool. */
export function answerElsewhere(outcome: Outcome): unknown {
  if ("direct" in outcome) {
    const { direct } = outcome;
    if (!ToolMessage.isInstance(direct)) {
      throw new ToolError(
        "the tool ran, but answered with a Command, which only a LangGraph run can carry out.",
      );
    }
    if (direct.status === "error") throw new ToolError(direct.text);
    return answerElsewhere({ content: direct.content, artifact: direct.artifact });
  }
  const { content, artifact } = outcome;
  // The MCP adapters give an empty list where there is no artifact.
  const structured = Array.isArray(artifact) && artifact.length === 0 ? undefined : artifact;
  if (isBlockList(content)) return toolResult({ content: content.map(partOf), structured });
  return structured === undefined
    ? content
    : toolResult({ content: [{ type: "text", text: dataText(content) }], structured });
}
