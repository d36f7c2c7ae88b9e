import type { InvalidToolCall, ToolMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { fakeModel } from "@langchain/core/testing";
import { Command } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { fromLangChainTools, pausesOf, routeToolCall, toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type Decision, createToolbox, definePack, defineTool } from "@namepack/core";
import { createAgent, tool } from "langchain";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const schema = z.object({ id: z.string() });
const shop = definePack({
  key: "shop",
  tools: [defineTool({ name: "find", description: "Finds.", input: schema, execute: () => 1 })],
});
const tools = toLangChainTools([shop]);
const model = fakeModel();

expectTypeOf(tools.map((each) => each.name)).toEqualTypeOf<"shop__find"[]>();
expectTypeOf(routeToolCall(shop, { name: "shop__find", args: {} })).toEqualTypeOf<
  Promise<ToolMessage | Command>
>();

model.bindTools(tools);
void new ToolNode(tools);
void createAgent({ model, tools }).invoke({ messages: [] });

const own = fromLangChainTools(
  [
    tool(({ id }) => id, { name: "echo", schema }),
    RunnableLambda.from(({ id }: { id: string }) => id).asTool({ schema }),
  ],
  { key: "own" },
);
const agent = createAgent({
  model,
  contextSchema: z.object({ user: z.string() }),
  middleware: [packMiddleware([shop, own], { search: true, alwaysVisible: ["shop__find", "own__*"] })],
});
expectTypeOf((await agent.invoke({ messages: [] }, { context: { user: "u1" } })).messages).toBeArray();

declare const invalid: InvalidToolCall;
void routeToolCall(shop, invalid);

const config = { configurable: { thread_id: "1" }, context: { user: "u1" } };
for (const { id, value } of pausesOf(await agent.invoke({ messages: [] }, config))) {
  if (value.type === "sign_in") expectTypeOf(value.url).toBeString();
  if (value.type !== "tool_approval") continue;
  const decision: Decision = value.preview.severe ? { type: "reject" } : { type: "approve" };
  await agent.invoke(new Command({ resume: { [id]: decision } }), config);
}
pausesOf(await agent.graph.getState(config));

createAgent({ model, tools: toLangChainTools(createToolbox(shop)) });
// @ts-expect-error A namepack tool must be published first, or LangChain takes it for a provider's own.
createAgent({ model, tools: [shop.tools[0]!] });
const find = defineTool({
  pack: "shop",
  name: "find",
  description: "Finds.",
  input: schema,
  execute: () => 1,
});
// @ts-expect-error The same holds for one that stands alone.
createAgent({ model, tools: [find] });
