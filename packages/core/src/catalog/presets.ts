import { quote } from "../errors/quote.js";
import { invalidInput } from "../schema/input-problems.js";
import { type JsonSchema, getOwn, isRecord } from "../schema/json-schema.js";
import { parsedExactly } from "../schema/lossless.js";
import { startWork } from "../schema/work.js";
import { wildcard } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { CallOptions } from "../tools/tool.js";
import type { Presets } from "./rules.js";
import { type Path, withoutArgument } from "./preset-schema.js";

/** One argument of one tool that the application fills in. */
export interface Preset {
  readonly pattern: string;
  readonly argument: string;
  /** Each step's spellings: the published one, then the original. */
  readonly steps: readonly Path[];
  readonly value: unknown;
}

export interface ToolPresets {
  readonly presets: readonly Preset[];
  /** What a model is shown. */
  readonly schema: JsonSchema;
}

/** The published spelling of a key, and then the original if that differs. */
export function spellings(tool: QualifiedTool, key: string): Path {
  const pair = [...(tool.parser?.keys ?? [])].find((both) => both.includes(key));
  return pair ? [pair[1], pair[0]] : [key];
}

/** The more a pattern spells out, the sooner it applies. */
export function bySpecificity([a]: [string, unknown], [b]: [string, unknown]): number {
  const weight = (pattern: string) => (pattern.includes("*") ? pattern.replaceAll("*", "").length : 1e3);
  return weight(b) - weight(a) || (a < b ? -1 : 1);
}

/** Gives each tool's presets: those of the matching patterns, for the arguments that the tool has. */
export function compilePresets(preset: Presets = {}): (tool: QualifiedTool) => ToolPresets | undefined {
  const groups = Object.entries(preset)
    .sort(bySpecificity)
    .map(([pattern, values]) => ({
      pattern,
      values: Object.entries(values),
      matches: wildcard(pattern),
    }));

  const presetsOf = (tool: QualifiedTool): ToolPresets | undefined => {
    const presets: Preset[] = [];
    let schema: JsonSchema | undefined;
    for (const { pattern, values, matches } of groups) {
      for (const [argument, value] of matches(tool.qualifiedName) ? values : []) {
        // An argument's own name may hold a dot.
        for (const keys of [[argument], argument.split(".")]) {
          const steps = keys.map((key) => spellings(tool, key));
          const rest = withoutArgument(
            schema ?? tool.inputSchema,
            steps.map(([published]) => published as string),
          );
          if (!rest) continue;
          schema = rest;
          presets.push({ pattern, argument, steps, value });
          break;
        }
      }
    }
    return schema && { presets, schema };
  };

  return (tool) => {
    if (!tool.rawSchema) return presetsOf(tool);
    if (!groups.some(({ matches }) => matches(tool.qualifiedName))) return undefined;
    // An imported tool's schema is costly, and is read only when the tool is published or called.
    let found: ToolPresets | undefined;
    const find = () => (found ??= presetsOf(tool) ?? { presets: [], schema: tool.inputSchema });
    return {
      get presets() {
        return find().presets;
      },
      get schema() {
        return find().schema;
      },
    };
  };
}

/** The presets' values for one call. A function that gives nothing must not lift a restriction. */
export function presetValues(presets: readonly Preset[], call: CallOptions): Promise<unknown[]> {
  return Promise.all(
    presets.map(async ({ argument, value }) => {
      const given: unknown = typeof value === "function" ? await value(call) : structuredClone(value);
      if (given === undefined) throw new TypeError(`The preset for ${quote(argument)} gave no value.`);
      return given;
    }),
  );
}

/** Repair would make an object of JSON text later, when the preset had already been passed by. */
function asObject(value: unknown, where: string): Record<string, unknown> {
  let object = value === undefined ? {} : value;
  try {
    if (typeof object === "string") object = parsedExactly(object, startWork()) ?? object;
  } catch {
    // It is refused below.
  }
  if (!isRecord(object)) throw invalidInput(`${where} must be a JSON object.`);
  return object;
}

function omit(object: Record<string, unknown>, keys: Path): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}

function put(
  object: Record<string, unknown>,
  [keys = [], ...rest]: readonly Path[],
  value: unknown,
): Record<string, unknown> {
  const [key = ""] = keys;
  const given = keys.map((each) => getOwn(object, each)).find((each) => each !== undefined);
  return {
    ...omit(object, keys),
    [key]: rest.length === 0 ? value : put(asObject(given ?? {}, `invalid arguments. ${key}:`), rest, value),
  };
}

/** A copy of the arguments with the presets in place of whatever the model sent there, under any spelling. */
export function withPresets(args: unknown, presets: readonly Preset[], values: readonly unknown[]): unknown {
  if (presets.length === 0) return args;
  const given = asObject(args, "the arguments");
  return presets.reduce((filled, { steps }, at) => put(filled, steps, values[at]), given);
}

function drop(value: unknown, [keys = [], ...rest]: readonly Path[]): unknown {
  if (!isRecord(value)) return value;
  if (rest.length === 0) return omit(value, keys);
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, keys.includes(key) ? drop(item, rest) : item]),
  );
}

/** A copy that may be shown and stored. */
export function withoutPresets<Value>(value: Value, presets: readonly Preset[]): Value {
  return presets.reduce<unknown>((left, { steps }) => drop(left, steps), value) as Value;
}
