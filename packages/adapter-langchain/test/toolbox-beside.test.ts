import { AIMessageChunk, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, MemorySaver, entrypoint, interrupt, task } from "@langchain/langgraph";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { ToolError, createToolbox } from "@namepack/core";
import { createAgent, createMiddleware, toolRetryMiddleware } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { pack, resultsOf, run } from "./scripted.js";
import { ALLOW, GRAPHS, PlannedModel, approve, pay, plan, refund, reject, thread } from "./threads.js";

const config = { configurable: { thread_id: "t" } };
const overTen = { policy: { pay__refund: ({ input }) => (input.amount > 10 ? "ask" : "allow") } };
const amounts = (sent) => sent.map(({ amount }) => amount);
const answer = (state, decision) => new Command({ resume: { [state.__interrupt__[0].id]: decision } });

test.each(["v1", "v2"])("a retry middleware does not ask again, in an agent of %s", async (version) => {
  let tries = 0;
  const execute = () => (++tries === 1 ? Promise.reject(new Error("busy")) : "sent");
  const flaky = pay([], { idempotent: true, execute });
  const middleware = [
    packMiddleware(createToolbox(flaky, { policy: {} })),
    toolRetryMiddleware({ initialDelayMs: 1 }),
  ];
  const agent = createAgent({
    version,
    model: new PlannedModel(),
    checkpointer: new MemorySaver(),
    middleware,
  });
  const paused = await agent.invoke(plan(refund(5), refund(5)), config);
  const state = await agent.invoke(answer(paused, approve), config);
  expect(resultsOf(state).map(({ text }) => text)).toEqual(["sent"]);
  // The model's next call is another call, however alike.
  await agent.invoke(answer(state, reject), config);
  expect(tries).toBe(2);
});

test.each([
  ["v1", new ToolError("it broke.")],
  ["v2", new ToolError("it broke.")],
  ["v2", new Error("socket hang up")],
])("a resume in the same process is no retry of a write that failed: %s, %s", async (version, error) => {
  let tries = 0;
  const broken = pay([], { execute: () => (tries++, Promise.reject(error)) });
  const stop = new AbortController();
  // The run is cancelled between the failure and its checkpoint.
  const cancelling = createMiddleware({
    name: "cancelling",
    async wrapToolCall(request, handler) {
      const answer = await handler(request);
      return stop.signal.aborted ? answer : new Promise(() => stop.abort());
    },
  });
  const agent = createAgent({
    version,
    model: new PlannedModel(),
    checkpointer: new MemorySaver(),
    middleware: [cancelling, packMiddleware(createToolbox(broken, ALLOW))],
  });
  await expect(agent.invoke(plan(refund(5)), { ...config, signal: stop.signal })).rejects.toThrow();
  stop.abort();
  const [{ text }] = resultsOf(await agent.invoke(null, config));
  expect([tries, text]).toEqual([1, expect.stringMatching(/may have taken effect|it broke/)]);
});

test.each(Object.keys(GRAPHS))(
  "updateState does not repeat a write beside a paused call: %s",
  async (kind) => {
    const sent = [];
    const chat = thread(pay(sent), overTen, { kind });
    await chat.start([refund(1), refund(50)]);
    await chat.touch();
    await chat.run(null);
    expect(amounts(sent)).toEqual([1]);
  },
);

test.each(Object.keys(GRAPHS))(
  "a fork that changes a finished call runs it under a new key: %s",
  async (kind) => {
    const sent = [];
    const graph = await GRAPHS[kind](createToolbox(pay(sent), ALLOW), { checkpointer: new MemorySaver() });
    await graph.invoke(plan(refund(1)), config);
    for await (const { next, values, config: at } of graph.getStateHistory(config)) {
      if (next[0] !== "tools") continue;
      const message = values.messages.at(-1);
      message.tool_calls[0].args.amount = 2;
      await graph.invoke(null, await graph.updateState(at, { messages: [message] }));
      break;
    }
    expect(amounts(sent)).toEqual([1, 2]);
    expect(sent[0].key).not.toBe(sent[1].key);
  },
);

test("a Command that is longer than the budget is still carried out", async () => {
  const draft = "x".repeat(50_000);
  const save = (_, { callId }) =>
    new Command({
      update: { draft, messages: [new ToolMessage({ content: "saved", tool_call_id: callId })] },
    });
  const state = await createAgent({
    model: new PlannedModel(),
    stateSchema: z.object({ draft: z.string().optional() }),
    middleware: [packMiddleware(createToolbox(pack("notes", { save }), ALLOW))],
  }).invoke(plan({ name: "notes__save" }));
  expect([resultsOf(state)[0].text, state.draft?.length]).toEqual(["saved", 50_000]);
});

test("a streamed call of a custom tool keeps its free text", async () => {
  const sql = tool(({ input }) => `ran ${input}`, { name: "sql", schema: z.object({ input: z.string() }) });
  const chunk = { id: "c", name: "sql", args: "SELECT 1", index: 0, isCustomTool: true };
  const streamed = createMiddleware({
    name: "Streamed",
    wrapModelCall: (request, handler) =>
      request.messages.length > 1
        ? handler(request)
        : new AIMessageChunk({ content: "", tool_call_chunks: [chunk] }),
  });
  const { results } = await run({ tools: [sql], middleware: [packMiddleware(pay([])), streamed] }, []);
  expect(results.map(({ text }) => text)).toEqual(["ran SELECT 1"]);
});

test("in the functional API, alike calls both run, and none runs again on resume", async () => {
  const sent = [];
  const tools = toLangChainTools(await createToolbox(pay(sent), overTen).open());
  const send = (amount) => tools.find(({ name }) => name === "pay__refund").invoke({ amount });
  const sendInTask = task("send", send);
  const flow = entrypoint({ name: "flow", checkpointer: new MemorySaver() }, async () => [
    await send(1),
    await send(1),
    await send(20),
    ...(await Promise.all([sendInTask(30), sendInTask(2)])),
  ]);
  let state = await flow.invoke({}, config);
  while (state.__interrupt__) state = await flow.invoke(answer(state, approve), config);
  expect(state).toEqual(["sent 1", "sent 1", "sent 20", "sent 30", "sent 2"]);
  expect(sent).toHaveLength(5);
});

test("a subagent inside a toolbox's tool pauses the outer run, for its own user alone", async () => {
  const sent = [];
  const inner = createToolbox(pay(sent), { user: ({ user }) => user, policy: {} });
  const subagent = createAgent({ model: new PlannedModel(), middleware: [packMiddleware(inner)] });
  const delegate = async () => (await subagent.invoke(plan([refund(1), refund(2)]))).messages.at(-1).text;
  const chat = thread(pack("team", { delegate }), ALLOW);
  const { pauses } = await chat.start({ name: "team__delegate" });
  await expect(chat.answer(pauses[0], approve, { user: "bob" })).rejects.toThrow("another user");
  await chat.answer(pauses[0], approve);
  expect((await chat.answer(pauses[1], reject)).texts).toEqual(["done"]);
  expect(amounts(sent)).toEqual([pauses[0].value.args.amount]);
});

test("a call is not given the recorded result of another that stood in its place", async () => {
  const sent = [];
  const tools = toLangChainTools(await createToolbox(pay(sent), ALLOW).open());
  let amount = 0;
  const flow = entrypoint({ name: "flow", checkpointer: new MemorySaver() }, async () => [
    await tools.find(({ name }) => name === "pay__refund").invoke({ amount: ++amount }),
    interrupt("Go on?"),
  ]);
  await flow.invoke({}, config);
  await expect(flow.invoke(new Command({ resume: true }), config)).rejects.toThrow("was not recorded");
  expect(sent).toHaveLength(1);
});
