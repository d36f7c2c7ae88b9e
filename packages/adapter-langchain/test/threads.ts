import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { Command, END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, definePack, defineTool } from "@namepack/core";
import { createAgent } from "langchain";
import { z } from "zod";

/** Follows the plan that the user's message holds as JSON, so that any instance can take up any thread. */
export class PlannedModel extends BaseChatModel {
  constructor(onRequest = () => {}) {
    super({});
    this.onRequest = onRequest;
  }

  _llmType() {
    return "planned";
  }

  bindTools(tools) {
    return new PlannedModel((messages) => this.onRequest(messages, tools)).withConfig({});
  }

  async _generate(messages) {
    this.onRequest(messages);
    const from = messages.findLastIndex(
      (message) => message.type === "human" && message.text.startsWith("["),
    );
    const done = messages.slice(from).filter((message) => message.type === "ai").length;
    const step = JSON.parse(messages[from].text)[done];
    const calls = [step ?? []]
      .flat()
      .map((each, at) => ({ type: "tool_call", id: `c${done}_${at}`, args: {}, ...each }));
    return {
      generations: [{ text: "", message: new AIMessage({ content: step ? "" : "done", tool_calls: calls }) }],
    };
  }
}

export const plan = (...steps) => ({ messages: [{ role: "user", content: JSON.stringify(steps) }] });
export const refund = (amount) => ({ name: "pay__refund", args: { amount } });
export const ALLOW = { otherwise: "allow" };
export const approve = { type: "approve" };
export const reject = { type: "reject", message: "too much" };
export const edit = (args, name = "pay__refund") => ({ type: "edit", edited_action: { name, args } });

/** A pack whose refunds go to `sent`. */
export const pay = (sent, { id = "acct_1", ...traits } = {}) =>
  definePack({
    key: "pay",
    id,
    tools: [
      defineTool({
        name: "refund",
        description: "Refunds an amount.",
        input: z.object({ amount: z.number(), reason: z.string().default("asked") }),
        execute: ({ amount }, call) => (
          sent.push({ amount, user: call.user, key: call.idempotencyKey }), `sent ${amount}`
        ),
        ...traits,
      }),
      defineTool({
        name: "balance",
        description: "Gives the balance.",
        readOnly: true,
        input: {},
        execute: () => 7,
      }),
    ],
  });

/** The ways in which a toolbox gets into a graph. Each is built anew for each run, as after a deploy. */
export const GRAPHS = {
  packMiddleware: (toolbox, saved) =>
    createAgent({ model: new PlannedModel(), middleware: [packMiddleware(toolbox)], ...saved }).graph,
  "packMiddleware v1": (toolbox, saved) =>
    createAgent({ model: new PlannedModel(), middleware: [packMiddleware(toolbox)], version: "v1", ...saved })
      .graph,
  async ToolNode(toolbox, saved, context) {
    const tools = toLangChainTools(await toolbox.open({ context }));
    return new StateGraph(MessagesAnnotation)
      .addNode("model", async ({ messages }) => ({ messages: [await new PlannedModel().invoke(messages)] }))
      .addNode("tools", new ToolNode(tools))
      .addEdge(START, "model")
      .addEdge("tools", "model")
      .addConditionalEdges("model", ({ messages }) => (messages.at(-1).tool_calls.length > 0 ? "tools" : END))
      .compile(saved);
  },
};

/** One thread. `deploy` changes the sources and options with which its next run is built. */
export function thread(
  source,
  options = {},
  { kind = "packMiddleware", store, checkpointer = new MemorySaver() } = {},
) {
  const issues = [];
  const config = { configurable: { thread_id: crypto.randomUUID() } };
  const graph = (user = "ann") => {
    const toolbox = createToolbox(source, {
      user: (context) => context.user,
      onIssue: (issue) => issues.push(issue.message),
      ...options,
    });
    return GRAPHS[kind](toolbox, { checkpointer, store }, { user: user ?? "ann" });
  };
  const run = async (input, { user = "ann", ...rest } = {}) => {
    const state = await (await graph(user)).invoke(input, {
      ...config,
      ...(user && { context: { user } }),
      ...rest,
    });
    const results = state.messages.filter((message) => ToolMessage.isInstance(message));
    return { pauses: state.__interrupt__ ?? [], results, texts: results.map((message) => message.text) };
  };
  return {
    issues,
    config,
    checkpointer,
    run,
    start: (...steps) => run(plan(...steps)),
    /** By the pause's id, or bare where there is none. */
    answer: (pause, decision, how) =>
      run(new Command({ resume: pause ? { [pause.id]: decision } : decision }), how),
    deploy: (changed, newSource = source) => void ((options = changed), (source = newSource)),
    touch: async () => (await graph()).updateState(config, { messages: [] }),
  };
}
