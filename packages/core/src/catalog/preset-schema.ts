import { type JsonSchema, type Schema, getOwn, isRecord, target } from "../schema/json-schema.js";

export type Path = readonly string[];

export const BRANCHES = ["allOf", "anyOf", "oneOf"] as const;

/** A copy of `schema` without the argument at `path`, or nothing if it has no such argument. */
function without(root: Schema, schema: Schema, path: Path, seen: readonly Schema[]): Schema | undefined {
  if (seen.includes(schema)) return undefined;
  const inPlace = (part: Schema) => without(root, part, path, [...seen, schema]);
  if (schema.$ref) {
    // The definition is copied in, since other arguments may share it.
    const { $ref, ...beside } = schema;
    const { $defs: _defs, ...definition } = inPlace(target(root, $ref)) ?? {};
    return Object.keys(definition).length > 0 ? { ...definition, ...beside } : undefined;
  }

  const changes: Schema = {};
  const [key = "", ...rest] = path;
  const property = getOwn(schema.properties, key);
  if (property && rest.length === 0) {
    changes.properties = Object.fromEntries(
      Object.entries(schema.properties ?? {}).filter(([each]) => each !== key),
    );
  } else if (property) {
    const inner = without(root, property, rest, []);
    if (inner) changes.properties = { ...schema.properties, [key]: inner };
  }
  if (rest.length === 0 && schema.required?.includes(key))
    changes.required = schema.required.filter((each) => each !== key);
  for (const keyword of BRANCHES) {
    const changed = schema[keyword]?.map(inPlace);
    if (changed?.some(Boolean)) changes[keyword] = schema[keyword]?.map((part, at) => changed[at] ?? part);
  }
  return Object.keys(changes).length > 0 ? { ...schema, ...changes } : undefined;
}

/** The published schema without the argument at `path`, or nothing if it has no such argument. */
export function withoutArgument(schema: JsonSchema, path: Path): JsonSchema | undefined {
  return without(schema as Schema, schema as Schema, path, []);
}

/** The schemas of an object's own arguments, by name, whichever definition or branch they are in. */
export function argumentsOf(root: Schema, schema: Schema, seen = new Set<Schema>()): [string, Schema][] {
  if (!isRecord(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const parts = BRANCHES.flatMap((keyword) => schema[keyword] ?? []);
  if (schema.$ref) parts.push(target(root, schema.$ref));
  return [
    ...Object.entries(schema.properties ?? {}),
    ...parts.flatMap((part) => argumentsOf(root, part, seen)),
  ];
}
