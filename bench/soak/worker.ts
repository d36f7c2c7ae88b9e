// A process of the application. It runs the jobs that it is sent, and keeps nothing of them.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type App, createApp } from "./app.js";
import type { FromWorker, Job, Outcome, ToWorker } from "./jobs.js";

// LangGraph listens to a run's signal once for each parallel call, and Node would warn past ten.
setMaxListeners(30);

let app: App | undefined;
const running = new Map<AbortController, Job["thread"]>();
const send = (message: FromWorker) => process.send?.(message);

async function run(id: number, job: Job): Promise<void> {
  if (!app) throw new Error("A job came before the application was opened.");
  const controller = new AbortController();
  running.set(controller, job.thread);
  const outcome = await app
    .run(job, controller.signal)
    .catch(
      (error): Outcome =>
        controller.signal.aborted ? { end: "cancelled" } : { end: "failed", error: String(error) },
    );
  running.delete(controller);
  send({ id, outcome });
}

async function measure(): Promise<void> {
  if (!globalThis.gc) throw new Error("Memory is measured under --expose-gc.");
  // Requests are freed by finalizers, which run between collections. After two, megabytes of them may remain.
  for (let pass = 0; pass < 3; pass++) {
    await sleep(30);
    globalThis.gc();
  }
  const { heapUsed, external } = process.memoryUsage();
  send({ megabytes: (heapUsed + external) / 1e6 });
}

async function close(): Promise<void> {
  const closing = app?.close();
  app = undefined;
  await closing;
  if (process.connected) send("closed");
}

process.on("message", (message: ToWorker) => {
  if (message === "measure") void measure();
  else if (message === "close") void close();
  else if ("job" in message) void run(message.id, message.job);
  else if ("cancel" in message) {
    for (const [controller, thread] of running) if (thread === message.cancel) controller.abort();
  } else {
    app = createApp(message.open);
    send("opened");
  }
});
// The process then ends by itself, unless something has been left running.
process.once("disconnect", () => void close());
