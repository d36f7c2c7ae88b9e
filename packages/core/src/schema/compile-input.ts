import { clip } from "../errors/quote.js";
import { MAX_ARGUMENT_BYTES, MAX_DEPTH } from "../limits.js";
import { inputError, invalidInput } from "./input-problems.js";
import { type JsonSchema, type Schema, isRecord } from "./json-schema.js";
import { jsonValidator } from "./json-validator.js";
import { type Measure, measure } from "./measure.js";
import { type SchemaFault, normalise } from "./normalise.js";
import { copyPlainSchema } from "./plain-schema.js";
import { portableSchema } from "./portable.js";
import { type KeyMap, respellKeys } from "./property-keys.js";
import { restorer } from "./restore.js";
import { type StandardSchema, isStandard, parseStandard } from "./standard-schema.js";

/** A tool's input: what is published, and what is needed to check a call against the original. */
export interface CompiledInput {
  readonly published: JsonSchema;
  readonly standard: StandardSchema | undefined;
  readonly keys: KeyMap | undefined;
  readonly hasRequiredDefaults: boolean;
  /** A private copy of the original, normalised. A Standard Schema needs it only for restoring. */
  readonly original: Schema | undefined;
  parse?: Parser;
}

type Parser = (input: Record<string, unknown>, isJson: boolean) => unknown;

function unusable(problem: string): SchemaFault[] {
  return [{ code: "invalid_schema", problem }];
}

function jsonSchemaOf(standard: StandardSchema): Record<string, unknown> | SchemaFault[] {
  const { jsonSchema } = standard["~standard"];
  if (typeof jsonSchema?.input !== "function") {
    return unusable(
      'its schema cannot give a JSON Schema. Import zod 4 from "zod", not "zod/v3" or "zod/mini"',
    );
  }
  try {
    return jsonSchema.input({ target: "draft-2020-12" });
  } catch (error) {
    if (error instanceof RangeError) {
      return [
        { code: "limit_exceeded", problem: `its schema is more than ${MAX_DEPTH} levels deep. Flatten it` },
      ];
    }
    const reason = clip(error instanceof Error ? error.message : String(error), 200);
    return unusable(`its schema has no JSON form (${reason}). Take a JSON value, and transform it`);
  }
}

/** Checks a tool's schema and works out its portable form, or says why it cannot be used. */
export function compileInput(input: unknown): CompiledInput | readonly SchemaFault[] {
  const standard = isStandard(input) ? input : undefined;
  const plain = !standard && isRecord(input) && copyPlainSchema(input);
  if (plain) {
    const original = copyPlainSchema(plain);
    return {
      published: plain,
      standard,
      keys: undefined,
      hasRequiredDefaults: false,
      original,
      parse: undefined,
    };
  }
  if (!standard && (!isRecord(input) || Object.values(input).some(isStandard))) {
    return unusable(
      'its input must be one schema, such as z.object({ … }) or { type: "object", properties: { … } }',
    );
  }
  const json = standard ? jsonSchemaOf(standard) : (input as Record<string, unknown>);
  if (Array.isArray(json)) return json;
  const { schema, faults, hasUnportableKeys } = normalise(json, !standard);
  if (faults.length > 0) return faults;

  const keys = hasUnportableKeys ? respellKeys(schema) : undefined;
  const { schema: published, hasRequiredDefaults } = portableSchema(schema, keys);
  const needsRestoring = hasUnportableKeys || hasRequiredDefaults;
  const original = standard && !needsRestoring ? undefined : schema;
  return { published, standard, keys, hasRequiredDefaults, original, parse: undefined };
}

function createParser({ standard, keys, hasRequiredDefaults, original: schema = {} }: CompiledInput): Parser {
  const restore =
    keys || hasRequiredDefaults ? restorer(schema, keys, hasRequiredDefaults) : (input: unknown) => input;
  if (standard) return (input) => parseStandard(standard, restore(input), keys);

  const problemsOf = jsonValidator(schema);
  return (input, isJson) => {
    let value, problems;
    try {
      value = restore(isJson ? input : JSON.parse(JSON.stringify(input)));
      problems = problemsOf(value);
    } catch (error) {
      const reason =
        error instanceof RangeError ? "nest too deeply to be checked" : "are not well-formed JSON";
      throw invalidInput(`the arguments ${reason}.`);
    }
    if (problems.length > 0) throw inputError(problems, keys);
    return value;
  };
}

const EXCESS: Partial<Record<Measure, string>> = {
  "too deep": `the arguments are more than ${MAX_DEPTH} levels deep.`,
  "too large": `the arguments are larger than ${MAX_ARGUMENT_BYTES / 1e6} MB.`,
};

function measureArguments(input: unknown): Measure {
  return measure(input, MAX_DEPTH, MAX_ARGUMENT_BYTES);
}

/** The limit that a call's arguments are past, in words, if there is one. */
export function argumentExcess(input: unknown): string | undefined {
  return EXCESS[measureArguments(input)];
}

/** Validates a call's arguments, once, against the original schema. May return a promise. */
export function parseInput(compiled: CompiledInput, given: unknown): unknown {
  const input = given === undefined ? {} : given;
  if (!isRecord(input)) throw invalidInput("the arguments must be a JSON object.");
  const size = measureArguments(input);
  if (EXCESS[size]) throw invalidInput(EXCESS[size]);
  compiled.parse ??= createParser(compiled);
  return compiled.parse(input, size === "json");
}
