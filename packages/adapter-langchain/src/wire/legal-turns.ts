import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import type { ModelFacts } from "./identify-model.js";

export const prompt = () => new HumanMessage("(Continue.)");
const acknowledgement = () => new AIMessage("(Noted.)");

/** The messages with a short one wherever the provider refuses two side by side. */
export function legalTurns(messages: readonly BaseMessage[], { api, provider }: ModelFacts): BaseMessage[] {
  // An unknown client gets no files after results, so such a message is the application's own, in its own order.
  const userAfterResult = provider.userAfterResult || api === "unknown";
  const turns: BaseMessage[] = [];
  let previous: string | undefined;
  for (const message of messages) {
    const { type } = message;
    if (type === "human" && previous === "tool" && !userAfterResult) turns.push(acknowledgement());
    if (type === "human" && previous === "human" && api === "bedrock") turns.push(acknowledgement());
    if (type === "ai" && (previous ?? "ai") === "ai" && provider.alternates) turns.push(prompt());
    turns.push(message);
    if (type !== "system") previous = type;
  }
  return turns;
}
