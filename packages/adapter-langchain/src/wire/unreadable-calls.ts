import { AIMessage, type AIMessageChunk, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { InvalidToolCall, ToolCall } from "@langchain/core/messages/tool";
import { ToolError } from "@namepack/core";
import { clip, isRecord } from "@namepack/core/internal";
import { errorMessage } from "../publish/messages.js";

/** The one argument of a call whose own were not JSON. It is stored in threads, hence the version. */
const UNREADABLE = "unreadable_json_v1";

export function isUnreadable({ args }: ToolCall): boolean {
  return isRecord(args) && UNREADABLE in args;
}

export function unreadableAnswer(call: Pick<ToolCall, "id" | "name">): ToolMessage {
  const message = "the arguments are not complete JSON, so nothing ran. Send one complete JSON object.";
  return errorMessage(new ToolError(message, { code: "invalid_input" }), call);
}

/** Under `streamEvents` version 3, they are among the content alone. */
function invalidCalls({ invalid_tool_calls: listed, content }: AIMessage): InvalidToolCall[] {
  const inContent = () =>
    typeof content === "string" ? [] : content.filter(({ type }) => type === "invalid_tool_call");
  return ((listed?.length ? listed : inContent()) as InvalidToolCall[]).filter(({ id, name }) => id && name);
}

/** No text at all means no arguments. */
function argumentsOf(text: string): Record<string, unknown> {
  try {
    const value: unknown = text.trim() === "" ? {} : JSON.parse(text);
    if (isRecord(value)) return value;
  } catch {
    // The call is answered with an error.
  }
  return { [UNREADABLE]: clip(text, 200) };
}

/**
 * A model's reply with every call that it tried to make. LangChain sets aside one whose arguments are not JSON,
 * which ends the run, and completes a streamed one that was cut short, which would run `{"cents": 5` for 500.
 */
export function withEveryCall(reply: AIMessage): AIMessage {
  const streamed = (reply as Partial<AIMessageChunk>).tool_call_chunks ?? [];
  const cut = new Map(
    streamed
      // OpenAI's custom tools take free text.
      .filter((chunk) => !("isCustomTool" in chunk && chunk.isCustomTool === true))
      .map(({ id, args }) => [id, argumentsOf(args ?? "")] as const)
      .filter(([, args]) => UNREADABLE in args),
  );
  const invalid = invalidCalls(reply);
  if (invalid.length === 0 && cut.size === 0) return reply;

  const calls = [
    ...(reply.tool_calls ?? []).map((call) => ({ ...call, args: cut.get(call.id) ?? call.args })),
    ...invalid.map(({ id, name = "", args }) => ({
      type: "tool_call" as const,
      id,
      name,
      args: argumentsOf(args ?? ""),
    })),
  ];
  const blocks = (content: Exclude<AIMessage["content"], string>) =>
    content.map((block) => {
      const call = /^(invalid_)?tool_call$/.test(block.type) && calls.find(({ id }) => id === block.id);
      return call ? { ...block, type: "tool_call", args: call.args, error: undefined } : block;
    });
  // A plain message, since a chunk would work its calls out again when a checkpoint gives it back.
  return new AIMessage({
    id: reply.id,
    name: reply.name,
    content: typeof reply.content === "string" ? reply.content : blocks(reply.content),
    tool_calls: calls,
    invalid_tool_calls: reply.invalid_tool_calls?.filter((call) => !invalid.includes(call)),
    additional_kwargs: reply.additional_kwargs,
    response_metadata: reply.response_metadata,
    usage_metadata: reply.usage_metadata,
  });
}

/** The history with each unreadable call among its reply's calls, and answered, or a provider would refuse it. */
export function withAnsweredCalls(messages: BaseMessage[]): BaseMessage[] {
  return messages.flatMap((message, at) => {
    const invalid = AIMessage.isInstance(message) ? invalidCalls(message) : [];
    if (invalid.length === 0) return [message];
    const answered = new Set(
      messages.slice(at).map((each) => ToolMessage.isInstance(each) && each.tool_call_id),
    );
    const open = invalid.filter(({ id = "" }) => !answered.has(id));
    return [
      withEveryCall(message as AIMessage),
      ...open.map(({ id, name = "" }) => unreadableAnswer({ id, name })),
    ];
  });
}
