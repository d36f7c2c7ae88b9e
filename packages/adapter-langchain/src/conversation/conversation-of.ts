import type { AIMessage, BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { Conversation, ConversationEntry } from "@namepack/core";

/**
 * Whose words an agent's human messages are. `"user"` is for an agent that is a node of a larger graph, and
 * `"untrusted"` for one that is fed inbound mail. `"auto"` takes them for the user's unless the agent runs inside
 * another graph, where they may be a task that a model wrote.
 */
export type HumanMessages = "auto" | "user" | "untrusted";

export const HUMAN_MESSAGES: readonly HumanMessages[] = ["auto", "user", "untrusted"];

export interface ConversationOptions {
  readonly humanMessages?: HumanMessages | undefined;
  /** The graph runs inside another. */
  readonly nested?: boolean | undefined;
  /** The ids of the messages that may be another user's. */
  readonly untrusted?: readonly string[];
}

const OTHER: ConversationEntry = { type: "other" };

type Block = { readonly type?: unknown; readonly text?: unknown };

function blocksOf({ content }: BaseMessage): readonly Block[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return content.map((block: Block | string) =>
    typeof block === "string" ? { type: "text", text: block } : block,
  );
}

/** An attached file is not something that the person typed, even if it is text. */
function typedEntries(message: BaseMessage): ConversationEntry[] {
  return blocksOf(message).map(({ type, text }) =>
    (type === "text" || type === "input_text") && typeof text === "string" ? { type: "user", text } : OTHER,
  );
}

function resultText(message: BaseMessage): string {
  if (typeof message.content === "string") return message.content;
  return blocksOf(message)
    .flatMap(({ text }) => (typeof text === "string" ? [text] : []))
    .join("\n");
}

/** Whether the provider ran a tool of its own for this reply, such as a web search. */
function usedProviderTool({ content, additional_kwargs, response_metadata }: BaseMessage): boolean {
  if (additional_kwargs.tool_outputs || "groundingMetadata" in response_metadata) return true;
  return Array.isArray(content) && content.some(({ type }) => /^server_tool_|_tool_result$/.test(type));
}

/** Whoever resumes a pause can add a message, which then stands between a reply and its results. */
function isAddedAtPause(messages: readonly BaseMessage[], at: number): boolean {
  let [before, after] = [at, at];
  // Some of the reply's calls may have been answered before the pause.
  while (["human", "system", "tool"].includes(messages[before]?.type ?? "")) before--;
  while (messages[after]?.type === "human" || messages[after]?.type === "system") after++;
  return (
    Boolean((messages[before] as AIMessage | undefined)?.tool_calls?.length) && messages[after]?.type !== "ai"
  );
}

function entriesOf(messages: readonly BaseMessage[], options: ConversationOptions): ConversationEntry[] {
  const { humanMessages = "auto", nested = false } = options;
  const areTheUsers = humanMessages === "user" || (humanMessages === "auto" && !nested);
  const entries: ConversationEntry[] = [];
  /** Calls of deepagents' `task`, whose result is another model's words. */
  const delegated = new Set<string>();
  for (const [at, message] of messages.entries()) {
    if (message.type === "human") {
      // A middleware that writes a human message, such as a summary, names itself in `lc_source`.
      const isTyped =
        areTheUsers &&
        !message.additional_kwargs.lc_source &&
        !isAddedAtPause(messages, at) &&
        !options.untrusted?.includes(message.id ?? "");
      entries.push(...(isTyped ? typedEntries(message) : [OTHER]));
    } else if (message.type === "ai") {
      const { tool_calls = [], invalid_tool_calls = [] } = message as AIMessage;
      if (usedProviderTool(message)) entries.push(OTHER);
      for (const { id = "", name = "", args } of [...tool_calls, ...invalid_tool_calls]) {
        if (name === "task" && typeof args === "object" && "subagent_type" in args) delegated.add(id);
        entries.push({ type: "call", id, name, args });
      }
    } else if (message.type === "tool") {
      const id = (message as ToolMessage).tool_call_id;
      entries.push(delegated.has(id) ? OTHER : { type: "result", id, text: resultText(message) });
    } else if (message.type !== "system") entries.push(OTHER);
  }
  return entries;
}

/** A graph's messages as rules see them. They are read only if a rule asks, and then once. */
export function conversationOf(
  messages: readonly BaseMessage[],
  options: ConversationOptions = {},
): Conversation {
  let entries: ConversationEntry[] | undefined;
  return () => (entries ??= entriesOf(messages, options));
}
