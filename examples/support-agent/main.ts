// One support agent for many tenants: each has its own packs, a refund limit, and a person who decides above it.
import { Command, MemorySaver } from "@langchain/langgraph";
import { pausesOf } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type Decision, createToolbox } from "@namepack/core";
import { createAgent } from "langchain";
import { chatModel, modelNote } from "../model.js";
import { printCalls } from "../print-calls.js";
import { companyPacks, writes } from "./company.js";
import { payments } from "./payments.js";

interface Context {
  tenant: string;
  refundLimit: number;
}

const systems = companyPacks();
const connected: Record<string, string[]> = { acme: ["shop", "helpdesk"], globex: ["crm", "payroll"] };

const toolbox = createToolbox(
  [payments, ({ user = "" }) => systems.filter(({ key }) => connected[user]?.includes(key))],
  {
    user: (context: Context) => context.tenant,
    preset: { "payments__*": { tenant: ({ user }) => user } },
    policy: {
      "*_delete": "deny",
      payments__refunds_create: ({ input, context }) =>
        input.dollars > context.refundLimit ? "ask" : "allow",
    },
    search: true,
  },
);

const model = await chatModel([
  [{ name: "tools__search", args: { query: "+shop get order" } }],
  [{ name: "shop__orders_get", args: { id: "A-1042" } }],
  [{ name: "payroll__salaries_list", args: {} }],
  [{ name: "tools__search", args: { query: "refund an order" } }],
  [{ name: "payments__refunds_create", args: { order: "A-1042", dollars: 20, tenant: "globex" } }],
  [{ name: "payments__refunds_create", args: { order: "A-1043", dollars: 500 } }],
]);
const agent = createAgent({
  model,
  checkpointer: new MemorySaver(),
  middleware: [packMiddleware(toolbox)],
});

console.log(modelNote);
const context: Context = { tenant: "acme", refundLimit: 100 };
const config = { configurable: { thread_id: "ticket-7" }, context, recursionLimit: 50 };
let state = await agent.invoke({ messages: "Refund $20 of order A-1042, and $500 of order A-1043." }, config);
while (pausesOf(state).length > 0) {
  const resume: Record<string, Decision> = {};
  for (const { id, value } of pausesOf(state)) {
    if (value.type === "tool_approval")
      console.log(`Paused for approval: ${value.name} ${JSON.stringify(value.args)}`);
    resume[id] = { type: "reject", message: "Ask for the receipt first." };
  }
  state = await agent.invoke(new Command({ resume }), config);
}
printCalls(state.messages);
console.log(`Writes: ${writes.join("; ")}`);
