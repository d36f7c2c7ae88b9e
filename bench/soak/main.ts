// Many users' agents against servers that fail on purpose, in workers that are killed, all on loopback. See USAGE.
import type { ChildProcess } from "node:child_process";
import { parseArgs } from "node:util";
import { type CheckName, breakdowns, count, eventCounts, judge } from "./checks.js";
import { type Soak, gatherEvidence } from "./gather-evidence.js";
import { SAVED_CALLS, UPSETS } from "./plan.js";
import { PLANTS, type Plant } from "./plants.js";
import { EVENTS } from "./records.js";

/** How many calls make a block: a long run has more without a checkpointer, to end in minutes. */
const BLOCK = { long: 200, short: 100, planted: 40 };
const USAGE = `npm run soak -- [options]
  --calls <n>     How many calls, a multiple of ${BLOCK.long}: 200000, or 3000 with --short
  --minutes <n>   Begins no more calls after this long, and judges those that were made
  --seed <n>      Decides the calls, the answers and the faults: 1
  --plant <bug>   Runs the application with a bug, so the soak should fail: ${Object.keys(PLANTS).join(", ")}
  --short         A small soak, and then one with each bug, which the right check must catch`;
const NO_DATABASE = `The soak needs PostgreSQL. Set NAMEPACK_POSTGRES_URL to a database in which it may create a schema, which it drops at the end.
If PostgreSQL is installed as on Debian, this runs it on a throwaway server:
  source .ci/postgres.sh; start_postgres; npm run soak; stop_postgres`;
const MAX_CALLS = 1_000_000;
const CALLS_PER_KILL = 6600;
const THREADS_AT_ONCE = 12;
const PROBLEMS_SHOWN = 5;

function refuse(message: string): never {
  console.error(message);
  return process.exit(2);
}

function readOptions(): {
  calls: number;
  minutes: number | undefined;
  seed: number;
  plant: Plant | undefined;
  short: boolean;
} {
  try {
    const text = { type: "string" } as const;
    const flag = { type: "boolean" } as const;
    const { values } = parseArgs({
      options: { calls: text, minutes: text, seed: text, plant: text, short: flag, help: flag },
    });
    const { plant, short = false, help } = values;
    if (help) {
      console.log(USAGE);
      process.exit(0);
    }
    const [calls, seed] = [Number(values.calls ?? (short ? 3000 : 200_000)), Number(values.seed ?? 1)];
    if (!Number.isInteger(calls / BLOCK.long) || calls < 1 || calls > MAX_CALLS) {
      throw new Error(`--calls must be a multiple of ${BLOCK.long}, up to ${MAX_CALLS}.`);
    }
    const minutes = values.minutes === undefined ? undefined : Number(values.minutes);
    if (minutes !== undefined && !(minutes > 0)) throw new Error("--minutes must be a number above 0.");
    if (!Number.isSafeInteger(seed)) throw new Error("--seed must be a whole number.");
    if (plant !== undefined && !Object.hasOwn(PLANTS, plant)) throw new Error(`No bug is named "${plant}".`);
    if (plant && short) throw new Error("--short plants each bug itself: leave out --plant.");
    return { calls, minutes, seed, plant: plant as Plant | undefined, short };
  } catch (error) {
    return refuse(`${(error as Error).message}\n\n${USAGE}`);
  }
}

const { calls, minutes, seed, plant, short } = readOptions();
const url = process.env.NAMEPACK_POSTGRES_URL || refuse(NO_DATABASE);
const elapsed = () => `${process.uptime().toFixed(0)} s`;

async function soak(): Promise<boolean> {
  const isLong = calls >= 20_000;
  const plan = {
    seed,
    hasLocal: true,
    outages: 0.2,
    upsets: UPSETS,
    users: isLong ? 50 : 8,
    block: isLong ? BLOCK.long : BLOCK.short,
  };
  console.log(
    `${count(calls)} calls for ${plan.users} users, seed ${seed}${plant ? `, with ${plant} planted` : ""}`,
  );
  const evidence = await gatherEvidence({
    url,
    plan,
    calls,
    minutes,
    plant,
    lanes: THREADS_AT_ONCE,
    kills: Math.max(2, Math.round(calls / CALLS_PER_KILL)),
    samples: isLong ? 20 : 8,
    onSample(made, { megabytes, rows }) {
      if (isLong)
        console.log(
          `  ${count(made)} calls after ${elapsed()}, ${megabytes.toFixed(1)} MB, ${count(rows)} rows`,
        );
    },
  });
  const saved = (evidence.calls / plan.block) * SAVED_CALLS;
  console.log(`  calls: with a checkpointer ×${count(saved)}; without ×${count(evidence.calls - saved)}`);
  const times = eventCounts(evidence);
  for (const [group, events] of Object.entries(EVENTS))
    console.log(
      `  ${group}: ${events.map((event) => `${event} ×${count(times.get(event) ?? 0)}`).join("; ")}`,
    );
  const findings = judge(evidence);
  for (const { check, basis, problems } of findings) {
    console.log(`  ${problems.length > 0 ? "FAILED" : "ok    "}  ${check} (${basis})`);
    for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`            ${problem}`);
    if (problems.length > PROBLEMS_SHOWN)
      console.log(`            and ${problems.length - PROBLEMS_SHOWN} more`);
  }
  return findings.every(({ problems }) => problems.length === 0);
}

/** How many blocks a bug needs, if not three, and how long they must be. */
const BLOCKS_FOR: Partial<Record<Plant, readonly [blocks: number, length?: number]>> = {
  leak: [4],
  hoard: [4],
  "log-in-memory": [4],
  "fresh-start": [1],
  "double-write": [2, BLOCK.long],
  // Whichever user's sign-in turns out to be shared, another must call the server.
  "shared-sign-in": [4],
  "signed-out": [1],
  "forgotten-counts": [2, BLOCK.long],
  "uncounted-packs": [2, BLOCK.long],
  "all-insiders": [1, BLOCK.long],
  "lost-result": [1],
  "deny-all": [1],
};

/** The least that a bug needs to show. */
function sizeFor(bug: Plant): Pick<Soak, "plan" | "calls" | "lanes" | "kills" | "samples"> {
  const [blocks, block = BLOCK.planted] = BLOCKS_FOR[bug] ?? [3];
  const grows = bug === "leak" || bug === "hoard";
  const upset = bug === "fresh-start" ? "regenerated reply" : "none";
  return {
    // An outage could fail the one call that shows the bug.
    plan: { seed, users: 4, block, outages: 0, hasLocal: bug === "deny-all", upsets: [upset] },
    calls: blocks * block,
    kills: bug === "log-in-memory" ? 1 : 0,
    lanes: grows ? 1 : THREADS_AT_ONCE,
    samples: grows ? 8 : 0,
  };
}

const spares: ChildProcess[] = [];

async function isCaught(bug: Plant): Promise<boolean> {
  const evidence = await gatherEvidence({ url, plant: bug, spares, ...sizeFor(bug) });
  // An application that has broken down fails several checks, and shows nothing about any of them.
  const [breakdown] = breakdowns(evidence);
  if (breakdown) {
    console.log(`  FAILED  ${bug}: ${breakdown}`);
    return false;
  }
  const catchers: readonly CheckName[] = PLANTS[bug];
  const findings = judge(evidence).filter(({ check }) => catchers.includes(check));
  for (const {
    check,
    problems: [problem],
  } of findings) {
    console.log(problem ? `  caught  ${bug}, by "${check}": ${problem}` : `  MISSED  ${bug}, by "${check}"`);
  }
  return findings.every(({ problems }) => problems.length > 0);
}

let passed = await soak();
if (short) {
  console.log(`A few hundred calls with each planted bug (at ${elapsed()})`);
  const waiting = Object.keys(PLANTS) as Plant[];
  // Three at a time, since a run spends much of its time waiting.
  const lanes = [1, 2, 3].map(async () => {
    for (let bug = waiting.shift(); bug; bug = waiting.shift()) if (!(await isCaught(bug))) passed = false;
  });
  await Promise.all(lanes);
  for (const spare of spares) spare.disconnect();
}
console.log(`${passed ? "Passed" : "FAILED"} in ${elapsed()}`);
process.exitCode = passed ? 0 : 1;
