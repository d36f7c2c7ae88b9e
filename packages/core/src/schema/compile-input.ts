import { clip } from "../errors/quote.js";
import { MAX_DEPTH } from "../limits.js";
import { type JsonSchema, type Schema, isRecord } from "./json-schema.js";
import type { JsonValidator } from "./json-validator.js";
import { type SchemaFault, normalise } from "./normalise.js";
import { copyPlainSchema } from "./plain-schema.js";
import { portableSchema } from "./portable.js";
import { type KeyMap, respellKeys } from "./property-keys.js";
import type { Outline } from "./rewrite.js";
import { type StandardSchema, isStandard } from "./standard-schema.js";

/** What checking needs of a schema. It is worked out at the first call that needs it. */
export interface Checker {
  readonly outline: Outline;
  readonly validator: JsonValidator;
  hasDefaults?: boolean;
}

/** A tool's input: what is published, and what is needed to check a call against the original. */
export interface CompiledInput {
  readonly published: JsonSchema;
  readonly standard: StandardSchema | undefined;
  readonly keys: KeyMap | undefined;
  readonly hasRequiredDefaults: boolean;
  readonly hasFiles: boolean;
  /** A private copy of the original, normalised. Most Standard Schemas need none until a call is repaired. */
  readonly original: Schema | undefined;
  checker: Checker | undefined;
}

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

/**
 * Checks a tool's schema and works out its portable form, or says why it cannot be used. Unless `fileArguments`,
 * `format: "file"` is the mere note that it is in other people's schemas, where it often marks a path.
 */
export function compileInput(input: unknown, fileArguments = true): CompiledInput | readonly SchemaFault[] {
  const standard = isStandard(input) ? input : undefined;
  const plain = !standard && isRecord(input) && copyPlainSchema(input);
  if (plain) {
    return {
      published: plain,
      standard,
      keys: undefined,
      hasRequiredDefaults: false,
      hasFiles: false,
      original: copyPlainSchema(plain),
      checker: undefined,
    };
  }
  if (!standard && (!isRecord(input) || Object.values(input).some(isStandard))) {
    return unusable(
      'its input must be one schema, such as z.object({ … }) or { type: "object", properties: { … } }',
    );
  }
  const json = standard ? jsonSchemaOf(standard) : (input as Record<string, unknown>);
  if (Array.isArray(json)) return json;
  const files = standard ? "zod" : fileArguments ? "format" : undefined;
  const { schema, faults, hasUnportableKeys, hasFiles } = normalise(json, !standard, files);
  if (faults.length > 0) return faults;

  const keys = hasUnportableKeys ? respellKeys(schema) : undefined;
  const { schema: published, hasRequiredDefaults } = portableSchema(schema, keys);
  const original = !standard || hasUnportableKeys || hasRequiredDefaults || hasFiles ? schema : undefined;
  return { published, standard, keys, hasRequiredDefaults, hasFiles, original, checker: undefined };
}

/** The normalised schema, made anew for a Standard Schema that kept none. */
export function originalOf({ original, standard }: CompiledInput): Schema {
  if (original || !standard) return original ?? {};
  const json = jsonSchemaOf(standard);
  return Array.isArray(json) ? {} : normalise(json, false, "zod").schema;
}
