import { clip } from "../errors/quote.js";
import { ToolError, type ToolErrorCode } from "../errors/tool-error.js";
import { shownError } from "../errors/unexpected-error.js";
import { type ResultStore, newReference } from "../results/result-store.js";
import type { QualifiedTool } from "../surface/surface.js";
import { digest } from "../tools/digest.js";
import { type ByteStore, isPause } from "../tools/host.js";
import type { CallOptions } from "../tools/tool.js";
import type { ScriptCall } from "./sandbox.js";
import { scriptJson } from "./script-data.js";

/** The toolbox, as one user's script reaches it. */
export interface ScriptTools {
  readonly names: readonly string[];
  readonly store: ByteStore;
  readonly results: ResultStore;
  /** A longer result is recorded by reference, and a failure is told within this. */
  readonly maxResultChars: number;
  /** Describes a tool, which is called only through `call`. */
  find(name: string): QualifiedTool | undefined;
  /** Takes the whole way of a call, and gives its whole result, with files kept by reference. */
  call(name: string, args: unknown, call: CallOptions): Promise<unknown>;
  onStoreError(this: void, error: unknown): void;
}

/** How a call ended, as it is recorded. */
export interface Outcome {
  readonly now: number;
  readonly json?: string;
  readonly ref?: string;
  readonly error?: { readonly message: string; readonly code: ToolErrorCode; readonly status?: number };
  /** For a tool that is not read-only: its name, and the start of its arguments. */
  readonly write?: string;
}

export interface ScriptCalls {
  /** Numbers a call, on replay too, and gives the work that makes it. */
  plan(asked: ScriptCall): () => Promise<Outcome>;
  /** The JSON of a result, or nothing if it is gone. */
  json(outcome: Outcome): Promise<string | undefined>;
  /** Calls that are waiting their turn are not made. */
  close(): void;
}

const MAX_PARALLEL_CALLS = 8;
const WRITE_LENGTH = 400;

export const notMade = (): Outcome => ({
  now: Date.now(),
  error: { message: "the call was not made, since the script had stopped.", code: "denied" },
});

/** Runs at most `limit` pieces of work at once, in the order given, each in its caller's async context. */
function limiter(limit: number): <T>(work: (waited: boolean) => Promise<T>) => Promise<T> {
  const queue: (() => void)[] = [];
  let free = limit;
  return async (work) => {
    const waits = free === 0;
    if (waits) await new Promise<void>((resolve) => queue.push(resolve));
    else free--;
    try {
      return await work(waits);
    } finally {
      const next = queue.shift();
      if (next) next();
      else free++;
    }
  };
}

export function scriptCalls(tools: ScriptTools, outer: CallOptions, scriptId: string): ScriptCalls {
  const { host, signal } = outer;
  const inTurn = limiter(MAX_PARALLEL_CALLS);
  const repeats = new Map<string, number>();
  /** Long results of this run, by reference, until the script takes them. */
  const held = new Map<string, string>();
  let count = 0;
  let closed = false;

  async function recordable(json: string): Promise<Pick<Outcome, "json" | "ref">> {
    if (!host?.replay || json.length <= tools.maxResultChars) return { json };
    const ref = await tools.results.keepText(json).catch((error: unknown) => {
      tools.onStoreError(error);
      // This run goes on with the result that it holds. Only a replay finds it gone.
      return newReference();
    });
    held.set(ref, json);
    return { ref };
  }

  async function make(
    { name, args: argsJson }: ScriptCall,
    call: CallOptions & { callId: string },
  ): Promise<Outcome> {
    signal?.throwIfAborted();
    const tool = tools.find(name);
    const write = tool && !tool.readOnly ? { write: clip(`${name}(${argsJson})`, WRITE_LENGTH) } : {};
    try {
      const args: unknown = JSON.parse(argsJson);
      const work = () => tools.call(name, args, call);
      const result = await (tool && host?.trace ? host.trace(tool, args, work) : work());
      return { ...(await recordable(scriptJson(result))), now: Date.now(), ...write };
    } catch (thrown) {
      if (isPause(thrown)) throw thrown;
      signal?.throwIfAborted();
      const { message, code, status } = shownError(thrown, { name, callId: call.callId });
      const error = {
        message: code === "unknown_tool" ? message : `${name} failed: ${message}`,
        code,
        status,
      };
      return { now: Date.now(), error, ...write };
    }
  }

  return {
    plan(asked) {
      // By content and not by position: if a script is run again without its record, a write keeps its key.
      const content = digest(asked.name, asked.args);
      repeats.set(content, (repeats.get(content) ?? 0) + 1);
      const idempotencyKey = digest(scriptId, content, repeats.get(content));
      const replay = host?.replay && { ...host.replay, anchor: idempotencyKey };
      const callId = `${outer.callId ?? "script"}_${++count}`;
      const call = { ...outer, callId, idempotencyKey, attempt: undefined, host: { ...host, replay } };
      return () => inTurn(async (waited) => (waited && closed ? notMade() : make(asked, call)));
    },

    async json({ json, ref }) {
      if (ref === undefined) return json;
      const text = held.get(ref);
      held.delete(ref);
      try {
        return text ?? (await tools.results.text(ref));
      } catch (error) {
        if (ToolError.isInstance(error)) return undefined;
        throw error;
      }
    },

    close: () => void (closed = true),
  };
}
