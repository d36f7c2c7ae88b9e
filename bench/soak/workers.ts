// The application's processes: one that lives throughout, and one that is killed and replaced.
import { type ChildProcess, fork } from "node:child_process";
import { EventEmitter, once } from "node:events";
import type { AppOptions, FromWorker, Job, Outcome, ToWorker } from "./jobs.js";
import { isSaved } from "./plan.js";
import type { Recorder } from "./records.js";

const MAX_SILENCE_MS = 120_000;

interface Worker {
  readonly process: ChildProcess;
  readonly isMortal: boolean;
  readonly jobs: Map<number, { readonly thread: Job["thread"]; readonly settle: (outcome: Outcome) => void }>;
  /** Settles when it has exited, or has become a spare. */
  readonly ended: Promise<void>;
  state: "starting" | "working" | "measuring" | "ending";
}

export interface Workers {
  readonly run: (job: Job) => Promise<Outcome>;
  readonly cancel: (thread: number) => void;
  /** Kills the worker that is running this thread, unless it is the one that must live. */
  readonly kill: (thread: number) => boolean;
  /** The memory of the worker that is never killed, once it has ended its jobs. */
  readonly measure: () => Promise<number>;
  readonly stop: () => Promise<void>;
}

interface Staffing {
  readonly withMortal: boolean;
  /** Idle processes, to take from and to give back to, since a new one takes seconds to load. */
  readonly spares: ChildProcess[] | undefined;
}

function forkWorker(): ChildProcess {
  return fork(new URL("worker.ts", import.meta.url), {
    execArgv: [...process.execArgv, "--expose-gc"],
    // No inherited setting may send LangChain's traces anywhere.
    env: { PATH: process.env.PATH },
  });
}

export async function startWorkers(
  options: AppOptions,
  { withMortal, spares }: Staffing,
  record: Recorder,
): Promise<Workers> {
  const workers = new Set<Worker>();
  const changes = new EventEmitter().setMaxListeners(0);
  let failure: Error | undefined;
  const send = (worker: Worker, message: ToWorker) => worker.process.send(message, () => {});
  const holders = (thread: number) =>
    [...workers].filter(
      ({ jobs, state }) => state !== "ending" && [...jobs.values()].some((job) => job.thread === thread),
    );

  const silence = setTimeout(() => {
    failure ??= new Error(`No worker has answered for ${MAX_SILENCE_MS / 1000} s.`);
    for (const worker of workers) worker.process.kill("SIGKILL");
  }, MAX_SILENCE_MS);

  async function until<T>(find: () => T | false | undefined): Promise<T> {
    for (;;) {
      if (failure) throw failure;
      const found = find();
      if (found !== undefined && found !== false) return found;
      await once(changes, "change");
    }
  }

  let megabytes: number | undefined;
  let [turns, lastId] = [0, 0];
  let hasKilled = false;
  function start(isMortal: boolean): Worker {
    const child = spares?.pop() ?? forkWorker();
    const ended = new Promise<void>((resolve) => child.once("exit", resolve).once("spared", resolve));
    const worker: Worker = { process: child, isMortal, jobs: new Map(), ended, state: "starting" };
    workers.add(worker);
    send(worker, { open: options });
    child.on("message", (message: FromWorker) => {
      silence.refresh();
      if (message === "closed") {
        if (!spares) return child.disconnect();
        spares.push(child.removeAllListeners("message").removeAllListeners("exit"));
        return void child.emit("spared");
      }
      if (worker.state === "ending") return;
      if (message === "opened") worker.state = "working";
      else if ("megabytes" in message) megabytes = message.megabytes;
      else {
        worker.jobs.get(message.id)?.settle(message.outcome);
        worker.jobs.delete(message.id);
      }
      changes.emit("change");
    });
    child.on("exit", (code, signal) => {
      workers.delete(worker);
      if (worker.state !== "ending" || (code !== 0 && !child.killed))
        failure ??= new Error(`A worker ended with ${signal ?? `code ${code}`}.`);
      for (const { settle } of worker.jobs.values()) settle({ end: "killed" });
      changes.emit("change");
    });
    return worker;
  }

  async function stop(): Promise<void> {
    for (const worker of workers) {
      if (worker.state === "working") send(worker, "close");
      else worker.process.kill("SIGKILL");
      worker.state = "ending";
    }
    await Promise.all([...workers].map(({ ended }) => ended));
    clearTimeout(silence);
    if (failure) record({ kind: "breakdown", text: failure.message });
  }

  const steady = start(false);
  if (withMortal) start(true);
  // A failure here is thrown again by the first job.
  await until(() => [...workers].every(({ state }) => state === "working")).catch(() => {});

  return {
    stop,
    async run(job) {
      // A run with no checkpointer cannot outlive its worker, and nor can a callback. Of the others, one in three goes
      // to the steady one, but only after the first kill, for which a small soak has few chances.
      const { thread, input } = job;
      const mustLive =
        (typeof thread === "number" && !isSaved(thread)) ||
        (typeof input === "object" && "callback" in input);
      const prefersMortal = !mustLive && (!hasKilled || ++turns % 3 !== 0);
      const choose = () => {
        const able = [...workers].filter(
          ({ state, isMortal }) => state === "working" && !(isMortal && mustLive),
        );
        return able.find(({ isMortal }) => isMortal === prefersMortal) ?? able[0];
      };
      let worker = choose();
      for (; !worker || failure; worker = choose()) await until(choose);
      const { jobs } = worker;
      const id = ++lastId;
      send(worker, { id, job });
      return new Promise((settle) => jobs.set(id, { thread, settle }));
    },
    cancel(thread) {
      for (const worker of holders(thread)) send(worker, { cancel: thread });
    },
    kill(thread) {
      const worker = holders(thread).find(({ isMortal }) => isMortal);
      if (!worker) return false;
      hasKilled = true;
      worker.state = "ending";
      worker.process.kill("SIGKILL");
      start(true);
      return true;
    },
    async measure() {
      await until(() => steady.state === "working" && Boolean((steady.state = "measuring")));
      await until(() => steady.jobs.size === 0);
      megabytes = undefined;
      send(steady, "measure");
      const measured = await until(() => megabytes);
      steady.state = "working";
      changes.emit("change");
      return measured;
    },
  };
}
