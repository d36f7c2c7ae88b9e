import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { ChatAnthropic } from "@langchain/anthropic";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { ChatOpenAI } from "@langchain/openai";
import { onTestFinished } from "vitest";

const options = { apiKey: "test", maxRetries: 0 };
const parts = (body) => body.contents.flatMap((content) => content.parts);
const blocks = (body) => body.messages.flatMap((message) => message.content);

/** For each provider: its real client, a reply in its wire format, and how to read a request. */
export const PROVIDERS = {
  "OpenAI Chat": {
    client: (url) =>
      new ChatOpenAI({
        ...options,
        model: "gpt-4.1",
        useResponsesApi: false,
        configuration: { baseURL: url },
      }),
    reply: (calls) => ({
      id: crypto.randomUUID(),
      choices: [
        {
          index: 0,
          message: {
            role: "assistant",
            content: "done",
            tool_calls: calls.map(({ id, name, args }) => ({
              id,
              type: "function",
              function: { name, arguments: JSON.stringify(args) },
            })),
          },
        },
      ],
    }),
    tools: (body) => body.tools.map((tool) => [tool.function.name, tool.function.parameters]),
    calls: (body) =>
      body.messages
        .flatMap((message) => message.tool_calls ?? [])
        .map((call) => [call.id, call.function.name]),
    results: (body) =>
      body.messages
        .filter((message) => message.role === "tool")
        .map((message) => [message.tool_call_id, message.content]),
  },
  "OpenAI Responses": {
    client: (url) =>
      new ChatOpenAI({
        ...options,
        model: "gpt-4.1",
        useResponsesApi: true,
        configuration: { baseURL: url },
      }),
    reply: (calls) => ({
      id: crypto.randomUUID(),
      object: "response",
      status: "completed",
      output: [
        {
          type: "message",
          id: `msg_${crypto.randomUUID()}`,
          role: "assistant",
          content: [{ type: "output_text", text: "done", annotations: [] }],
        },
        ...calls.map(({ id, name, args }) => ({
          type: "function_call",
          id: `fc_${id}`,
          call_id: id,
          name,
          arguments: JSON.stringify(args),
        })),
      ],
    }),
    tools: (body) => body.tools.map((tool) => [tool.name, tool.parameters]),
    calls: (body) =>
      body.input.filter((item) => item.type === "function_call").map((item) => [item.call_id, item.name]),
    results: (body) =>
      body.input
        .filter((item) => item.type === "function_call_output")
        .map((item) => [item.call_id, item.output]),
  },
  Anthropic: {
    client: (url) =>
      new ChatAnthropic({ ...options, model: "claude-sonnet-4-5", maxTokens: 100, anthropicApiUrl: url }),
    reply: (calls) => ({
      id: crypto.randomUUID(),
      type: "message",
      role: "assistant",
      usage: { input_tokens: 1, output_tokens: 1 },
      content: [
        { type: "text", text: "done" },
        ...calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: args })),
      ],
    }),
    tools: (body) => body.tools.map((tool) => [tool.name, tool.input_schema]),
    calls: (body) =>
      blocks(body)
        .filter((block) => block.type === "tool_use")
        .map((block) => [block.id, block.name]),
    results: (body) =>
      blocks(body)
        .filter((block) => block.type === "tool_result")
        .map((block) => [block.tool_use_id, block.content]),
  },
  // Gemini pairs a result with its call by name.
  Gemini: {
    client: (url) => new ChatGoogleGenerativeAI({ ...options, model: "gemini-2.5-flash", baseUrl: url }),
    reply: (calls) => ({
      candidates: [
        {
          finishReason: "STOP",
          content: {
            role: "model",
            parts: [{ text: "done" }, ...calls.map(({ name, args }) => ({ functionCall: { name, args } }))],
          },
        },
      ],
    }),
    tools: (body) =>
      body.tools.flatMap((tool) => tool.functionDeclarations).map((tool) => [tool.name, tool.parameters]),
    calls: (body) =>
      parts(body)
        .flatMap((part) => part.functionCall ?? [])
        .map(({ name }) => [name, name]),
    results: (body) =>
      parts(body)
        .flatMap((part) => part.functionResponse ?? [])
        .map(({ name, response }) => [name, response.result ?? response.error.details]),
  },
};

/** A provider's real client on a loopback server, which asks for `calls` once and records each request. */
export async function loopbackModel(provider, calls) {
  const requests = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const asked =
        requests.push(body) === 1 ? calls.map((call, n) => ({ id: `call_${n}`, args: {}, ...call })) : [];
      response.setHeader("content-type", "application/json").end(JSON.stringify(provider.reply(asked)));
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { requests, model: provider.client(`http://127.0.0.1:${server.address().port}`) };
}
