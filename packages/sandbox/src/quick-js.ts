import { availableParallelism } from "node:os";
import type { DeclarationIssue, Sandbox, Script, ScriptAnswer, ScriptCall, ScriptEnd } from "@namepack/core";
import { onAbort, throwIfAny, unknownOptions } from "@namepack/core/internal";
import type { Request } from "./messages.js";
import { type Release, type TakePlace, createPlaces } from "./places.js";
import { type Pool, createPool } from "./pool.js";
import type { Thread } from "./thread.js";
import { noPlace, outOfTime } from "./worker/failures.js";

export interface QuickJsOptions {
  /** How long a script may run. Waiting for a call or a person does not count. 5,000 by default. */
  readonly timeoutMs?: number;
  /** All the memory of one script, of which the engine takes about 6 MiB. 64 MiB by default. */
  readonly memoryBytes?: number;
  /** How many calls one script may ask for. 1,000 by default. */
  readonly maxCalls?: number;
  /** How many scripts may run at once, each in a thread. The rest wait their turn. 64 by default. */
  readonly maxScripts?: number;
  /** How many of those may be one user's, or one session's where there is no user. A quarter by default. */
  readonly maxScriptsPerUser?: number;
  /** How long a script waits for its turn before it fails. 10,000 by default. */
  readonly maxWaitMs?: number;
}

const MIB = 2 ** 20;
/** The engine needs 16 MiB to start, and addresses 2 GiB. A timer overflows a little past 24 days. */
const RANGES = {
  timeoutMs: [1, 2_000_000_000],
  memoryBytes: [16 * MIB, 2048 * MIB],
  maxCalls: [1, 1_000_000],
  maxScripts: [1, 10_000],
  maxScriptsPerUser: [1, 10_000],
  maxWaitMs: [1, 2_000_000_000],
} as const;
/** A script that is past its time gets this long to stop by itself, which keeps its logs. */
const GRACE_MS = 250;

function rangeIssues(options: QuickJsOptions): DeclarationIssue[] {
  return Object.entries(RANGES).flatMap(([name, [least, most]]) => {
    const value = options[name as keyof QuickJsOptions];
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return [];
    const message = `${name} must be a whole number from ${least} to ${most}, or left out.`;
    return [{ code: "unsupported", name, message }];
  });
}

interface Runner {
  readonly pool: Pool;
  /** A script holds one of these from its start to its end. */
  readonly takePlace: TakePlace;
  /** It holds one of these only while it computes. */
  readonly takeCore: TakePlace;
  readonly timeoutMs: number;
  readonly maxWaitMs: number;
}

async function placeFor(
  { takePlace, maxWaitMs }: Runner,
  { owner, signal }: Script,
): Promise<Release | undefined> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), maxWaitMs);
  const stop = signal && onAbort(signal, () => late.abort());
  try {
    signal?.throwIfAborted();
    return await takePlace(owner, late.signal);
  } catch {
    signal?.throwIfAborted();
    return undefined;
  } finally {
    clearTimeout(timer);
    stop?.();
  }
}

async function* run(
  runner: Runner,
  script: Script,
): AsyncGenerator<readonly ScriptCall[], ScriptEnd, ScriptAnswer> {
  const { pool, takeCore, timeoutMs, maxWaitMs } = runner;
  const { code, tools, seed, now, owner, signal } = script;
  const logs: string[] = [];
  const release = await placeFor(runner, script);
  if (!release) return { logs, error: noPlace(maxWaitMs) };

  let thread: Thread | undefined;
  const exchange = async (request: Request, withinMs: number) => {
    const releaseCore = await takeCore(owner, signal);
    try {
      return await (thread ??= pool.take()).exchange(request, withinMs, signal);
    } finally {
      releaseCore();
    }
  };

  let request: Request = { code, tools: tools.join(" "), seed, now };
  let leftMs = timeoutMs;
  try {
    for (;;) {
      const turn = await exchange(request, leftMs + GRACE_MS);
      if (!turn) return { logs, error: outOfTime(timeoutMs) };
      for (const line of turn.logs) logs.push(line);
      if (turn.end) return { logs, ...turn.end };
      leftMs = timeoutMs - turn.spentMs;
      request = yield turn.calls;
    }
  } finally {
    if (thread) pool.giveBack(thread);
    release();
  }
}

/** A sandbox for a toolbox's `code` option. Each script gets a new QuickJS engine, in a worker thread. */
export function quickJs(options: QuickJsOptions = {}): Sandbox {
  throwIfAny([...unknownOptions(options, Object.keys(RANGES)), ...rangeIssues(options ?? {})]);
  const {
    timeoutMs = 5000,
    memoryBytes = 64 * MIB,
    maxCalls = 1000,
    maxScripts = 64,
    maxWaitMs = 10_000,
  } = options;
  const runner: Runner = {
    pool: createPool({ timeoutMs, memoryBytes, maxCalls }),
    takePlace: createPlaces(maxScripts, options.maxScriptsPerUser ?? Math.ceil(maxScripts / 4)),
    takeCore: createPlaces(Infinity, Math.ceil(availableParallelism() / 4)),
    timeoutMs,
    maxWaitMs,
  };
  return Object.freeze({ run: (script: Script) => run(runner, script) });
}
