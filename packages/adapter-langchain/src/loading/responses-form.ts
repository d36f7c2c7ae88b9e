import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { cloneWith } from "../publish/messages.js";
import type { Load, Loaded } from "./found-tools.js";
import { type Sent, sentBefore } from "./sent-record.js";

const hasRawOutput = ({ response_metadata }: AIMessage): boolean => Array.isArray(response_metadata.output);

/**
 * A call to a tool from `additional_tools` must be sent back with the `namespace` that it came with. That is lost
 * under `streamEvents` version 3, and a call from before the thread loaded natively never had one.
 */
export function canReplayCalls(messages: readonly BaseMessage[], loads: readonly Load[], now: Sent): boolean {
  const loaded = new Set(loads.flatMap(({ added }) => added.map(({ name }) => name)));
  return messages.every((message) => {
    if (!AIMessage.isInstance(message) || !message.tool_calls?.length) return true;
    return sentBefore(message, now)
      ? hasRawOutput(message)
      : !message.tool_calls.some(({ name }) => loaded.has(name));
  });
}

/** OpenAI's Responses API: an item after the step's results declares what they found. */
export function responsesForm(messages: readonly BaseMessage[], loads: readonly Load[]): Loaded {
  const added = new Map(loads.map((load) => [load.end, load.added]));
  return {
    tools: [],
    messages: messages.flatMap((message, at) => {
      // The client sends a reply back as it came, namespaces and all, unless it is marked as standard content.
      if (
        AIMessage.isInstance(message) &&
        hasRawOutput(message) &&
        message.response_metadata.output_version === "v1"
      )
        return [
          cloneWith(message, {
            response_metadata: { ...message.response_metadata, output_version: undefined },
          }),
        ];
      const tools = added.get(at)?.map(({ name, description, schema }) => ({
        type: "function",
        name,
        description,
        parameters: schema,
        strict: false,
      }));
      if (!tools?.length) return [message];
      const output = [{ type: "additional_tools", role: "developer", tools }];
      return [message, new AIMessage({ content: "", response_metadata: { output } })];
    }),
  };
}
