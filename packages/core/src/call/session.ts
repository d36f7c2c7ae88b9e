import type { Next } from "../durable/thread.js";
import type { ToolError } from "../errors/tool-error.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import type { CallOptions } from "../tools/call-options.js";
import type { Runtime } from "./runtime.js";

/** One call that a model asked for. */
export interface ToolCall {
  readonly name: string;
  readonly args: unknown;
  readonly options?: CallOptions;
  /** Names the call within its thread, on every branch that has it. Defaults to its `idempotencyKey`. */
  readonly id?: string;
  /** The model's reply that holds it, and the names of the tools that were called there. */
  readonly reply?: { readonly id: string | undefined; readonly names: readonly string[] };
}

export interface Success {
  /** With `tools__call`, the one inside. */
  readonly tool: QualifiedTool | undefined;
  readonly result: unknown;
  /** What the model should read beside the result, such as that a person edited the call. */
  readonly note?: string;
}

export interface Failure {
  /** Nothing if the name is unknown. */
  readonly tool: QualifiedTool | undefined;
  /** If anything but a `ToolError` was thrown, this stands in for it, and has it as its `cause`. */
  readonly error: ToolError;
  readonly isUnexpected: boolean;
  /** What the model should read. */
  readonly text: string;
}

export type Outcome = Success | Failure;

/** A call of an earlier step, to which the thread holds no result. */
export interface UnansweredCall extends Pick<ToolCall, "name" | "args"> {
  /** Nothing if it cannot be told from another. */
  readonly id: string | undefined;
}

/** What an adapter that also sees the model's steps can do for a run's thread. */
export interface SessionThread {
  /** Keys of the messages that other users' runs left in it, which no model may read. */
  readonly refused: readonly string[];
  /** There if the whole run should go on in another context than it came with: its owner's, or the server's. */
  readonly trusted: { readonly context: unknown } | undefined;
  /** Takes the keys of the messages that await a reply. Rules will trust only those that this run brought. */
  markUnchecked(waiting: readonly string[]): Promise<void>;
  /** Runs a step, during which the run keeps its claim on the thread, if it has one. */
  hold<T>(work: () => Promise<T>, next: (value: T) => Next): Promise<T>;
  /** Claims the thread if a reply's calls may write, before the reply is saved. Throws if another run has it. */
  claimFor(calls: readonly Pick<ToolCall, "name" | "args">[]): Promise<void>;
  /** Whether one of these calls was waiting for a person. If so, it will ask again, whatever answers the run has. */
  reopen(calls: readonly UnansweredCall[]): Promise<boolean>;
}

/** The tools of one user, and the way to call them. Every adapter works through one. */
export interface Session {
  readonly user: string | undefined;
  /** With a toolbox, this is the open one. */
  readonly surface: Surface;
  /** What a model is shown at the start. */
  readonly offered: readonly QualifiedTool[];
  /** Any tool that can be called, the `tools__` tools among them. */
  tool(this: void, name: string): QualifiedTool | undefined;
  names(this: void): readonly string[];
  /** Rejects only with an interrupt, a `ThreadError`, or the reason of a signal that has aborted. */
  call(request: ToolCall, runtime?: Runtime): Promise<Outcome>;
  /** What to tell a model of calls that have no result. In one thread, the answer for a call never changes. */
  explain(calls: readonly UnansweredCall[]): Promise<string[]>;
  /** There where a toolbox was opened for a run that can resume. */
  readonly thread?: SessionThread | undefined;
}
