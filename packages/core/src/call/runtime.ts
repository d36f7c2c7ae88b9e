import type { Durable } from "../durable/durable.js";
import type { ThreadError } from "../errors/thread-error.js";
import type { Conversation } from "../policy/conversation.js";
import type { QualifiedTool } from "../surface/surface.js";

/** What an adapter tells a session of its framework, and of the run at hand. No tool sees it. */
export interface Runtime {
  /** The same object for all calls of one run, those of its subagents too. */
  readonly run?: object;
  /** Given where the run can pause and resume. It needs `run`. */
  readonly durable?: Durable;
  /** Who a server found the caller to be. The run's own context is then only what a client wrote. */
  readonly authenticated?: { readonly user: string; readonly context: unknown };
  /** The run is on a server, whose clients can write to the run's store. */
  readonly isServer?: boolean;
  /** Set where the run may be able to resume, but `durable` cannot be given. A write or a question then throws it. */
  readonly fault?: ThreadError;
  /** The run's messages as rules see them. Those with an `untrusted` key may be another user's. */
  readonly conversation?: (untrusted: readonly string[]) => Conversation;
  /** The call that a session is opened for, which the audit log names if the run is refused. */
  readonly calling?: { readonly name: string; readonly id?: string | undefined } | undefined;
  /** The adapter can add tools in mid-thread, so a search need not dispatch. */
  readonly loadsTools?: boolean;
  /** Pauses the run in the framework's own way, for a tool that is in no toolbox. */
  interrupt?(this: void, request: object): Promise<unknown>;
  /** Whether an exception is a signal to the framework, such as a pause, which must pass through untouched. */
  isInterrupt?(this: void, error: unknown): boolean;
  /** Whether a result is an instruction to the framework, which must not be shortened. */
  isInstruction?(this: void, result: unknown): boolean;
  /** Shows a call that a script or `tools__call` makes as a run of its own. */
  trace?<T>(this: void, tool: QualifiedTool, args: unknown, work: () => Promise<T>): Promise<T>;
  /** Keeps the framework's own pauses in a script's call apart from those in its other calls. */
  isolate?<T>(this: void, place: number, work: () => Promise<T>): Promise<T>;
  /** Receives what a tool throws that is not a `ToolError`. */
  onError?(this: void, error: unknown, call: { readonly name: string; readonly callId: string }): void;
}
