// One of an application's servers. It runs the jobs that its parent sends, and appends each refund to a file.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "@langchain/langgraph";
import { ThreadError } from "@namepack/core";
import { openThread, pay } from "./app.js";
import { SAVERS, mortal } from "./savers.js";

const [name, place, ledger] = process.argv.slice(2);
const { saver } = await SAVERS[name].open(place);
const STEP_MS = 40;

/** A `doomed` job stops for good in its first refund, or in the model's step after it, and says so to be killed. */
async function run({ job, id, shape, input = null, resume, delayMs = 0, lagMs = 0, doomed }) {
  let hasRefunded = false;
  const pass = (point) =>
    hasRefunded && point === doomed ? new Promise(() => process.send({ job })) : sleep(STEP_MS);
  function refund(amount) {
    appendFileSync(ledger, `${id} ${amount}\n`);
    hasRefunded = true;
    return pass("tool");
  }
  const { checkpointer } = mortal(saver, lagMs);
  const thread = openThread({ id, shape, checkpointer, source: pay(refund), onRequest: () => pass("model") });
  await sleep(delayMs);
  try {
    return await thread.run(resume ? new Command({ resume }) : input);
  } catch (error) {
    return { error: ThreadError.isInstance(error) ? error.code : error.stack };
  }
}

process.on("message", (job) => void run(job).then((outcome) => process.send({ job: job.job, ...outcome })));
process.on("disconnect", () => process.exit());
process.send("ready");
