/** @import { ScriptAnswer, ScriptCall } from "@namepack/core" */
/** @import { QuickJSHandle } from "quickjs-emscripten-core" */
/** @import { Limits, Start, Turn } from "../messages.js" */
/** @import { Failure } from "./failures.js" */
import { clock, newEngine } from "./engine.js";
import { NEVER_SETTLES, TOO_DEEP, outOfMemory, outOfTime, tooManyCalls, tooManyLogs } from "./failures.js";
import { prelude } from "./prelude.js";
import { readings } from "./readings.js";

const MAX_LOG_CHARS = 200_000;
const PRELUDE = `(${prelude.toString()})`;
const FILE = "script";

/** @type {(failure: Failure, stack: unknown) => Failure} */
function atLine(failure, stack) {
  const line = typeof stack === "string" ? /\bscript:(\d+)/.exec(stack)?.[1] : undefined;
  return line ? { ...failure, line: Number(line) } : failure;
}

/**
 * A new engine that is ready for one script, with the limits that the script cannot reach.
 * @param {Limits} limits
 * @param {(turn: Turn) => never} quit
 * @returns {Promise<{ start(request: Start): Turn, answer(request: ScriptAnswer): Turn }>}
 */
export async function prepareScript({ timeoutMs, memoryBytes, maxCalls }, quit) {
  /** @type {ScriptCall[]} */
  const calls = [];
  /** @type {string[]} */
  const logs = [];
  /** The size of each call that has no answer yet. The host holds those, so they count as memory. @type {number[]} */
  const unanswered = [];
  const used = { calls: 0, callChars: 0, logChars: 0, ms: 0 };
  let names = "";
  let deadline = Infinity;
  /** @type {{ json?: string } | undefined} */
  let result;
  /** @type {Failure | undefined} */
  let failure;

  /** @type {(limit: Failure) => never} */
  const stop = (limit) => quit({ calls: [], logs, spentMs: used.ms, end: { error: failure ?? limit } });
  const { runtime, context } = await newEngine(memoryBytes, () => stop(outOfMemory(memoryBytes)));

  function checkTime() {
    if (performance.now() > deadline) stop(outOfTime(timeoutMs));
  }

  /** @type {(thrown: { message?: unknown, stack?: unknown, code?: unknown }) => void} */
  function fail({ message, stack, code }) {
    const thrown = { message: String(message), ...(typeof code === "string" && { code }) };
    failure ??= atLine(/^\w+Error: stack overflow$/.test(thrown.message) ? TOO_DEEP : thrown, stack);
  }

  /** @type {import("./prelude.js").Exits} */
  const exits = {
    ask(nameJson, args, stack) {
      const size = nameJson.length + args.length;
      if (++used.calls > maxCalls) stop(atLine(tooManyCalls(maxCalls), stack));
      if ((used.callChars += size) > memoryBytes) stop(atLine(outOfMemory(memoryBytes), stack));
      calls.push({ name: String(JSON.parse(nameJson)), args });
      unanswered.push(size);
    },
    log(lineJson, stack) {
      if ((used.logChars += lineJson.length) > MAX_LOG_CHARS) stop(atLine(tooManyLogs(MAX_LOG_CHARS), stack));
      logs.push(String(JSON.parse(lineJson)));
    },
    names: () => names,
    returned: (json) => void (result = json ? { json } : {}),
    threw: (errorJson) => fail(JSON.parse(errorJson)),
  };

  const exitsHandle = context.newObject();
  for (const [name, exit] of Object.entries(exits)) {
    const bridge = context.newFunction(name, (...handles) => {
      const text = Reflect.apply(
        exit,
        undefined,
        handles.map((handle) => context.getString(handle)),
      );
      return typeof text === "string" ? context.newString(text) : undefined;
    });
    context.setProp(exitsHandle, name, bridge);
  }
  const setUp = context.evalCode(PRELUDE, "prelude", { type: "global" }).unwrap();
  const entries = context.callFunction(setUp, context.undefined, exitsHandle).unwrap();
  const [start, answer] = [context.getProp(entries, "start"), context.getProp(entries, "answer")];
  runtime.setInterruptHandler(checkTime);

  /** @type {(error: QuickJSHandle | undefined) => void} */
  function failWith(error) {
    if (!error) return;
    const { name, message, stack } = Object(context.dump(error));
    fail({ message: `${name}: ${message}`, stack });
  }

  /**
   * Enters the engine, and runs the script until it can only wait.
   * @type {(now: number, enter: () => QuickJSHandle | undefined) => Turn}
   */
  function takeTurn(now, enter) {
    const began = performance.now();
    deadline = began + timeoutMs - used.ms;
    clock.now = now;
    try {
      failWith(enter());
      failWith(runtime.executePendingJobs().error);
    } catch (error) {
      // The engine itself gave way. Some built-ins recurse without checking its stack.
      if (error instanceof RangeError) stop(TOO_DEEP);
      throw error;
    }
    checkTime();
    used.ms += performance.now() - began;
    const turn = { calls: calls.splice(0), logs: logs.splice(0), spentMs: used.ms };
    if (failure) return { ...turn, calls: [], end: { error: failure } };
    return unanswered.length > 0 ? turn : { ...turn, end: result ?? { error: NEVER_SETTLES } };
  }

  /** @type {(bodies: string[]) => ReturnType<typeof context.evalCode>} */
  function compile([first, ...others]) {
    // The code starts on the first line, so the engine's line numbers are the script's own.
    const body = context.evalCode(`(async function () {${first}\n})`, FILE, { type: "global" });
    return body.error && others.length > 0 ? compile(others) : body;
  }

  return {
    start: ({ code, tools, seed, now }) =>
      takeTurn(now, () => {
        names = tools;
        const body = compile(readings(code));
        if (body.error) return body.error;
        return context.callFunction(start, context.undefined, body.value, context.newNumber(seed)).error;
      }),

    answer: ({ now, json = "null", error }) =>
      takeTurn(now, () => {
        used.callChars -= unanswered.shift() ?? 0;
        const texts = [json, error ? JSON.stringify(error) : ""].map((text) => context.newString(text));
        const outcome = context.callFunction(answer, context.undefined, texts);
        for (const text of texts) text.dispose();
        return outcome.error;
      }),
  };
}
