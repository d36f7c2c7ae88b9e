import type { ToolErrorCode } from "../errors/tool-error.js";
import type { ApprovalRequest, Decision } from "../tools/host.js";

/** What a person was shown, beside the arguments. An approval holds only while these do. */
export interface Terms {
  /** Digests of the tool's description and schema, of its host and account, and of its amount and targets. */
  readonly definition: string;
  readonly account: string;
  readonly preview: string;
  /** The earlier writes, by the id of their call, and the limits, by name, that were given as reasons. */
  readonly writes: readonly string[];
  readonly limits: readonly string[];
}

export interface Approval {
  /** The id of its pause. */
  readonly id: string;
  /** Whose call it is. */
  readonly user?: string;
  /** Kept until it is answered. */
  readonly request?: ApprovalRequest;
  /** A pause of release 0.1 has none. */
  readonly terms?: Terms;
  /** A person's edit, where the question is about that. */
  readonly edited?: Record<string, unknown>;
  readonly decision?: Decision;
  readonly answeredBy?: string;
}

/** One attempt at a write, as it is recorded before the tool runs. */
export interface WriteIntent {
  readonly run: string;
  readonly at: number;
  /** The `idempotencyKey` that it was sent with. */
  readonly key: string;
  /** The identity of what ran, which differs from the call's after an edit. */
  readonly identity: string;
  /** Stands for the input after the schema's defaults. A write of release 0.1 has none. */
  readonly input?: string;
  /** The start of its arguments, for a person who is asked about a later call. */
  readonly shown: string;
  /** The model's reply that asked for it directly. */
  readonly reply?: string;
  readonly position?: unknown;
}

export interface Failure {
  readonly message: string;
  readonly code: ToolErrorCode;
  readonly status?: number;
}

/**
 * `started` until its end is recorded, so also after a kill. `paused` and `failed` had no effect, and `unknown` may
 * have had one.
 */
export type WriteStatus = "started" | "paused" | "failed" | "unknown" | "done";

export interface Write extends WriteIntent {
  readonly status: WriteStatus;
  readonly failure?: Failure;
  /** An earlier attempt may have taken effect, whatever becomes of this one. */
  readonly wasCutOff?: boolean;
  /** Some branch of the thread does not know of it. */
  readonly isLost?: boolean;
  /** It was made, but its call then failed, so the model was told only that it may have been. */
  readonly isUnreported?: boolean;
  /** A person approved another call in sight of it, or its repeat went through. */
  readonly isAcknowledged?: boolean;
}

export interface Opening {
  /** A digest of the user. */
  readonly owner: string;
  /** The call's first `idempotencyKey`. */
  readonly key: string;
  readonly tool: string;
  /** Stands for the user, the pack, the tool, the arguments and the presets. */
  readonly identity?: string;
  /** The model's call that this one was made for, as by a script. */
  readonly parent?: string;
}

/** All that is known of one call, across its pauses, kills and resumes. */
export interface CallState extends Opening {
  readonly approval?: Approval;
  /** The id of the last pause that the tool or its sign-in raised. */
  readonly pause?: string;
  /** `onDecision` has heard of it. */
  readonly isAnnounced?: boolean;
  readonly write?: Write;
  readonly isFinished?: boolean;
  /** What a replay answers with. */
  readonly outcome?: unknown;
}

export type CallEvent =
  | ({ readonly type: "opened" } & Opening)
  | { readonly type: "asked"; readonly approval: Approval }
  | { readonly type: "answered"; readonly id: string; readonly decision: Decision; readonly by?: string }
  | { readonly type: "paused"; readonly id: string }
  | { readonly type: "announced" }
  | { readonly type: "started"; readonly intent: WriteIntent }
  | {
      readonly type: "ended";
      readonly run: string;
      readonly status: Exclude<WriteStatus, "started">;
      readonly failure?: Failure;
    }
  | { readonly type: "lost" }
  | { readonly type: "unreported" }
  | { readonly type: "acknowledged" }
  | { readonly type: "finished"; readonly outcome?: unknown };

export function isInDoubt(write: Write | undefined): boolean {
  return write?.status === "started" || write?.status === "unknown";
}

/** Whether a model may ask for it again, for want of knowing how it ended. */
export function invitesRepeat(write: Write | undefined): write is Write {
  return isInDoubt(write) || write?.isUnreported === true;
}

export function mayHaveHappened(write: Write | undefined): write is Write {
  return write?.status === "done" || isInDoubt(write);
}

function reduceWrite(write: Write | undefined, event: CallEvent): Write | undefined {
  if (event.type === "started") {
    if (write?.status === "done") return write;
    // A vendor's window for a key runs from the first time that it may have seen the key.
    const earlier = write && isInDoubt(write) && { wasCutOff: true, at: write.at };
    return { ...event.intent, status: "started", ...earlier };
  }
  if (!write) return undefined;
  if (event.type === "lost") return { ...write, isLost: true };
  if (event.type === "unreported") return { ...write, isUnreported: true };
  if (event.type === "acknowledged") return { ...write, isAcknowledged: true };
  if (event.type !== "ended" || write.status === "done") return write;
  if (event.status === "done") return { ...write, status: "done" };
  // A run that was taken over may still report its end, which says nothing of its successor's attempt.
  if (event.run !== write.run) return write;
  return { ...write, status: write.wasCutOff ? "unknown" : event.status, failure: event.failure };
}

export function reduceCall(state: CallState | undefined, event: CallEvent): CallState | undefined {
  if (event.type === "opened") {
    const { owner, key, tool, identity, parent } = event;
    return state
      ? { ...state, identity: state.identity ?? identity }
      : { owner, key, tool, identity, parent };
  }
  if (!state) return undefined;
  switch (event.type) {
    case "asked":
      return { ...state, approval: event.approval, isAnnounced: undefined };
    case "answered": {
      const { approval } = state;
      if (approval?.id !== event.id || approval.decision) return state;
      const answer = { request: undefined, decision: event.decision, answeredBy: event.by };
      return { ...state, approval: { ...approval, ...answer } };
    }
    case "paused":
      return { ...state, pause: event.id };
    case "announced":
      return { ...state, isAnnounced: true };
    case "finished":
      return { ...state, isFinished: true, outcome: event.outcome ?? state.outcome };
    default:
      return { ...state, write: reduceWrite(state.write, event) };
  }
}

/** What may be done about a write. */
export type WritePlan =
  | "run"
  /** It may have been made, and sending it again under its key is harmless. */
  | "resend"
  | "replay_success"
  | "replay_failure"
  | "refuse";

export interface Circumstances {
  readonly run: string;
  readonly now: number;
  readonly input?: string;
  readonly idempotent?: boolean | undefined;
  readonly idempotencyWindowMs?: number | undefined;
}

export function planWrite(write: Write | undefined, now: Circumstances): WritePlan {
  if (!write || write.status === "paused") return "run";
  if (write.status === "done") return "replay_success";
  // The run that saw a failure may retry it. To a resume, that failure is simply how the call ended.
  if (write.status === "failed") return write.run === now.run || now.idempotent ? "run" : "replay_failure";
  // A default such as the time makes another request of the same arguments, which no key may stand for.
  const isSame = write.input === undefined || write.input === now.input;
  const isInWindow = now.now - write.at < (now.idempotencyWindowMs ?? Infinity);
  return now.idempotent && isSame && isInWindow ? "resend" : "refuse";
}
