import { ToolMessage } from "@langchain/core/messages";
import { Command, MemorySaver } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { connectMcp } from "@namepack/adapter-mcp/connect";
import { createToolbox } from "@namepack/core";
import { createAgent } from "langchain";
import { onTestFinished } from "vitest";
import { PlannedModel, plan } from "../../packages/adapter-langchain/test/threads.js";
import { protectedServer } from "./protected-server.js";

export const redirectUrl = "http://127.0.0.1/callback";

export function connected(servers, options) {
  const mcp = connectMcp(servers, { onEvent() {}, ...options });
  onTestFinished(mcp.close);
  return mcp;
}

export async function tracker(origin) {
  const world = await protectedServer(origin);
  onTestFinished(world.close);
  return world;
}

/** One user's thread with an agent that follows a plan. */
export function thread(source, user, { checkpointer = new MemorySaver(), ...options } = {}) {
  const [issues, requests] = [[], []];
  const toolbox = createToolbox(source, {
    user: (context) => context.user,
    onIssue: (issue) => issues.push(issue),
    ...options,
  });
  const model = new PlannedModel((messages) => requests.push(messages));
  const agent = createAgent({ model, checkpointer, middleware: [packMiddleware(toolbox)] });
  const config = { configurable: { thread_id: crypto.randomUUID() }, context: { user } };
  async function run(input) {
    const state = await agent.invoke(input, config);
    const texts = state.messages.filter((message) => ToolMessage.isInstance(message)).map(({ text }) => text);
    return { pause: state.__interrupt__?.[0], pauses: state.__interrupt__, texts };
  }
  return {
    id: config.configurable.thread_id,
    issues,
    requests,
    start: (...steps) => run(plan(...steps)),
    stream: (streamMode, ...steps) => agent.stream(plan(...steps), { ...config, streamMode }),
    answer: (pauses, answer) =>
      run(new Command({ resume: Object.fromEntries([pauses].flat().map(({ id }) => [id, answer])) })),
  };
}
