import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { StructuredTool } from "@langchain/core/tools";
import { isRecord } from "@namepack/core/internal";
import { cloneWith } from "../publish/messages.js";

/** A tool as a provider was told of it. */
export interface Definition {
  readonly name: string;
  readonly description: string;
  readonly schema: Record<string, unknown>;
}

/**
 * What a request newly told the provider, kept in the reply to that request. Later requests repeat it word for
 * word, whatever has been revoked or deployed since. It decides only what a model is shown, and never what runs.
 */
export interface Sent {
  readonly version: 1;
  /** A digest of the user, since one user's tools are not shown to another. */
  readonly user: string;
  readonly way: "anthropic" | "responses" | "dispatch";
  /** In a thread's first record alone. */
  readonly offered?: readonly Definition[];
  /** What the results just before the reply loaded. */
  readonly loaded?: readonly Definition[];
  /** At Anthropic, the rest of those results' text followed them. */
  readonly withText?: true;
}

export function definitionOf({ name, description, schema }: StructuredTool): Definition {
  return { name, description, schema: schema as Definition["schema"] };
}

export function sentBefore(message: BaseMessage | undefined, { user, way }: Sent): Sent | undefined {
  const sent = AIMessage.isInstance(message) ? message.response_metadata.namepack : undefined;
  return isRecord(sent) && sent.version === 1 && sent.user === user && sent.way === way
    ? (sent as unknown as Sent)
    : undefined;
}

export function withSent(reply: AIMessage, sent: Sent): AIMessage {
  return cloneWith(reply, { response_metadata: { ...reply.response_metadata, namepack: sent } });
}
