import { compileInput } from "../schema/compile-input.js";
import type { JsonSchema } from "../schema/json-schema.js";
import { type InputParser, createParser } from "../schema/parser.js";
import { startAttempt } from "../tools/call-options.js";
import type { Preview } from "../tools/preview.js";
import { digest } from "../tools/digest.js";
import type { CallOptions, Tool } from "../tools/tool.js";
import type { Entry } from "../catalog/entry.js";
import { presetValues, withPresets, withoutPresets } from "../catalog/presets.js";
import type { ResultSettings } from "../results/settings.js";

/** A call whose presets are filled in, and whose arguments are repaired and valid. */
export interface Prepared {
  /** The model's part of the arguments. */
  readonly args: Record<string, unknown>;
  /** What will run, as a rule reads it. */
  readonly input: Record<string, unknown>;
  /** The names of the arguments that presets gave. */
  readonly presets: readonly string[];
  /** Stands for the user, the pack's id, the name, `args` and the presets. A decision holds for one identity. */
  identity(this: void): string;
  /** Stands for the user, the tool and `input`, so it is the same however the model spelled that. */
  inputIdentity(this: void): string;
  /** What will run, as JSON that a person may see and a checkpoint may hold. */
  shownInput(): unknown;
  preview(): Promise<Preview>;
  run(call: CallOptions): Promise<unknown>;
}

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

/** Nothing where a schema's transform has made something that JSON cannot hold, such as a cycle. */
function jsonOf(input: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(input, asJson));
  } catch {
    return undefined;
  }
}

/** Works out the presets for a call, and gives the way to validate its arguments, or an edit of them. */
export async function preparer(
  { tool, presets }: Entry,
  call: CallOptions,
  { resultsOf }: ResultSettings,
): Promise<(args: unknown) => Promise<Prepared>> {
  const values = await presetValues(presets, call);
  const file = (reference: string) => resultsOf(call).file(reference);
  return async (given) => {
    const parsed = await parserOf(tool).parse(withPresets(given, presets, values), { repair: true, file });
    const args = withoutPresets(parsed.args, presets);
    let identity: string | undefined;
    let inputIdentity: string | undefined;
    const identify = (what: unknown) => digest(call.user, tool.packId, tool.qualifiedName, what, values);
    return {
      args,
      input: parsed.judged as Record<string, unknown>,
      presets: presets.map(({ argument }) => argument),
      identity: () => (identity ??= identify(args)),
      inputIdentity: () => (inputIdentity ??= identify(jsonOf(parsed.judged) ?? args)),
      shownInput: () => withoutPresets(jsonOf(parsed.judged) ?? null, presets),
      async preview() {
        // A preview only reads, so it needs no key, and cannot pause.
        const host = { store: call.host?.store, thread: call.host?.thread };
        return (await tool.preview?.(parsed.input, { ...call, idempotencyKey: undefined, host })) ?? {};
      },
      run: (options) => tool.call(parsed.args, Object.assign({}, options, { attempt: startAttempt(parsed) })),
    };
  };
}
