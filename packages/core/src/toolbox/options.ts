import type { ShapingOptions } from "../catalog/rules.js";
import type { Sandbox } from "../code/sandbox.js";
import type { DeclarationIssue } from "../errors/declaration-error.js";
import type { Limits } from "../policy/limits-options.js";
import type { Judgement, Policy, Rule } from "../policy/rule.js";
import type { ResultOptions } from "../results/settings.js";
import type { FinderOptions } from "../search/options.js";
import type { Pattern, QualifiedTool } from "../surface/surface.js";
import type { ApprovalRequest, ByteStore, Decision } from "../tools/host.js";
import type { CallOptions } from "../tools/tool.js";

/** How a call was decided. */
export interface Ruling extends Judgement {
  /** What gave the verdict: a rule's pattern, `otherwise`, `limits.<name>`, `lost_write` or `repeated_write`. */
  readonly rule?: string;
  /** There when a person was asked, or had said to remember. */
  readonly decision?: Decision | undefined;
  /** The user of the run that gave the decision. */
  readonly answeredBy?: string | undefined;
}

interface AuditEvent {
  readonly time: Date;
  readonly user: string | undefined;
  readonly thread: string | undefined;
  readonly callId: string | undefined;
  /** What was judged, if the call got that far. */
  readonly input: unknown;
}

/** A call that has been decided, and has not run yet. */
export interface DecisionEvent extends AuditEvent, Ruling {
  readonly tool: QualifiedTool;
  readonly decision: Decision | undefined;
}

/**
 * A call is `waiting` for a person, `replayed` if an earlier attempt's result stood in for it, and `refused` if its
 * whole run was, with a `ThreadError`.
 */
export type CallEnd = "succeeded" | "failed" | "denied" | "waiting" | "replayed" | "cancelled" | "refused";

/** One attempt at a call, once it has ended or paused. */
export interface CallEvent extends AuditEvent, Partial<Ruling> {
  /** As the model wrote it. */
  readonly name: string;
  /** A hidden tool is here too. Nothing if the name is unknown. */
  readonly tool: QualifiedTool | undefined;
  readonly end: CallEnd;
  readonly error?: unknown;
  /** Whether this attempt or an earlier one made a write, or may have. */
  readonly mayHaveWritten: boolean;
}

/** Wraps every call. `next()` goes on with the same arguments, and `next(args)` with others. */
export type Layer<Context = unknown> = (
  call: CallOptions<Context> & { readonly tool: QualifiedTool; readonly args: unknown },
  next: (args?: unknown) => Promise<unknown>,
) => Promise<unknown>;

export interface SearchOptions<Name extends string = string> extends FinderOptions {
  /** The tools that are offered from the start. */
  readonly alwaysVisible?: readonly Pattern<Name>[];
  /** How a found tool reaches the model under `packMiddleware`. Elsewhere it is always `dispatch`. */
  readonly load?: "auto" | "native" | "dispatch" | "append";
}

/** An answer to an approval, of which `mayAnswer` says whether it counts. */
export interface Answering<Context = unknown> {
  /** The user of the run that answers, and that run's context. */
  readonly caller: string | undefined;
  readonly context: Context;
  /** Whose call it is. */
  readonly user: string | undefined;
  readonly request: ApprovalRequest;
}

export interface ToolboxOptions<Context = unknown, Inputs = unknown>
  extends ResultOptions,
    ShapingOptions<Context, Inputs> {
  /** Who a run is for. If it gives nothing, or throws, the run fails. A thread belongs to the user who began it. */
  readonly user?: (context: Context) => string | undefined;
  /** Lets any user go on with a thread, and so read all that is in it. */
  readonly sharedThreads?: boolean;
  /** On an Agent Server, reads the `context` that the client sent, and not what the server authenticated. */
  readonly clientContext?: boolean;
  /** Who may decide an approval. By default only the call's own user may. It needs `contextOf`. */
  readonly mayAnswer?: (answering: Answering<Context>) => boolean | Promise<boolean>;
  /** The context in which a user's run goes on once someone else has answered for them. */
  readonly contextOf?: (user: string) => NoInfer<Context> | Promise<NoInfer<Context>>;
  // Without NoInfer around the whole type, the compiler gives a rule's parameter no type.
  /** The strictest matching rule wins. A literal `deny` also hides the tool. */
  readonly policy?: NoInfer<Policy<Inputs, Context>>;
  /** For a tool that no rule matches. By default reads run and writes ask. */
  readonly otherwise?: NoInfer<Rule<Record<string, unknown>, Context>>;
  readonly limits?: NoInfer<Limits<Context, keyof Inputs & string>>;
  /** Hears of each call once it is decided, before it runs, and not again on resume. If it throws, a write does not run. */
  readonly onDecision?: (event: DecisionEvent) => unknown;
  /** Hears how each attempt at a call ended. */
  readonly onCall?: (event: CallEvent) => unknown;
  /** The first is the outermost. */
  readonly use?: readonly Layer<Context>[];
  readonly search?: boolean | SearchOptions<keyof Inputs & string>;
  /** Holds references, embeddings and the counts of limits. The first two default to the run's store, or memory. */
  readonly store?: ByteStore;
  /** Offers `tools__run`, by which a model makes many calls from one script. */
  readonly code?: Sandbox;
  /** Hears of what went wrong without failing a run. Defaults to the console. */
  readonly onIssue?: (issue: DeclarationIssue) => void;
}
