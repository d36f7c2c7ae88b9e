import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { APPROVE, REJECT, ROUTES, SHAPES, answer, plan } from "./app.js";
import { expectLastState, world } from "./cases.js";
import { SAVERS } from "./savers.js";

const [shapes, routes] = [Object.keys(SHAPES), Object.keys(ROUTES)];
const GAPS = {
  PostgreSQL: [0, 10, 30, 60, 100, 150, 200, 300, 400],
  SQLite: [0, 60, 150],
  MongoDB: [0, 60, 150],
};

async function startWorker(...args) {
  const child = fork(new URL("worker.js", import.meta.url), args, { execArgv: [] });
  const waiting = new Map();
  await once(child, "message");
  child.on("message", ({ job, ...outcome }) => waiting.get(job)(outcome));
  return {
    run: (job) =>
      new Promise((resolve) => {
        child.send({ ...job, job: waiting.size });
        waiting.set(waiting.size, resolve);
      }),
    kill: () => (child.kill("SIGKILL"), once(child, "exit")),
  };
}

describe.concurrent.each(Object.keys(GAPS))("two processes on %s", (name) => {
  const { missing, open: openSaver } = SAVERS[name];
  let opened, folder, workers;

  function setUp(shape, route) {
    const { open, refund } = world({ saver: opened.saver, shape, route });
    const thread = open();
    const made = () =>
      readFileSync(join(folder, "ledger"), "utf8")
        .split("\n")
        .flatMap((line) => (line.startsWith(thread.id) ? [Number(line.split(" ")[1])] : []));

    /** Gives the outcome of each job. One of the two may fail, and only for the overlap. */
    async function race(gap, ...jobs) {
      const outcomes = await Promise.all(
        jobs.map((job, at) => workers[at].run({ id: thread.id, shape, delayMs: at * gap, ...job })),
      );
      expect([[], ["overlap"]]).toContainEqual(outcomes.flatMap(({ error }) => error ?? []));
      return outcomes;
    }
    return { open, thread, refund, made, race };
  }

  describe.skipIf(missing)(missing ? `(needs ${missing})` : "", () => {
    beforeAll(async () => {
      opened = await openSaver();
      folder = mkdtempSync(join(tmpdir(), "namepack-"));
      writeFileSync(join(folder, "ledger"), "");
      workers = await Promise.all([1, 2].map(() => startWorker(name, opened.place, join(folder, "ledger"))));
    });

    afterAll(async () => {
      await Promise.all(workers.map((worker) => worker.kill()));
      await opened.remove();
      rmSync(folder, { recursive: true });
    });

    const RACES = {
      async "the same answer twice"({ thread, refund, made, race }, gap) {
        const [{ id }] = (await thread.run(plan(refund(100), refund(1)))).pauses;
        await race(gap, { resume: { [id]: APPROVE } }, { resume: { [id]: APPROVE } });
        expect(made()).toEqual([100, 1]);
      },

      async "the same answer twice, before another pause"({ thread, refund, made, race }, gap) {
        const [{ id }] = (await thread.run(plan(refund(100), refund(200)))).pauses;
        const outcomes = await race(gap, { resume: { [id]: APPROVE } }, { resume: { [id]: APPROVE } });
        const { pauses } = await thread.state();
        const shown = new Set(outcomes.flatMap((outcome) => outcome.pauses ?? []).map((pause) => pause.id));
        expect([made(), [...shown]]).toEqual([[100], pauses.map((pause) => pause.id)]);
        await workers[0].run({ id: thread.id, shape: thread.shape, resume: answer(pauses).resume });
        expect(made()).toEqual([100, 200]);
      },

      async "an approval against a rejection"({ thread, refund, made, race }, gap) {
        const [{ id }] = (await thread.run(plan(refund(100), refund(1)))).pauses;
        await race(gap, { resume: { [id]: APPROVE } }, { resume: { [id]: REJECT } });
        expect([[100, 1], [1]]).toContainEqual(made());
      },

      async "two resumes with null"({ open, refund, made, race }, gap) {
        const stop = new AbortController();
        const cancelled = open({ onRequest: () => (stop.abort(), sleep(10)) });
        await expect(
          cancelled.run(plan(refund(1), refund(2)), { signal: stop.signal, durability: "sync" }),
        ).rejects.toThrow(/abort/i);
        await race(gap, {}, {});
        expect(made()).toEqual([1, 2]);
      },

      async "two new messages"({ refund, made, race }, gap) {
        const asked = [
          [1, 2],
          [3, 4],
        ];
        const outcomes = await race(
          gap,
          ...asked.map((amounts) => ({ input: plan(...amounts.map(refund)) })),
        );
        expect(made().toSorted((a, b) => a - b)).toEqual(asked.filter((_, at) => !outcomes[at].error).flat());
      },
    };

    for (const [turn, [title, run]] of Object.entries(RACES).entries()) {
      for (const [at, gap] of GAPS[name].entries()) {
        const [shape, route] = [shapes[(at + turn) % 3], routes[Math.floor(at / 3 + turn) % 3]];
        test.concurrent(`${title}, ${gap} ms apart: ${route}, in ${shape}`, async () => {
          const given = setUp(shape, route);
          await run(given, gap);
          await expectLastState(given.thread, given.made());
        });
      }
    }

    test.sequential("a process that is killed just after its writes leaves none to be made again", async () => {
      const ways = [{ doomed: "tool" }, { doomed: "tool", lagMs: 50 }, { doomed: "model", lagMs: 50 }];
      const jobs = shapes.flatMap((shape, at) =>
        routes.map((route, turn) => ({ ...setUp(shape, route), shape, way: ways[(at + turn) % 3] })),
      );
      const doomed = workers.pop();
      await Promise.all(
        jobs.map(({ thread, shape, refund, way }) =>
          doomed.run({ id: thread.id, shape, input: plan(refund(1)), ...way }),
        ),
      );
      await doomed.kill();
      const outcomes = await Promise.all(
        jobs.map(({ thread, shape }) => workers[0].run({ id: thread.id, shape })),
      );
      expect(jobs.map(({ made }) => made())).toEqual(jobs.map(() => [1]));
      for (const { error, pauses, results } of outcomes)
        expect(error ?? pauses[0]?.value.reason ?? results.join()).toMatch(/refunded 1|may have/);
    });
  });
});
