import { AIMessage } from "@langchain/core/messages";
import { type ModelRequest, ProviderStrategy, ToolStrategy } from "langchain";
import type { ModelFacts } from "./identify-model.js";

type Request = Pick<ModelRequest, "responseFormat" | "modelSettings">;

interface Format {
  readonly responseFormat: Request["responseFormat"];
  /** Takes the answer from a reply's text, if a model that was asked for a call wrote it there. */
  readonly readText: <Reply>(reply: Reply) => Reply;
}

/** The agent knows such a tool by this prefix. Left to itself it would count up, and change each request's start. */
const TOOL_NAME = "extract-response";

/** The provider's own structured output, if that is what the agent would use. */
function nativeStrategy(format: unknown, { profile }: ModelFacts): ProviderStrategy | undefined {
  const [first] = [format].flat();
  if (first instanceof ProviderStrategy) return first;
  const isSchema = first && !Array.isArray(format) && !(first instanceof ToolStrategy);
  if (!isSchema || "__responseFormatUndefined" in (first as object) || !profile.structuredOutput)
    return undefined;
  return ProviderStrategy.fromSchema(first as Record<string, unknown>);
}

/**
 * On Chat Completions, native structured output makes the client mark every tool as strict, and OpenAI then refuses
 * any with an optional field. So there the answer is asked for through a tool, unless the application wants strict.
 */
export function responseFormatFor({ responseFormat, modelSettings }: Request, model: ModelFacts): Format {
  const native =
    model.api === "chat" && modelSettings?.strict !== true && nativeStrategy(responseFormat, model);
  if (!native) return { responseFormat, readText: (reply) => reply };
  const description = native.schema.description ?? "Gives the final answer. Call it alone, and last.";
  return {
    responseFormat: ToolStrategy.fromSchema({ ...native.schema, title: TOOL_NAME, description }),
    readText(reply) {
      const isText = AIMessage.isInstance(reply) && !reply.tool_calls?.length;
      const structuredResponse: unknown = isText ? native.parse(reply) : undefined;
      return structuredResponse ? ({ structuredResponse, messages: [reply] } as typeof reply) : reply;
    },
  };
}
