import { type Schema, allowsType, getOwn, inPlace, isRecord, setOwn, target } from "./json-schema.js";
import type { KeyMap } from "./property-keys.js";

/** The schemas that may describe one value, each with whether it surely does. */
type Views = Map<Schema, boolean>;

/** Whether a branch of a choice can be the one that `value` takes, going by its type and its constants. */
function mayFit(root: Schema, branch: Schema, value: object): boolean {
  if (!allowsType(branch, Array.isArray(value) ? "array" : "object")) return false;
  if (branch.$ref && !mayFit(root, target(root, branch.$ref), value)) return false;
  return Object.entries(branch.properties ?? {}).every(([key, property]) => {
    const given = getOwn(value as Record<string, unknown>, key);
    const allowed = property.const === undefined ? property.enum : [property.const];
    return !allowed || given === undefined || typeof given === "object" || allowed.includes(given);
  });
}

function addView(root: Schema, views: Views, schema: Schema, sure: boolean, value: object): void {
  if (views.has(schema) && (views.get(schema) || !sure)) return;
  views.set(schema, sure);
  const certain = [...(schema.allOf ?? []), ...(schema.$ref ? [target(root, schema.$ref)] : [])];
  for (const choice of [schema.anyOf, schema.oneOf]) {
    const fitting = choice?.filter((branch) => mayFit(root, branch, value));
    if (fitting?.length === 1) certain.push(...fitting);
  }
  for (const part of certain) addView(root, views, part, sure, value);
  for (const part of inPlace(schema)) addView(root, views, part, false, value);
}

function childViews(views: Views, pick: (schema: Schema, sure: boolean) => [unknown, boolean][]): Views {
  const children: Views = new Map();
  for (const [schema, sure] of views) {
    for (const [child, certain] of pick(schema, sure)) if (isRecord(child)) children.set(child, certain);
  }
  return children;
}

/**
 * Undoes what publishing did to a model's arguments: keys get their original spelling back, and a
 * required field that was shown as optional gets its default. Keys of free-form maps are left alone,
 * and so are keys that already have the original spelling. The arguments given are not changed.
 */
export function restorer(
  root: Schema,
  keys: KeyMap | undefined,
  fillsDefaults: boolean,
): (input: unknown) => unknown {
  const originals = new Map([...(keys ?? [])].map(([original, published]) => [published, original]));

  const restoreObject = (value: Record<string, unknown>, views: Views): Record<string, unknown> => {
    const declares = (key: string) =>
      [...views.keys()].some((schema) => getOwn(schema.properties, key) || schema.required?.includes(key));
    const result: Record<string, unknown> = {};
    for (const [given, item] of Object.entries(value)) {
      const original = originals.get(given);
      const key =
        original !== undefined && !Object.hasOwn(value, original) && declares(original) ? original : given;
      const pick = (schema: Schema, sure: boolean): [unknown, boolean][] => {
        const listed = getOwn(schema.properties, key);
        const patterned = Object.entries(schema.patternProperties ?? {})
          .filter(([pattern]) => new RegExp(pattern, "u").test(key))
          .map(([, each]) => each);
        const found = listed ? [listed, ...patterned] : patterned;
        return (found.length > 0 ? found : [schema.additionalProperties]).map((each) => [each, sure]);
      };
      setOwn(result, key, typeof item === "object" ? restore(item, childViews(views, pick)) : item);
    }
    for (const [schema, sure] of views) {
      for (const key of (sure && schema.required) || []) {
        const fallback = getOwn(schema.properties, key)?.default;
        if (fallback !== undefined && !Object.hasOwn(result, key))
          setOwn(result, key, structuredClone(fallback));
      }
    }
    return result;
  };

  const restore = (value: unknown, schemas: Views): unknown => {
    if (typeof value !== "object" || value === null || schemas.size === 0 || "toJSON" in value) return value;
    const views: Views = new Map();
    for (const [schema, sure] of schemas) addView(root, views, schema, sure, value);
    if (!Array.isArray(value)) return restoreObject(value as Record<string, unknown>, views);
    return value.map((item, at) => {
      const pick = (schema: Schema, sure: boolean): [unknown, boolean][] => [
        [schema.prefixItems?.[at] ?? schema.items, sure],
        [schema.contains, false],
      ];
      return typeof item === "object" ? restore(item, childViews(views, pick)) : item;
    });
  };

  const holdsRespelledKey = (value: unknown): boolean =>
    typeof value === "object" &&
    value !== null &&
    Object.keys(value).some((key) => originals.has(key) || holdsRespelledKey(Reflect.get(value, key)));

  return (input) =>
    fillsDefaults || holdsRespelledKey(input) ? restore(input, new Map([[root, true]])) : input;
}
