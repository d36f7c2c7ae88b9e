import { failureIssue } from "../errors/report.js";
import { ThreadError } from "../errors/thread-error.js";
import { untilAborted } from "../tools/abort.js";
import { digest, randomKey } from "../tools/digest.js";
import type { CallOptions } from "../tools/tool.js";
import type { Sandbox, ScriptEnd } from "./sandbox.js";
import { type Answer, type ScriptCalls, type ScriptTools, notMade, scriptCalls } from "./script-calls.js";

/** The step that comes before the calls which a script asks for at one time, and after its last call. */
interface Turn {
  /** A digest of the calls, and of how many answers the script had by then. Only a replay reads it. */
  readonly path: string;
  readonly calls: number;
}

const TURN_STEP = "script_turn";
const CALL_STEP = "script_call";
const LAST_TURN: Turn = { path: "", calls: 0 };
const OTHER_PATH = "after its pause it took another path than before, so it was stopped.";
const RESULT_GONE = "a long result that it needs is no longer in the store, so it was stopped.";

interface Run {
  readonly tools: ScriptTools;
  /** Runs work once, and gives what it returned again on replay. */
  readonly step: <T>(name: string, work: () => Promise<T>) => Promise<T>;
  readonly calls: ScriptCalls;
  /** Every call that was started, in the order asked. */
  readonly started: Promise<Answer>[];
  /** A recorded turn that the script did not take. */
  missed?: Turn;
}

function startCall({ step, started }: Run, work: () => Promise<Answer>): void {
  const answer = step(CALL_STEP, work);
  // It is awaited in its turn.
  answer.catch(() => {});
  started.push(answer);
}

/** Runs the script until it ends or meets a call that has paused. Every step starts here, in the order asked. */
async function drive(
  run: Run,
  script: ReturnType<Sandbox["run"]>,
  { signal }: CallOptions,
): Promise<ScriptEnd> {
  const stopped = (message: string): ScriptEnd => ({ logs: [], error: { message } });
  try {
    let turn = await script.next();
    for (let answered = 0; !turn.done; answered++) {
      const asked = turn.value;
      if (asked.length > 0) {
        const taken: Turn = { path: run.tools.record ? digest(answered, asked) : "", calls: asked.length };
        const recorded = await run.step(TURN_STEP, async () => taken);
        if (recorded.path !== taken.path) {
          run.missed = recorded;
          return stopped(OTHER_PATH);
        }
        for (const call of asked) startCall(run, run.calls.plan(call));
      }
      const oldest = run.started[answered];
      if (!oldest) throw new TypeError("The sandbox waits for an answer, but has asked for no call.");
      const answer = await (signal ? untilAborted(oldest, signal) : oldest);
      const { now, error } = answer;
      const json = await run.calls.json(answer);
      if (json === undefined && !error) return stopped(RESULT_GONE);
      // The report needs no results, and a script may page through more than the process can hold.
      run.started[answered] = Promise.resolve({ ...answer, json: undefined });
      turn = await script.next({
        now,
        json,
        error: error && { message: error.message, code: error.code, status: error.status },
      });
    }
    return turn.value;
  } catch (error) {
    if (run.tools.stopsRun(error) || signal?.aborted) throw error;
    // The sandbox broke, and the model must still hear which writes were made.
    run.tools.report(failureIssue("tool_failed", "tools__run", "The sandbox failed", error));
    return stopped("an unexpected error occurred.");
  } finally {
    await script.return({ logs: [] });
  }
}

/** Reads what earlier runs recorded past this one's end, so that their writes are told too. Makes no call. */
async function readRest(run: Run): Promise<boolean> {
  const nextTurn = () => run.step(TURN_STEP, async () => LAST_TURN);
  const reached = run.started.length;
  for (let turn = run.missed ?? (await nextTurn()); turn.calls > 0; turn = await nextTurn()) {
    for (let left = turn.calls; left > 0; left--) startCall(run, async () => notMade());
  }
  return run.started.length > reached;
}

export interface ScriptResult extends ScriptEnd {
  readonly answers: readonly Answer[];
}

/** Runs a script, or replays it up to where it paused and goes on. Returns or pauses only once no call is running. */
export async function runScript(
  sandbox: Sandbox,
  code: string,
  tools: ScriptTools,
  call: CallOptions,
): Promise<ScriptResult> {
  const { signal } = call;
  const id = digest(call.user, call.idempotencyKey ?? randomKey());
  const step: Run["step"] = (name, work) =>
    tools.record && call.host?.step ? call.host.step(name, work) : work();
  let resumed = true;
  const start = async () => (
    (resumed = false), { seed: Number.parseInt(id.slice(0, 8), 16) | 0, now: Date.now() }
  );
  const { seed, now } = await step("script", start);
  const run: Run = { tools, step, calls: scriptCalls(tools, call, id), started: [] };
  const owner = call.user ?? call.host?.thread;

  const [driven] = await Promise.allSettled([
    drive(run, sandbox.run({ code, tools: tools.names, seed, now, signal, owner }), call),
  ]);
  if (driven.status === "fulfilled") run.calls.close();
  signal?.throwIfAborted();
  const fellShort = driven.status === "fulfilled" && resumed && (await readRest(run));

  const settled = await Promise.allSettled(run.started);
  const thrown = [driven, ...settled].flatMap((each) => (each.status === "rejected" ? [each.reason] : []));
  if (thrown.some(tools.stopsRun)) {
    await run.calls.keepLongResults();
    throw thrown.find((error) => ThreadError.isInstance(error)) ?? thrown.find(tools.stopsRun);
  }
  if (driven.status === "rejected" || thrown.length > 0) throw thrown[0];
  const error = driven.value.error ?? (fellShort ? { message: OTHER_PATH } : undefined);
  const answers = settled.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  return { ...driven.value, error, answers };
}
