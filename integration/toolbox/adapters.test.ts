// One contract for every way in: the same policy, the same arguments and the same result.
import { tool } from "@langchain/core/tools";
import { Command, MemorySaver } from "@langchain/langgraph";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { fromLangChainTools, routeToolCall, toLangChainTools } from "@namepack/adapter-langchain";
import { createMcpServer } from "@namepack/adapter-mcp";
import { runToolCalls, toOpenAITools } from "@namepack/adapter-openai";
import { ToolError, createToolbox, definePack, defineTool, isToolResult, toolResult } from "@namepack/core";
import { createDeepAgent } from "deepagents";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import {
  GRAPHS,
  PlannedModel,
  approve,
  pay,
  plan,
  refund,
  reject,
} from "../../packages/adapter-langchain/test/threads.js";

/** Runs a graph to its end, and gives each pause to `decide`. */
async function finish(graph, input, decide) {
  const config = { configurable: { thread_id: "1" } };
  let state = await graph.invoke(input, config);
  while (state.__interrupt__?.length) {
    expect(state.__interrupt__).toHaveLength(1);
    const [{ id, value }] = state.__interrupt__;
    state = await graph.invoke(new Command({ resume: { [id]: await decide(value) } }), config);
  }
  return state.messages;
}

const inGraph = (kind) => async (toolbox, call, decide) =>
  (await finish(await GRAPHS[kind](toolbox, { checkpointer: new MemorySaver() }), plan(call), decide))[2]
    .text;

/** Each makes one call, and gives what the model reads. */
const WAYS = {
  packMiddleware: inGraph("packMiddleware"),
  ToolNode: inGraph("ToolNode"),
  async "deepagents' general-purpose subagent"(toolbox, call, decide) {
    let read;
    const model = new PlannedModel(
      (messages) =>
        (read = messages.find((each) => each.type === "tool" && each.name === call.name)?.text ?? read),
    );
    const agent = createDeepAgent({
      model,
      tools: toLangChainTools(await toolbox.open()),
      checkpointer: new MemorySaver(),
    });
    await finish(
      agent,
      plan({ name: "task", args: { subagent_type: "general-purpose", description: JSON.stringify([call]) } }),
      decide,
    );
    return read;
  },
  routeToolCall: async (toolbox, call, ask) =>
    (await routeToolCall(await toolbox.open({ host: { ask } }), { id: "1", ...call })).text,
  async runToolCalls(toolbox, { name, args = {} }, ask) {
    const calls = [{ id: "1", type: "function", function: { name, arguments: JSON.stringify(args) } }];
    return (await runToolCalls(await toolbox.open(), calls, { host: { ask }, onError() {} }))[0].content;
  },
  async createMcpServer(toolbox, { name, args }, ask) {
    const [near, far] = InMemoryTransport.createLinkedPair();
    const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: {} } });
    client.setRequestHandler("elicitation/create", async ({ params }) =>
      (await ask({ name: /pay__\w+/.exec(params.message)?.[0] })).type === "approve"
        ? { action: "accept", content: {} }
        : { action: "decline" },
    );
    await createMcpServer(toolbox).connect(far);
    await client.connect(near);
    onTestFinished(() => client.close());
    return client.callTool({ name, arguments: args }).then(
      ({ content }) => content[0].text,
      (error) => error.message,
    );
  },
};

describe.each(Object.entries(WAYS))("through %s", (_, through) => {
  test.each([
    ["a small refund runs", refund("5"), undefined, /^sent 5$/, [5]],
    ["an approved one runs once", refund(500), approve, /^sent 500$/, [500]],
    ["a rejected one never runs", refund(500), reject, /^Error: pay__refund failed: a person rejected/, []],
    [
      "a denied one is not asked about",
      refund(5000),
      undefined,
      /^Error: pay__refund failed: the policy denies/,
      [],
    ],
    [
      "bad arguments are named",
      refund("many"),
      undefined,
      /^Error: pay__refund failed: invalid arguments. amount/,
      [],
    ],
    [
      "a hidden tool is unknown",
      { name: "pay__balance" },
      undefined,
      /no tool is named|not a valid tool|not found/,
      [],
    ],
  ])("%s", async (_what, call, decision, text, amounts) => {
    const sent = [];
    const asked = [];
    const rule = ({ input: { amount } }) => (amount > 1000 ? "deny" : amount > 100 ? "ask" : "allow");
    const toolbox = createToolbox(pay(sent), { policy: { pay__refund: rule, pay__balance: "deny" } });
    expect(await through(toolbox, call, async ({ name }) => (asked.push(name), decision))).toMatch(text);
    expect(asked).toEqual(decision ? ["pay__refund"] : []);
    expect(sent).toEqual(amounts.map((amount) => ({ amount, key: expect.stringMatching(/^\w{32}$/) })));
  });

  const paired = tool(() => ["two rows", { rows: 2 }], {
    name: "paired",
    schema: z.object({}),
    responseFormat: "content_and_artifact",
  });
  const own = (name, execute) => defineTool({ name, description: name, input: {}, execute });
  const source = [
    fromLangChainTools([paired], { key: "lc" }),
    definePack({
      key: "own",
      tools: [
        own("silent", () => toolResult({ content: [{ type: "text", text: "" }], structured: { rows: 2 } })),
        own("failing", () => Promise.reject(new ToolError("shut."))),
      ],
    }),
  ];

  test.each([
    ["lc__paired", "two rows", { rows: 2 }],
    ["own__silent", '{"rows":2}', { rows: 2 }],
    ["own__failing", "Error: own__failing failed: shut.", "failed"],
  ])("a layer sees the same of %s, and so does the model", async (name, text, expected) => {
    let seen;
    const watch = async (_call, next) => {
      const result = await next().catch((error) => Promise.reject(((seen = error.code), error)));
      seen = isToolResult(result) && result.structured;
      return result;
    };
    expect(await through(createToolbox(source, { use: [watch], otherwise: "allow" }), { name })).toBe(text);
    expect(seen).toEqual(expected);
  });
});

test("an OpenAI loop is shown what is offered, and gets a kept picture as an image", async () => {
  const picture = {
    type: "image",
    mimeType: "image/gif",
    data: "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7",
  };
  const draw = defineTool({
    pack: "art",
    name: "draw",
    description: "Draws.",
    input: {},
    execute: () => toolResult({ content: [picture] }),
  });
  const open = await createToolbox(draw, { otherwise: "allow" }).open();
  expect(toOpenAITools(open).map((each) => each.function.name)).toEqual(["art__draw", "tools__read"]);
  const [{ output }] = await runToolCalls(open, [
    { type: "function_call", call_id: "1", name: "art__draw", arguments: "" },
  ]);
  expect(output).toMatchObject([
    { text: expect.stringContaining("ref_") },
    { image_url: `data:image/gif;base64,${picture.data}` },
  ]);
});
