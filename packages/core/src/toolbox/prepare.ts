import { compileInput } from "../schema/compile-input.js";
import type { JsonSchema } from "../schema/json-schema.js";
import { type InputParser, type ParsedInput, createParser } from "../schema/parser.js";
import { canonicalText, digest } from "../tools/digest.js";
import type { CallOptions, Tool } from "../tools/tool.js";
import type { Entry } from "../catalog/catalog.js";
import { presetValues, withPresets, withoutPresets } from "../catalog/presets.js";
import type { Settings } from "./settings.js";

/** A call whose presets are filled in, and whose arguments are repaired and valid. */
export interface Prepared {
  readonly parsed: ParsedInput;
  /** The model's part of the arguments. */
  readonly args: Record<string, unknown>;
  /** Stands for the user, the pack's id, the name, `args` and the presets. A decision holds for one identity. */
  readonly identity: string;
  /** What will run, as JSON that a person may see and a checkpoint may hold. */
  shownInput(): unknown;
}

export type Parse = (args: unknown) => Promise<Prepared>;

const madeParsers = new WeakMap<JsonSchema, InputParser>();

/** For a tool that was written by hand. It gets its arguments under the keys that its schema has. */
function parserFor(schema: JsonSchema): InputParser {
  const compiled = compileInput(schema, false);
  if (!("published" in compiled)) return parserFor({ type: "object" });
  const parser = createParser(compiled);
  return {
    schema,
    keys: undefined,
    async parse(args, options) {
      const parsed = await parser.parse(args, options);
      return { ...parsed, args: parsed.input as Record<string, unknown> };
    },
  };
}

function parserOf({ parser, inputSchema }: Tool): InputParser {
  if (parser?.schema === inputSchema) return parser;
  if (!madeParsers.has(inputSchema)) madeParsers.set(inputSchema, parserFor(inputSchema));
  return madeParsers.get(inputSchema) as InputParser;
}

function asJson(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (value instanceof File) return { name: value.name, type: value.type, size: value.size };
  return value instanceof Set || value instanceof Map ? [...value] : value;
}

/** Works out the presets for a call, and gives the way to validate its arguments, or an edit of them. */
export async function prepare(
  { tool, presets }: Entry,
  call: CallOptions,
  settings: Settings,
): Promise<Parse> {
  const values = await presetValues(presets, call);
  const file = (reference: string) => settings.resultsOf(call).file(reference);
  // An identity is stored only for a call that can be resumed, and hashing long arguments is slow.
  const identify = call.host?.resumable === false && !call.host.replay ? canonicalText : digest;
  return async (given) => {
    const parsed = await parserOf(tool).parse(withPresets(given, presets, values), { repair: true, file });
    const args = withoutPresets(parsed.args, presets);
    return {
      parsed,
      args,
      identity: identify(call.user, tool.packId, tool.qualifiedName, args, values),
      shownInput: () => withoutPresets(JSON.parse(JSON.stringify(parsed.judged, asJson) ?? "null"), presets),
    };
  };
}
