import { getOwn, isRecord } from "@namepack/core/internal";
import { type Node, asList, asRecord, asText } from "./loose-values.js";
import { ALL_OF, COMBINATORS, type SchemaSource, fieldsOf, partsOf } from "./schema-source.js";

/** A document's inheritance: a parent has a `discriminator`, and its children take it in by `allOf`. */
export interface Kinds {
  /** For a parent, a schema that lists its kinds with their fields. For any other schema, itself. */
  readonly expand: (node: Node) => Node;
  /** What a child inherits of a parent: all but a choice of its children, which would lead back to the child. */
  readonly inherited: (node: Node) => Node;
  /** The parent that `expand` made this schema from. */
  readonly parentOf: (node: Node) => Node | undefined;
  /** Whether this is a child or a part of one, where a parent stands only for its own fields. */
  readonly inherits: (node: Node) => boolean;
}

/** The field that tells a parent's kinds apart, unless it lists them in a choice. */
function tagOf({ discriminator, oneOf, anyOf }: Node): string | undefined {
  if (discriminator === undefined || oneOf !== undefined || anyOf !== undefined) return undefined;
  // Swagger 2 gives the name alone.
  return asText(isRecord(discriminator) ? discriminator.propertyName : discriminator);
}

function fieldParts(source: SchemaSource, schema: Node, tag: string): Node[] {
  return fieldsOf(source, schema, ALL_OF).flatMap(([name, field]) =>
    name === tag ? partsOf(source, field, ALL_OF) : [],
  );
}

function kindBranch(tag: string, values: readonly unknown[], kind: unknown): Node {
  return { properties: { [tag]: { enum: values } }, required: [tag], allOf: [kind] };
}

function otherKinds(tag: string, known: readonly unknown[]): Node {
  return { properties: { [tag]: { not: { enum: known } } } };
}

function fixedValues(source: SchemaSource, schema: Node, tag: string): readonly unknown[] {
  return fieldParts(source, schema, tag).flatMap((part) =>
    part.const === undefined ? (asList(part.enum).length === 1 ? asList(part.enum) : []) : [part.const],
  );
}

/**
 * The branches of a choice, with the tags that only its `discriminator` gives them: those of the `mapping`, or else a
 * branch's name. A value with any other tag may still fit any branch, since documents get these wrong.
 */
export function taggedBranches(source: SchemaSource, node: Node, branches: unknown[]): unknown[] {
  const { propertyName, mapping } = asRecord(node.discriminator);
  const tag = asText(propertyName);
  if (tag === undefined || branches.length < 2) return branches;
  const mapped = new Map<unknown, string[]>();
  for (const [value, ref] of Object.entries(asRecord(mapping))) {
    const kind = typeof ref === "string" && (getOwn(source.named, ref) ?? source.resolve(ref, node));
    if (!mapped.get(kind)?.push(value)) mapped.set(kind, [value]);
  }
  const tagsGiven = (branch: Node): string[] => {
    const ref = asText(branch.$ref);
    const stated = mapped.get(ref === undefined ? branch : source.resolve(ref, branch));
    const listsOwn = fieldParts(source, branch, tag).some((part) => part.enum !== undefined);
    return stated ?? (listsOwn || ref === undefined ? [] : [ref.replace(/.*\//s, "")]);
  };
  const fixed = branches.map((branch) => fixedValues(source, asRecord(branch), tag));
  const given = branches.map((branch, at) => (fixed[at]?.length ? [] : tagsGiven(asRecord(branch))));
  if (given.every((values) => values.length === 0)) return branches;
  const tags = given.map((values, at) => [...values, ...(fixed[at] ?? [])]);
  return [
    ...tags.flatMap((values, at) => (values.length > 0 ? [kindBranch(tag, values, branches[at])] : [])),
    { ...otherKinds(tag, tags.flat()), anyOf: branches },
  ];
}

/** Gives `undefined` for a document that names no parent. */
export function readKinds(source: SchemaSource): Kinds | undefined {
  const named = Object.entries(source.named).filter((entry): entry is [string, Node] => isRecord(entry[1]));
  const children = new Map<Node, Map<Node, string>>();
  for (const [, node] of named) {
    for (const part of [node, ...asList(node.allOf).filter(isRecord)])
      if (tagOf(part)) children.set(node, new Map());
  }
  const inheriting = new Set<Node>();
  const withoutChoice = new Map<Node, Node>();
  for (const [, node] of named) {
    if ((node.discriminator ?? node.properties) === undefined) continue;
    for (const branch of [...asList(node.oneOf), ...asList(node.anyOf)]) {
      const parts = partsOf(source, branch, ALL_OF);
      if (!parts.includes(node) || parts.every(({ allOf }) => allOf === undefined)) continue;
      if (!withoutChoice.has(node)) withoutChoice.set(node, { ...node, oneOf: undefined, anyOf: undefined });
      for (const part of parts) if (part !== node) inheriting.add(part);
    }
  }
  if (children.size === 0 && withoutChoice.size === 0) return undefined;

  const mark = (child: Node) => partsOf(source, child, COMBINATORS).forEach((part) => inheriting.add(part));
  for (const [name, node] of named) {
    if (node.allOf === undefined) continue;
    const parents = partsOf(source, node, ALL_OF).filter((part) => part !== node && children.has(part));
    for (const parent of parents) children.get(parent)?.set(node, name);
    if (parents.length > 0) mark(node);
  }

  /** Each kind with the values that choose it: those of the `mapping`, or else its own, or else its name. */
  function kindsOf(parent: Node, { discriminator }: Node, tag: string): Map<Node, readonly unknown[]> {
    const kinds = new Map<Node, readonly unknown[]>();
    for (const [value, ref] of Object.entries(asRecord(asRecord(discriminator).mapping))) {
      const child = typeof ref === "string" && (getOwn(source.named, ref) ?? source.resolve(ref, parent));
      if (isRecord(child) && child !== parent) kinds.set(child, [...(kinds.get(child) ?? []), value]);
    }
    for (const [child, name] of children.get(parent) ?? []) {
      if (kinds.has(child)) continue;
      const stated = asText(child["x-discriminator-value"] ?? child["x-ms-discriminator-value"]);
      kinds.set(child, [stated ?? fixedValues(source, child, tag)[0] ?? name]);
    }
    return kinds;
  }

  function listKinds(parent: Node): Node {
    const holder = [parent, ...asList(parent.allOf).filter(isRecord)].find(tagOf) ?? parent;
    const tag = tagOf(holder) ?? "";
    const kinds = kindsOf(parent, holder, tag);
    if (kinds.size === 0 || parent.anyOf !== undefined) return parent;
    const branches = Array.from(kinds, ([child, values]) => kindBranch(tag, values, child));
    // An API may know kinds that its document does not, and the parent may be a kind itself.
    const other = otherKinds(tag, [...kinds.values()].flat());
    const listed = { ...parent, anyOf: [...branches, other] };
    mark(listed);
    parents.set(listed, parent);
    return listed;
  }

  const parents = new Map<Node, Node>();
  const expanded = new Map(Array.from(children.keys(), (parent) => [parent, listKinds(parent)]));
  return {
    expand: (node) => expanded.get(node) ?? node,
    inherited: (node) => withoutChoice.get(node) ?? node,
    parentOf: (node) => parents.get(node),
    inherits: (node) => inheriting.has(node),
  };
}
