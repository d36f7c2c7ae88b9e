import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { Command, MemorySaver } from "@langchain/langgraph";
import { pausesOf, toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, definePack, defineTool } from "@namepack/core";
import { createDeepAgent } from "deepagents";
import { expect, test } from "vitest";
import { z } from "zod";

/** Hands "<subagent> <tool>" to that subagent, which calls the tool. Each then says what it read. */
class Delegator extends BaseChatModel {
  _llmType() {
    return "delegator";
  }

  bindTools() {
    return this;
  }

  async _generate(messages) {
    const last = messages.at(-1);
    const [first, tool] = last.text.split(" ");
    const call = tool
      ? { name: "task", args: { subagent_type: first, description: tool } }
      : { name: first, args: {} };
    const reply = last.type === "tool" ? last.text : { tool_calls: [{ id: crypto.randomUUID(), ...call }] };
    return { generations: [{ text: "", message: new AIMessage(reply) }] };
  }
}

const auditor = { name: "auditor", description: "Looks into charges.", systemPrompt: "Report." };
const include = ["shop__charges_*"];

/** The two ways that the guide to the Agent Server shows. */
const WAYS = {
  tools(pack) {
    const toolbox = createToolbox(pack);
    const subagents = [{ ...auditor, tools: toLangChainTools(toolbox.select({ include })) }];
    return { tools: toLangChainTools(toolbox), subagents };
  },
  middleware(pack) {
    const toolbox = createToolbox(() => pack);
    const subagents = [
      { ...auditor, name: "general-purpose", middleware: [packMiddleware(toolbox)] },
      { ...auditor, middleware: [packMiddleware(toolbox.select({ include }))] },
    ];
    return { middleware: [packMiddleware(toolbox)], subagents };
  },
};

function shop(way) {
  const ran = [];
  const tool = (name, readOnly) =>
    defineTool({
      name,
      description: name,
      input: z.object({}),
      readOnly,
      execute: (_, { user }) => ran.push([name, user]),
    });
  const pack = definePack({
    key: "shop",
    tools: [tool("charges_list", true), tool("refunds_create", false)],
  });
  const agent = createDeepAgent({
    model: new Delegator({}),
    checkpointer: new MemorySaver(),
    ...WAYS[way](pack),
  });
  // This is where the Agent Server puts the caller that it has authenticated.
  const configurable = { thread_id: "1", langgraph_auth_user: { identity: "ann" } };
  return { ran, run: (input) => agent.invoke(input, { configurable }) };
}

test.each(Object.keys(WAYS))("as %s, the default subagent has the toolbox's policy and user", async (way) => {
  const { ran, run } = shop(way);
  const pauses = pausesOf(await run({ messages: "general-purpose shop__refunds_create" }));
  expect([pauses, ran]).toMatchObject([[{ value: { name: "shop__refunds_create" } }], []]);

  await run(new Command({ resume: { [pauses[0].id]: { type: "approve" } } }));
  expect(ran).toEqual([["refunds_create", "ann"]]);
});

test.each(Object.keys(WAYS))(
  "as %s, a subagent has only the tools that were selected for it",
  async (way) => {
    const { ran, run } = shop(way);
    await run({ messages: "auditor shop__charges_list" });
    const state = await run({ messages: "auditor shop__refunds_create" });
    expect([pausesOf(state), ran]).toEqual([[], [["charges_list", "ann"]]]);
    expect(state.messages.at(-1).text).toMatch(/^Error/);
  },
);
