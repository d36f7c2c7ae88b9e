import { fork } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { postgresByteStore } from "@namepack/http/postgres-store";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const connectionString = process.env.NAMEPACK_POSTGRES_URL;

describe.skipIf(!connectionString)("on PostgreSQL (needs NAMEPACK_POSTGRES_URL)", () => {
  const schema = `limits_${crypto.randomUUID().replaceAll("-", "")}`;
  const pool = new pg.Pool({ connectionString, options: `-c search_path=${schema}` });

  beforeAll(() => new PostgresSaver(pool, undefined, { schema }).setup());
  afterAll(async () => {
    await pool.query(`drop schema if exists ${schema} cascade`);
    await pool.end();
  });

  test("four processes never pass one limit, and spend nearly all of it unless one is killed", async () => {
    const folder = mkdtempSync(join(tmpdir(), "namepack-"));
    const ledger = join(folder, "ledger");
    const workers = [0, 1, 2, 3].map(() =>
      fork(new URL("refunder.js", import.meta.url), [schema, ledger], { execArgv: [] }),
    );
    onTestFinished(() => {
      for (const worker of workers) worker.kill();
      rmSync(folder, { recursive: true });
    });
    const next = (worker) =>
      new Promise((resolve) =>
        worker.once("message", resolve).once("exit", (code, signal) => resolve(signal ?? code)),
      );
    expect(await Promise.all(workers.map(next))).toEqual(Array(4).fill("ready"));

    /** Together the four ask for twice the limit. */
    async function race(user, deaths = []) {
      const ends = workers.map((worker, at) => {
        const step = (plans) => plans.map((plan, n) => ({ amount: 30 + 5 * n + at, plan }));
        const steps = [
          step(["run", "edit", "reject", deaths[at] ?? "run"]),
          step(["run", "edit", "run", "reject", "run", "run", "run"]),
        ];
        worker.send({ user, steps });
        return next(worker);
      });
      const outcomes = await Promise.all(ends);
      const made = readFileSync(ledger, "utf8")
        .trim()
        .split("\n")
        .map(JSON.parse)
        .filter((line) => line.user === user);
      return {
        outcomes,
        plans: new Set(made.map(({ plan }) => plan)),
        total: made.reduce((sum, { amount }) => sum + amount, 0),
      };
    }

    for (const user of ["ann", "bob"]) {
      const { outcomes, plans, total } = await race(user);
      expect([outcomes, plans]).toEqual([Array(4).fill("done"), new Set(["run", "edited"])]);
      expect(total).toBeLessThanOrEqual(1_000);
      expect(total).toBeGreaterThanOrEqual(900);
    }
    const { outcomes, total } = await race("cy", ["die after", "die before"]);
    expect(outcomes.slice(2)).toEqual(["done", "done"]);
    expect(outcomes).toContain("SIGKILL");
    expect(total).toBeLessThanOrEqual(1_000);
  }, 120_000);

  test("the byte store keeps any bytes, and lists keys by a literal prefix, past one page", async () => {
    const store = postgresByteStore(pool);
    const keys = async (prefix) => {
      const found = [];
      for await (const key of store.yieldKeys(prefix)) found.push(key);
      return found;
    };
    const bytes = Uint8Array.from({ length: 256 }, (_, n) => n);
    const odd = 'a_%\\"{é},';
    await store.mset([
      [odd, Uint8Array.of(1)],
      [odd, bytes.subarray(3)],
      ["ab%", new Uint8Array()],
    ]);
    expect(await store.mget(["ab%", "missing", odd])).toEqual([new Uint8Array(), undefined, bytes.slice(3)]);
    expect(await keys("a_%\\")).toEqual([odd]);
    expect(await keys("a_")).toEqual([odd]);
    await store.mdelete([odd]);
    expect(await keys("a")).toEqual(["ab%"]);
    await store.mset(Array.from({ length: 5_001 }, (_, n) => [`many/${n}`, bytes.subarray(0, 1)]));
    expect(new Set(await keys("many/")).size).toBe(5_001);
  });
});
