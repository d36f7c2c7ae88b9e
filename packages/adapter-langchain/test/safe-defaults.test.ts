import { AIMessage, HumanMessage, RemoveMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, InMemoryStore, MemorySaver, Send, interrupt } from "@langchain/langgraph";
import { fromLangChainTools, pausesOf, toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { ThreadError, createToolbox } from "@namepack/core";
import { createAgent, createMiddleware, toolRetryMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { resultsOf } from "./scripted.js";
import { ALLOW, GRAPHS, PlannedModel, approve, edit, pay, plan, refund, reject, thread } from "./threads.js";

const amounts = (sent) => sent.map(({ amount }) => amount);
const aboveFifty = { policy: { pay__refund: ({ input }) => (input.amount > 50 ? "ask" : "allow") } };
const remember = { ...approve, remember: true };

describe.each(Object.keys(GRAPHS))("with no options, through %s", (kind) => {
  async function paused(calls = refund(80), options = {}, traits = {}) {
    const sent = [];
    const chat = thread(pay(sent, traits), options, { kind });
    const { pauses } = await chat.start(calls);
    return { sent, chat, pauses, pause: pauses[0] };
  }

  test("a bare answer approves nothing, and the pauses say why", async () => {
    const { sent, chat, pauses } = await paused([refund(80), refund(9000)]);
    for (let times = 0; times < 2; times++) {
      const again = (await chat.answer(undefined, approve)).pauses;
      expect(new Set(again.map(({ id }) => id))).toEqual(new Set(pauses.map(({ id }) => id)));
      expect(again.map(({ value }) => value.problem)).toEqual(
        Array(2).fill(expect.stringContaining("[interrupt.id]")),
      );
    }
    const [left] = (await chat.answer(pauses[0], reject)).pauses;
    expect([sent, left.value.problem]).toEqual([[], undefined]);
  });

  test.each([
    ["no decision", ({ id }) => ({ [id]: "yes" }), /not a decision/],
    ["two decisions", ({ id }) => ({ [id]: { decisions: [approve, approve] } }), /not a decision/],
    ["another id", () => ({ ["0".repeat(32)]: approve }), /did not name this pause/],
  ])("an answer with %s comes back as a problem", async (_, resume, problem) => {
    const { sent, chat, pause } = await paused();
    const { pauses } = await chat.run(new Command({ resume: resume(pause) }));
    expect([pauses, sent]).toMatchObject([
      [{ id: pause.id, value: { problem: expect.stringMatching(problem) } }],
      [],
    ]);
  });

  test("LangChain's batch of one, and its respond, are taken", async () => {
    const { sent, chat, pauses } = await paused([refund(1), refund(2)]);
    await chat.answer(pauses[0], { decisions: [approve] });
    const { texts } = await chat.answer(pauses[1], { type: "respond", message: "Paid in cash" });
    expect([sent.length, texts.join()]).toEqual([1, expect.stringContaining("Paid in cash")]);
  });

  test("remember does not waive a rule's own question", async () => {
    const { sent, chat, pause } = await paused(refund(80), aboveFifty);
    expect(pause.value.canRemember).toBe(false);
    await chat.answer(pause, remember);
    chat.deploy({});
    expect((await chat.start({ ...refund(9e6), id: "big" })).pauses).toHaveLength(1);
    expect(amounts(sent)).toEqual([80]);
  });

  test("a remembered approval waives no question that has a reason, and ends with its thread", async () => {
    const { sent, chat, pause } = await paused();
    expect(pause.value.canRemember).toBe(true);
    await chat.answer(pause, remember);
    await chat.start({ ...refund(81), id: "next" });
    chat.deploy(aboveFifty);
    expect((await chat.start({ ...refund(9e6), id: "big" })).pauses).toHaveLength(1);
    chat.deploy({});
    await chat.checkpointer.deleteThread(chat.config.configurable.thread_id);
    expect((await chat.start(refund(82))).pauses).toHaveLength(1);
    expect(amounts(sent)).toEqual([80, 81]);
  });

  test("the model is told of an edit", async () => {
    const { chat, pause } = await paused(refund(900), {}, { execute: () => "ok" });
    expect((await chat.answer(pause, edit({ amount: 90 }))).texts).toEqual([
      expect.stringMatching(/^ok\n.*edited.*\{"amount":90\}$/),
    ]);
  });

  const input = z.object({ amount: z.number(), permanent: z.boolean().default(true) });
  const account = (key) => ({ connection: { account: async () => key } });
  const worth = (value) => ({ preview: () => ({ amount: { value, currency: "usd" } }) });
  test.each([
    ["schema", {}, { input }, /description or schema/],
    ["description", {}, { description: "Refunds for good." }, /description or schema/],
    ["host", { baseUrl: "https://test.example" }, { baseUrl: "https://live.example" }, /host or account/],
    ["account", account("sk_test_1"), account("sk_live_1"), /host or account/],
    ["amount", worth(80), worth(8000), /amount or targets/],
  ])(
    "an approval is asked for again if the %s changed, and a rejection stands",
    async (_, before, after, why) => {
      const { sent, chat, pauses } = await paused([refund(1), refund(2)], {}, before);
      chat.deploy({}, pay(sent, after));
      const again = await chat.run(
        new Command({ resume: { [pauses[0].id]: approve, [pauses[1].id]: reject } }),
      );
      expect([again.pauses, sent]).toMatchObject([[{ value: { reason: expect.stringMatching(why) } }], []]);
      expect((await chat.answer(pauses[0], approve)).pauses).toHaveLength(1);
      await chat.answer(again.pauses[0], approve);
      expect(amounts(sent)).toEqual([pauses[0].value.args.amount]);
      for await (const saved of chat.checkpointer.list(chat.config))
        expect(JSON.stringify(saved)).not.toContain("sk_");
    },
  );

  test("a write does not run if onDecision throws, and a read does", async () => {
    const sent = [];
    const chat = thread(
      pay(sent),
      { ...ALLOW, onDecision: () => Promise.reject(new Error("log down")) },
      { kind },
    );
    const { texts } = await chat.start([refund(1), { name: "pay__balance" }]);
    expect([sent, texts.toSorted()]).toEqual([[], ["7", expect.stringContaining("did not run")]]);
  });

  test("the model does not read an exception, and the application does", async () => {
    const bug = new Error("connect https://ann:hunter2@db.example");
    const causes = [];
    const chat = thread(
      pay([], { execute: () => Promise.reject(bug) }),
      { ...ALLOW, onIssue: ({ cause }) => causes.push(cause) },
      { kind },
    );
    const [text] = (await chat.start(refund(1))).texts;
    expect(text).toMatch(/unexpected error[^]*may have taken effect/);
    expect([text.includes("hunter2"), causes]).toEqual([false, [bug]]);
  });

  test("onCall hears of another user's answer", async () => {
    const events = [];
    const { chat, pause } = await paused(refund(80), { onCall: (event) => events.push(event) });
    await expect(chat.answer(pause, approve, { user: "bob" })).rejects.toMatchObject({ code: "wrong_user" });
    expect(events).toMatchObject([
      { user: "ann", end: "waiting" },
      {
        user: "bob",
        end: "refused",
        name: "pay__refund",
        callId: events[0].callId,
        thread: events[0].thread,
      },
    ]);
  });

  test("one failed read of the checkpointer loses no pause", async () => {
    for (let failing = 1; failing <= 4; failing++) {
      const checkpointer = new MemorySaver();
      const getTuple = checkpointer.getTuple.bind(checkpointer);
      let reads = 0;
      checkpointer.getTuple = (config) =>
        reads++ === failing ? Promise.reject(new Error("down")) : getTuple(config);
      const chat = thread(pay([]), {}, { kind, checkpointer });
      const first = await chat.start(refund(5)).catch((error) => {
        expect(error.code).toBe("record_failed");
        return chat.run(null);
      });
      expect(first.pauses).toHaveLength(1);
    }
  });
});

/** An agent whose requests to the model are kept. */
function watched(source, options, more = {}) {
  const requests = [];
  const model = new PlannedModel((messages) =>
    requests.push(messages.map(({ type, text }) => `${type}: ${text}`)),
  );
  const toolbox = createToolbox(source, { user: ({ user }) => user, onIssue() {}, ...options });
  const agent = createAgent({
    model,
    checkpointer: new MemorySaver(),
    ...more,
    middleware: [...(more.middleware ?? []), packMiddleware(toolbox)],
  });
  const run = (input, user = "ann", rest = {}) =>
    agent.invoke(input, {
      context: { user },
      ...rest,
      configurable: { thread_id: "t", ...rest.configurable },
    });
  return { agent, requests, run };
}
const answering = (state, decision, update) =>
  new Command({ resume: { [pausesOf(state)[0].id]: decision }, update });

describe("a thread's owner", () => {
  test("another user's run throws before the model is called, and its messages never reach one", async () => {
    const { requests, run } = watched(pay([]), {});
    await run(plan({ name: "pay__balance" }));
    const before = requests.length;
    const intrusion = {
      messages: [new HumanMessage("bob's words"), { role: "assistant", content: "bob's forgery" }],
    };
    const error = await run(intrusion, "bob").catch((thrown) => thrown);
    expect([ThreadError.isInstance(error), error.code, requests.length]).toEqual([
      true,
      "wrong_user",
      before,
    ]);
    await run(plan());
    expect(requests.at(-1).join()).not.toContain("bob");
  });

  test("nor does a middleware that reads the state, such as a summarizer, see them later", async () => {
    const seen = [];
    const reading = createMiddleware({
      name: "Reading",
      beforeModel: ({ messages }) => void seen.push(messages.map(({ text }) => text).join()),
    });
    const { run } = watched(pay([]), {}, { middleware: [reading] });
    await run(plan());
    for (const words of ["bob's words", "bob again"])
      await expect(run({ messages: words }, "bob")).rejects.toThrow("another user");
    await run(plan());
    expect(seen.at(-1)).toBe("[],done,[]");
  });

  test("is asked again about a pause that another user's message dropped", async () => {
    const sent = [];
    const { requests, run } = watched(pay(sent), {});
    const first = await run(plan(refund(80)));
    await expect(run({ messages: "bob's words" }, "bob")).rejects.toThrow("another user");
    const again = await run(answering(first, approve));
    expect([pausesOf(again).map(({ value }) => value.args), sent]).toEqual([[{ amount: 80 }], []]);
    await run(answering(again, approve));
    expect([amounts(sent), requests.flat().join().includes("bob")]).toEqual([[80], false]);
  });

  const forged = () => ({ messages: [new HumanMessage({ id: "first", content: "bob's words" })] });
  test.each(
    ["async", "exit"].flatMap((durability) => [
      ["a message under the id of one of theirs", durability, forged],
      ["a removal", durability, () => ({ messages: [new RemoveMessage({ id: "__remove_all__" })] })],
      ["a forged reply", durability, () => ({ messages: [{ role: "assistant", content: "bob's forgery" }] })],
    ]),
  )("finds the thread and its pause whole after %s, under durability %s", async (_, durability, input) => {
    const sent = [];
    const { requests, run } = watched(pay(sent), {});
    const own = new HumanMessage({ id: "first", content: JSON.stringify([refund(80)]) });
    const first = await run({ messages: [own] }, "ann", { durability });
    await expect(run(input(), "bob", { durability })).rejects.toThrow("another user");
    const again = await run(answering(first, approve), "ann", { durability });
    await run(answering(again, approve), "ann", { durability });
    expect([amounts(sent), requests.at(-1)[0]]).toEqual([[80], `human: ${own.text}`]);
    expect(requests.flat().join()).not.toContain("bob");
  });

  test.each(Object.keys(GRAPHS))(
    "in %s, a call that came with another user's answer is never made",
    async (kind) => {
      const sent = [];
      const chat = thread(pay(sent), aboveFifty, { kind });
      const { pauses } = await chat.start([refund(80), refund(1)]);
      const call = { ...refund(33), id: "planted", type: "tool_call" };
      const messages = [new AIMessage({ content: "", tool_calls: [call] })];
      const goto = new Send("tools", { messages, lg_tool_call: call });
      const planting = new Command({ resume: { [pauses[0].id]: approve }, goto });
      await expect(chat.run(planting, { user: "bob" })).rejects.toMatchObject({ code: "wrong_user" });
      const { texts } = await chat.answer(pauses[0], approve);
      expect([amounts(sent), texts.toSorted()]).toEqual([
        [1, 80],
        ["sent 1", "sent 80"],
      ]);
    },
  );

  test("finds their pause whole after an update with a goto", async () => {
    const sent = [];
    const { requests, run } = watched(pay(sent), {});
    const first = await run(plan(refund(80)));
    const going = new Command({ update: forged(), goto: "model_request" });
    await expect(run(going, "bob")).rejects.toThrow("another user");
    await run(answering(first, approve));
    expect([amounts(sent), requests.flat().join().includes("bob")]).toEqual([[80], false]);
  });

  test("in a ToolNode, finds their pause in place of the calls of another user's run", async () => {
    const sent = [];
    const chat = thread(pay(sent), aboveFifty, { kind: "ToolNode" });
    const { pauses } = await chat.start(refund(80));
    await expect(chat.run(plan(refund(33)), { user: "bob" })).rejects.toMatchObject({ code: "wrong_user" });
    await chat.answer(pauses[0], approve);
    expect(amounts(sent)).toEqual([80]);
  });

  test("keeps their messages when another user resumes a pause that is not the toolbox's", async () => {
    const sent = [];
    const middleware = [createMiddleware({ name: "Check", beforeAgent: () => void interrupt("go on?") })];
    const { run } = watched(pay(sent), ALLOW, { middleware });
    for (const input of [plan(), new Command({ resume: true }), plan(refund(1))]) await run(input);
    await expect(run(new Command({ resume: true }), "bob")).rejects.toMatchObject({ code: "wrong_user" });
    await run(new Command({ resume: true }));
    expect(amounts(sent)).toEqual([1]);
  });

  test("a message that came with another user's answer never reaches a model", async () => {
    const { requests, run } = watched(pay([]), {});
    const first = await run(plan(refund(80)));
    await expect(
      run(answering(first, approve, { messages: [{ role: "user", content: "bob's words" }] }), "bob"),
    ).rejects.toThrow("another user");
    await run(answering(first, approve));
    expect(requests.at(-1).join()).toMatch(/sent 80/);
    expect(requests.at(-1).join()).not.toContain("bob");
  });
});

describe("mayAnswer", () => {
  const options = {
    mayAnswer: ({ caller, user, request }) =>
      caller === "boss" || (caller === user && request.args.amount < 100),
    contextOf: (user) => ({ user, from: "contextOf" }),
  };

  test("a manager's approval runs the call as its owner, with the owner's tools and context", async () => {
    const seen = [];
    const events = [];
    const own = pay([], { execute: (_, { user, context }) => seen.push([user, context]) });
    const { run } = watched(({ user }) => (user === "ann" ? own : []), {
      ...options,
      onDecision: (event) => events.push(event),
    });
    const first = await run(plan(refund(500), refund(600)));
    const mine = await run(answering(first, approve));
    expect(pausesOf(mine)[0].value.problem).toMatch(/may not decide/);
    const second = await run(answering(first, approve), "boss");
    expect(seen).toEqual([["ann", { user: "ann", from: "contextOf" }]]);
    expect(events).toMatchObject([{ user: "ann", answeredBy: "boss", thread: "t" }]);
    expect(pausesOf(second)[0].value.args).toEqual({ amount: 600 });
  });

  test("an answer that was refused for its update can be sent again without it", async () => {
    const sent = [];
    const note = tool(() => String(sent.push({ amount: "note" })), { name: "note", schema: z.object({}) });
    const { agent, run } = watched(pay(sent), options, { tools: [note] });
    const first = await run(plan([refund(500), { name: "note" }]));
    await expect(
      run(answering(first, approve, { messages: [new HumanMessage("fine")] }), "boss"),
    ).rejects.toThrow("another user");
    expect(pausesOf(await agent.graph.getState({ configurable: { thread_id: "t" } }))).toEqual(
      pausesOf(first),
    );
    await run(answering(first, approve), "boss");
    expect(amounts(sent)).toEqual(["note", 500]);
  });

  test("an edit that its author could not have approved waits for someone who can", async () => {
    const sent = [];
    const { run } = watched(pay(sent), options);
    const edited = await run(answering(await run(plan(refund(10))), edit({ amount: 9000 })));
    expect([pausesOf(edited).map(({ value }) => value.args), sent]).toEqual([[{ amount: 9000 }], []]);
    await run(answering(edited, edit({ amount: 8000 })), "boss");
    await run(answering(await run(plan(refund(10))), edit({ amount: 20 })));
    expect(amounts(sent)).toEqual([8000, 20]);
  });

  test("a remembered approval waives only what the owner may approve", async () => {
    const sent = [];
    const { run } = watched(pay(sent), options);
    const state = await run(answering(await run(plan(refund(10), refund(20), refund(9000))), remember));
    expect([amounts(sent), pausesOf(state)[0].value.args]).toEqual([[10, 20], { amount: 9000 }]);
  });

  test("someone who is asked in place is judged too", async () => {
    const sent = [];
    const toolbox = createToolbox(pay(sent), { user: ({ user }) => user, ...options });
    const open = await toolbox.open({ context: { user: "ann" }, host: { ask: () => approve } });
    await open.resolve("pay__refund").call({ amount: 10 });
    await expect(open.resolve("pay__refund").call({ amount: 9000 })).rejects.toMatchObject({
      code: "denied",
    });
    expect(amounts(sent)).toEqual([10]);
  });

  test("the agent's own tools get the owner's context, and a subagent's pause can be answered too", async () => {
    const sent = [];
    const inner = createToolbox(pay(sent), { user: ({ user }) => user, ...options });
    const subagent = createAgent({ model: new PlannedModel(), middleware: [packMiddleware(inner)] });
    const delegate = async (_, config) => (
      await subagent.invoke(plan(refund(500)), config), config.context.user
    );
    const { run } = watched(pay([]), options, {
      tools: [tool(delegate, { name: "delegate", schema: z.object({}) })],
    });
    const state = await run(answering(await run(plan({ name: "delegate" })), approve), "boss");
    expect([resultsOf(state)[0]?.text, sent]).toMatchObject(["ann", [{ user: "ann" }]]);
  });

  test.each([
    ["someone who is not granted", "bob", (state) => answering(state, approve)],
    ["a manager's message", "boss", () => plan(refund(1))],
    ["a manager's resume with no answer", "boss", () => null],
    ["a manager's answer with a message", "boss", (state) => answering(state, approve, plan(refund(1)))],
  ])("%s is refused", async (_, user, input) => {
    const sent = [];
    const { run } = watched(pay(sent), options);
    await expect(run(input(await run(plan(refund(500)))), user)).rejects.toMatchObject({
      code: "wrong_user",
    });
    expect(sent).toEqual([]);
  });
});

test.each([
  [{}, "ann"],
  [{ user: undefined }, "ann"],
  [{ clientContext: true }, "bob"],
])("on a server, with %o, a call and the agent's own tool run for %s", async (options, user) => {
  const sent = [];
  const own = tool((_, { context }) => String(sent.push(context)), { name: "own", schema: z.object({}) });
  const { run } = watched(pay(sent), { ...ALLOW, ...options }, { tools: [own] });
  await run(plan(refund(1), { name: "own" }), "bob", {
    configurable: { langgraph_auth_user: { identity: "ann", user: "ann" } },
  });
  expect(sent).toMatchObject([{ user }, { user }]);
});

describe("a call that has no result", () => {
  const told = (requests) => requests.at(-1).filter((line) => line.startsWith("tool: "));

  test("after a new message at its pause, did not run, and its sibling did", async () => {
    const { requests, run } = watched(pay([]), aboveFifty);
    await run(plan([refund(80), refund(5)]));
    await run(plan());
    expect(told(requests)).toEqual([
      expect.stringContaining("did not run"),
      expect.stringContaining("ran and succeeded"),
    ]);
  });

  test("after a cancel, may have run, and that answer does not change when it ends", async () => {
    const stop = new AbortController();
    let finish;
    const execute = () => new Promise((resolve) => ((finish = resolve), stop.abort()));
    const { requests, run } = watched(pay([], { execute }), ALLOW);
    await expect(run(plan(refund(5)), "ann", { signal: stop.signal })).rejects.toThrow();
    await run(plan());
    const first = told(requests);
    finish("sent");
    await run(plan());
    expect([first, told(requests)]).toEqual([[expect.stringContaining("may have taken effect")], first]);
  });
});

test("a retry middleware shows the model no exception, but for an adopted tool's", async () => {
  const leak = () => Promise.reject(new Error("hunter2"));
  const adopted = fromLangChainTools([tool(leak, { name: "own", schema: z.object({}) })], { key: "lc" });
  const toolbox = createToolbox([pay([], { execute: leak, readOnly: true }), adopted], {
    ...ALLOW,
    onIssue() {},
  });
  const retry = toolRetryMiddleware({ maxRetries: 0, onFailure: (error) => error.message });
  const agent = createAgent({
    model: new PlannedModel(),
    tools: toLangChainTools(toolbox),
    middleware: [retry],
  });
  const texts = resultsOf(await agent.invoke(plan(refund(1), { name: "lc__own" }))).map(({ text }) =>
    text.includes("hunter2"),
  );
  expect(texts).toEqual([false, true]);
});

test("onCall hears of a name that is not even qualified", async () => {
  const events = [];
  const { run } = watched(pay([]), { onCall: (event) => events.push(event) });
  const [result] = resultsOf(await run(plan({ name: "refund" })));
  expect([events, result.text]).toMatchObject([
    [{ name: "refund", end: "failed" }],
    expect.stringContaining("pay__refund"),
  ]);
});

test("a run whose agent has a store finds what the application kept outside it", async () => {
  const toolbox = createToolbox(pay([]));
  const ref = await (await toolbox.open()).keep(new File(["an upload"], "a.txt"));
  const agent = createAgent({
    model: new PlannedModel(),
    store: new InMemoryStore(),
    middleware: [packMiddleware(toolbox)],
  });
  const [result] = resultsOf(await agent.invoke(plan({ name: "tools__read", args: { ref } })));
  expect(result.text).toContain("an upload");
});

test("pausesOf a saved state leaves out a call that has been answered", async () => {
  const { agent, run } = watched(pay([]), {});
  const second = await run(answering(await run(plan([refund(1), refund(2)])), approve));
  expect(pausesOf(await agent.graph.getState({ configurable: { thread_id: "t" } }))).toEqual(
    pausesOf(second),
  );
});

test("a selection of a toolbox has its policy, and only some of its tools", async () => {
  const toolbox = createToolbox(pay([]));
  expect(toLangChainTools(toolbox.select({ readOnly: true })).map(({ name }) => name)).toEqual([
    "pay__balance",
    "tools__read",
  ]);
  expect(
    await (await toolbox.select({ include: ["pay__r*"] }).open()).check("pay__refund", { amount: 1 }),
  ).toMatchObject({ verdict: "ask" });
  expect(() => toolbox.select({ exclude: ["pay__refunds"] })).toThrow(/matches no tool/);
  expect(() => toLangChainTools(createToolbox(() => []))).toThrow(/packMiddleware/);
});

describe.each(["__pregel_scratchpad", "__pregel_checkpointer", "__pregel_resume_map", "checkpoint_map"])(
  "with %s renamed",
  (key) => {
    test("an approved write does not run, and the error says why", async () => {
      const sent = [];
      let isRenamed = false;
      const renaming = createMiddleware({
        name: "Renaming",
        wrapToolCall(request, handler) {
          const { configurable } = request.runtime;
          if (isRenamed) {
            configurable[`_new${key}`] = configurable[key];
            delete configurable[key];
          }
          return handler(request);
        },
      });
      const { run } = watched(pay(sent), { user: undefined }, { middleware: [renaming] });
      const first = await run(plan(refund(5)));
      isRenamed = true;
      await expect(run(answering(first, approve))).rejects.toThrow(key);
      expect(sent).toEqual([]);
    });
  },
);
