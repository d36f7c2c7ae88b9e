import { ChatAnthropic } from "@langchain/anthropic";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { ChatOpenAI } from "@langchain/openai";

const options = { apiKey: "test", maxRetries: 0 };

/** A client that believes it talks to OpenAI itself, while every request goes to `url`. */
const asOpenAI = (url) => ({
  baseURL: "https://api.openai.com/v1",
  fetch: (address, init) => fetch(url + new URL(address).pathname, init),
});

/** Each wire format's real client, pointed at `url`. */
export const CLIENTS = {
  anthropic: (url, more) =>
    new ChatAnthropic({
      ...options,
      model: "claude-sonnet-5-5",
      maxTokens: 100,
      anthropicApiUrl: url,
      ...more,
    }),
  responses: (url, more) =>
    new ChatOpenAI({
      ...options,
      model: "gpt-5.4",
      useResponsesApi: true,
      configuration: asOpenAI(url),
      ...more,
    }),
  chat: (url, more) =>
    new ChatOpenAI({ ...options, model: "gpt-4.1", configuration: { baseURL: url }, ...more }),
  gemini: (url, more) =>
    new ChatGoogleGenerativeAI({ ...options, model: "gemini-2.5-flash", baseUrl: url, ...more }),
};

/** Runs an agent to its end in one of the ways that change how a client reads a reply. */
export async function drive(agent, how, input, config = {}) {
  if (how === "invoke") return agent.invoke(input, config);
  if (how === "events") return (await agent.streamEvents(input, { ...config, version: "v3" })).output;
  let state;
  for await (const [mode, chunk] of await agent.stream(input, {
    ...config,
    streamMode: ["messages", "values"],
  }))
    if (mode === "values") state = chunk;
  return state;
}
