// One turn of a thread on PostgreSQL, in a process of its own. It prints what the model was offered.
import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { Command } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { interruptOn } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { definePack, defineTool } from "@namepack/core";
import { createAgent, createMiddleware, humanInTheLoopMiddleware } from "langchain";

const [action, schema] = process.argv.slice(2);
const ran = [];
const offered = [];
const tools = ["refunds_create", "refunds_list", "invoices_list"].map((name) =>
  defineTool({ name, description: name, input: {}, execute: () => ran.push(name) }),
);
const stripe = definePack({ key: "stripe", tools });

const model = fakeModel();
if (action === "start") {
  model.respondWithTools([{ name: "tools__search", args: { query: "refunds" } }]);
  model.respondWithTools([{ name: "stripe__refunds_create", args: {} }]);
}
model.respond(new AIMessage("done"));

const checkpointer = PostgresSaver.fromConnString(process.env.NAMEPACK_POSTGRES_URL, { schema });
await checkpointer.setup();
const watch = createMiddleware({
  name: "watch",
  wrapModelCall(request, handler) {
    offered.push(request.tools.map((tool) => tool.name));
    return handler(request);
  },
});
const middleware = [
  packMiddleware(stripe, { search: true }),
  humanInTheLoopMiddleware({ interruptOn: interruptOn(stripe, { writes: true }) }),
  watch,
];
const input =
  action === "start"
    ? { messages: "Refund it." }
    : new Command({ resume: { decisions: [{ type: "approve" }] } });
const state = await createAgent({ model, middleware, checkpointer }).invoke(input, {
  configurable: { thread_id: "1" },
});
await checkpointer.end();
console.log(JSON.stringify({ ran, offered: offered.at(-1), paused: "__interrupt__" in state }));
