// A write pauses the run. Another user's answer is refused, a rejection holds, and an approval runs it once.
import assert from "node:assert/strict";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { Command, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, defineTool } from "@namepack/core";
import { createAgent } from "langchain";

const calls = [{ type: "tool_call", id: "1", name: "pay__refund", args: {} }];

const graphs = {
  createAgent(toolbox, checkpointer) {
    const model = fakeModel().respondWithTools(calls).respond(new AIMessage("Done."));
    const agent = createAgent({ model, checkpointer, middleware: [packMiddleware(toolbox)] });
    return () => agent;
  },
  ToolNode: (toolbox, checkpointer) => async (context) =>
    new StateGraph(MessagesAnnotation)
      .addNode("model", () => ({ messages: [new AIMessage({ content: "", tool_calls: calls })] }))
      .addNode("tools", new ToolNode(toLangChainTools(await toolbox.open({ context }))))
      .addEdge(START, "model")
      .addEdge("model", "tools")
      .compile({ checkpointer }),
};

async function decide(build, decision) {
  const sent = [];
  const refund = defineTool({
    pack: "pay",
    name: "refund",
    description: "Refunds an order.",
    input: {},
    execute: (_, { user }) => `Refund ${sent.push(user)} is sent.`,
  });
  const toolbox = createToolbox(refund, { user: (context) => context.user, onIssue() {} });
  const graphFor = build(toolbox, new MemorySaver());
  const run = async (user, input) =>
    (await graphFor({ user })).invoke(input, { configurable: { thread_id: "1" }, context: { user } });

  const [pause] = (await run("ann", { messages: "Refund my order." })).__interrupt__;
  assert.deepEqual([pause.value.type, pause.value.name], ["tool_approval", "pay__refund"]);

  await assert.rejects(run("bob", new Command({ resume: { type: "approve" } })), { code: "wrong_user" });
  // The bare answer must not lie in wait for the owner's next run.
  const [waiting] = (await run("ann", null)).__interrupt__;
  assert.deepEqual(sent, []);

  const { messages } = await run("ann", new Command({ resume: { [waiting.id]: decision } }));
  return { sent, text: messages.find((message) => ToolMessage.isInstance(message)).text };
}

for (const build of Object.values(graphs)) {
  const rejected = await decide(build, { type: "reject", message: "No receipt." });
  assert.deepEqual(rejected.sent, []);
  assert.match(rejected.text, /No receipt/);
  assert.deepEqual(await decide(build, { type: "approve" }), { sent: ["ann"], text: "Refund 1 is sent." });
}
