import type { CompiledInput } from "./compile-input.js";
import type { JsonSchema } from "./json-schema.js";
import { parseArguments } from "./parse-arguments.js";

export interface ParseOptions {
  /** Repairs arguments that would be refused, where nothing is lost by it. */
  readonly repair?: boolean;
  /** Gives the file that a reference stands for, or throws a `ToolError`. */
  readonly file?: (reference: string) => Promise<File>;
}

export interface ParsedInput {
  /** The arguments, repaired and in the published spelling, but not transformed. Files are still references. */
  readonly args: Record<string, unknown>;
  /** What `execute` receives. */
  readonly input: unknown;
  /** `input` as a rule reads it: with defaults, and with a respelled key under either spelling. */
  readonly judged: unknown;
  /** The published schema that it was parsed for. */
  readonly schema: JsonSchema;
}

/** Validates a tool's arguments without running it. */
export interface InputParser {
  /** The published schema. A wrapper that publishes another one is not described by this parser. */
  readonly schema: JsonSchema;
  /** Original key to published key, for those that differ. */
  readonly keys: ReadonlyMap<string, string> | undefined;
  /** Throws an `invalid_input` error that names the fields. */
  parse(args: unknown, options?: ParseOptions): Promise<ParsedInput>;
}

export function createParser(compiled: CompiledInput): InputParser {
  return {
    schema: compiled.published,
    keys: compiled.keys,
    parse: (args, options) => parseArguments(compiled, args, options),
  };
}
