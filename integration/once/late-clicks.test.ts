// A run that loads the thread, and reaches the toolbox only when its double has gone on to the next pause.
import { tool } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createAgent } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { PlannedModel, ROUTES, SHAPES, answer, pay, plan, resultsOf, toolboxOf } from "./app.js";
import { expectLastState, world } from "./cases.js";
import { intercepted } from "./savers.js";

const { direct: refund } = ROUTES;
const ids = (pauses) => pauses.map(({ id }) => id).toSorted();

/** Starts `late` on a saver that keeps the log from it until `first` has run. Gives the outcome of each. */
async function overtake(saver, late, first) {
  let arrive, letIn;
  const arrived = new Promise((resolve) => (arrive = resolve));
  const isLetIn = new Promise((resolve) => (letIn = resolve));
  const held = intercepted(saver, async (_method, [{ configurable }], proceed) => {
    if (configurable.checkpoint_ns === "namepack_runs") await (arrive(), isLetIn);
    return proceed();
  });
  const outcome = late(held).catch((error) => error.code);
  await arrived;
  const result = await first();
  letIn();
  return [result, await outcome];
}

test.each(Object.keys(SHAPES))("in %s, the next pause stands against a second click", async (shape) => {
  const { saver, open, made } = world({ saver: new MemorySaver(), shape });
  const first = await open().run(plan(refund(100), refund(200)));
  const [{ pauses }, late] = await overtake(
    saver,
    (checkpointer) => open({ checkpointer }).run(answer(first.pauses)),
    () => open().run(answer(first.pauses)),
  );
  expect([late, ids((await open().state()).pauses)]).toEqual(["overlap", ids(pauses)]);
  await open().run(answer(pauses));
  expect(made).toEqual([100, 200]);
  await expectLastState(open(), made);
});

test.each([0, 1])("of two paused subagents, the next pause of number %i stands", async (which) => {
  const [saver, made] = [new MemorySaver(), []];
  const config = { configurable: { thread_id: "t" }, context: { user: "ann" } };
  const middleware = [packMiddleware(toolboxOf(pay((amount) => void made.push(amount))))];
  const child = createAgent({ model: new PlannedModel(), middleware });
  const delegate = tool(async ({ steps }, own) => resultsOf(await child.invoke(plan(...steps), own)).join(), {
    name: "task",
    description: "Delegates.",
    schema: z.object({ steps: z.array(z.any()) }),
  });
  const parent = (checkpointer = saver) =>
    createAgent({ model: new PlannedModel(), tools: [delegate], checkpointer }).graph;
  const run = async (input, checkpointer) => (await parent(checkpointer).invoke(input, config)).__interrupt__;

  const task = (amount) => ({ name: "task", args: { steps: [refund(amount), refund(amount + 1)] } });
  const others = await run(plan([task(100), task(200)]));
  const [pause] = others.splice(which, 1);
  const [pauses, late] = await overtake(
    saver,
    (checkpointer) => run(answer(pause), checkpointer),
    () => run(answer(pause)),
  );
  // LangGraph reports the other subagent's pause in place of the overlap.
  expect(ids(late)).toEqual(ids(others));
  const { tasks } = await parent().getState(config);
  expect(ids(tasks.flatMap(({ interrupts }) => interrupts))).toEqual(ids(pauses));
  await run(answer(await run(answer(pauses))));
  expect(made.toSorted((a, b) => a - b)).toEqual([100, 101, 200, 201]);
});
