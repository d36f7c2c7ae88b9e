import { runToolCalls, toOpenAITools } from "@namepack/adapter-openai";
import { definePack, defineTool } from "@namepack/core";
import type OpenAI from "openai";
import { expectTypeOf } from "vitest";
import { z } from "zod";

declare const message: OpenAI.ChatCompletionMessage;
declare const response: OpenAI.Responses.Response;
declare const functionCalls: OpenAI.Responses.ResponseFunctionToolCall[];

const ferry = definePack({
  key: "ferry",
  tools: [defineTool({ name: "routes_list", description: "", input: z.object({}), execute: () => [] })],
});

expectTypeOf(toOpenAITools(ferry)).toExtend<OpenAI.ChatCompletionTool[]>();
expectTypeOf(toOpenAITools(ferry, { api: "responses" })).toExtend<OpenAI.Responses.Tool[]>();
expectTypeOf(toOpenAITools([ferry])[0]?.function.name).toEqualTypeOf<"ferry__routes_list" | undefined>();

expectTypeOf(await runToolCalls(ferry, message.tool_calls)).toExtend<
  OpenAI.ChatCompletionToolMessageParam[]
>();
export const all: OpenAI.Responses.ResponseInput = await runToolCalls(ferry, response.output);
export const some: OpenAI.Responses.ResponseInput = await runToolCalls(ferry, functionCalls);

// @ts-expect-error The definitions for Chat Completions do not suit Responses.
export const mixed: OpenAI.Responses.Tool[] = toOpenAITools(ferry);
