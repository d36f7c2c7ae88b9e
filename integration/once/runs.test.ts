// What counts as one run, and what a thread's log keeps as it grows.
import { setTimeout as sleep } from "node:timers/promises";
import { tool } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createAgent } from "langchain";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { PlannedModel, ROUTES, SHAPES, answer, pay, plan, resultsOf, script, toolboxOf } from "./app.js";
import { expectLastState, world } from "./cases.js";

const { direct: refund } = ROUTES;
const task = (...steps) => ({ name: "task", args: { steps } });

describe.each([
  ["has the toolbox too", true, true],
  ["has the toolbox too, and does not hand down its config", true, false],
  ["has no toolbox, and does not hand down its config", false, false],
])("subagents are part of the run of a parent that %s", (_, hasToolbox, handsDown) => {
  function family() {
    const made = [];
    const middleware = () => [packMiddleware(toolboxOf(pay((amount) => (made.push(amount), sleep(10)))))];
    const child = createAgent({ model: new PlannedModel(), middleware: middleware() });
    const context = { user: "ann" };
    const delegate = async ({ steps }, config) =>
      resultsOf(await child.invoke(plan(...steps), handsDown ? config : { context })).join();
    const parent = createAgent({
      model: new PlannedModel(),
      tools: [
        tool(delegate, {
          name: "task",
          description: "Delegates.",
          schema: z.object({ steps: z.array(z.any()) }),
        }),
      ],
      middleware: hasToolbox ? middleware() : [],
      checkpointer: new MemorySaver(),
    });
    const run = async (input) =>
      (await parent.invoke(input, { configurable: { thread_id: "t" }, context })).__interrupt__ ?? [];
    return { run, made: () => made.toSorted((a, b) => a - b) };
  }

  test("side by side, in turn, and in the next turn", async () => {
    const { run, made } = family();
    const own = hasToolbox ? [refund(1)] : [];
    for (let turn = 0; turn < 2; turn++)
      expect(await run(plan([task(refund(1), refund(1)), task(refund(1)), ...own], task(refund(1))))).toEqual(
        [],
      );
    expect(made()).toHaveLength(2 * (4 + own.length));
  });

  test.each(["together", "one by one"])("with their pauses answered %s", async (how) => {
    const { run, made } = family();
    const tasks = [task(refund(1), refund(100), refund(2)), task(refund(200), refund(3)), task(refund(4))];
    const pauses = await run(plan(tasks, task(refund(5))));
    if (how === "one by one") await run(answer(pauses.pop()));
    expect([await run(answer(pauses)), made()]).toEqual([[], [1, 2, 3, 4, 5, 100, 200]]);
  });
});

describe.each(Object.keys(SHAPES))("in %s", (shape) => {
  const setUp = () => world({ saver: new MemorySaver(), shape });

  test("an old answer leaves a later pause waiting", async () => {
    const { open, made } = setUp();
    const first = await open().run(plan(refund(100)));
    await open().run(answer(first.pauses));
    const { pauses } = await open().run(plan(refund(200)));
    expect((await open().run(answer(first.pauses))).pauses).toMatchObject(pauses);
    await open().run(answer(pauses));
    expect(made).toEqual([100, 200]);
  });

  test("an answer whose run was rolled back can be sent again, and makes no second write", async () => {
    const { saver, open, made } = setUp();
    const { pauses } = await open().run(plan(refund(100)));
    const tables = () => [saver.storage[open().id], saver.writes];
    const before = structuredClone(tables());
    await open().run(answer(pauses));
    for (const [at, table] of tables().entries()) {
      for (const key of Object.keys(table).filter((each) => !each.includes("namepack_")))
        table[key] = before[at][key] ?? {};
    }
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 10_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await open().run(answer(pauses));
    expect(made).toEqual([100]);
    await expectLastState(open(), [100]);
  });
});

test("a log that has turned its pages still knows the thread's owner, its pause and its first write", async () => {
  const { saver, open, made } = world({ saver: new MemorySaver() });
  const thread = open();
  await thread.run(plan());
  const { at: start } = await thread.state();
  await thread.run(plan(refund(7)), { interruptBefore: ["tools"] });
  const { at: beforeFirst } = await thread.state();
  await thread.run(null);
  const many = script("for (let count = 0; count < 100; count++) await tools.pay.refund({ amount: 1 });");
  for (let turn = 0; turn < 20; turn++) await thread.run(plan(refund(1)));
  const { pauses } = await thread.run(plan(many, refund(100)));
  await thread.run(null);
  await thread.run(answer(pauses));
  expect(made).toHaveLength(122);
  for (const log of ["namepack_runs", "namepack_calls"])
    expect(Object.keys(saver.storage[thread.id][log]).length).toBeGreaterThan(1);

  expect((await thread.run(null, { configurable: beforeFirst })).results).toEqual([
    expect.stringContaining("already made"),
  ]);
  expect((await thread.run(plan(refund(7)), { configurable: start })).pauses).toHaveLength(1);
  await expect(thread.run(plan(), { user: "bob" })).rejects.toMatchObject({ code: "wrong_user" });
  expect(made).toHaveLength(122);
});
