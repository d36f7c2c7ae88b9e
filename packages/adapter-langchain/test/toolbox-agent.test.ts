import { ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, InMemoryStore, MemorySaver, getWriter } from "@langchain/langgraph";
import { fromLangChainTools, toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { ToolError, createToolbox, definePack, toolResult } from "@namepack/core";
import { createAgent, toolRetryMiddleware } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { call, pack, recorder, resultsOf, run } from "./scripted.js";
import { ALLOW, GRAPHS, PlannedModel, approve, pay, plan, refund, thread } from "./threads.js";

const user = (context) => context.user;
const as = (name) => ({ context: { user: name }, configurable: { thread_id: name } });

test("one agent serves 200 users at once, and none can list, search, be suggested or call another's tool", async () => {
  const users = Array.from({ length: 200 }, (_, n) => `u${n}x`);
  const packs = new Map(
    users.map((name) => [
      name,
      pack(name, { tickets_list: { readOnly: true, execute: (_, { user: by }) => `${name} for ${by}` } }),
    ]),
  );
  const toolbox = createToolbox((given) => packs.get(given.user), { user, search: true });
  const shown = new Map();
  const model = new PlannedModel(
    (messages, tools) =>
      tools &&
      shown.set(messages[0].text, JSON.stringify(tools.map((each) => [each.name, each.description]))),
  );
  const agent = createAgent({ model, middleware: [packMiddleware(toolbox)] });

  await Promise.all(
    users.map(async (name, n) => {
      const other = users[(n + 1) % users.length];
      const calls = [
        { name: "tools__search", args: { query: "list tickets" } },
        { name: `${name}__tickets_list` },
        { name: `${other}__tickets_list` },
      ];
      const input = plan(calls);
      const [found, own, foreign] = resultsOf(await agent.invoke(input, as(name))).map(
        (message) => message.text,
      );
      expect(own).toBe(`${name} for ${name}`);
      expect(foreign).toBe(
        `Error: no tool is named ${other}__tickets_list. Did you mean ${name}__tickets_list?`,
      );
      expect(new Set(`${found} ${shown.get(input.messages[0].content)}`.match(/u\d+x/g))).toEqual(
        new Set([name]),
      );
    }),
  );
});

test("a revoked pack stops at the next call", async () => {
  const sent = [];
  const own = pay(sent);
  const model = new PlannedModel();
  const agent = createAgent({
    model,
    middleware: [packMiddleware(createToolbox(() => (sent.length === 0 ? own : []), ALLOW))],
  });
  const results = resultsOf(await agent.invoke(plan(refund(1), refund(2))));
  expect(results.map((message) => message.text)).toEqual([
    "sent 1",
    expect.stringContaining("no tool is named pay__refund"),
  ]);
});

test("a run for nobody fails before the model is called", async () => {
  const model = new PlannedModel(() => expect.unreachable());
  const agent = createAgent({ model, middleware: [packMiddleware(createToolbox(pay([]), { user }))] });
  await expect(agent.invoke(plan(refund(1)))).rejects.toThrow(/Pass the run's `context`/);
  expect(() => packMiddleware(createToolbox(pay([])), { search: true })).toThrow(
    /give search to the toolbox/,
  );
});

test.each([
  ["a toolbox", (source) => createToolbox(source, ALLOW)],
  ["a plain source", (source) => source],
])("with %s, progress and the writer reach the stream, and retries keep their key", async (_, wrap) => {
  const keys = [];
  const source = pack("jobs", {
    build: {
      idempotent: true,
      execute(_input, { progress, host, idempotencyKey }) {
        if (keys.push(idempotencyKey) === 1) throw new Error("flaky");
        progress({ progress: 1, total: 2 });
        host.writer("from host");
        getWriter()("from LangGraph");
      },
    },
  });
  const middleware = [packMiddleware(wrap(source)), toolRetryMiddleware({ initialDelayMs: 0 })];
  const agent = createAgent({ model: new PlannedModel(), middleware, checkpointer: new MemorySaver() });
  const chunks = [];
  const input = plan({ name: "jobs__build" }, { name: "jobs__build" });
  for await (const chunk of await agent.stream(input, { ...as("ann"), streamMode: ["tools", "custom"] }))
    chunks.push(chunk);
  expect(chunks).toContainEqual([
    "tools",
    expect.objectContaining({ event: "on_tool_event", data: { progress: 1, total: 2 } }),
  ]);
  expect(chunks).toEqual(
    expect.arrayContaining([
      ["custom", "from host"],
      ["custom", "from LangGraph"],
    ]),
  );
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2]);
});

test("a pack's description tells two accounts apart, and an error's message carries its code and status", async () => {
  const { tools } = pack("any", {
    send: () => Promise.reject(new ToolError("signed out.", { code: "unauthorized", status: 401 })),
  });
  const source = [
    definePack({ key: "work", description: "The office mailbox.", tools }),
    definePack({ key: "home", tools }),
  ];
  const { model, results } = await run({ middleware: [packMiddleware(source)] }, [call("work__send")]);
  expect(model.bound.map((each) => each.description)).toEqual([
    "send\n\nPack work: The office mailbox.",
    "send",
  ]);
  expect(results[0].metadata).toMatchObject({ code: "unauthorized", status: 401 });
});

test("an adopted tool that is handed another's options starts a run of its own", async () => {
  const [inner] = fromLangChainTools(
    [
      tool(() => ["inner", { n: 1 }], {
        name: "inner",
        schema: z.object({}),
        responseFormat: "content_and_artifact",
      }),
    ],
    { key: "lc" },
  ).tools;
  const [outer] = fromLangChainTools([tool(() => "outer", { name: "outer", schema: z.object({}) })], {
    key: "lc",
  }).tools;
  const seen = [];
  const wrapped = {
    ...outer,
    call: async (args, options) =>
      [await outer.call(args, options), seen.push(await inner.call({}, options))][0],
  };
  const spy = tool((_, config) => config.toolCall.name, { name: "spy", schema: z.object({}) });
  const [named] = fromLangChainTools([spy], { key: "lc" }).tools;
  const spying = { ...outer, name: "spying", call: (_, options) => named.call({}, options) };
  const { results } = await run({ tools: toLangChainTools([wrapped, spying]) }, [
    [call("lc__outer"), call("lc__spying")],
  ]);
  expect(seen).toEqual([toolResult({ content: [{ type: "text", text: "inner" }], structured: { n: 1 } })]);
  expect(results.map(({ text, artifact }) => [text, artifact])).toEqual([
    ["outer", undefined],
    ["spy", undefined],
  ]);
});

test.each(Object.keys(GRAPHS))(
  "an adopted tool's Command is carried out beside a paused call, though a layer changes its result: %s",
  async (kind) => {
    let runs = 0;
    const command = (_, { toolCall }) =>
      new Command({
        update: {
          messages: [
            new ToolMessage({ content: `run ${++runs}`, tool_call_id: toolCall.id }),
            new ToolMessage({ content: "extra", tool_call_id: "x" }),
          ],
        },
      });
    const adopted = fromLangChainTools([tool(command, { name: "steer", schema: z.object({}) })], {
      key: "lc",
      readOnly: () => true,
    });
    const chat = thread(
      [adopted, pay([])],
      { policy: {}, use: [async (_, next) => `<${await next()}>`] },
      { kind },
    );
    const [pause] = (await chat.start([{ name: "lc__steer" }, refund(1)])).pauses;
    expect((await chat.answer(pause, approve)).texts.toSorted()).toEqual(["<run 1>", "<sent 1>", "extra"]);
  },
);

test("an adopted tool that returns directly ends the run, and is judged first", async () => {
  const source = fromLangChainTools(
    [tool(() => "bye", { name: "quit", schema: z.object({}), returnDirect: true })],
    { key: "lc" },
  );
  const ending = (policy) =>
    run({ middleware: [packMiddleware(createToolbox(source, { policy }))] }, [call("lc__quit")]);
  expect((await ending({ lc__quit: "allow" })).last).toBe("bye");
  expect((await ending({ lc__quit: () => "deny" })).results[0].text).toMatch(/denies/);
});

test("a dispatched call shows in traces under its own name", async () => {
  const { events, callbacks } = recorder();
  const open = await createToolbox(pay([]), { search: true, otherwise: "allow" }).open();
  await run({ tools: toLangChainTools(open) }, [call("tools__call", refund(1))], { callbacks });
  expect(events).toEqual(["start tools__call", "start pay__refund", "end pay__refund", "end tools__call"]);
});

test.each(Object.keys(GRAPHS))(
  "neither messages nor checkpoints hold a long result or a file: %s",
  async (kind) => {
    const rows = "r".repeat(5e6);
    const file = { type: "resource", resource: { uri: "drive:1", name: "a.bin", blob: "AAAA".repeat(1e5) } };
    const source = pack("big", {
      get: {
        readOnly: true,
        execute: () => toolResult({ content: [{ type: "text", text: rows }, file], structured: { rows } }),
      },
    });
    const chat = thread(source, {}, { kind, store: new InMemoryStore() });
    const [{ text }] = (await chat.start({ name: "big__get" })).results;
    expect(text).toMatch(/5000000 characters[^]*a\.bin: ref_/);
    for await (const saved of chat.checkpointer.list(chat.config))
      expect(JSON.stringify(saved).length).toBeLessThan(80_000);
    const { texts } = await chat.start({
      id: "read",
      name: "tools__read",
      args: { ref: /ref_\w+/.exec(text)[0], offset: 4_999_990 },
    });
    expect(texts[1]).toMatch(/^r{10}\n.*the end/);
  },
);

test("the middleware takes an open toolbox too, whose search dispatches", async () => {
  const open = await createToolbox(pay([]), { search: true, otherwise: "allow" }).open();
  const { model, results } = await run({ middleware: [packMiddleware(open)] }, [
    call("tools__call", refund(1)),
  ]);
  expect(model.offered[1]).toEqual(["tools__search", "tools__call", "tools__read"]);
  expect(results[0].text).toBe("sent 1");
});

// By default createAgent gives each call a node, and LangGraph itself then warns past ten, with any tools.
test.each(["packMiddleware v1", "ToolNode"])(
  "a hundred parallel pauses raise no warning of a leak: %s",
  async (kind) => {
    const warnings = [];
    const listen = (warning) => warnings.push(warning.name);
    process.on("warning", listen);
    const { pauses } = await thread(pay([]), { policy: {} }, { kind }).start(
      Array.from({ length: 100 }, (_, n) => refund(n)),
    );
    await new Promise((resolve) => setImmediate(resolve));
    process.off("warning", listen);
    expect([pauses.length, warnings]).toEqual([100, []]);
  },
);
