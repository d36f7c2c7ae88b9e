import type { ShapingOptions } from "../catalog/rules.js";
import type { ResultOptions } from "../results/settings.js";
import type { Sandbox } from "../code/sandbox.js";
import type { DeclarationIssue } from "../errors/declaration-error.js";
import type { FinderOptions } from "../search/options.js";
import type { Pattern, QualifiedTool } from "../surface/surface.js";
import type { ByteStore, Decision } from "../tools/host.js";
import type { CallOptions } from "../tools/tool.js";

export type Verdict = "allow" | "ask" | "deny";

/** What a rule judges. `input` is exactly what will run: repaired, validated, with defaults and presets. */
export interface JudgedCall<Input = Record<string, unknown>, Context = unknown> {
  readonly tool: QualifiedTool;
  readonly input: Input;
  readonly context: Context;
  readonly user: string | undefined;
}

/** A verdict, or a function that gives one for each call. */
export type Rule<Input = Record<string, unknown>, Context = unknown> =
  Verdict | { judge(call: JudgedCall<Input, Context>): Verdict | Promise<Verdict> }["judge"];

/** Rules by pattern. Under the exact name of a static source's tool, `input` has that tool's type. */
export type Policy<Inputs = unknown, Context = unknown> = {
  readonly [Name in keyof Inputs]?: Rule<Inputs[Name], Context>;
} & Readonly<Record<string, Rule<Record<string, unknown>, Context>>>;

/** One call's outcome under the policy. `decision` is there when a person was asked, or had said to remember. */
export interface DecisionEvent {
  readonly tool: QualifiedTool;
  readonly user: string | undefined;
  readonly callId: string | undefined;
  readonly input: unknown;
  readonly verdict: Verdict;
  readonly decision: Decision | undefined;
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

export interface ToolboxOptions<Context = unknown, Inputs = unknown>
  extends ResultOptions,
    ShapingOptions<Context> {
  /** Who a run is for. If it gives nothing, or throws, the run fails. */
  readonly user?: (context: Context) => string | undefined;
  // Without NoInfer around the whole type, the compiler gives a rule's parameter no type.
  /** The strictest matching rule wins. A literal `deny` also hides the tool. */
  readonly policy?: NoInfer<Policy<Inputs, Context>>;
  /** For a tool that no rule matches. With a `policy` and without this, reads run and writes ask. */
  readonly otherwise?: Verdict;
  /** With `false`, a pause takes only an answer under its id. LangGraph stores any other without saying whose it is. */
  readonly bareAnswers?: boolean;
  /** Hears of each call once it is decided, before it runs, and not again on resume. */
  readonly onDecision?: (event: DecisionEvent) => unknown;
  /** The first is the outermost. */
  readonly use?: readonly Layer<Context>[];
  readonly search?: boolean | SearchOptions<keyof Inputs & string>;
  /** Holds marks of writes, remembered approvals, references and embeddings. Defaults to the run's store, or memory. */
  readonly store?: ByteStore;
  /** Offers `tools__run`, by which a model makes many calls from one script. It needs `policy` or `otherwise`. */
  readonly code?: Sandbox;
  /** Hears of what went wrong without failing a run. Defaults to `console.warn`. */
  readonly onIssue?: (issue: DeclarationIssue) => void;
}
