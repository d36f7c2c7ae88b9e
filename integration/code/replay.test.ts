import { InMemoryStore } from "@langchain/core/stores";
import { Command, MemorySaver, MessagesAnnotation, START, StateGraph, interrupt } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox } from "@namepack/core";
import { quickJs } from "@namepack/sandbox";
import { createAgent } from "langchain";
import { expect, onTestFinished, test, vi } from "vitest";
import { AT_ONCE, IN_TURN, ScriptWriter, answersOf, askAbove100, pack, shop } from "./shop.js";

const code = quickJs({ timeoutMs: 30_000 });
const APPROVE = { type: "approve" };
const READS = ["list 0", "list 1", "list 2"];
const config = { configurable: { thread_id: "1" }, context: { user: "ann" } };
const pay = (charge) => `tools.shop.refunds_create({ charge: "${charge}", amount: 900 })`;

/** A thread on which each run gets a new toolbox and agent, as it would in a new process. */
function thread(scripts, optionsOf = () => ({})) {
  const ran = [];
  const checkpointer = new MemorySaver();
  const agent = () => {
    const { more = [], ...options } = optionsOf();
    const toolbox = createToolbox([shop(ran), ...more], {
      user: (context) => context.user,
      policy: askAbove100,
      onIssue() {},
      code,
      ...options,
    });
    const model = new ScriptWriter(...[scripts].flat());
    return createAgent({ model, checkpointer, middleware: [packMiddleware(toolbox)] });
  };
  return {
    ran,
    agent,
    checkpointer,
    start: () => agent().invoke({ messages: "go" }, config),
    resume: (resume, user = "ann") =>
      agent().invoke(new Command({ resume }), { ...config, context: { user } }),
  };
}

const asked = (state) => (state.__interrupt__ ?? []).map(({ value }) => value.args.charge).sort();
const idOf = (state, charge) => state.__interrupt__.find(({ value }) => value.args.charge === charge).id;

test("a person sees the real tool, and an answer that is sent again does not answer the next question", async () => {
  const decisions = [];
  const onDecision = ({ tool, verdict }) => decisions.push(`${tool.name} ${verdict}`);
  const { ran, start, resume } = thread(IN_TURN, () => ({ onDecision }));
  const first = await start();
  expect(first.__interrupt__).toMatchObject([
    { value: { type: "tool_approval", name: "shop__refunds_create", args: { charge: "ch_3", amount: 300 } } },
  ]);
  const answer = { [idOf(first, "ch_3")]: APPROVE };
  expect(asked(await resume(answer))).toEqual(["ch_5"]);
  const again = await resume(answer);
  expect(asked(again)).toEqual(["ch_5"]);
  const last = await resume({ [idOf(again, "ch_5")]: { type: "reject" } });
  expect(answersOf(last)).toEqual(['["re_ch_1","re_ch_3","denied"]']);
  expect(ran).toEqual([...READS, "refund ch_1", "refund ch_3"]);
  expect(decisions.slice(3)).toEqual(["refunds_create allow", "refunds_create ask", "refunds_create ask"]);
});

test("a bare answer approves nothing", async () => {
  const { ran, start, resume } = thread(IN_TURN);
  await start();
  expect(asked(await resume(APPROVE))).toEqual(["ch_3"]);
  expect(ran).toEqual([...READS, "refund ch_1"]);
});

test("parallel calls pause together, and may be answered in any order", async () => {
  const { ran, start, resume } = thread(AT_ONCE);
  const first = await start();
  expect([asked(first), ran]).toEqual([
    ["ch_3", "ch_5"],
    [...READS, "refund ch_1"],
  ]);
  const second = await resume({ [idOf(first, "ch_5")]: APPROVE });
  expect(asked(second)).toEqual(["ch_3"]);
  const last = await resume({ [idOf(second, "ch_3")]: { type: "reject" } });
  expect(answersOf(last)).toEqual(['["re_ch_1","denied","re_ch_5"]']);
  expect(ran).toEqual([...READS, "refund ch_1", "refund ch_5"]);
});

test("more calls pause than may run at once, and one resume answers them all", async () => {
  const charges = Array.from({ length: 12 }, (_, at) => `ch_${at + 10}`);
  const { ran, start, resume } = thread(`return (await Promise.all([${charges.map(pay).join()}])).length`);
  const first = await start();
  expect(asked(first)).toEqual(charges);
  const last = await resume(Object.fromEntries(first.__interrupt__.map(({ id }) => [id, APPROVE])));
  expect([answersOf(last), ran.sort()]).toEqual([["12"], charges.map((charge) => `refund ${charge}`)]);
});

test("a rejection that the script does not catch still lets an approved call beside it run, and says so", async () => {
  const { ran, start, resume } = thread(`await Promise.all([${pay("a")}, ${pay("b")}])`);
  const second = await resume({ [idOf(await start(), "a")]: { type: "reject" } });
  const [answer] = answersOf(await resume({ [idOf(second, "b")]: APPROVE }));
  expect(answer).toMatch(/at line 1: .*rejected[^]*already made.*\n- shop__refunds_create\(\{"charge":"b"/);
  expect(ran).toEqual(["refund b"]);
});

test("another user's resume runs nothing, and the owner can still answer", async () => {
  const { ran, start, resume } = thread(IN_TURN);
  const first = await start();
  for (const answer of [{ [idOf(first, "ch_3")]: APPROVE }, APPROVE]) {
    await expect(resume(answer, "bob")).rejects.toMatchObject({ code: "wrong_user" });
  }
  expect(asked(await resume({ [idOf(first, "ch_3")]: { type: "reject" } }))).toEqual(["ch_5"]);
  expect(ran).toEqual([...READS, "refund ch_1"]);
});

test.each([
  ["asks for another call", `if ("extra" in tools) await tools.extra.act();`],
  ["asks for more calls at once", `if ("extra" in tools) tools.extra.act();`],
  ["ends early", `if ("extra" in tools) return "nothing to do";`],
])("a script that %s on replay is stopped before any new call, and its writes are told", async (_, fork) => {
  const script = `${fork} await tools.shop.refunds_create({ charge: "a", amount: 1 }); await ${pay("b")};`;
  const more = [];
  const { ran, start, resume } = thread(script, () => ({
    more,
    policy: { ...askAbove100 },
    otherwise: "allow",
  }));
  const first = await start();
  more.push(pack("extra", { act: () => ran.push("extra") }));
  const [answer] = answersOf(await resume({ [idOf(first, "b")]: APPROVE }));
  expect(answer).toMatch(
    /another path[^]*already made.*\n- shop__refunds_create\(\{"charge":"a","amount":1\}\)$/,
  );
  expect(ran).toEqual(["refund a"]);
});

test("results reach a script in the order asked, so a race ends the same way on replay", async () => {
  const slow = () => new Promise((resolve) => setTimeout(resolve, 50, "slow"));
  const more = [pack("race", { slow, fast: () => "fast" })];
  const script = `const charge = await Promise.race([tools.race.slow(), tools.race.fast()]);
    return tools.shop.refunds_create({ charge, amount: 900 });`;
  const { start, resume } = thread(script, () => ({ more, otherwise: "allow" }));
  const last = await resume({ [idOf(await start(), "slow")]: APPROVE });
  expect(answersOf(last)).toEqual(['{"id":"re_slow"}']);
});

test("a script that read a long result goes on days later, in another process, with no store", async () => {
  const more = [pack("big", { get: { readOnly: true, execute: () => "y".repeat(5000) } })];
  const script = `const text = await tools.big.get(); await ${pay("a")}; return text.length;`;
  const { ran, start, resume } = thread(script, () => ({ more, maxResultChars: 2000 }));
  const first = await start();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * 86_400_000 });
  onTestFinished(() => vi.useRealTimers());
  expect([answersOf(await resume({ [idOf(first, "a")]: APPROVE })), ran]).toEqual([["5000"], ["refund a"]]);
});

test("a script that pauses forty times keeps one copy of what it read", async () => {
  const more = [pack("big", { get: { readOnly: true, execute: () => "y".repeat(300_000) } })];
  const script = `await tools.big.get();
    for (let at = 0; at < 40; at++) await tools.shop.refunds_create({ charge: "c" + at, amount: 900 });`;
  const { ran, start, resume, checkpointer } = thread(script, () => ({ more }));
  for (let state = await start(); state.__interrupt__; )
    state = await resume({ [state.__interrupt__[0].id]: APPROVE });
  let copies = 0;
  for await (const saved of checkpointer.list({ configurable: { thread_id: "1" } }))
    copies += JSON.stringify(saved).match(/y{300000}/g)?.length ?? 0;
  expect([ran.length, copies]).toEqual([40, 1]);
});

test("a tool's own interrupts in one script each get their own answer", async () => {
  const more = [pack("ask", { one: { readOnly: true, execute: () => interrupt("Which?") } })];
  const { start, resume } = thread("return [await tools.ask.one(), await tools.ask.one()]", () => ({ more }));
  const second = await resume({ [(await start()).__interrupt__[0].id]: "a" });
  expect(answersOf(await resume({ [second.__interrupt__[0].id]: "b" }))).toEqual(['["a","b"]']);
});

test("a script survives updateState during its pause", async () => {
  const { ran, agent, start, resume } = thread(IN_TURN);
  const [before] = (await start()).__interrupt__;
  await agent().graph.updateState(config, { messages: [] });
  const again = await agent().invoke(null, config);
  expect(again.__interrupt__.map(({ value }) => value)).toEqual([before.value]);
  const second = await resume({ [idOf(again, "ch_3")]: APPROVE });
  const last = await resume({ [idOf(second, "ch_5")]: APPROVE });
  expect(answersOf(last)).toEqual(['["re_ch_1","re_ch_3","re_ch_5"]']);
  expect(ran).toEqual([...READS, "refund ch_1", "refund ch_3", "refund ch_5"]);
});

test("a write that was cut off is not made again when the script resumes", async () => {
  const controller = new AbortController();
  const store = new InMemoryStore();
  const send = () => (ran.push("send"), controller.abort(), new Promise(() => {}));
  const more = [pack("mail", { send })];
  const { ran, agent } = thread("await tools.shop.charges_list(); await tools.mail.send();", () => ({
    more,
    store,
    otherwise: "allow",
  }));
  await expect(agent().invoke({ messages: "go" }, { ...config, signal: controller.signal })).rejects.toThrow(
    /abort/i,
  );
  const [answer] = answersOf(await agent().invoke(null, config));
  expect(answer).toMatch(/cut off[^]*may have taken effect:\n- mail__send/);
  expect(ran).toEqual(["list 0", "send"]);
});

test("a paused script holds no thread", async () => {
  const one = quickJs({ maxScripts: 1, timeoutMs: 30_000 });
  const { start } = thread([`await ${pay("a")}`, `await ${pay("b")}`], () => ({ code: one }));
  expect(asked(await start())).toEqual(["a", "b"]);
});

test("two scripts in a ToolNode keep their own records", async () => {
  const ran = [];
  const open = await createToolbox(shop(ran), { policy: askAbove100, code }).open();
  const script = (page) => `const { data } = await tools.shop.charges_list({ page: ${page} });
    return tools.shop.refunds_create({ charge: data[0].id, amount: 900 });`;
  const model = new ScriptWriter(script(0), script(1));
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addNode("tools", new ToolNode(toLangChainTools(open)))
    .addEdge(START, "model")
    .addEdge("model", "tools")
    .compile({ checkpointer: new MemorySaver() });
  let state = await graph.invoke({ messages: ["go"] }, config);
  for (let left = 2; state.__interrupt__ && left > 0; left--) {
    state = await graph.invoke(new Command({ resume: { [state.__interrupt__[0].id]: APPROVE } }), config);
  }
  expect(answersOf(state)).toEqual(['{"id":"re_ch_1"}', '{"id":"re_ch_3"}']);
  expect(ran.sort()).toEqual(["list 0", "list 1", "refund ch_1", "refund ch_3"]);
});

test("each call is traced once under its own name, inside the script's run", async () => {
  const runs = new Map();
  const handleToolStart = (_tool, _input, id, parent, _tags, _metadata, name) =>
    void runs.set(id, { name, parent });
  const handleChainStart = (_chain, _input, id, parent) => void runs.set(id, { parent });
  const callbacks = [{ awaitHandlers: true, handleToolStart, handleChainStart }];
  const { agent } = thread(
    "await Promise.all([tools.shop.charges_list(), tools.shop.charges_list({ page: 1 })])",
  );
  await agent().invoke({ messages: "go" }, { ...config, callbacks });
  const path = (run) => (run ? [...path(runs.get(run.parent)), ...(run.name ? [run.name] : [])] : []);
  expect([...runs.values()].filter(({ name }) => name).map((run) => path(run).join(" > "))).toEqual([
    "tools__run",
    "tools__run > shop__charges_list",
    "tools__run > shop__charges_list",
  ]);
});

const fail = () => {
  throw new Error("down");
};
test.each([
  ["rejects", async () => fail()],
  ["throws at once", fail],
])("with a store that %s, a script still gets a long result", async (_, method) => {
  const more = [pack("big", { get: { readOnly: true, execute: () => "y".repeat(5000) } })];
  const store = { mget: method, mset: method };
  const { start } = thread("return (await tools.big.get()).length", () => ({
    more,
    store,
    maxResultChars: 2000,
  }));
  expect(answersOf(await start())).toEqual(["5000"]);
});
