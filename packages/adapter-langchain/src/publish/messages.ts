import { type ContentBlock, type MessageContent, ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import { type ContentPart, ToolError, type ToolResult, isToolResult } from "@namepack/core";
import { dataText, failureText, isFileLink, partText, shownParts } from "@namepack/core/adapter";
import { isRecord, wellFormed } from "@namepack/core/internal";
import { binaryOf, isTakenSomewhere } from "./media.js";

function blocksOf(part: ContentPart): ContentBlock[] {
  const binary = binaryOf(part);
  if (!binary || !isTakenSomewhere(binary.mimeType))
    return [{ type: "text", text: wellFormed(partText(part)) }];
  const block = { type: /^(image|audio)\//.exec(binary.mimeType)?.[1] ?? "file", ...binary };
  return part.type === "resource"
    ? [{ type: "text", text: `[resource ${part.resource.uri}]` }, block]
    : [block];
}

/** Text alone becomes one string, which is the only form that every client sends unchanged. */
export function contentOf(result: ToolResult): MessageContent {
  const blocks = shownParts(result).flatMap(blocksOf);
  return blocks.every((block) => block.type === "text")
    ? blocks.map((block) => block.text).join("\n")
    : blocks;
}

type Metadata = Record<string, unknown> | undefined;

/** Data always goes as text: LangChain would take a list of objects with a `type` for content blocks. */
export function resultMessage(
  output: unknown,
  call: Pick<ToolCall, "id" | "name">,
  metadata: Metadata,
): ToolMessage {
  const rich = isToolResult(output);
  // The middleware adds these files' contents to a request, so that no checkpoint holds them.
  const links = rich ? output.content.filter(isFileLink) : [];
  const files = links.map(({ uri, name, mimeType, size }) => ({ uri, name, mimeType, size }));
  return new ToolMessage({
    status: "success",
    content: rich ? contentOf(output) : wellFormed(dataText(output)),
    artifact: rich ? output.structured : undefined,
    tool_call_id: call.id ?? "",
    name: call.name,
    metadata: files.length > 0 ? { ...metadata, keptFiles: { version: 1, files } } : metadata,
  });
}

/** Its metadata has a `ToolError`'s `code` and HTTP `status`, for other middleware to act on. */
export function errorMessage(
  error: Error,
  call: Pick<ToolCall, "id" | "name">,
  metadata?: Metadata,
  content = failureText(call.name, error),
): ToolMessage {
  const facts = ToolError.isInstance(error) && {
    code: error.code,
    ...(error.status && { status: error.status }),
  };
  return new ToolMessage({
    status: "error",
    content,
    tool_call_id: call.id ?? "",
    name: call.name,
    metadata: facts ? { ...metadata, ...facts } : metadata,
  });
}

/** A `Command`'s own messages, or nothing for any other answer. */
export function messagesIn(answer: unknown): unknown[] {
  const update: unknown = isRecord(answer) && answer.update;
  return isRecord(update) && Array.isArray(update.messages) ? update.messages : [];
}

/** A copy of a `Command` with the message that answers `call` changed. */
export function withOwnMessage(
  command: object,
  call: ToolCall,
  change: (message: ToolMessage) => ToolMessage,
): object {
  const messages = messagesIn(command).map((message) =>
    ToolMessage.isInstance(message) && message.tool_call_id === call.id ? change(message) : message,
  );
  return messages.length > 0
    ? cloneWith(command, { update: { ...Reflect.get(command, "update"), messages } })
    : command;
}

/** An answer with a line for the model after its content. Its artifact stays as it is. */
export function withNote(answer: unknown, note: string | undefined, call: ToolCall | undefined): unknown {
  if (!note || !call || !isRecord(answer)) return answer;
  const noted = (message: ToolMessage) => {
    const { content } = message;
    return cloneWith(message, {
      content:
        typeof content === "string" ? `${content}\n${note}` : [...content, { type: "text", text: note }],
    });
  };
  return ToolMessage.isInstance(answer) ? noted(answer) : withOwnMessage(answer, call, noted);
}

/** A copy of a message or a `Command` with some fields changed, of the same class and with all else kept. */
export function cloneWith<T extends object>(original: T, changes: Record<string, unknown>): T {
  const copy = Object.assign(Object.create(Object.getPrototypeOf(original)), original, changes);
  // A message is stored and traced from the arguments that it was made with.
  if ("lc_kwargs" in original) copy.lc_kwargs = { ...(original.lc_kwargs as object), ...changes };
  return copy;
}
