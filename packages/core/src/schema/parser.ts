import type { CompiledInput } from "./compile-input.js";
import type { JsonSchema } from "./json-schema.js";
import { type ParseOptions, type ParsedInput, parseArguments } from "./parse-arguments.js";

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
