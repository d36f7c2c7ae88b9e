import type { JsonSchema } from "../schema/json-schema.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { Preview } from "./preview.js";

/** The shape of LangChain's byte stores. */
export interface ByteStore {
  mget(keys: string[]): Promise<(Uint8Array | undefined)[]>;
  mset(pairs: [string, Uint8Array][]): Promise<void>;
  mdelete?(keys: string[]): Promise<void>;
  yieldKeys?(prefix?: string): AsyncIterable<string>;
}

/** What a person is asked, in the shape of LangChain's `per_call` interrupts. */
export interface ApprovalRequest {
  readonly type: "tool_approval";
  readonly tool_call_id: string;
  readonly name: string;
  readonly description: string;
  /** The model's arguments, repaired but not transformed. An edit replaces these. */
  readonly args: Record<string, unknown>;
  /** What will run, as JSON, with defaults and without presets. */
  readonly input: unknown;
  /** What the call will do. It is `{}` for a tool that has no preview. */
  readonly preview?: Preview;
  /** Why the person is asked, where a rule, a limit or the thread's past gave a reason. */
  readonly reason?: string;
  /** Whether `{ type: "approve", remember: true }` would waive this question for the rest of the thread. */
  readonly canRemember?: boolean;
  /** Why the last answer was discarded. */
  readonly problem?: string;
}

/** The user must sign in at `url`. Once they have, resume with `true`. */
export interface SignInRequest {
  readonly type: "sign_in";
  readonly pack: string;
  readonly url: string;
  /** Why the last answer was discarded. */
  readonly problem?: string;
}

export type Decision =
  | { readonly type: "approve"; readonly remember?: true }
  | { readonly type: "reject"; readonly message?: string }
  | {
      readonly type: "edit";
      readonly edited_action: { readonly name: string; readonly args: Record<string, unknown> };
    };

/** An MCP server's question to the user. */
export interface ElicitationRequest {
  readonly type: "elicitation";
  readonly pack: string;
  readonly message: string;
  readonly schema: JsonSchema;
  /** Why the last answer was discarded. */
  readonly problem?: string;
}

export interface ElicitationAnswer {
  readonly action: "accept" | "decline" | "cancel";
  readonly content?: Record<string, unknown>;
}

export interface PauseOptions {
  /** An answer that this refuses is dropped, and the run pauses again. */
  readonly accepts?: (answer: unknown) => boolean;
  /** The very same question was put before the run's records were lost, so an answer may be waiting. */
  readonly askedBefore?: boolean;
  /** If this is given, an answer that does not name the pause is dropped, and this is told of it. */
  readonly onBareAnswer?: () => void;
}

/** A run that starts a call again from its top on resume. Adapters provide this; programs need not. */
export interface Replay {
  /** Names the call within its thread, even after the run's records are lost. */
  readonly anchor: string;
  /** The same for a middleware's retries of the call, and another on resume. */
  readonly execution: string;
  /** Other calls run in the same node, so this one may be started again after it has ended. */
  readonly sharesNode?: boolean;
  /**
   * Runs `work` once, and gives the JSON that it returned again on resume. Steps are told apart by their
   * order within the step that starts them. `work` may throw only a pause, or a cancelled run's reason.
   */
  step<T>(name: string, work: () => Promise<T>): Promise<T>;
  /** Drops the answers that this run came with, and throws the pause that the call was in. */
  keepWaiting(): Promise<never>;
}

export interface Host {
  /** Asks a person in place. It wins over pausing the run. */
  ask?(request: ApprovalRequest): Promise<Decision>;
  /** Puts an MCP server's question to the user in place. */
  elicit?(request: ElicitationRequest): Promise<ElicitationAnswer>;
  /** Stops the run by throwing. On resume the tool starts again, and the same `pause` gives the answer. */
  pause?(request: object, options?: PauseOptions): Promise<unknown>;
  /**
   * Runs `work` once, and gives the JSON that it returned again when the tool starts anew after a pause.
   * Steps are told apart by their name and their order.
   */
  step?<T>(name: string, work: () => Promise<T>): Promise<T>;
  /** Writes to the run's custom stream. */
  writer?(chunk: unknown): void;
  /** Shows a call that another tool makes as a run of its own. */
  trace?<T>(tool: QualifiedTool, args: unknown, work: () => Promise<T>): Promise<T>;
  /** The run's store, which a toolbox uses when it was given none. */
  readonly store?: ByteStore;
  /** The conversation, for which an approval can be remembered. */
  readonly thread?: string;
  readonly replay?: Replay;
  /** False where no later run can come with this call's `idempotencyKey`, so that a write needs no mark. */
  readonly resumable?: boolean;
  /** Gives the LangChain adapter's open run, which a tool adopted from LangChain carries on. */
  readonly langchain?: () => object;
}

/** Whether an exception is a pause, or another of LangGraph's signals, which whoever catches must throw again. */
export function isPause(error: unknown): boolean {
  return typeof error === "object" && error !== null && "is_bubble_up" in error;
}

/** A `ToolMessage` or a `Command`, which LangChain takes as it is. Parsed JSON is never one. */
export function isDirectOutput(output: unknown): output is object {
  if (typeof output !== "object" || output === null || !("lc_direct_tool_output" in output)) return false;
  return output.lc_direct_tool_output === true && Object.getPrototypeOf(output) !== Object.prototype;
}
