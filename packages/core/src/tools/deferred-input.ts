import { DeclarationError } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { type CompiledInput, compileInput } from "../schema/compile-input.js";
import { type JsonSchema, isRecord } from "../schema/json-schema.js";
import { argumentExcess, parseArguments } from "../schema/parse-arguments.js";
import type { InputParser } from "../schema/parser.js";

/**
 * An imported tool's input. Thousands of tools may each lead to most of a document's schemas, so a tool's own
 * is put together only when it is published or called. The importer has checked its parts with `schemaFault`.
 */
export interface DeferredInput {
  readonly load: () => JsonSchema;
  /** The arguments for which `null` means that they are left out. */
  readonly optional: readonly string[];
  /** Some arguments are checked against a schema that allows more than the published one. */
  readonly looser: {
    readonly isNeeded: (args: Record<string, unknown>) => boolean;
    readonly of: (schema: JsonSchema) => JsonSchema;
  };
}

export interface DeferredReader {
  readonly parser: InputParser;
  /** What to parse a call's arguments with, and the arguments to parse. */
  readonly prepare: (args: unknown) => [CompiledInput, unknown];
}

function compile(name: string, schema: JsonSchema): CompiledInput {
  const compiled = compileInput(schema);
  if ("published" in compiled) return compiled;
  const subject = `${quote(name)} cannot be published`;
  throw new DeclarationError(
    compiled.map(({ code, problem }) => ({ code, name, message: `${subject}: ${problem}.` })),
  );
}

function withoutNulls(args: Record<string, unknown>, optional: readonly string[], { keys }: CompiledInput) {
  if (!Object.values(args).includes(null)) return args;
  const names = new Set(optional.flatMap((key) => [key, keys?.get(key) ?? key]));
  const kept = Object.entries(args).filter(([key, value]) => value !== null || !names.has(key));
  // The same object lets a toolbox's parse stand for the call's.
  return kept.length === Object.keys(args).length ? args : Object.fromEntries(kept);
}

export function deferredReader(name: string, { load, optional, looser }: DeferredInput): DeferredReader {
  let strict: CompiledInput | undefined;
  let loose: CompiledInput | undefined;
  const compiled = () => (strict ??= compile(name, load()));

  const prepare: DeferredReader["prepare"] = (given) => {
    if (!isRecord(given) || argumentExcess(given)) return [compiled(), given];
    const args = withoutNulls(given, optional, compiled());
    if (!looser.isNeeded(args)) return [compiled(), args];
    loose ??= { ...compile(name, looser.of(load())), published: compiled().published };
    return [loose, args];
  };
  const parser: InputParser = {
    get schema() {
      return compiled().published;
    },
    get keys() {
      return compiled().keys;
    },
    parse: async (args, options) => parseArguments(...prepare(args), options),
  };
  return { parser, prepare };
}
