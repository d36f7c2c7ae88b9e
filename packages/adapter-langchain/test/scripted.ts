import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { definePack, defineTool } from "@namepack/core";
import { createAgent } from "langchain";

let calls = 0;
export const call = (name, args = {}) => ({ type: "tool_call", id: `call_${++calls}`, name, args });

/** Makes each step's calls in turn, then says "done". `offered` holds the tools of each request. */
export class ScriptedModel extends BaseChatModel {
  offered = [];
  requests = [];

  constructor(...steps) {
    super({});
    this.steps = steps;
  }

  _llmType() {
    return "scripted";
  }

  bindTools(tools) {
    this.offered.push(tools.map((tool) => tool.name ?? tool.function.name));
    this.bound = tools;
    return this.withConfig({});
  }

  async _generate(messages) {
    const step = this.steps[this.requests.push(messages) - 1];
    const message = new AIMessage(step ? { content: "", tool_calls: [step].flat() } : "done");
    return { generations: [{ text: "", message }] };
  }
}

export const ask = { messages: [{ role: "user", content: "go" }] };
export const resultsOf = (state) => state.messages.filter((message) => ToolMessage.isInstance(message));

/** Runs an agent through these steps, and gives its final state with its tool messages and its model. */
export async function run(options, steps, config) {
  const model = new ScriptedModel(...steps);
  const state = await createAgent({ model, ...options }).invoke(ask, { recursionLimit: 200, ...config });
  return { ...state, model, results: resultsOf(state), last: state.messages.at(-1).text };
}

/** A pack from `{ name: execute }` or `{ name: definition }`. */
export const pack = (key, tools) =>
  definePack({
    key,
    tools: Object.entries(tools).map(([name, given]) =>
      defineTool({
        name,
        description: name.replaceAll("_", " "),
        input: {},
        ...(typeof given === "function" ? { execute: given } : given),
      }),
    ),
  });

/** The starts and ends of tool runs, and the starts of runs inside them, as callbacks see them. */
export function recorder() {
  const events = [];
  const names = new Map();
  const handler = {
    awaitHandlers: true,
    handleToolStart: (_tool, _input, runId, _parent, _tags, _metadata, name) =>
      void (names.set(runId, name), events.push(`start ${name}`)),
    handleToolEnd: (_output, runId) => void events.push(`end ${names.get(runId)}`),
    handleToolError: (_error, runId) => void events.push(`error ${names.get(runId)}`),
    handleChainStart: (_chain, _input, _runId, parent, _tags, _metadata, _type, name) =>
      void (names.has(parent) && events.push(`${name} inside ${names.get(parent)}`)),
  };
  return { events, callbacks: [handler] };
}
