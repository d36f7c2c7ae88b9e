import { type AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import type { Session } from "@namepack/core/adapter";
import { callId } from "../langgraph/graph-node.js";
import type { ToolView } from "./tool-views.js";

interface Unanswered {
  readonly reply: AIMessage;
  readonly call: ToolCall;
  readonly id: string | undefined;
  readonly name: string;
  readonly args: unknown;
}

/** By id, the reply whose result stands before it in the thread. */
function earlyResults(messages: readonly BaseMessage[]): Map<string, BaseMessage> {
  const early = new Map<string, BaseMessage>();
  const [called, results] = [new Set<string>(), new Set<string>()];
  for (const message of messages) {
    if (message.type === "tool") results.add((message as ToolMessage).tool_call_id);
    for (const { id = "" } of (message as AIMessage).tool_calls ?? []) {
      if (results.has(id) && !called.has(id)) early.set(id, message);
      called.add(id);
    }
  }
  return early;
}

/** The calls that have no result before the next reply: a new message, a cancel or a crash came first. */
export function unansweredIn({ node }: ToolView, messages: readonly BaseMessage[]): Unanswered[] {
  const found: Unanswered[] = [];
  const early = earlyResults(messages);
  let answered: string[] = [];
  for (const message of messages.toReversed()) {
    if (message.type === "tool") answered.push((message as ToolMessage).tool_call_id);
    if (message.type !== "ai") continue;
    const reply = message as AIMessage;
    const open = (reply.tool_calls ?? []).filter(
      ({ id }) => id && !answered.includes(id) && early.get(id) !== reply,
    );
    const hasTwin = (call: ToolCall) => open.some((each) => each !== call && each.id === call.id);
    found.unshift(
      ...open.map((call) => ({
        reply,
        call,
        name: call.name,
        args: call.args,
        id: node && !hasTwin(call) ? callId(node, reply, call, () => 0) : undefined,
      })),
    );
    if (reply.tool_calls?.length) answered = [];
  }
  return found;
}

/** Providers refuse a request in which a call has no result. */
export async function withAnswers(
  session: Session,
  messages: BaseMessage[],
  open: readonly Unanswered[],
): Promise<BaseMessage[]> {
  if (open.length === 0) return messages;
  const texts = await session.explain(open);
  const answersTo = (message: BaseMessage) =>
    open.flatMap(({ reply, call, name }, at) =>
      reply === message
        ? [new ToolMessage({ status: "error", content: texts[at] ?? "", tool_call_id: call.id ?? "", name })]
        : [],
    );
  return messages.flatMap((message) => [message, ...answersTo(message)]);
}
