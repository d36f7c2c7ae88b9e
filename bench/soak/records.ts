// What the servers and the people write down. All of it is kept outside the application.
import type { Plan, Question } from "./plan.js";

/** A soak in which one of these never happened has not tested it. */
export const EVENTS = {
  faults: [
    "reset before applying",
    "reset after applying",
    "5xx before applying",
    "5xx after applying",
    "429",
    "stall",
    "revoked token",
    "expired token",
    "token server outage",
    "replayed idempotency key",
    "HTTP cancellation",
    "MCP cancellation",
    "MCP connection reset",
    "MCP server death",
    "MCP server restart",
  ],
  pauses: [
    "for a first sign-in",
    "for a withdrawn grant",
    "of a direct call",
    "in a script",
    "for a lost write",
    "for a planted instruction",
  ],
  answers: ["approve", "reject", "edit", "by id", "bare"],
  "from another user": [
    "another user's, by id",
    "another user's, bare",
    "another user's, a message",
    "another user's callback",
  ],
  upsets: [
    "double click",
    "retry during a write",
    "message during a write",
    "message sent twice",
    "regenerated reply",
  ],
  refusals: ["overlap", "wrong_user"],
  "changes during a pause": ["tightened", "relaxed", "revoked"],
  kills: ["worker killed", "run cut off and resumed"],
} as const;

export type SoakEvent = (typeof EVENTS)[keyof typeof EVENTS][number];

/** Microseconds, on a clock that all processes of a machine share. */
export const now = () => Number(process.hrtime.bigint() / 1000n);

export interface Arrival {
  readonly kind: "request";
  readonly at: number;
  readonly call: number;
  readonly name: string;
  /** A write's amount. */
  readonly amount?: number;
  /** Whose token it carried. */
  readonly signIn?: string;
}

export interface Applied {
  readonly kind: "read" | "write";
  readonly at: number;
  readonly call: number;
  /** Random, so a result can hold it only by way of this call's reply. */
  readonly receipt: string;
}

/** The answer of a call's owner, written down before it is sent. */
export interface Answer extends Pick<Question, "decision" | "amount" | "change"> {
  readonly kind: "answer";
  readonly at: number;
  readonly call: number;
}

/** What the model was told. The application reports only this, `reply` and `unreachable`. */
export interface Result {
  readonly kind: "result";
  readonly call: number;
  readonly status: "success" | "error" | "interrupted";
  readonly text: string;
}

/** Something that happened to a sign-in, at some time from `from` to `at`. */
export interface SignInChange {
  readonly kind: "signed in" | "signed out" | "asked to sign in";
  readonly signIn: string;
  readonly from: number;
  readonly at: number;
}

export type SoakRecord =
  | SignInChange
  /** The model asked for the calls from `first` to `last`. It does so again for a reply that was lost or regenerated. */
  | { readonly kind: "reply"; readonly at: number; readonly first: number; readonly last: number }
  /** Its owner was shown an earlier write of its tool, and so rejected it. */
  | { readonly kind: "declined"; readonly call: number }
  /** A run was refused for an overlap, though the runs before it had returned. */
  | { readonly kind: "refused alone"; readonly thread: number }
  | Arrival
  | Applied
  | Answer
  | Result
  | { readonly kind: "refresh" | "spent refresh token" | "rotation lost to a kill"; readonly signIn: string }
  | { readonly kind: "event"; readonly event: SoakEvent }
  /** A step of this thread found the remote server's pack unavailable. */
  | { readonly kind: "unreachable"; readonly thread: number | string }
  /** A worker or a thread that did not end as it should. */
  | { readonly kind: "breakdown"; readonly text: string };

export type Recorder = (entry: SoakRecord) => void;

export interface Sample {
  /** The memory of the worker that is never killed. */
  readonly megabytes: number;
  /** The database's rows, but for those of running threads and the limits' recent counts. */
  readonly rows: number;
}

export interface Evidence {
  readonly plan: Plan;
  readonly calls: number;
  readonly records: readonly SoakRecord[];
  /** At even steps through the calls. */
  readonly samples: readonly Sample[];
  /** Sign-ins for which no stored refresh token works. */
  readonly deadSignIns: readonly string[];
}
