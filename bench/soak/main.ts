// Many users' tool calls against servers that fail on purpose, all on loopback. See USAGE.
import { parseArgs } from "node:util";
import { judge } from "./checks.js";
import { gatherEvidence } from "./gather-evidence.js";
import { PLANTS, type Plant } from "./plants.js";

const USAGE = `npm run soak -- [options]
  --calls <n>     How many calls: 100000, or 3000 with --short
  --seed <n>      Decides the calls and their faults: 1
  --plant <bug>   Runs the application with a bug, so the soak should fail: ${Object.keys(PLANTS).join(", ")}
  --short         A small soak, and then one with each bug, which the right check must catch`;
const MAX_CALLS = 1_000_000;
const CALLS_PER_PLANT = 600;
const PROBLEMS_SHOWN = 3;

function readOptions(): { calls: number; seed: number; plant: Plant | undefined; short: boolean } {
  try {
    const text = { type: "string" } as const;
    const flag = { type: "boolean" } as const;
    const { values } = parseArgs({
      options: { calls: text, seed: text, plant: text, short: flag, help: flag },
    });
    const { plant, short = false, help } = values;
    if (help) {
      console.log(USAGE);
      process.exit(0);
    }
    const [calls, seed] = [Number(values.calls ?? (short ? 3000 : 100_000)), Number(values.seed ?? 1)];
    if (!Number.isInteger(calls) || calls < 1 || calls > MAX_CALLS) {
      throw new Error(`--calls must be a whole number from 1 to ${MAX_CALLS}.`);
    }
    if (!Number.isSafeInteger(seed)) throw new Error("--seed must be a whole number.");
    if (plant !== undefined && !Object.hasOwn(PLANTS, plant)) throw new Error(`No bug is named "${plant}".`);
    if (plant && short) throw new Error("--short plants each bug itself: leave out --plant.");
    return { calls, seed, plant: plant as Plant | undefined, short };
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    return process.exit(2);
  }
}

const { calls, seed, plant, short } = readOptions();

async function soak(): Promise<boolean> {
  console.log(`${calls.toLocaleString("en")} calls, seed ${seed}${plant ? `, with ${plant} planted` : ""}`);
  const findings = judge(await gatherEvidence({ calls, seed, plant }));
  for (const { check, basis, problems } of findings) {
    console.log(`  ${problems.length > 0 ? "FAILED" : "ok    "}  ${check} (${basis})`);
    for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`            ${problem}`);
    if (problems.length > PROBLEMS_SHOWN)
      console.log(`            and ${problems.length - PROBLEMS_SHOWN} more`);
  }
  return findings.every(({ problems }) => problems.length === 0);
}

async function isCaught(bug: Plant): Promise<boolean> {
  const evidence = await gatherEvidence({ calls: CALLS_PER_PLANT, seed, plant: bug });
  // An application that has crashed fails several checks, and shows nothing about any of them.
  if (evidence.badEnd) {
    console.log(`  FAILED  ${bug}: the application ${evidence.badEnd}`);
    return false;
  }
  const findings = judge(evidence).filter(({ check }) => PLANTS[bug].some((name) => name === check));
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
  console.log(`${CALLS_PER_PLANT} calls with each planted bug`);
  const waiting = Object.keys(PLANTS) as Plant[];
  // Two at a time, since a run spends much of its time on stalls.
  const lanes = [1, 2].map(async () => {
    for (let bug = waiting.shift(); bug; bug = waiting.shift()) if (!(await isCaught(bug))) passed = false;
  });
  await Promise.all(lanes);
}
console.log(`${passed ? "Passed" : "FAILED"} in ${process.uptime().toFixed(0)} s`);
process.exitCode = passed ? 0 : 1;
