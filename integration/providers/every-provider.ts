// Each provider's real client, with a loopback server that applies the provider's rules.
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createHttp2Server } from "node:http2";
import { json } from "node:stream/consumers";
import { ChatBedrockConverse } from "@langchain/aws";
import { ChatMistralAI } from "@langchain/mistralai";
import { ChatOllama } from "@langchain/ollama";
import { onTestFinished } from "vitest";
import { CLIENTS } from "./clients.js";
import { RULES, refusal } from "./provider-rules.js";
import { WIRES } from "./strict-providers.js";

function bedrockClient(url, more) {
  const settings = { region: "us-east-1", credentials: { accessKeyId: "test", secretAccessKey: "test" } };
  const endpointHost = new URL(url).host;
  const model = new ChatBedrockConverse({
    ...settings,
    endpointHost,
    model: "anthropic.claude-sonnet-4-5",
    ...more,
  });
  // `endpointHost` means https.
  model.client = new model.client.constructor({ ...settings, endpoint: url, maxAttempts: 1 });
  return model;
}

const of = (api, more) => ({ ...WIRES[api], client: CLIENTS[api], rules: RULES[api], ...more });

export const EVERY_PROVIDER = {
  Anthropic: of("anthropic"),
  "OpenAI Responses": of("responses"),
  "OpenAI Chat": of("chat"),
  Gemini: of("gemini"),
  Bedrock: {
    client: bedrockClient,
    rules: RULES.bedrock,
    listen: createHttp2Server,
    sequence: (body) => [body.toolConfig, ...body.messages],
    reply(calls) {
      const uses = calls.map(({ id, name, args = {} }) => ({
        toolUse: { toolUseId: id, name, input: args },
      }));
      return { output: { message: { role: "assistant", content: [{ text: "ok" }, ...uses] } }, usage: {} };
    },
  },
  Mistral: of("chat", {
    client: (serverURL) =>
      new ChatMistralAI({ apiKey: "test", maxRetries: 0, model: "mistral-medium-latest", serverURL }),
    rules: RULES.mistral,
    // The client streams whenever it has a signal, as it does in an agent.
    reply: (calls, id, body) =>
      WIRES.chat.reply(calls, id, body).map((chunk) => ({ ...chunk, model: body.model })),
  }),
  "Mistral behind ChatOpenAI": of("chat", {
    client: (url) => CLIENTS.chat(url, { model: "mistral-medium-latest" }),
    rules: RULES.mistral,
  }),
  Ollama: of("chat", {
    client: (baseUrl, more) => new ChatOllama({ baseUrl, model: "qwen3-vl", maxRetries: 0, ...more }),
    rules: RULES.ollama,
    reply(calls) {
      const tool_calls = calls.map(({ name, args = {} }) => ({ function: { name, arguments: args } }));
      return { done: true, message: { role: "assistant", content: "ok", tool_calls } };
    },
  }),
};

/** A model that makes the calls of each step in `steps`, which may be added to, and is refused what its provider refuses. */
export async function strictModel(name, steps = [], more = {}) {
  const { client, rules, reply, sequence, listen = createServer } = EVERY_PROVIDER[name];
  const requests = [];
  const refusals = [];
  const server = listen((request, response) => {
    void json(request).then((body) => {
      const count = requests.push(body);
      const message = refusal(rules, body);
      if (message) refusals.push(message);
      const calls = [steps.shift() ?? []].flat().map((call, at) => ({ id: `call_${count}_${at}`, ...call }));
      const answer = message
        ? { message, error: { message } }
        : reply(calls, crypto.randomUUID(), body, request.url);
      const isStream = Array.isArray(answer);
      response.writeHead(message ? 400 : 200, {
        "content-type": isStream ? "text/event-stream" : "application/json",
      });
      const event = (data) => `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
      response.end(isStream ? answer.map(event).join("") : `${JSON.stringify(answer)}\n`);
    });
  }).listen(0, "127.0.0.1");
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket));
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  /** Each request in the order that a provider caches it, as text. */
  const sent = () => requests.map((body) => JSON.stringify(sequence(body)).slice(0, -1));
  return { model: client(url, more), url, steps, requests, refusals, sent };
}
