import type { Runtime } from "../call/runtime.js";
import type { Session } from "../call/session.js";
import type { Judgement } from "../policy/rule.js";
import type { Pattern, QualifiedTool, Selection, Surface } from "../surface/surface.js";
import type { Preview } from "../tools/preview.js";
import type { CallOptions } from "../tools/tool.js";
import type { SearchOptions } from "./options.js";

export interface Toolbox<Name extends string = string> {
  /** The tools of one context, each with the whole pipeline inside its `call`. */
  open(call?: CallOptions): Promise<OpenToolbox<Name>>;
  /** A toolbox with fewer tools, and the same rules and limits, such as for a subagent. */
  select(selection: Selection<Name>): Toolbox<Name>;
  /** Opens it for an adapter. Throws a `ThreadError` if the run may not go on with its thread. */
  session(call: CallOptions, runtime: Runtime): Promise<Session>;
  /** What is known of it before any run, from which an adapter sets itself up. */
  readonly declared: {
    readonly search: SearchOptions | undefined;
    /** The tools of its static sources, as a model is shown them. They cannot be called. */
    tools(): readonly QualifiedTool[];
    /** What a model is shown at the start, unless a function among the sources makes that depend on the user. */
    offered(): readonly QualifiedTool[] | undefined;
  };
}

/** What a toolbox would do with a call. */
export interface Check extends Judgement {
  /** What would run, as a rule reads it. */
  readonly input: Record<string, unknown>;
  /** There if a rule asked for it, or a person would be asked, and it did not fail. */
  readonly preview?: Preview;
}

export interface OpenToolbox<Name extends string = string> extends Surface<Name> {
  /** Who it was opened for. */
  readonly user: string | undefined;
  /** What a model is shown at the start. Unlike `tools`, it holds the `tools__` tools. */
  readonly offered: readonly QualifiedTool[];
  /** A dry run of the policy and the limits. It runs no tool, layer or hook, and counts against no limit. */
  check(name: Pattern<Name>, args?: unknown): Promise<Check>;
  /** The file or long result behind one of this user's references. */
  file(reference: string): Promise<File>;
  /** Keeps a file for this user, such as an upload, and gives the reference that a model can pass to a tool. */
  keep(file: File): Promise<string>;
  /** These same tools, for an adapter. Throws a `ThreadError` if the run may not go on with its thread. */
  session(call: CallOptions, runtime: Runtime): Promise<Session>;
}

/** By shape, so that one from another copy of this package counts too. */
export function isToolbox(source: unknown): source is Toolbox {
  return typeof source === "object" && source !== null && "session" in source && "open" in source;
}

export function isOpenToolbox(source: unknown): source is OpenToolbox {
  return typeof source === "object" && source !== null && "session" in source && "offered" in source;
}
