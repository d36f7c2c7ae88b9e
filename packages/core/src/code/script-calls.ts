import type { Outcome } from "../call/session.js";
import type { CallRecord } from "../durable/call-record.js";
import { clip } from "../errors/quote.js";
import { type Report, failureIssue } from "../errors/report.js";
import { type Effect, ToolError, type ToolErrorCode, failureText, withEffect } from "../errors/tool-error.js";
import type { ResultStore } from "../results/result-store.js";
import type { QualifiedTool } from "../surface/surface.js";
import { digest } from "../tools/digest.js";
import type { CallOptions } from "../tools/tool.js";
import type { ScriptCall } from "./sandbox.js";
import { scriptJson } from "./script-data.js";

/** The toolbox, as one user's script reaches it. */
export interface ScriptTools {
  readonly names: readonly string[];
  readonly results: ResultStore;
  /** A longer result is recorded by reference, and a failure is told within this. */
  readonly maxResultChars: number;
  /** The script's own record, where its run can resume. */
  readonly record: Pick<CallRecord, "recall" | "keep"> | undefined;
  readonly report: Report;
  /** Describes a tool, which is called only through `call`. */
  find(name: string): QualifiedTool | undefined;
  /** Takes the whole way of a call, and gives its whole result, with files kept by reference. */
  call(
    name: string,
    args: unknown,
    place: number,
    ids: Pick<CallOptions, "callId" | "idempotencyKey">,
  ): Promise<Outcome>;
  /** Has the model read these beside the script's result. */
  tell(notes: readonly string[]): void;
  stopsRun(this: void, error: unknown): boolean;
}

/** How one of a script's calls ended, as it is recorded. */
export interface Answer {
  readonly now: number;
  readonly json?: string;
  readonly ref?: string;
  readonly error?: {
    readonly message: string;
    readonly code: ToolErrorCode;
    readonly status?: number;
    readonly effect?: Effect;
  };
  /** For a tool that is not read-only: its name, and the start of its arguments. */
  readonly write?: string;
  /** What the model should know of it, such as that a person edited it. */
  readonly note?: string;
}

export interface ScriptCalls {
  /** Numbers a call, on replay too, and gives the work that makes it. */
  plan(asked: ScriptCall): () => Promise<Answer>;
  /** The JSON of a result, or nothing if it is gone. */
  json(answer: Answer): Promise<string | undefined>;
  /** Copies the long results into the record, since a pause can outlast their references. */
  keepLongResults(): Promise<void>;
  /** Calls that are waiting their turn are not made. */
  close(): void;
}

const MAX_PARALLEL_CALLS = 8;
const MAX_BUSY_MS = 50;
const WRITE_LENGTH = 400;
/** Past this, the long results of a paused script stay in the store. A MongoDB document holds 16 MB. */
const MAX_KEPT_CHARS = 10e6;

export const notMade = (): Answer => ({
  now: Date.now(),
  error: { message: "the call was not made, since the script had stopped.", code: "denied", effect: "none" },
});

/** Runs at most `limit` pieces of work at once, in the order given, each in its caller's async context. */
function limiter(limit: number): <T>(work: (waited: boolean) => Promise<T>) => Promise<T> {
  const queue: (() => void)[] = [];
  let free = limit;
  let breath: Promise<void> | undefined;
  let busySince = performance.now();
  /** Work that never waits for anything would otherwise keep every other user of the process waiting. */
  const breathe = () =>
    (breath ??= new Promise<void>((resolve) => setTimeout(resolve)).then(() => {
      breath = undefined;
      busySince = performance.now();
    }));
  return async (work) => {
    const waits = free === 0;
    if (waits) await new Promise<void>((resolve) => queue.push(resolve));
    else free--;
    if (waits && performance.now() - busySince > MAX_BUSY_MS) await breathe();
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
  const { record, results } = tools;
  const inTurn = limiter(MAX_PARALLEL_CALLS);
  const repeats = new Map<string, number>();
  /** Long results of this run, by reference, until the script takes them. */
  const held = new Map<string, string>();
  const references = new Set<string>();
  let count = 0;
  let closed = false;

  async function recordable(json: string): Promise<Pick<Answer, "json" | "ref">> {
    if (!record || json.length <= tools.maxResultChars) return { json };
    try {
      const ref = await results.keepText(json);
      held.set(ref, json);
      references.add(ref);
      return { ref };
    } catch (error) {
      tools.report(failureIssue("store_failed", "store", "The store failed in a script", error));
      return { json };
    }
  }

  async function textOf(ref: string): Promise<string | undefined> {
    try {
      return held.get(ref) ?? (record?.recall(ref)?.value as string | undefined) ?? (await results.text(ref));
    } catch (error) {
      if (ToolError.isInstance(error)) return undefined;
      throw error;
    }
  }

  async function make({ name, args }: ScriptCall, place: number, idempotencyKey: string): Promise<Answer> {
    outer.signal?.throwIfAborted();
    const callId = `${outer.callId ?? "script"}_${place + 1}`;
    const outcome = await tools.call(name, JSON.parse(args), place, { callId, idempotencyKey });
    const write =
      tools.find(name)?.readOnly === false ? { write: clip(`${name}(${args})`, WRITE_LENGTH) } : {};
    const failed = ({ message, code, status, effect }: ToolError): Answer => ({
      now: Date.now(),
      error: {
        message: failureText(name, new ToolError(message, { code, effect }), !write.write).replace(
          /^Error: /,
          "",
        ),
        code,
        status,
        effect,
      },
      ...write,
    });
    if ("error" in outcome) return failed(outcome.error);
    try {
      const note = outcome.note && { note: `${name}(${clip(args, WRITE_LENGTH)}): ${outcome.note}` };
      return { ...(await recordable(scriptJson(outcome.result))), now: Date.now(), ...write, ...note };
    } catch (error) {
      if (!ToolError.isInstance(error)) throw error;
      return failed(withEffect(error, "unknown"));
    }
  }

  return {
    plan(asked) {
      // By content and not by position: if a script is run again without its record, a write keeps its key.
      const content = digest(asked.name, asked.args);
      repeats.set(content, (repeats.get(content) ?? 0) + 1);
      const key = digest(scriptId, content, repeats.get(content));
      const place = count++;
      return () => inTurn(async (waited) => (waited && closed ? notMade() : make(asked, place, key)));
    },

    async json({ json, ref }) {
      if (ref === undefined) return json;
      const text = await textOf(ref);
      held.delete(ref);
      references.add(ref);
      return text;
    },

    async keepLongResults() {
      let room = MAX_KEPT_CHARS;
      for (const ref of references) {
        const text = await textOf(ref);
        if (text !== undefined && (room -= text.length) >= 0 && !record?.recall(ref)) record?.keep(ref, text);
      }
    },

    close: () => void (closed = true),
  };
}
