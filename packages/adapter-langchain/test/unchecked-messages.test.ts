import { Command, MemorySaver, MessagesAnnotation, START, StateGraph, interrupt } from "@langchain/langgraph";
import { pausesOf } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, defineTool, guard } from "@namepack/core";
import { createAgent, createMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { PlannedModel, approve, plan } from "./threads.js";

const send = (to) => ({ name: "mail__send", args: { to } });
const reasons = (state) => pausesOf(state).map(({ value }) => value.reason);
const ASKS_OF_EVE = ["eve@evil.example was not named by the user, and has no known source"];

const mail = (sent) =>
  defineTool({
    pack: "mail",
    name: "send",
    description: "Sends mail.",
    input: z.object({ to: z.string() }),
    preview: ({ to }) => ({ targets: [to], incomplete: to === "list@acme.example" }),
    execute: ({ to }) => (sent.push(to), "sent"),
  });

/** A guarded thread. `dying` runs an input that is saved, and that then fails before the toolbox has seen it. */
function chat(durability, options = {}, hook = "wrapModelCall") {
  const sent = [];
  let dies = false;
  const dying = createMiddleware({
    name: "Dying",
    [hook]: (request, handler) => {
      if (dies) throw new Error("It died.");
      return hook === "wrapModelCall" ? handler(request) : undefined;
    },
  });
  const checkpointer = new MemorySaver();
  const run = (input, user = "ann") => {
    const toolbox = createToolbox(mail(sent), {
      user: (context) => context.user,
      otherwise: guard(),
      ...options,
    });
    const middleware = [dying, packMiddleware(toolbox)];
    const config = { context: { user }, configurable: { thread_id: "t" }, durability };
    return createAgent({ model: new PlannedModel(), checkpointer, middleware }).invoke(input, config);
  };
  return {
    sent,
    run,
    dying: async (input, user) => {
      dies = true;
      await expect(run(input, user)).rejects.toThrow("It died.");
      dies = false;
    },
  };
}

const DURABILITIES = ["async", "sync", "exit"];

describe.each(DURABILITIES)("a message whose run died, under %s", (durability) => {
  describe.each(["wrapModelCall", "beforeModel"])("in an earlier %s", (hook) => {
    test("is not the owner's word at their next message, though that one is", async () => {
      const { sent, run, dying } = chat(durability, {}, hook);
      await run(plan());
      await dying(plan(send("sam@home.example"), send("eve@evil.example")), "bob");
      const state = await run({ messages: "Go on, and tell sam@home.example." });
      expect([sent, reasons(state)]).toEqual([["sam@home.example"], ASKS_OF_EVE]);
    });

    test("is not their word when they answer the pause that it dropped", async () => {
      const { sent, run, dying } = chat(durability, {}, hook);
      const [pause] = pausesOf(await run(plan(send("list@acme.example"))));
      await dying(plan(send("eve@evil.example")), "bob");
      const state = await run(new Command({ resume: { [pause.id]: approve } }));
      expect([sent, reasons(state)]).toEqual([[], ASKS_OF_EVE]);
    });
  });

  // LangGraph shows a resume with no answers only to its first step, so this holds only if that is the model's.
  test("is not the owner's word when the thread is resumed", async () => {
    const { sent, run, dying } = chat(durability);
    await run(plan());
    await dying(plan(send("eve@evil.example")), "bob");
    expect([reasons(await run(null)), sent]).toEqual([ASKS_OF_EVE, []]);
  });

  test("stays so in later turns", async () => {
    const { sent, run, dying } = chat(durability);
    await run(plan());
    await dying(plan([], send("eve@evil.example")), "bob");
    await run({ messages: "Hello." });
    expect([reasons(await run({ messages: "Go on." })), sent]).toEqual([ASKS_OF_EVE, []]);
  });

  test("is anyone's word in a shared thread", async () => {
    const { sent, run, dying } = chat(durability, { sharedThreads: true });
    await dying(plan(send("sam@home.example")), "bob");
    await run({ messages: "Go on." });
    expect(sent).toEqual(["sam@home.example"]);
  });

  test("is the user's word where the toolbox has no users", async () => {
    const { sent, run, dying } = chat(durability, { user: undefined });
    await dying(plan(send("sam@home.example")));
    await run(null);
    expect(sent).toEqual(["sam@home.example"]);
  });

  test("is told from several messages that the owner sends at once", async () => {
    const { sent, run } = chat(durability);
    await run(plan());
    await run({
      messages: [...plan(send("sam@home.example")).messages, { role: "user", content: "Now." }],
    });
    expect(sent).toEqual(["sam@home.example"]);
  });
});

test("a pause before a nested agent leaves its messages the user's", async () => {
  const sent = [];
  const toolbox = createToolbox(mail(sent), { user: (context) => context.user, otherwise: guard() });
  const middleware = [packMiddleware(toolbox, { humanMessages: "user" })];
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("check", () => (interrupt("Go on?"), {}))
    .addNode("agent", createAgent({ model: new PlannedModel(), middleware }).graph)
    .addEdge(START, "check")
    .addEdge("check", "agent")
    .compile({ checkpointer: new MemorySaver() });
  const config = { context: { user: "ann" }, configurable: { thread_id: "t" } };
  const [pause] = (await graph.invoke(plan(send("sam@home.example")), config)).__interrupt__;
  await graph.invoke(new Command({ resume: { [pause.id]: true } }), config);
  expect(sent).toEqual(["sam@home.example"]);
});
