import { clip } from "../errors/quote.js";
import {
  type JsonSchema,
  type Schema,
  distinct,
  getOwn,
  isEmpty,
  isNever,
  isRecord,
  target,
} from "./json-schema.js";
import { typeOf } from "./value-checks.js";
import { type Work, ifAffordable, spend, startWork } from "./work.js";

/** Gemini refuses a schema deeper than 32 levels. */
const MAX_LEVELS = 30;
/** Inlining can turn kilobytes into megabytes. Levels are given up until the result has at most this many parts. */
const MAX_PARTS = 2_000;

const BOUNDS: Record<string, readonly string[]> = {
  string: ["minLength", "maxLength", "pattern"],
  number: ["minimum", "maximum"],
  integer: ["minimum", "maximum"],
  array: ["minItems", "maxItems"],
  object: ["minProperties", "maxProperties"],
};

interface Walk {
  readonly root: Schema;
  readonly maxLevel: number;
  readonly work: Work;
  parts: number;
}

/** The references being written out around a part. One that comes up again is cut. */
type Trail = readonly string[];

/** A schema that allows whatever both allow, and perhaps more. Where they differ, `first` is kept. */
function overlay({ work }: Walk, first: Schema, second: Schema): Schema {
  spend(work, 20);
  const merged = { ...second, ...first };
  if (first.properties && second.properties) {
    spend(work, 30 * (Object.keys(first.properties).length + Object.keys(second.properties).length));
    merged.properties = { ...first.properties };
    for (const [key, theirs] of Object.entries(second.properties)) {
      const ours = getOwn(first.properties, key);
      merged.properties[key] = ours ? { allOf: [ours, theirs] } : theirs;
    }
  }
  if (first.required && second.required) {
    spend(work, 5 * (first.required.length + second.required.length));
    merged.required = [...new Set([...first.required, ...second.required])];
  }
  return merged;
}

/** Folds `$ref` and `allOf` into one schema, and adds the references that it follows to `followed`. */
function resolve(
  walk: Walk,
  { $ref, allOf = [], ...own }: Schema,
  trail: Trail,
  followed: Set<string>,
): Schema {
  let merged: Schema = own;
  if ($ref && !followed.has($ref)) {
    followed.add($ref);
    const definition = target(walk.root, $ref);
    const { type, description } = definition;
    const cut = { ...(type && { type }), ...(description && { description }) };
    merged = overlay(walk, merged, trail.includes($ref) ? cut : resolve(walk, definition, trail, followed));
  }
  for (const part of allOf) merged = overlay(walk, merged, resolve(walk, part, trail, followed));
  return merged;
}

function ofType(walk: Walk, schema: Schema, type: string, trail: Trail, level: number): Schema {
  const result: Schema = { type };
  for (const keyword of BOUNDS[type] ?? [])
    if (schema[keyword] !== undefined) result[keyword] = schema[keyword];
  if (type === "number" || type === "integer") {
    if (schema.exclusiveMinimum !== undefined) result.minimum ??= schema.exclusiveMinimum;
    if (schema.exclusiveMaximum !== undefined) result.maximum ??= schema.exclusiveMaximum;
  }
  if (type === "string" && schema.format === "date-time") result.format = schema.format;
  if (type === "array") {
    const open = level < walk.maxLevel && isRecord(schema.items);
    const items = open ? write(walk, schema.items as Schema, trail, level + 1) : {};
    // An empty `items` can be taken for a missing one.
    result.items = isEmpty(items) ? { description: "Any JSON value." } : items;
  }
  if (type === "object" && schema.properties && level < walk.maxLevel) {
    const entries = Object.entries(schema.properties);
    result.properties = Object.fromEntries(
      entries.map(([key, each]) => [key, write(walk, each, trail, level + 1)]),
    );
    const required = schema.required?.filter((key) => getOwn(schema.properties, key));
    if (required?.length) result.required = required;
  }
  return result;
}

function ofChoice(
  walk: Walk,
  { anyOf = [], description: _, ...shared }: Schema,
  trail: Trail,
  level: number,
): Schema {
  const branches = anyOf.filter((branch) => branch.type !== "null" && !isNever(branch));
  const nullable = anyOf.some((branch) => branch.type === "null");
  if (level >= walk.maxLevel) return {};
  const written = distinct(
    branches.map((branch) => write(walk, { allOf: [branch, shared] }, trail, level + 1)),
  );
  const choice = written.length > 1 ? { anyOf: written } : (written[0] ?? {});
  return nullable ? orNull(choice) : choice;
}

/** `nullable` counts only beside a type, so in a choice the first branch carries it. */
function orNull(schema: Schema): Schema {
  const [first, ...others] = schema.anyOf ?? [];
  if (first) return { ...schema, anyOf: [orNull(first), ...others] };
  return schema.type ? { ...schema, nullable: true } : schema;
}

function write(walk: Walk, given: Schema, outerTrail: Trail, level: number): Schema {
  spend(walk.work, 10);
  if (++walk.parts > MAX_PARTS && walk.maxLevel > 1) return {};
  const followed = new Set<string>();
  const schema = resolve(walk, given, outerTrail, followed);
  const trail = followed.size > 0 ? [...outerTrail, ...followed] : outerTrail;
  const values = schema.const === undefined ? schema.enum : [schema.const];
  const notes = schema.description ? [schema.description] : [];
  spend(walk.work, 20 * (values?.length ?? 0) + (schema.description?.length ?? 0) / 16);

  let result: Schema;
  if (schema.anyOf) result = ofChoice(walk, schema, trail, level);
  else {
    const implied = values?.map(typeOf) ?? (schema.properties ? ["object"] : schema.items ? ["array"] : []);
    const types = [...new Set([schema.type ?? implied].flat())];
    const options = types
      .filter((type) => type !== "null")
      .map((type) => ofType(walk, schema, type, trail, level));
    result = options.length > 1 ? { anyOf: options } : (options[0] ?? {});
    if (options.length < types.length) result = orNull(result);
    const listed = values?.filter((value) => value !== null) ?? [];
    if (
      result.type === "string" &&
      listed.length > 0 &&
      listed.every((value) => typeof value === "string" && value)
    ) {
      result.enum = listed;
    } else if (values)
      notes.push(clip(`One of: ${values.map((value) => JSON.stringify(value)).join(", ")}.`, 1_000));
  }
  // So that a schema which is inline already stays as it is.
  if (schema.nullable === true) result = orNull(result);
  if (notes.length > 0) result.description = notes.join(" ");
  if (schema.default !== undefined && schema.default !== null && !result.anyOf)
    result.default = schema.default;
  return result;
}

/** For a schema that is too costly to write out even one level deep. */
function namesOnly({ properties = {}, required }: Schema): Schema {
  const fields = Object.entries(properties).map(([key, { description }]) => [
    key,
    { description: description ?? "Any JSON value." },
  ]);
  const listed = required?.filter((key) => getOwn(properties, key));
  return {
    type: "object",
    properties: Object.fromEntries(fields),
    ...(listed?.length && { required: listed }),
  };
}

/**
 * A portable schema in the OpenAPI subset that Gemini's `parameters` takes: no references, no
 * `allOf` or `const`, one type for each part, and enums of strings only. A part that recurs within
 * itself, or lies past the bounds above, keeps its type and description and loses its fields.
 */
export function inlineSchema(portable: JsonSchema): JsonSchema {
  const root = portable as Schema;
  const attempt = (maxLevel: number, work: Work): Schema | undefined => {
    const walk: Walk = { root, maxLevel, work, parts: 0 };
    const result = ifAffordable(() => write(walk, root, ["#"], 0));
    return walk.parts <= MAX_PARTS || maxLevel === 1 ? result : undefined;
  };
  let best = attempt(MAX_LEVELS, startWork());
  if (best) return best;
  const work = startWork();
  for (let maxLevel = 1; ; maxLevel++) {
    const next = attempt(maxLevel, work);
    if (!next) return best ?? namesOnly(root);
    best = next;
  }
}
