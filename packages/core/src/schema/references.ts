import { MAX_DEPTH } from "../limits.js";
import { type Schema, getOwn, inPlace, isRecord, target } from "./json-schema.js";

/** What a reference points at, and the resource that references inside it start from. */
export interface Referent {
  readonly node: unknown;
  readonly base: object;
}

/** The address that a document with no `$id` is taken to have, so that relative ones have something to start from. */
const DOCUMENT_ADDRESS = "schema:/tool/input";

/** The resources of one document. */
interface Index {
  readonly addresses: Map<object, string>;
  /** By whole address, with the anchor if there is one. */
  readonly nodes: Map<string, Referent>;
  /** By `$id` or anchor as written, for the many schemas that use them with no regard to scope. */
  readonly asWritten: Map<string, Referent>;
  /** By resource, then by name. `$recursiveAnchor` has the empty name. */
  readonly dynamicAnchors: Map<object, Map<string, Referent>>;
  /** What each schema with a `$recursiveRef` refers to at first. */
  readonly recursionRoots: Map<object, Referent>;
}

/** Finds what references name inside one document. Nothing is fetched. */
export interface ReferenceFinder {
  /** By pointer, anchor or `$id`. */
  readonly find: (ref: string, base: object) => Referent | undefined;
  readonly dynamicAnchorsOf: (resource: object) => ReadonlyMap<string, Referent> | undefined;
  /**
   * The nearest schema around `holder` with a `$recursiveAnchor` or an `$id`. The draft counts only the latter,
   * but authors, OpenAI among them, put the anchor on a plain definition and mean that one.
   */
  readonly recursionRootOf: (holder: object) => Referent | undefined;
}

/** The `$id` by which a schema starts a resource of its own, if it does. */
export function resourceId(
  { $id, $ref }: Record<string, unknown>,
  refStandsAlone: boolean,
): string | undefined {
  if (typeof $id !== "string" || $id.startsWith("#") || (refStandsAlone && $ref !== undefined))
    return undefined;
  return $id.replace(/#$/, "");
}

/** Each address is built from the one around it, so a long one would be paid for again at each reference. */
const MAX_ADDRESS_LENGTH = 2_000;

function absolute(address: string, base = DOCUMENT_ADDRESS): string {
  return base.length <= MAX_ADDRESS_LENGTH && URL.canParse(address, base)
    ? new URL(address, base).href
    : address;
}

function indexResources(document: object, refStandsAlone: boolean): Index {
  const index: Index = {
    addresses: new Map(),
    nodes: new Map(),
    asWritten: new Map(),
    dynamicAnchors: new Map(),
    recursionRoots: new Map(),
  };
  const addDynamic = (name: string, referent: Referent): void => {
    const anchors = index.dynamicAnchors.get(referent.base) ?? new Map<string, Referent>();
    index.dynamicAnchors.set(referent.base, anchors.set(name, referent));
  };
  const visit = (node: unknown, outer: object, outerRoot: object): void => {
    if (typeof node !== "object" || node === null) return;
    const { $id, $anchor, $dynamicAnchor, $recursiveAnchor, $recursiveRef } = node as Record<string, unknown>;
    const id = resourceId(node as Record<string, unknown>, refStandsAlone);
    const base = id === undefined ? outer : node;
    if (base === node) {
      const address = absolute(id ?? "", index.addresses.get(outer));
      index.addresses.set(node, address);
      index.nodes.set(address, { node, base });
    }
    if (typeof $id === "string") index.asWritten.set($id.replace(/#$/, ""), { node, base });
    for (const anchor of [asFragment($anchor), asFragment($dynamicAnchor), $id]) {
      if (typeof anchor !== "string" || !anchor.startsWith("#")) continue;
      index.nodes.set(anchored(index, base, anchor), { node, base });
      index.asWritten.set(anchor, { node, base });
    }
    if (typeof $dynamicAnchor === "string") addDynamic($dynamicAnchor, { node, base });
    if ($recursiveAnchor === true && base === node) addDynamic("", { node, base });
    const root = $recursiveAnchor === true || base === node ? node : outerRoot;
    if ($recursiveRef !== undefined) index.recursionRoots.set(node, { node: root, base });
    for (const child of Object.values(node)) visit(child, base, root);
  };
  visit(document, document, document);
  return index;
}

function asFragment(anchor: unknown): string | undefined {
  return typeof anchor === "string" ? `#${anchor}` : undefined;
}

function anchored({ addresses }: Index, resource: object, anchor: string): string {
  return `${addresses.get(resource)?.slice(0, MAX_ADDRESS_LENGTH)}${anchor}`;
}

function follow(resource: object, pointer: string, refStandsAlone: boolean): Referent | undefined {
  let node: unknown = resource;
  let base = resource;
  for (const step of pointer.split("/").slice(1)) {
    if (typeof node !== "object" || node === null) return undefined;
    node = getOwn(node as Record<string, unknown>, step.replaceAll("~1", "/").replaceAll("~0", "~"));
    if (isRecord(node) && resourceId(node, refStandsAlone) !== undefined) base = node;
  }
  return isRecord(node) || typeof node === "boolean" ? { node, base } : undefined;
}

function decode(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

export function referenceFinder(document: object, refStandsAlone: boolean): ReferenceFinder {
  let known: Index | undefined;
  const index = () => (known ??= indexResources(document, refStandsAlone));
  const resourceAt = (address: string, base: object) => {
    const { nodes, addresses, asWritten } = index();
    return (nodes.get(absolute(address, addresses.get(base))) ?? asWritten.get(address))?.node as
      | object
      | undefined;
  };
  const find: ReferenceFinder["find"] = (ref, base) => {
    const at = ref.includes("#") ? ref.indexOf("#") : ref.length;
    const resource = at === 0 ? base : resourceAt(ref.slice(0, at), base);
    const fragment = decode(ref.slice(at + 1));
    if (!resource) return undefined;
    if (fragment === "" || fragment.startsWith("/")) {
      const found = follow(resource, fragment, refStandsAlone);
      return found ?? (at === 0 ? follow(document, fragment, refStandsAlone) : undefined);
    }
    return (
      index().nodes.get(anchored(index(), resource, `#${fragment}`)) ?? index().asWritten.get(`#${fragment}`)
    );
  };
  return {
    find,
    dynamicAnchorsOf: (resource) => index().dynamicAnchors.get(resource),
    recursionRootOf: (holder) => index().recursionRoots.get(holder),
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
