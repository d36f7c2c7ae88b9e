import type { Report } from "../errors/report.js";
import type { QualifiedTool, ToolSource } from "../surface/surface.js";
import type { Preview } from "../tools/preview.js";
import type { CallOptions, Tool } from "../tools/tool.js";

/** Gives the tools of one call's user. */
export interface DynamicSource<Context = unknown> {
  (call: CallOptions<Context>): ToolSource | Promise<ToolSource>;
  /** Every key that it can give, where that is known, so that a pattern for any other fails at declaration. */
  readonly keys?: readonly string[];
}

/** Tools for everyone, or a function that gives the tools of one call's user. */
export type Source<Context = unknown> =
  ToolSource | Tool | { from(call: CallOptions<Context>): ToolSource | Promise<ToolSource> }["from"];

type PresetValue =
  string | number | boolean | null | readonly unknown[] | { readonly [key: string]: unknown };

/** Arguments that the application fills in, by pattern and then by argument. `"body.tenant"` reaches inside. */
export type Presets<Context = unknown> = Readonly<
  Record<string, Readonly<Record<string, PresetValue | ((call: CallOptions<Context>) => unknown)>>>
>;

/** Changes to a tool that you did not write. */
export interface Override<Input = Record<string, unknown>, Context = unknown> {
  readonly description?: string;
  /** Requests that the tool serves. Search reads them, and the model never does. */
  readonly examples?: readonly string[];
  /** Says what a call would do. It may read, and never writes. */
  preview?(this: void, input: Input, call: CallOptions<Context>): Preview | Promise<Preview>;
  /** The arguments that stay in the schema, as dotted paths. A call that has any other is refused. */
  readonly input?: readonly string[];
  /** The fields that stay in the result, as dotted paths that pass through lists. Paging fields always stay. */
  readonly output?: readonly string[];
}

/** Overrides by pattern. Under the exact name of a static source's tool, a preview's input has that tool's type. */
export type Overrides<Inputs = unknown, Context = unknown> = {
  readonly [Name in keyof Inputs]?: Override<Inputs[Name], Context>;
} & Readonly<Record<string, Override<Record<string, unknown>, Context>>>;

/** The options of a toolbox that change what a tool looks like. */
export interface ShapingOptions<Context = unknown, Inputs = unknown> {
  readonly preset?: Presets<Context>;
  /** Where two patterns set one field, the one that spells out more of the name wins. */
  readonly overrides?: NoInfer<Overrides<Inputs, Context>>;
}

export interface CatalogOptions extends ShapingOptions {
  /** The patterns that rules and limits name. One that `restricts` would let a call through by matching nothing. */
  readonly patterns: readonly {
    readonly option: string;
    readonly pattern: string;
    readonly restricts: boolean;
  }[];
  readonly alwaysVisible: readonly string[];
}

/** All that a catalog needs to know of its toolbox. */
export interface CatalogRules {
  readonly options: CatalogOptions;
  readonly report: Report;
  /** Whether the tool is denied whatever the call, so that nobody need see it. */
  hides(this: void, tool: QualifiedTool): boolean;
}
