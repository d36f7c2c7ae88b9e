import type { Catalog } from "../catalog/catalog.js";
import type { CallRecord } from "../durable/call-record.js";
import type { WithJournal } from "../durable/store-journal.js";
import type { Thread } from "../durable/thread.js";
import type { CompiledLimits } from "../policy/limits.js";
import type { CompiledPolicy } from "../policy/rules.js";
import type { ResultSettings } from "../results/settings.js";
import type { Find } from "../search/finder.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { Ruling, SearchOptions, ToolboxOptions } from "../toolbox/options.js";
import type { CallOptions } from "../tools/call-options.js";
import type { Runtime } from "./runtime.js";
import type { ToolCall } from "./session.js";

/** A toolbox's options, compiled once. */
export interface Settings extends ResultSettings {
  readonly options: ToolboxOptions;
  readonly policy: CompiledPolicy;
  readonly limits: CompiledLimits;
  readonly search: SearchOptions | undefined;
  readonly find: Find;
  readonly withJournal: WithJournal;
}

/** A toolbox as it was opened for one user. */
export interface Scope {
  readonly settings: Settings;
  readonly catalog: Catalog;
  /** Stands in for the thread of a loop that names none. */
  readonly id: string;
  /** What it was opened with, and for whom. */
  readonly opened: CallOptions;
  /** Whether the adapter loads what a search finds. Otherwise a search dispatches. */
  readonly loads: boolean;
}

/** What a call leaves behind on its way, for the model and for the audit log. */
export interface Trail {
  /** With `tools__call`, the name inside. */
  name?: string;
  options?: CallOptions;
  tool?: QualifiedTool;
  input?: unknown;
  ruling?: Ruling;
  note?: string;
  /** A write was made, or may have been, by this attempt or an earlier one. */
  hasWritten?: boolean;
  /** An earlier attempt had ended it, and no tool ran now. */
  isReplay?: boolean;
}

/** One attempt at one call, as each step of the pipeline gets it. */
export interface Call {
  readonly scope: Scope;
  readonly runtime: Runtime;
  readonly request: ToolCall;
  /** What layers, presets and the tool are told. */
  readonly options: CallOptions;
  /** The user of the run, who is not the call's when they answer for its owner. */
  readonly caller: string | undefined;
  readonly callerContext: unknown;
  readonly thread: Thread | undefined;
  readonly record: CallRecord;
  readonly trail: Trail;
  /** An interrupt or a `ThreadError`, which ends the call whatever catches it on the way out. */
  stop?: { readonly error: unknown };
}
