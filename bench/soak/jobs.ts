// What passes between the soak and a worker.
import type { ThreadError } from "@namepack/core";
import type { Plan, Question } from "./plan.js";
import type { Plant } from "./plants.js";
import type { Result } from "./records.js";

export interface AppOptions {
  readonly plan: Plan;
  readonly calls: number;
  readonly plant: Plant | undefined;
  /** Of the servers. */
  readonly origin: string;
  readonly database: { readonly url: string; readonly schema: string };
  /** Where the local MCP servers keep their records. */
  readonly journals: string;
}

export interface Context {
  readonly user: string;
  /** What has changed in this thread's pauses, by call. */
  readonly changes: Readonly<Record<number, Question["change"]>>;
}

/** One run of a thread. */
export interface Job {
  /** A number of the plan, or the name of a thread that signs its user in. */
  readonly thread: number | string;
  readonly context: Context;
  readonly input:
    | { readonly message: string }
    | { readonly resume: unknown }
    /** The URL that a user came back to from the consent page for a pack. No agent runs. */
    | { readonly callback: string; readonly pack: string }
    /** Goes on from whatever an earlier run left. */
    | "recover"
    /** Has the model make its last calls anew. */
    | "regenerate";
}

export interface Pause {
  readonly id: string;
  readonly value: {
    readonly type: string;
    readonly name: string;
    readonly args: { readonly call: number; readonly amount: number };
    readonly reason?: string;
    readonly pack: string;
    readonly url: string;
  };
}

export type Outcome =
  | { readonly end: "paused"; readonly pauses: readonly Pause[] }
  | { readonly end: "done"; readonly results: readonly Result[] }
  | { readonly end: "refused"; readonly code: ThreadError["code"] | "sign_in" }
  | { readonly end: "failed"; readonly error: string }
  | { readonly end: "cancelled" | "killed" };

export type ToWorker =
  | { readonly open: AppOptions }
  | { readonly id: number; readonly job: Job }
  | { readonly cancel: Job["thread"] }
  | "measure"
  | "close";
export type FromWorker =
  { readonly id: number; readonly outcome: Outcome } | { readonly megabytes: number } | "opened" | "closed";
