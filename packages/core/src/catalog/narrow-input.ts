import { clip } from "../errors/quote.js";
import { pathInside } from "../results/pick-fields.js";
import { invalidInput } from "../schema/input-problems.js";
import { DEFS, type JsonSchema, type Schema, isRecord, target } from "../schema/json-schema.js";
import { BRANCHES } from "./preset-schema.js";

export interface NarrowedInput {
  readonly schema: JsonSchema;
  /** The paths that name an argument. */
  readonly found: ReadonlySet<string>;
  /** The required arguments that were left out. */
  readonly required: ReadonlySet<string>;
}

const pathsInside = (paths: readonly string[], key: string): string[] =>
  paths.flatMap((path) => pathInside(path, key) ?? []);

/** Without the definitions that only dropped arguments used, which the model would still pay for. */
function withoutUnusedDefs({ $defs = {}, ...schema }: Schema): Schema {
  const used = new Set<string>();
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    const { $ref } = value as Schema;
    const name = typeof $ref === "string" && $ref.startsWith(DEFS) ? $ref.slice(DEFS.length) : undefined;
    if (name !== undefined && !used.has(name)) {
      used.add(name);
      visit($defs[name]);
    }
    Object.values(value).forEach(visit);
  };
  visit(schema);
  const kept = Object.entries($defs).filter(([name]) => used.has(name));
  return kept.length > 0 ? { ...schema, $defs: Object.fromEntries(kept) } : schema;
}

/** A published schema with only the arguments at these dotted paths. */
export function narrowInput(root: Schema, paths: readonly string[]): NarrowedInput {
  const found = new Set<string>();
  const required = new Set<string>();

  const narrow = (schema: Schema, rests: readonly string[], at: string, seen: readonly Schema[]): Schema => {
    if (seen.includes(schema)) return schema;
    const inPlace = (part: Schema) => narrow(part, rests, at, [...seen, schema]);
    if (schema.$ref) {
      // The definition is copied in, since other arguments may share it.
      const { $ref, ...beside } = schema;
      const { $defs: _defs, ...definition } = inPlace(target(root, $ref));
      return { ...definition, ...inPlace(beside) };
    }
    const narrowed = { ...schema };
    if (schema.properties) {
      const kept = Object.entries(schema.properties).flatMap(([key, property]) => {
        const inner = pathsInside(rests, key);
        if (!inner.includes(""))
          return inner.length > 0 ? [[key, narrow(property, inner, `${at}${key}.`, [])]] : [];
        for (const rest of inner) found.add(rest ? `${at}${key}.${rest}` : at + key);
        return [[key, property]];
      });
      narrowed.properties = Object.fromEntries(kept);
    }
    for (const key of schema.required ?? []) if (pathsInside(rests, key).length === 0) required.add(at + key);
    if (isRecord(schema.items)) narrowed.items = inPlace(schema.items);
    for (const keyword of BRANCHES) if (schema[keyword]) narrowed[keyword] = schema[keyword].map(inPlace);
    return narrowed;
  };

  return { schema: withoutUnusedDefs(narrow(root, paths, "", [])), found, required };
}

/** Refuses an argument outside `paths`. To drop it in silence would run another call than the model meant. */
export function refuseOthers(args: unknown, paths: readonly string[], at = ""): void {
  if (Array.isArray(args)) for (const item of args) refuseOthers(item, paths, at);
  for (const [key, value] of isRecord(args) ? Object.entries(args) : []) {
    const inner = pathsInside(paths, key);
    if (inner.length === 0 && value !== undefined)
      throw invalidInput(`invalid arguments. ${clip(at + key, 100)}: is not an argument of this tool.`);
    if (!inner.includes("")) refuseOthers(value, inner, `${at}${key}.`);
  }
}
