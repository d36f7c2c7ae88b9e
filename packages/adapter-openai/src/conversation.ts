import type { Conversation, ConversationEntry } from "@namepack/core";
import { isRecord, quote } from "@namepack/core/internal";

/** Chat Completions' `messages`, or the Responses API's `input` with the earlier outputs in it. */
export type History = string | readonly object[];

/** Whose words the messages with the role `user` are. `"untrusted"` is for a loop that is fed inbound mail. */
export type HumanMessages = "user" | "untrusted";

type Item = Record<string, unknown>;

const OTHER: ConversationEntry = { type: "other" };

function partsOf(content: unknown): Item[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter(isRecord) : [];
}

/** An attached file is not something that the person typed. */
function typedEntry({ type, text }: Item): ConversationEntry {
  return (type === "text" || type === "input_text") && typeof text === "string"
    ? { type: "user", text }
    : OTHER;
}

function callEntry(id: unknown, { name, arguments: json, input }: Item): ConversationEntry {
  let args = json ?? input;
  try {
    if (typeof json === "string") args = JSON.parse(json);
  } catch {
    // Broken arguments stay text, which a result can still repeat.
  }
  return { type: "call", id: String(id), name: String(name), args };
}

function resultEntry(id: unknown, content: unknown): ConversationEntry {
  const texts = partsOf(content).flatMap(({ text }) => (typeof text === "string" ? [text] : []));
  return { type: "result", id: String(id), text: texts.join("\n") };
}

function entriesOf(item: Item, humanMessages: HumanMessages): ConversationEntry[] {
  switch (item.role ?? item.type) {
    case "user":
      return humanMessages === "user" ? partsOf(item.content).map(typedEntry) : [OTHER];
    case "assistant":
      return partsOf(item.tool_calls).map((call) => {
        const body = call.function ?? call.custom;
        return callEntry(call.id, isRecord(body) ? body : {});
      });
    case "tool":
      return [resultEntry(item.tool_call_id, item.content)];
    case "function_call":
    case "custom_tool_call":
      return [callEntry(item.call_id, item)];
    case "function_call_output":
    case "custom_tool_call_output":
      return [resultEntry(item.call_id, item.output)];
    case "system":
    case "developer":
    case "reasoning":
      return [];
    // Such as a hosted tool's call, a compaction, or a reference to an item that only OpenAI holds.
    default:
      return [OTHER];
  }
}

/** A loop's history as rules see it. Later changes to the list are not seen. */
export function conversationOf(history: History, humanMessages: HumanMessages = "user"): Conversation {
  const items: unknown = typeof history === "string" ? [{ role: "user", content: history }] : history;
  if (!Array.isArray(items) || !items.every((item) => isRecord(item) && !("lc_kwargs" in item)))
    throw new TypeError("messages must be the `messages` or the `input` that you send to OpenAI.");
  if (humanMessages !== "user" && humanMessages !== "untrusted")
    throw new TypeError(`humanMessages must be "user" or "untrusted", not ${quote(humanMessages)}.`);
  const seen: Item[] = [...items];
  let entries: ConversationEntry[] | undefined;
  return () => (entries ??= seen.flatMap((item) => entriesOf(item, humanMessages)));
}
