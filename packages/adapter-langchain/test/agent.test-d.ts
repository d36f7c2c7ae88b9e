import type { InvalidToolCall, ToolMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { fakeModel } from "@langchain/core/testing";
import type { Command } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import {
  fromLangChainTools,
  interruptOn,
  routeToolCall,
  toLangChainTools,
} from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { definePack, defineTool } from "@namepack/core";
import { type InterruptOnConfig, createAgent, humanInTheLoopMiddleware, tool } from "langchain";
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
  middleware: [
    packMiddleware([shop, own], { search: true, alwaysVisible: ["shop__find", "own__*"] }),
    humanInTheLoopMiddleware({
      interruptOn: {
        ...interruptOn(own, { writes: true }),
        ...interruptOn(
          shop,
          { include: ["shop__*"] },
          { allowedDecisions: ["approve", "reject"], description: (call) => call.name },
        ),
      },
    }),
  ],
});
expectTypeOf((await agent.invoke({ messages: [] }, { context: { user: "u1" } })).messages).toBeArray();

declare const invalid: InvalidToolCall;
void routeToolCall(shop, invalid);

declare const decision: InterruptOnConfig;
humanInTheLoopMiddleware({ interruptOn: interruptOn(shop, { writes: true }, decision) });
humanInTheLoopMiddleware({
  interruptOn: interruptOn(
    shop,
    { writes: true },
    {
      allowedDecisions: ["approve"],
      when: ({ toolCall }) => toolCall.args.amount > 100,
      description: (call, state) => `${call.name}, after ${state.messages.length} messages`,
    },
  ),
});
