import type { JsonSchema } from "../schema/json-schema.js";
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
  readonly preview: Preview;
  /** Why the person is asked, where a rule, a limit or the thread's past gave a reason. */
  readonly reason?: string;
  /** The names of the limits that the call would pass, if it would pass any. */
  readonly limits?: readonly string[];
  /** Whether `{ type: "approve", remember: true }` would waive this question for the rest of the thread. */
  readonly canRemember: boolean;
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
  /** The tool does not run, and the model reads the message in its place. */
  | { readonly type: "respond"; readonly message: string }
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

/** What a paused run asks for. */
export type PauseRequest = ApprovalRequest | SignInRequest | ElicitationRequest;

export interface ElicitationAnswer {
  readonly action: "accept" | "decline" | "cancel";
  readonly content?: Record<string, unknown>;
}

export interface PauseOptions {
  /** An answer that this refuses is dropped, and the run pauses again. */
  readonly accepts?: (answer: unknown) => boolean;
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
  /** The run's store, which a toolbox uses when it was given none. */
  readonly store?: ByteStore;
  /** The conversation, for which an approval is remembered and a limit is counted. */
  readonly thread?: string;
}
