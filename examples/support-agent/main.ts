// A support agent over 360 tools: an allow-list, search, and approval for every write.
import { Command, MemorySaver } from "@langchain/langgraph";
import { interruptOn } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createSurface } from "@namepack/core";
import { type HITLRequest, createAgent, humanInTheLoopMiddleware } from "langchain";
import { chatModel, modelNote, schema } from "../model.js";
import { printCalls } from "../print-calls.js";
import { companyPacks, writes } from "./company.js";

const model = await chatModel([
  [{ name: "tools__search", args: { query: "+shop get order" } }],
  [{ name: "shop__orders_get", args: { id: "A-1042" } }],
  [{ name: "payroll__salaries_list", args: {} }],
  [{ name: "tools__search", args: { query: "create a refund" } }],
  [{ name: "billing__refunds_create", args: { id: "A-1042" } }],
]);

const surface = createSurface(companyPacks()).select({ exclude: ["payroll__*", "*_delete"] });
const agent = createAgent({
  model,
  checkpointer: new MemorySaver(),
  middleware: [
    packMiddleware(surface, { search: true, alwaysVisible: ["helpdesk__tickets_get"], schema }),
    humanInTheLoopMiddleware({ interruptOn: interruptOn(surface, { writes: true }) }),
  ],
});

console.log(`${modelNote}\nThe allow-list leaves ${surface.tools.length} tools.`);
const thread = { configurable: { thread_id: "ticket-7" }, recursionLimit: 50 };
let state = await agent.invoke({ messages: [{ role: "user", content: "Refund order A-1042." }] }, thread);
while (state.__interrupt__?.[0]) {
  const { actionRequests } = state.__interrupt__[0].value as HITLRequest;
  const labels = actionRequests.map(({ name }) => surface.resolve(name).label);
  console.log(`Paused for approval: ${labels.join(", ")}. Writes so far: ${writes.length}.`);
  const decisions = actionRequests.map(() => ({ type: "approve" }));
  state = await agent.invoke(new Command({ resume: { decisions } }), thread);
}
printCalls(state.messages);
console.log(`Writes: ${writes.join("; ")}`);
