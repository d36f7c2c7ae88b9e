import { quote } from "../errors/quote.js";
import { wellFormed } from "../wire/well-formed.js";
import { publishedFile } from "./file-arguments.js";
import { flattenRoot } from "./flatten-root.js";
import { type Schema, distinct, getOwn, isEmpty, isNever, isRecord } from "./json-schema.js";
import { isPortablePattern } from "./pattern.js";
import { type KeyMap, lookalikes, losesLetters } from "./property-keys.js";

/** One pass over a normalised schema. */
interface Walk {
  readonly keys: KeyMap | undefined;
  /** Counts the places that may allow more than the original. Under a negation, that would allow less. */
  loosened: number;
  hasRequiredDefaults: boolean;
}

/** Keywords that draft-07 lacks, or that depend on parts which may be loosened. */
const DROPPED = new Set([
  "dependentRequired",
  "dependentSchemas",
  "unevaluatedProperties",
  "unevaluatedItems",
  "minContains",
  "maxContains",
]);

/** Their meaning depends on how keys are spelled, and a provider may refuse the pattern itself. */
function dropsPatternProperties(walk: Walk, { patternProperties }: Schema): boolean {
  if (!patternProperties) return false;
  return walk.keys !== undefined || !Object.keys(patternProperties).every(isPortablePattern);
}

/** The portable form of `schema`, provided that it allows exactly the same values. */
function exactly(walk: Walk, schema: Schema): Schema | undefined {
  const before = walk.loosened;
  const result = convert(walk, schema);
  return walk.loosened === before && (!walk.keys || isEmpty(schema)) ? result : undefined;
}

function convertMap(walk: Walk, map: Record<string, Schema>): Record<string, Schema> {
  return Object.fromEntries(Object.entries(map).map(([key, schema]) => [key, convert(walk, schema)]));
}

function convertProperties(walk: Walk, properties: Record<string, Schema>): Record<string, Schema> {
  const result: Record<string, Schema> = {};
  const alike = walk.keys && lookalikes(Object.keys(properties));
  for (const key of Object.keys(properties)) {
    const original = properties[key] as Schema;
    if (isNever(original)) {
      walk.loosened++;
      continue;
    }
    const schema = convert(walk, original);
    const respelled = walk.keys?.get(key);
    if ((respelled && losesLetters(key)) || alike?.has(key))
      schema.description = `${quote(key)}. ${schema.description ?? ""}`.trim();
    result[respelled ?? key] = schema;
  }
  return result;
}

function convertRequired(walk: Walk, required: string[], properties: Schema["properties"]): string[] {
  const needed = required.filter((key) => getOwn(properties, key)?.default === undefined);
  if (needed.length < required.length) {
    walk.hasRequiredDefaults = true;
    walk.loosened++;
  }
  return needed.map((key) => walk.keys?.get(key) ?? key);
}

/** Draft-07 applies `items` to a tuple's positions too, so it must allow each of them. */
function convertItems(
  walk: Walk,
  { items = true, prefixItems, maxItems = Infinity }: Schema,
  result: Schema,
): void {
  const positions = prefixItems?.map((position) => convert(walk, position)) ?? [];
  if (items === false) result.maxItems = Math.min(maxItems, positions.length);
  const rest = typeof items === "boolean" ? {} : convert(walk, items);
  if (positions.length === 0) {
    result.items = rest;
    return;
  }
  walk.loosened++;
  const options = distinct(
    (result.maxItems ?? Infinity) <= positions.length ? positions : [...positions, rest],
  );
  result.prefixItems = positions;
  if (options.some(isEmpty)) result.items = {};
  else result.items = options.length === 1 ? options[0] : { anyOf: options };
}

function convertCondition(walk: Walk, schema: Schema, result: Schema): void {
  const condition = exactly(walk, schema.if as Schema);
  const outcomes = (["then", "else"] as const).map(
    (keyword) => [keyword, convert(walk, schema[keyword] ?? {})] as const,
  );
  if (condition) {
    result.if = condition;
    for (const [keyword, outcome] of outcomes) if (schema[keyword]) result[keyword] = outcome;
  } else {
    walk.loosened++;
    addChoice(
      result,
      outcomes.map(([, outcome]) => outcome),
    );
  }
}

function addChoice(result: Schema, anyOf: Schema[]): void {
  if (result.anyOf) result.allOf = [...(result.allOf ?? []), { anyOf }];
  else result.anyOf = anyOf;
}

function holdsObject(value: unknown): boolean {
  return isRecord(value) || (Array.isArray(value) && value.some(holdsObject));
}

/** What to publish under one keyword, or `undefined` for nothing. */
function convertKeyword(walk: Walk, schema: Schema, keyword: string): unknown {
  const value = schema[keyword];
  switch (keyword) {
    case "type":
      return Array.isArray(value) ? [...value] : value;
    case "description":
      return value;
    case "properties":
      return convertProperties(walk, value as Record<string, Schema>);
    case "required":
      return convertRequired(walk, value as string[], schema.properties);
    case "additionalProperties":
      if (dropsPatternProperties(walk, schema)) break;
      return typeof value === "boolean" ? value : convert(walk, value as Schema);
    case "allOf":
    case "anyOf":
      return (value as Schema[]).map((part) => convert(walk, part));
    case "not": {
      const negated = exactly(walk, value as Schema);
      if (negated) return negated;
      break;
    }
    case "contains":
      if (schema.minContains === 0) break;
      return convert(walk, value as Schema);
    case "pattern":
      if (!isPortablePattern(value as string)) break;
      return value;
    case "patternProperties":
      if (dropsPatternProperties(walk, schema)) break;
      return convertMap(walk, value as Record<string, Schema>);
    case "propertyNames":
      if (walk.keys) break;
      return convert(walk, value as Schema);
    case "$ref":
      walk.loosened++;
      return value;
    case "minimum":
    case "maximum":
      // zod bounds every integer by the safe range, which tells a model nothing.
      if (Math.abs(value as number) === Number.MAX_SAFE_INTEGER) break;
      return value;
    case "const":
    case "enum":
    case "default":
    case "examples":
      if (walk.keys && holdsObject(value)) break;
      if (typeof value !== "object") return value;
      // A copy, so that nothing done to the published schema reaches the one that validates.
      return keyword === "enum" ? distinctValues(value as unknown[]) : structuredClone(value);
    case "$defs":
    case "oneOf":
    case "if":
    case "then":
    case "else":
    case "items":
    case "prefixItems":
      return undefined;
    default:
      if (DROPPED.has(keyword)) break;
      return value;
  }
  walk.loosened++;
  return undefined;
}

function distinctValues(values: unknown[]): unknown[] {
  const flat = values.every((value) => typeof value !== "object" || value === null);
  return flat ? [...new Set(values)] : structuredClone(distinct(values));
}

function convert(walk: Walk, schema: Schema): Schema {
  if (schema.isFile) {
    walk.loosened++;
    return publishedFile(schema);
  }
  const result: Schema = {};
  for (const keyword of Object.keys(schema)) {
    const value = convertKeyword(walk, schema, keyword);
    if (value !== undefined) result[keyword] = value;
  }
  if (schema.pattern !== undefined && result.pattern === undefined)
    result.description = `${schema.description ?? ""} (pattern: ${schema.pattern})`.trim();
  if (schema.oneOf) {
    walk.loosened++;
    addChoice(
      result,
      schema.oneOf.map((part) => convert(walk, part)),
    );
  }
  if (schema.if) convertCondition(walk, schema, result);
  const isArray = Array.isArray(schema.type) ? schema.type.includes("array") : schema.type === "array";
  if (isArray || schema.items !== undefined || schema.prefixItems) convertItems(walk, schema, result);
  return result;
}

/**
 * What a model is shown: a schema that providers take, and that allows every object which the
 * original allows, once its keys are respelled. What it leaves out is still checked at the call.
 */
export function portableSchema(
  original: Schema,
  keys: KeyMap | undefined,
): { schema: Schema; hasRequiredDefaults: boolean } {
  const walk: Walk = { keys, loosened: 0, hasRequiredDefaults: false };
  const root = convert(walk, original);
  if (original.$defs) root.$defs = convertMap(walk, original.$defs);
  return { schema: wellFormed(flattenRoot(root)), hasRequiredDefaults: walk.hasRequiredDefaults };
}
