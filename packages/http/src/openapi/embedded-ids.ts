import type { Node } from "../import/loose-values.js";

/** Stands for the document's own address, which is not known. Nothing is fetched from it. */
const DOCUMENT = "https://document.invalid/api/openapi.json";

/** The schemas that a document identifies by `$id` or `$anchor`, at any depth. */
export interface EmbeddedIds {
  /** The resource or anchor that a reference in `from` names, and the pointer to follow from there. */
  readonly find: (ref: string, from: Node | undefined) => { node: unknown; pointer: string } | undefined;
  /** The schemas that have this `$dynamicAnchor`. */
  readonly dynamicAnchors: (name: string) => Node[];
  /**
   * What `$recursiveRef: "#"` means in `from`: the nearest schema around it with a `$recursiveAnchor`, an `$id` or a
   * name. By the draft it would be the whole document, which is no schema.
   */
  readonly recursionRoot: (from: Node) => Node | undefined;
}

function resolved(reference: unknown, base: string): string {
  if (typeof reference !== "string") return base;
  // A bare fragment is joined as text, since `URL` may refuse one against a `urn:`.
  const address = reference.replace(/#.*/s, "");
  return address === "" ? base : (URL.parse(address, base)?.href ?? address);
}

export function indexIds(document: Node, named: Node): EmbeddedIds {
  const components = new Set(Object.values(named));
  const dynamic = new Map<string, Node[]>();
  const roots = new Map<object, Node>();
  const identified = new Map<string, unknown>();
  const identify = (id: string, node: unknown) => identified.has(id) || identified.set(id, node);
  const bases = new Map<object, string>([[document, DOCUMENT]]);
  // A Map's iterator also meets the entries that are added on the way.
  for (const [node, base] of bases) {
    const { $id, $anchor, $dynamicAnchor, $recursiveAnchor } = node as Node;
    if ($recursiveAnchor === true || typeof $id === "string" || components.has(node))
      roots.set(node, node as Node);
    if (typeof $dynamicAnchor === "string") {
      identify(`${base}#${$dynamicAnchor}`, node);
      if (!dynamic.get($dynamicAnchor)?.push(node as Node)) dynamic.set($dynamicAnchor, [node as Node]);
    }
    const root = roots.get(node);
    if (typeof $id === "string") identify($id.startsWith("#") ? base + $id : base, node);
    if (typeof $anchor === "string") identify(`${base}#${$anchor}`, node);
    for (const [key, child] of Object.entries(node)) {
      if (typeof child !== "object" || child === null || bases.has(child) || /^examples?$/.test(key))
        continue;
      bases.set(child, resolved((child as Node).$id, base));
      if (root) roots.set(child, root);
    }
  }
  return {
    dynamicAnchors: (name) => dynamic.get(name) ?? [],
    recursionRoot: (from) => roots.get(from),
    find(ref, from) {
      const address = resolved(ref, (from && bases.get(from)) ?? resolved(from?.$id, DOCUMENT));
      const fragment = /#(.*)/s.exec(ref)?.[1] ?? "";
      const isPointer = fragment === "" || fragment.startsWith("/");
      const node = identified.get(isPointer ? address : `${address}#${fragment}`);
      return node === undefined ? undefined : { node, pointer: isPointer ? fragment : "" };
    },
  };
}
