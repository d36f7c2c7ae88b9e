import { MAX_DEPTH } from "../limits.js";
import { type Schema, getOwn, inPlace, isRecord, target } from "./json-schema.js";

/** What a reference points at, and the resource that references inside it start from. */
export interface Referent {
  readonly node: unknown;
  readonly base: object;
}

function follow(base: object, pointer: string): Referent | undefined {
  let node: unknown = base;
  for (const step of pointer.split("/").slice(1)) {
    if (typeof node !== "object" || node === null) return undefined;
    node = getOwn(node as Record<string, unknown>, step.replaceAll("~1", "/").replaceAll("~0", "~"));
  }
  return isRecord(node) || typeof node === "boolean" ? { node, base } : undefined;
}

function indexIdentifiers(node: unknown, found: Map<string, object>): Map<string, object> {
  if (typeof node !== "object" || node === null) return found;
  const { $id, $anchor } = node as Record<string, unknown>;
  if (typeof $id === "string") found.set($id.replace(/#$/, ""), node);
  if (typeof $anchor === "string") found.set(`#${$anchor}`, node);
  for (const child of Object.values(node)) indexIdentifiers(child, found);
  return found;
}

function decode(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** Finds what a `$ref` names inside `document`: by pointer, `$anchor` or `$id`. Nothing is fetched. */
export function referenceFinder(document: object): (ref: string, base: object) => Referent | undefined {
  let identifiers: Map<string, object> | undefined;
  const identified = (id: string) => (identifiers ??= indexIdentifiers(document, new Map())).get(id);
  return (ref, base) => {
    const at = ref.includes("#") ? ref.indexOf("#") : ref.length;
    const resource = at === 0 ? base : identified(ref.slice(0, at));
    const fragment = decode(ref.slice(at + 1));
    if (!resource) return undefined;
    if (fragment === "" || fragment.startsWith("/")) {
      return follow(resource, fragment) ?? (at === 0 ? follow(document, fragment) : undefined);
    }
    const node = identified(`#${fragment}`);
    return node && { node, base: resource };
  };
}

/** Looks for references that lead on and on without ever stepping into a property or an item. */
export function endlessReferences(root: Schema): "loop" | "too deep" | undefined {
  const heights = new Map<Schema, number>();
  const open = new Set<Schema>();
  let loop = false;
  const height = (schema: Schema, depth: number): number => {
    const known = heights.get(schema);
    if (known !== undefined) return known;
    loop ||= open.has(schema);
    if (loop || depth > MAX_DEPTH) return Infinity;
    open.add(schema);
    let tallest = schema.$ref ? height(target(root, schema.$ref), depth + 1) : 0;
    for (const part of inPlace(schema)) tallest = Math.max(tallest, height(part, depth + 1));
    open.delete(schema);
    heights.set(schema, tallest + 1);
    return tallest + 1;
  };
  const endless = [root, ...Object.values(root.$defs ?? {})].some((schema) => height(schema, 1) > MAX_DEPTH);
  if (!endless) return undefined;
  return loop ? "loop" : "too deep";
}
