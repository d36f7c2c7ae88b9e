import { MemorySaver } from "@langchain/langgraph";
import { createMiddleware, modelCallLimitMiddleware, toolRetryMiddleware } from "langchain";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ROUTES, SHAPES, answer, plan } from "./app.js";
import { expectLastState, world } from "./cases.js";
import { intercepted } from "./savers.js";

const isLog = ({ configurable }) => configurable.checkpoint_ns?.startsWith("namepack");
const failed = (words) => ({ code: "record_failed", message: expect.stringMatching(words) });

test("a count that the log cannot take stops the run, and is no denial of the call", async () => {
  const { saver, open, made, refund } = world({ saver: new MemorySaver() });
  const options = { limits: { refunds: { tools: "pay__refund", max: 5, per: "thread" } } };
  const checkpointer = intercepted(saver, (method, [, writes], proceed) =>
    method === "putWrites" && JSON.stringify(writes).includes("spent")
      ? Promise.reject(new Error("full"))
      : proceed(),
  );
  await expect(open({ checkpointer, options }).run(plan(refund(1)))).rejects.toMatchObject(failed(/full/));
  await open({ options }).run(null);
  expect(made).toEqual([1]);
});

describe.each(Object.keys(SHAPES))("in %s", (shape) => {
  const setUp = (route) => world({ saver: new MemorySaver(), shape, route });

  test.each(Object.keys(ROUTES))(
    "whichever query of the log fails, a %s write is made once",
    async (route) => {
      for (let failing = 1, hasFailed = true; hasFailed; failing++) {
        const { saver, open, made, refund } = setUp(route);
        let queries = 0;
        const checkpointer = intercepted(saver, (_method, [config], proceed) =>
          isLog(config) && ++queries === failing ? Promise.reject(new Error("connection reset")) : proceed(),
        );
        const [outcome] = await Promise.allSettled([open({ checkpointer }).run(plan(refund(1)))]);
        hasFailed = queries >= failing;
        if (outcome.status === "rejected") {
          expect([outcome.reason, made]).toMatchObject([failed(/connection reset/), []]);
          await open().run(null);
        }
        expect([failing, made]).toEqual([failing, [1]]);
        await expectLastState(open(), [1]);
      }
    },
  );

  test.each([
    [
      "drops pending writes",
      (method, [config], proceed) => (method === "putWrites" && isLog(config) ? undefined : proceed()),
    ],
    [
      "drops other namespaces",
      (method, [config], proceed) => (method === "getTuple" && isLog(config) ? undefined : proceed()),
    ],
    [
      "drops metadata",
      (method, [config, checkpoint], proceed) =>
        method === "put" && isLog(config) ? proceed(config, checkpoint, {}, {}) : proceed(),
    ],
  ])("a saver that %s stops the write, and says why", async (_, around) => {
    const { saver, open, made, refund } = setUp();
    const thread = open({ checkpointer: intercepted(saver, around) });
    await expect(thread.run(plan(refund(1)))).rejects.toMatchObject(failed(/checkpointer does not/));
    expect(made).toEqual([]);
  });

  describe("the next run does not wait for one that", () => {
    // While the clock stands still, a claim that was left behind never runs out.
    function stillWorld() {
      vi.useFakeTimers({ toFake: ["Date"] });
      onTestFinished(() => void vi.useRealTimers());
      return setUp();
    }
    const breaks = () => Promise.reject(new Error("The model is down."));
    const ENDS = {
      finished: ({ open, refund }) => open().run(plan(refund(1))),
      paused: ({ open, refund }) => open().run(plan(refund(1), refund(100))),
      "was approved": async ({ open, refund }) =>
        open().run(answer((await open().run(plan(refund(100)))).pauses)),
      "lost its model": ({ open, made, refund }) =>
        open({ onRequest: () => made.length > 0 && breaks() }).run(plan(refund(1))),
      "met the recursion limit": ({ open, refund }) =>
        open().run(plan(refund(1), refund(1), refund(1)), { recursionLimit: 3 }),
      "met a limit of model calls": ({ open, refund }) =>
        open({ before: [modelCallLimitMiddleware({ runLimit: 1, exitBehavior: "end" })] }).run(
          plan(refund(1)),
        ),
      "failed in another middleware": ({ open, refund }) =>
        open({ after: [createMiddleware({ name: "Broken", afterModel: breaks })] }).run(plan(refund(1))),
      "was cancelled in a model that takes no notice"({ open, made, refund }) {
        const stop = new AbortController();
        const onRequest = () => made.length > 0 && new Promise(() => stop.abort());
        return open({ onRequest }).run(plan(refund(1)), { signal: stop.signal });
      },
      "was cancelled in a tool that takes no notice"({ open, refund }) {
        const stop = new AbortController();
        return open({ after: () => new Promise(() => stop.abort()) }).run(plan(refund(1)), {
          signal: stop.signal,
        });
      },
    };

    test.each(Object.keys(ENDS))("%s", { timeout: 10_000 }, async (name) => {
      const given = stillWorld();
      await Promise.allSettled([ENDS[name](given)]);
      // A subagent that was stopped has not reported its write, so a person is asked about the next.
      const { pauses } = await given.open().run(plan(given.refund(2)));
      if (shape === "subagent" && pauses.length > 0) await given.open().run(answer(pauses));
      expect(given.made.at(-1)).toBe(2);
    });
  });
});

test.each(Object.keys(ROUTES))(
  "a retry middleware does not repeat a %s write whose connection dropped",
  async (route) => {
    const retry = [toolRetryMiddleware({ initialDelayMs: 0, maxRetries: 2 })];
    for (const place of ["before", "after"]) {
      const { open, made, refund } = world({ saver: new MemorySaver(), route });
      const thread = open({ [place]: retry, after: () => Promise.reject(new Error("socket hang up")) });
      const { results } = await thread.run(plan(refund(1)));
      expect([results, made]).toEqual([[expect.stringContaining("may have taken effect")], [1]]);
    }
  },
);
