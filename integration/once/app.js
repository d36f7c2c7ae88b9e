// An application whose model follows a plan, so that any process, and any release, can take up any of its threads.
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, definePack, defineTool } from "@namepack/core";
import { quickJs } from "@namepack/sandbox";
import { createAgent } from "langchain";
import { z } from "zod";

export const APPROVE = { type: "approve" };
export const REJECT = { type: "reject", message: "too much" };

/** A user's message. Each step is a call or a list of calls, and gets one reply. */
export const plan = (...steps) => ({ messages: [{ role: "user", content: JSON.stringify(steps) }] });
export const answer = (pauses, decision = APPROVE) =>
  new Command({ resume: Object.fromEntries([pauses].flat().map(({ id }) => [id, decision])) });
export const script = (code) => ({ name: "tools__run", args: { code } });

/** The ways in which a model can ask for a refund. */
export const ROUTES = {
  direct: (amount) => ({ name: "pay__refund", args: { amount } }),
  dispatched: (amount) => ({ name: "tools__call", args: { name: "pay__refund", args: { amount } } }),
  scripted: (amount) => script(`return tools.pay.refund({ amount: ${amount} });`),
};

/** Each reply holds what is left of the plan, which so outlasts a summary. Its calls have new ids every time. */
export class PlannedModel extends BaseChatModel {
  constructor(onRequest = async () => {}, rewrite = (steps) => steps) {
    super({});
    Object.assign(this, { onRequest, rewrite });
  }

  _llmType() {
    return "planned";
  }

  bindTools() {
    return this.withConfig({});
  }

  async _generate(messages) {
    await this.onRequest(messages);
    const latest = messages.findLast(({ type, text }) => type !== "tool" && text.startsWith("["));
    const [step = [], ...rest] = this.rewrite(JSON.parse(latest.text), latest);
    const tool_calls = [step]
      .flat()
      .map((call) => ({ id: crypto.randomUUID().slice(0, 8), args: {}, ...call }));
    return {
      generations: [{ text: "", message: new AIMessage({ content: JSON.stringify(rest), tool_calls }) }],
    };
  }
}

export const pay = (refund, traits) =>
  definePack({
    key: "pay",
    id: "acct_1",
    tools: [
      defineTool({
        name: "refund",
        description: "Refunds an amount.",
        input: z.object({ amount: z.number() }),
        execute: async ({ amount }, call) => (await refund(amount, call)) ?? `refunded ${amount}`,
        ...traits,
      }),
      defineTool({
        name: "history",
        description: "Lists past payments.",
        readOnly: true,
        input: z.object({ rows: z.number().default(1) }),
        execute: ({ rows }) => Array.from({ length: rows }, (_, row) => `payment ${row}`).join("\n"),
      }),
    ],
  });

const sandbox = quickJs();

/** A refund of 100 or more needs approval. */
export const toolboxOf = (source, options) =>
  createToolbox(source, {
    user: (context) => context.user,
    policy: { pay__refund: ({ input }) => (input.amount >= 100 ? "ask" : "allow") },
    search: { load: "dispatch", alwaysVisible: ["pay__*"] },
    code: sandbox,
    onIssue() {},
    ...options,
  });

export const resultsOf = ({ messages }) =>
  messages.filter(({ type }) => type === "tool").map(({ text }) => text);

function agent(toolbox, { onRequest, before = [], after = [], checkpointer, store }) {
  const middleware = [...before, packMiddleware(toolbox), ...after];
  return createAgent({ model: new PlannedModel(onRequest), middleware, checkpointer, store }).graph;
}

/** The graphs that a toolbox can be in. */
export const SHAPES = {
  createAgent: agent,

  async ToolNode(toolbox, { onRequest, checkpointer, store }, context) {
    const model = new PlannedModel(onRequest);
    return new StateGraph(MessagesAnnotation)
      .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
      .addNode("tools", new ToolNode(toLangChainTools(await toolbox.open({ context }))))
      .addEdge(START, "model")
      .addEdge("tools", "model")
      .addConditionalEdges("model", ({ messages }) => (messages.at(-1).tool_calls.length > 0 ? "tools" : END))
      .compile({ checkpointer, store });
  },

  /** The parent, which has no toolbox, hands each plan to a subagent and gets its results. */
  subagent(toolbox, { checkpointer, store, onDelegate, ...rest }) {
    const child = agent(toolbox, rest);
    const task = tool(
      async ({ steps }, config) => resultsOf(await child.invoke(plan(...steps), config)).join("\n"),
      {
        name: "task",
        description: "Hands a task to a subagent.",
        schema: z.object({ steps: z.array(z.any()) }),
      },
    );
    const delegate = (steps, { type }) => (type === "human" ? [{ name: "task", args: { steps } }] : []);
    return createAgent({ model: new PlannedModel(onDelegate, delegate), tools: [task], checkpointer, store })
      .graph;
  },
};

/** One thread of the application. Its graph is built anew for each run, as by a server. */
export function openThread({ id = crypto.randomUUID(), shape = "createAgent", source, options, ...parts }) {
  const graph = (user = "ann") => SHAPES[shape](toolboxOf(source, options), parts, { user });
  const config = { configurable: { thread_id: id } };
  return {
    id,
    shape,
    graph,
    config,
    run: async (input, { user = "ann", configurable, ...rest } = {}) => {
      const state = await (await graph(user)).invoke(input, {
        configurable: { ...config.configurable, ...configurable },
        context: { user },
        ...rest,
      });
      return { pauses: state.__interrupt__ ?? [], results: resultsOf(state) };
    },
    async state() {
      const { values, tasks, next, config: at } = await (await graph()).getState(config);
      const pauses = tasks.flatMap(({ interrupts }) => interrupts);
      return { pauses, results: resultsOf(values), messages: values.messages, next, at: at.configurable };
    },
  };
}
