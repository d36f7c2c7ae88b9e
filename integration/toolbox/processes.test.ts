import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { approve, edit, refund, reject } from "../../packages/adapter-langchain/test/threads.js";

const connectionString = process.env.NAMEPACK_POSTGRES_URL;

describe.skipIf(!connectionString)(
  "resumed in another process, on PostgreSQL (needs NAMEPACK_POSTGRES_URL)",
  () => {
    const schema = `toolbox_${crypto.randomUUID().replaceAll("-", "")}`;
    let folder;

    async function inProcess(jobs) {
      const running = promisify(execFile)(process.execPath, [
        fileURLToPath(new URL("worker.js", import.meta.url)),
        schema,
        join(folder, "ledger"),
      ]);
      running.child.stdin.end(JSON.stringify(jobs));
      return JSON.parse((await running).stdout);
    }

    /** What the later processes do with a thread's pauses, the cents that are sent in all, and the last result. */
    const to = (pause, decision) => ({ resume: { [pause.id]: decision } });
    const CASES = {
      "a rejection holds when the policy is relaxed": [
        ([p]) => [{ ...to(p, reject), policy: "relaxed" }],
        [],
        /rejected/,
      ],
      "a rejection holds when the policy is removed": [
        ([p]) => [{ ...to(p, reject), policy: "none" }],
        [],
        /rejected/,
      ],
      "an approval does not run after a new deny": [
        ([p]) => [{ ...to(p, approve), policy: "denied" }],
        [],
        /denies/,
      ],
      "an approval does not run on a swapped pack": [
        ([p]) => [{ ...to(p, approve), id: "acct_2" }],
        [],
        /changed/,
      ],
      "another user's answer is discarded, by id or bare": [
        ([p]) => [{ ...to(p, approve), user: "bob" }, { resume: approve, user: "bob" }, {}, to(p, reject)],
        [],
        /rejected/,
      ],
      "parallel calls are decided separately, and a repeated answer approves nothing else": [
        ([first, second]) => [to(first, approve), to(first, approve), to(second, reject)],
        [100],
        /rejected/,
        [refund(1), refund(2)],
      ],
      "an edit cannot pass a deny": [([p]) => [to(p, edit({ amount: 5000 }))], [], /denies/],
      "an edit is transformed once": [([p]) => [to(p, edit({ amount: 5 }))], [500], /sent/],
      "a write cut off by an abort is not applied twice": [() => [{}], [50_000], /may have taken effect/],
      "a write cut off by SIGKILL is not applied twice": [
        ([p]) => [to(p, approve)],
        [50_000],
        /may have taken effect/,
      ],
    };
    const threads = Object.keys(CASES);
    const last = {};
    let reads;

    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), "namepack-"));
      const started = await inProcess([
        ...threads.map((thread) => ({ thread, calls: CASES[thread][3] ?? [refund(500)] })),
        { thread: "long", calls: [{ name: "pay__history", args: {} }] },
      ]);
      const pausesOf = (thread) =>
        started[threads.indexOf(thread)].pauses.toSorted((a, b) => a.value.args.amount - b.value.args.amount);
      const cutOff = ["abort", "kill"].map((cut, at) => ({
        thread: threads.at(at - 2),
        ...to(pausesOf(threads.at(at - 2))[0], approve),
        cut,
      }));
      await expect(inProcess(cutOff)).rejects.toMatchObject({ signal: "SIGKILL" });

      const jobs = threads.flatMap((thread) =>
        CASES[thread][0](pausesOf(thread)).map((job) => ({ thread, ...job })),
      );
      const read = [
        {
          name: "tools__read",
          args: { ref: /ref_\w+/.exec(started.at(-1).texts[0])[0], find: '"row":98765,' },
        },
      ];
      const results = await inProcess([
        ...jobs,
        { thread: "later", calls: read },
        { thread: "bob", user: "bob", calls: read },
      ]);
      jobs.forEach(({ thread }, at) => (last[thread] = results[at]));
      reads = results.slice(-2).map(({ texts }) => texts.at(-1));
    }, 120_000);

    afterAll(async () => {
      rmSync(folder, { recursive: true });
      const pool = new pg.Pool({ connectionString });
      await pool.query(`drop schema if exists ${schema} cascade`);
      await pool.end();
    });

    test.each(threads)("%s", (thread) => {
      const [, cents, text] = CASES[thread];
      const lines = readFileSync(join(folder, "ledger"), "utf8").split("\n");
      expect(lines.filter((line) => line.startsWith(`${thread}=`))).toEqual(
        cents.map((each) => `${thread}=${each}`),
      );
      expect(last[thread].pauses).toEqual([]);
      expect(last[thread].texts).toContainEqual(expect.stringMatching(text));
    });

    test("a 5 MB result can be searched by its user alone", () => {
      expect(reads).toEqual([
        expect.stringContaining('{"row":98765,"note":"é'),
        expect.stringContaining("unknown, or has expired"),
      ]);
    });
  },
);
