import { type BaseMessage, ToolMessage } from "@langchain/core/messages";

/** One line for each call of a thread: its name, where it went, and how its result begins. */
export function printCalls(messages: readonly BaseMessage[]): void {
  for (const message of messages.filter((each) => ToolMessage.isInstance(each))) {
    const label = typeof message.metadata?.label === "string" ? ` (${message.metadata.label})` : "";
    const text = message.text.replace(/\s+/g, " ");
    console.log(`  ${message.name}${label} -> ${text.length > 100 ? `${text.slice(0, 99)}…` : text}`);
  }
}
