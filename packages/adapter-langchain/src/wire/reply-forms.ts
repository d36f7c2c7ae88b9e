import { AIMessage, type BaseMessage, type ContentBlock } from "@langchain/core/messages";
import { cloneWith } from "../publish/messages.js";
import type { Api, ModelFacts } from "./identify-model.js";

interface Form {
  /** The `model_provider` of the replies that this client wrote. */
  readonly own: RegExp;
  /** Whether the client sends this block of such a reply back rightly. Without this, it takes a string alone. */
  readonly keeps?: (block: ContentBlock, isStandard: boolean) => boolean;
}

const FORMS: Record<Api, Form> = {
  anthropic: { own: /anthropic/, keeps: ({ type, signature }) => type !== "thinking" || Boolean(signature) },
  responses: { own: /openai|xai/, keeps: ({ type, id }) => type !== "reasoning" || Boolean(id) },
  chat: { own: /^(?!anthropic|google|bedrock|ollama)/ },
  gemini: {
    own: /google/,
    keeps: ({ type }) => !/^(tool_|invalid_|input_json|reasoning|redacted|non_standard)/.test(type),
  },
  bedrock: {
    own: /bedrock/,
    keeps: (block, isStandard) => isStandard || /^(text|reasoning)/.test(block.type) || "cachePoint" in block,
  },
  mistral: { own: /mistral/ },
  ollama: { own: /ollama/ },
  unknown: { own: /^(?!anthropic|openai|google|bedrock|ollama)/, keeps: () => true },
};

const isBlank = (text: unknown): boolean => typeof text !== "string" || text.trim() === "";

/** Google's client names itself only in a streamed reply, and Anthropic's not under `streamEvents` version 3. */
function writerOf({ content, response_metadata, additional_kwargs }: AIMessage): string | undefined {
  if (response_metadata.model_provider) return response_metadata.model_provider;
  if ("finishReason" in additional_kwargs) return "google";
  return Array.isArray(content) && content.some((block) => block.signature) ? "anthropic" : undefined;
}

function textOf(content: AIMessage["content"]): string {
  if (typeof content === "string") return content;
  return content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

/** The blocks that can go back, or the text alone. Providers refuse text that is blank. */
function contentFor(reply: AIMessage, keeps: Form["keeps"]): AIMessage["content"] {
  const { content, response_metadata } = reply;
  if (typeof content === "string" || !keeps) return isBlank(textOf(content)) ? "" : textOf(content);
  const isStandard = response_metadata.output_version === "v1";
  const kept = content.filter((block) =>
    block.type === "text" ? !isBlank(block.text) : keeps(block, isStandard),
  );
  return kept.length === content.length ? content : kept;
}

/**
 * A model's earlier reply, as this model's client can send it. Of another provider's reply only the text and the
 * calls are left: its reasoning is signed for that provider, and its blocks make other clients throw.
 */
export function replyFor(message: BaseMessage, { api, provider }: ModelFacts): BaseMessage {
  if (!AIMessage.isInstance(message)) return message;
  const form = FORMS[api];
  const writer = writerOf(message);
  const isForeign = writer !== undefined && !form.own.test(writer);
  const hasCalls = Boolean(message.tool_calls?.length);

  let content =
    hasCalls && !provider.fullReplies ? "" : contentFor(message, isForeign ? undefined : form.keeps);
  if (content.length === 0 && !hasCalls) content = "(No reply.)";
  const name = provider.fullReplies ? message.name : undefined;
  const { namepack, output_version, ...metadata } = message.response_metadata;
  if (isForeign)
    return cloneWith(message, {
      id: undefined,
      name,
      content,
      additional_kwargs: {},
      response_metadata: { namepack },
    });
  if (content === message.content && name === message.name) return message;
  // Standard content is a list of blocks, so a string may not be marked as such.
  const version = typeof content === "string" ? {} : { output_version };
  return cloneWith(message, { name, content, response_metadata: { ...metadata, ...version, namepack } });
}
