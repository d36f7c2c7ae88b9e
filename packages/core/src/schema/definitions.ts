import { MAX_SCHEMA_BYTES } from "../limits.js";
import { DEFS } from "./json-schema.js";
import { type Referent, type ReferenceFinder, referenceFinder } from "./references.js";

/**
 * The dynamic anchors of the resources that were entered on the way to a schema, innermost first. A definition is
 * copied for each scope that reaches it, so a dynamic reference becomes a plain one, which a provider can read.
 */
export interface Scope {
  readonly anchors: ReadonlyMap<string, Referent>;
  readonly outer: Scope | undefined;
}

export interface Definition extends Referent {
  readonly name: string;
  readonly ref: string;
  readonly scope: Scope | undefined;
}

/** The targets of one document's references. Each gets a name in `$defs`. */
export interface Definitions extends ReferenceFinder {
  /** In the order met. */
  readonly list: readonly Definition[];
  /** The `$ref` of the definition for what `ref` was found to name. */
  readonly define: (referent: Referent, ref: string, scope: Scope | undefined) => string;
  /** The scope inside `resource`. It is the same object unless the resource adds an anchor. */
  readonly enter: (scope: Scope | undefined, resource: object) => Scope | undefined;
  /** Where a dynamic reference leads: if `first` is the dynamic anchor `name`, to the outermost of that name. */
  readonly inScope: (scope: Scope | undefined, first: Referent, name: string) => Referent;
  /** Scopes can multiply with each resource, so the copies made for them are held to a schema's size. */
  readonly isTooLarge: () => boolean;
}

/** Makes many small copies count too. */
const BYTES_PER_COPY = 1_000;

function sizeOf(node: unknown): number {
  return JSON.stringify(node, (_, value: unknown) => (typeof value === "bigint" ? 0 : value)).length;
}

function takeName(counts: Map<string, number>, ref: string): string {
  const last = ref.slice(Math.max(ref.lastIndexOf("/"), ref.lastIndexOf("#")) + 1);
  const stem = last.replace(/[^\w.-]+|^__proto__$/g, "_") || "root";
  let name = stem;
  while (counts.has(name)) {
    counts.set(stem, (counts.get(stem) ?? 1) + 1);
    name = `${stem}_${counts.get(stem)}`;
  }
  counts.set(name, 1);
  return name;
}

export function definitionsOf(document: Record<string, unknown>, refStandsAlone: boolean): Definitions {
  const finder = referenceFinder(document, refStandsAlone);
  const list: Definition[] = [];
  const namesByScope = new Map<Scope | undefined, Map<unknown, string>>();
  const innerScopes = new Map<Scope | undefined, Map<object, Scope | undefined>>();
  const counts = new Map<string, number>();
  let copiedBytes = 0;
  const isTooLarge = () => copiedBytes > MAX_SCHEMA_BYTES;

  /** The document's own anchors are in every scope. */
  function outermost(scope: Scope | undefined, name: string): Referent | undefined {
    let found: Referent | undefined;
    for (let each = scope; each; each = each.outer) found = each.anchors.get(name) ?? found;
    return finder.dynamicAnchorsOf(document)?.get(name) ?? found;
  }

  function enter(scope: Scope | undefined, resource: object): Scope | undefined {
    const anchors = resource === document ? undefined : finder.dynamicAnchorsOf(resource);
    if (!anchors) return scope;
    const inner = innerScopes.get(scope) ?? new Map<object, Scope | undefined>();
    if (!inner.has(resource)) {
      const addsOne = [...anchors.keys()].some((name) => !outermost(scope, name));
      innerScopes.set(scope, inner.set(resource, addsOne ? { anchors, outer: scope } : scope));
    }
    return inner.get(resource);
  }

  return {
    ...finder,
    list,
    enter,
    isTooLarge,
    inScope(scope, first, name) {
      const isDynamic = finder.dynamicAnchorsOf(first.base)?.get(name)?.node === first.node;
      return (isDynamic && outermost(scope, name)) || first;
    },
    define({ node, base }, ref, outer) {
      const scope = enter(outer, base);
      if (node === document && document.type === "object" && !scope) return "#";
      const names = namesByScope.get(scope) ?? new Map<unknown, string>();
      let name = names.get(node);
      if (name === undefined) {
        if (scope && !isTooLarge()) copiedBytes += BYTES_PER_COPY + sizeOf(node);
        name = takeName(counts, ref);
        namesByScope.set(scope, names.set(node, name));
        list.push({ node, base, name, ref, scope });
      }
      return DEFS + name;
    },
  };
}
