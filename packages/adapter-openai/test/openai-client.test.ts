import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { runToolCalls, toOpenAITools } from "@namepack/adapter-openai";
import { definePack, defineTool } from "@namepack/core";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const name = "ferry__routes_list";
const ferry = definePack({
  key: "ferry",
  tools: [
    defineTool({
      name: "routes_list",
      description: "Lists the routes from a port.",
      input: z.object({ port: z.string() }),
      execute: ({ port }) => [`${port} to Mull`],
    }),
  ],
});

/** A client whose server gives `replies` in turn, and the bodies that the server received. */
async function scripted(replies) {
  const requests = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const reply = replies[requests.push(body) - 1];
      response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const baseURL = `http://127.0.0.1:${server.address().port}/v1`;
  return { requests, openai: new OpenAI({ apiKey: "test", baseURL, maxRetries: 0 }) };
}

test("the openai client completes a tool loop on Chat Completions", async () => {
  const call = { id: "c1", type: "function", function: { name, arguments: '{"port":"Oban"}' } };
  const { openai, requests } = await scripted([
    { choices: [{ message: { role: "assistant", content: null, tool_calls: [call] } }] },
    { choices: [{ message: { role: "assistant", content: "To Mull." } }] },
  ]);
  const messages = [{ role: "user", content: "Where can I sail from Oban?" }];
  for (;;) {
    const { choices } = await openai.chat.completions.create({
      model: "m",
      messages,
      tools: toOpenAITools(ferry),
    });
    const results = await runToolCalls(ferry, choices[0].message.tool_calls);
    messages.push(choices[0].message, ...results);
    if (results.length === 0) break;
  }
  expect(messages.at(-1).content).toBe("To Mull.");
  expect(requests[0].tools).toMatchObject([{ function: { name, strict: false } }]);
  expect(requests[1].messages.at(-1)).toEqual({
    role: "tool",
    tool_call_id: "c1",
    content: '["Oban to Mull"]',
  });
});

test("the openai client completes a tool loop on Responses", async () => {
  const call = { type: "function_call", id: "fc1", call_id: "c1", name, arguments: '{"port":"Oban"}' };
  const { openai, requests } = await scripted([
    { id: "r1", object: "response", output: [{ type: "reasoning", id: "rs1", summary: [] }, call] },
    {
      id: "r2",
      object: "response",
      output: [{ type: "message", content: [{ type: "output_text", text: "To Mull." }] }],
    },
  ]);
  const tools = toOpenAITools(ferry, { api: "responses" });
  let response = await openai.responses.create({ model: "m", input: "Where can I sail from Oban?", tools });
  for (let input; (input = await runToolCalls(ferry, response.output)).length > 0; ) {
    response = await openai.responses.create({ model: "m", previous_response_id: response.id, input, tools });
  }
  expect(response.output_text).toBe("To Mull.");
  expect(requests[0].tools).toMatchObject([{ name, strict: false }]);
  expect(requests[1].input).toEqual([
    { type: "function_call_output", call_id: "c1", output: '["Oban to Mull"]' },
  ]);
});
