import { Command, MemorySaver } from "@langchain/langgraph";
import { interruptOn } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { ScriptedModel, ask, call, pack, resultsOf } from "./scripted.js";

function shops() {
  const ran = [];
  const tools = (key) => ({
    charges_list: { readOnly: true, execute: () => ran.push(`${key} list`) },
    refunds_create: ({ id }) => ran.push(`${key} refund ${id}`),
  });
  return { ran, packs: ["stripe", "stripe_eu"].map((key) => pack(key, tools(key))) };
}

describe("interruptOn", () => {
  const { packs } = shops();

  test.each([
    [{ include: ["stripe__*"] }, ["stripe__charges_list", "stripe__refunds_create"]],
    [{ writes: true }, ["stripe__refunds_create", "stripe_eu__refunds_create"]],
    [{ writes: true, exclude: ["stripe_eu__*"] }, ["stripe__refunds_create"]],
    [
      { writes: true, include: ["stripe__charges_list"] },
      ["stripe__charges_list", "stripe__refunds_create", "stripe_eu__refunds_create"],
    ],
    [{ exclude: ["stripe__*"] }, ["stripe_eu__charges_list", "stripe_eu__refunds_create"]],
  ])("%j gates %j", (rule, names) => {
    expect(interruptOn(packs, rule)).toEqual(Object.fromEntries(names.map((name) => [name, true])));
  });

  test("each name gets the decision given", () => {
    const decision = { allowedDecisions: ["approve"] };
    expect(interruptOn(packs, { include: ["stripe__ref*"] }, decision)).toEqual({
      stripe__refunds_create: decision,
    });
  });

  test.each([{ include: ["refunds_create"] }, { writes: true, exclude: ["paypal__*"] }, { write: true }])(
    "%j throws",
    (rule) => {
      expect(() => interruptOn(packs, rule)).toThrow(/matches no tool|not an option/);
    },
  );
});

const setups = [false, true].flatMap((search) =>
  ["batched", "per_call"].flatMap((interruptMode) =>
    ["packs", "approval"].map((first) => ({ search, interruptMode, first })),
  ),
);

describe.each(setups)("search $search, $interruptMode, $first first", ({ search, interruptMode, first }) => {
  function start(...steps) {
    const { ran, packs } = shops();
    const both = [
      packMiddleware(packs, { search }),
      humanInTheLoopMiddleware({ interruptMode, interruptOn: interruptOn(packs, { writes: true }) }),
    ];
    const agent = createAgent({
      model: new ScriptedModel(...steps),
      middleware: first === "packs" ? both : both.toReversed(),
      checkpointer: new MemorySaver(),
    });
    return { ran, invoke: (input) => agent.invoke(input, { configurable: { thread_id: "1" } }) };
  }

  /** Approves the refunds whose id is "yes", and rejects the others. */
  function decide(interrupts) {
    const decision = ({ args }) => ({ type: args.id === "yes" ? "approve" : "reject" });
    if (interruptMode === "batched")
      return new Command({ resume: { decisions: interrupts[0].value.actionRequests.map(decision) } });
    return new Command({
      resume: Object.fromEntries(interrupts.map(({ id, value }) => [id, decision(value)])),
    });
  }

  test("of parallel calls, a gated one runs only once it is approved", async () => {
    const refunds = [
      call("stripe__refunds_create", { id: "no" }),
      call("stripe_eu__refunds_create", { id: "yes" }),
    ];
    const { ran, invoke } = start([call("stripe__charges_list"), ...refunds]);
    const paused = await invoke(ask);
    expect(ran.filter((entry) => entry.includes("refund"))).toEqual([]);
    const done = await invoke(decide(paused.__interrupt__));
    expect(ran.toSorted()).toEqual(["stripe list", "stripe_eu refund yes"]);
    expect([resultsOf(done).length, done.messages.at(-1).text]).toEqual([3, "done"]);
  });

  test("no near miss of a gated name runs", async () => {
    const names = [
      "refunds_create",
      "Stripe__refunds_create",
      "stripe_refunds_create",
      "stripe__refunds-create",
      "stripe.refunds_create",
      "stripe__refunds_create ",
      "stripe___refunds_create",
      "stripe__stripe__refunds_create",
      "functions.stripe__refunds_create",
    ];
    const { ran, invoke } = start(names.map((name) => call(name, { id: "yes" })));
    const results = resultsOf(await invoke(ask));
    expect(ran).toEqual([]);
    expect(
      results.map(
        ({ status, text }) => status === "error" && /Did you mean.*stripe__refunds_create/.test(text),
      ),
    ).toEqual(names.map(() => true));
  });
});

test("a missing rule is refused, with the form that a rule has", () => {
  expect(() => interruptOn(pack("k", {}))).toThrow("Give the options by name: { include, writes, exclude }");
});
