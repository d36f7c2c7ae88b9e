import { MAX_DEPTH, isRecord, setOwn } from "@namepack/core/internal";
import { tooDeep } from "./check-definitions.js";
import { constraintsOf, isNullable, isUsablePattern } from "./constraints.js";
import { type Kinds, taggedBranches } from "./kinds.js";
import { type Node, asBoolean, asList, asRecord, asTexts } from "./loose-values.js";
import { COMBINATORS, type SchemaSource, brokenReference, partsOf, readOnlyFields } from "./schema-source.js";

/** What a request's schemas say beyond the document's own words. */
export interface Reading {
  /** Given these, a parent with a `discriminator` is shown with its children. */
  readonly kinds?: Kinds | undefined;
  /** Whether each optional field takes `null`, which clears it. */
  readonly clearable?: boolean;
}

/** One pass over an argument's schema, or over one definition. */
export interface Walk {
  readonly source: SchemaSource;
  readonly reading: Reading;
  /** The schemas met so far that hold others. One that is met again becomes a definition, which ends a cycle. */
  readonly seen: Set<object>;
  readonly isNamed: (node: Node) => boolean;
  /** Gives the `$ref` of a schema's definition, and notes that it is used. */
  readonly define: (node: Node, ref?: string) => string;
}

const NONE: readonly string[] = [];
const SINGLE =
  "items additionalProperties not if then else contains propertyNames additionalItems unevaluatedProperties unevaluatedItems".split(
    " ",
  );
const LISTS = [...COMBINATORS, "prefixItems", "items"];
const HOLDERS = new Set([...SINGLE, ...LISTS, "properties", "patternProperties", "dependentSchemas"]);
/** What authors mean beside a `$ref`, even where the specification says to ignore it. */
const BESIDE_REF = ["$ref", "description", "nullable", "x-nullable", "deprecated"];

function holdsSchemas(node: Node): boolean {
  return Object.keys(node).some((keyword) => HOLDERS.has(keyword));
}

/** Whether the shared definition of `node` would show or require one of the `hidden` fields. */
function wouldShow({ source }: Walk, node: Node, hidden: readonly string[]): boolean {
  if (hidden.length === 0) return false;
  const own = readOnlyFields(source, node);
  const others = hidden.filter((name) => !own.includes(name));
  return partsOf(source, node, COMBINATORS).some(({ properties, required }) =>
    others.some((name) => Object.hasOwn(asRecord(properties), name) || asList(required).includes(name)),
  );
}

function convertMap(walk: Walk, entries: [string, unknown][], depth: number): Node {
  const map: Record<string, Node> = {};
  for (const [name, node] of entries) setOwn(map, name, convertSchema(walk, node, NONE, depth + 1));
  return map;
}

function clearable(schema: unknown): unknown {
  const field = asRecord(schema);
  return field.nullable || (field.type ?? field.$ref) === undefined ? schema : orNull(field);
}

function allowClearing(properties: Node, required: readonly string[]): void {
  for (const [name, field] of Object.entries(properties)) {
    if (!required.includes(name)) setOwn(properties, name, clearable(field));
  }
}

/** A parent's kinds are listed wherever it stands for a value, but not where `holder` inherits from it. */
function withKinds({ reading: { kinds } }: Walk, node: unknown, holder?: Node): unknown {
  if (!kinds || !isRecord(node)) return node;
  return holder && kinds.inherits(holder) ? kinds.inherited(node) : kinds.expand(node);
}

function addFields(walk: Walk, node: Node, schema: Node, hidden: readonly string[], depth: number): void {
  const fields = Object.entries(asRecord(node.properties)).filter(([name]) => !hidden.includes(name));
  if (isRecord(node.properties)) schema.properties = convertMap(walk, fields, depth);
  const required = [
    ...asTexts(asList(node.required)).filter((name) => !hidden.includes(name)),
    // Older drafts, and many authors, mark the field itself.
    ...fields.filter(([, field]) => asBoolean(asRecord(field).required)).map(([name]) => name),
  ];
  if (required.length > 0) schema.required = required;
  if (walk.reading.clearable) allowClearing(asRecord(schema.properties), required);
  if (isRecord(node.dependentRequired)) {
    const entries = Object.entries(node.dependentRequired);
    schema.dependentRequired = Object.fromEntries(entries.map(([name, names]) => [name, asTexts(names)]));
  }
}

function addSubschemas(walk: Walk, node: Node, schema: Node, hidden: readonly string[], depth: number): void {
  for (const keyword of Object.keys(node)) {
    const value = node[keyword];
    if (Array.isArray(value) && value.length > 0 && LISTS.includes(keyword)) {
      const [inherited, holder] = COMBINATORS.includes(keyword) ? [hidden, node] : [NONE, undefined];
      const parts =
        keyword === "oneOf" || keyword === "anyOf" ? taggedBranches(walk.source, node, value) : value;
      schema[keyword] = parts.map((part) => convertSchema(walk, part, inherited, depth + 1, holder));
    } else if (SINGLE.includes(keyword) && (isRecord(value) || asBoolean(value) !== undefined)) {
      schema[keyword] = asBoolean(value) ?? convertSchema(walk, value, NONE, depth + 1);
    }
  }
  if (walk.reading.clearable && schema.additionalProperties) {
    schema.additionalProperties = clearable(schema.additionalProperties);
  }
  if (isRecord(node.dependentSchemas)) {
    schema.dependentSchemas = convertMap(walk, Object.entries(node.dependentSchemas), depth);
  }
  if (isRecord(node.patternProperties)) {
    const entries = Object.entries(node.patternProperties);
    if (entries.every(([pattern]) => isUsablePattern(pattern))) {
      schema.patternProperties = convertMap(walk, entries, depth);
    } else schema.additionalProperties = true;
  }
}

function addPart(schema: Node, part: unknown): void {
  schema.allOf = [...asList(schema.allOf), part];
}

/**
 * Branches overlap in real documents, where a discriminator or the server tells them apart, and a value
 * that fitted two could never be sent. Only a choice between required fields is surely meant as exclusive.
 */
function loosenChoice(schema: Node): void {
  const branches = asList(schema.oneOf);
  if (branches.every((branch) => Object.keys(asRecord(branch)).join() === "required")) return;
  delete schema.oneOf;
  if (schema.anyOf) addPart(schema, { anyOf: branches });
  else schema.anyOf = branches;
}

function orNull(schema: Node): Node {
  const { description, default: fallback, ...rest } = schema;
  const isPlain = ["$ref", "const", "not", ...COMBINATORS].every((keyword) => !(keyword in schema));
  if (isPlain && typeof schema.type === "string") return { ...schema, nullable: true };
  return {
    anyOf: [rest, { type: "null" }],
    ...(description !== undefined && { description }),
    ...(fallback !== undefined && { default: fallback }),
  };
}

function addReference(walk: Walk, from: Node, schema: Node, hidden: readonly string[], depth: number): void {
  const ref = from.$ref as string;
  const target = withKinds(walk, walk.source.resolve(ref, from), from);
  if (target === undefined) throw brokenReference(ref);
  if (!isRecord(target)) addPart(schema, convertSchema(walk, target));
  else if (walk.seen.has(target) || !wouldShow(walk, target, hidden)) schema.$ref = walk.define(target, ref);
  else if (Object.keys(schema).every((keyword) => keyword === "description")) {
    Object.assign(schema, { ...convertInPlace(walk, target, hidden, depth + 1), ...schema });
  } else addPart(schema, convertInPlace(walk, target, hidden, depth + 1));
}

/** A definition is shared by all that lead to it, so a dynamic reference takes whatever any of them would. */
function addDynamicReference(walk: Walk, from: Node, ref: string, schema: Node): void {
  const targets = walk.source.resolveDynamic?.(ref, from) ?? [];
  if (targets.length === 0) throw brokenReference(ref);
  const branches = targets.map((target) =>
    isRecord(target) ? { $ref: walk.define(target, ref) } : convertSchema(walk, target),
  );
  const part = branches.length > 1 ? { anyOf: branches } : asRecord(branches[0]);
  if (Object.keys(part).some((keyword) => keyword in schema)) addPart(schema, part);
  else Object.assign(schema, part);
}

/** Converts `given` itself, even if it has a definition. */
export function convertInPlace(walk: Walk, given: Node, inherited = NONE, depth = 1): Node {
  if (depth > MAX_DEPTH) throw tooDeep();
  const ref = typeof given.$ref === "string" ? given.$ref : undefined;
  const node =
    ref === undefined || walk.source.refSiblings
      ? given
      : Object.fromEntries(BESIDE_REF.map((keyword) => [keyword, given[keyword]]));
  const schema = constraintsOf(node);
  let hidden = inherited;
  if (node.required !== undefined || node.dependentRequired !== undefined || holdsSchemas(node)) {
    walk.seen.add(given);
    hidden = [...inherited, ...readOnlyFields(walk.source, node)];
    addFields(walk, node, schema, hidden, depth);
    addSubschemas(walk, node, schema, hidden, depth);
    loosenChoice(schema);
  }
  if (ref !== undefined) addReference(walk, given, schema, hidden, depth);
  const dynamicRef = node.$dynamicRef ?? node.$recursiveRef;
  if (typeof dynamicRef === "string") addDynamicReference(walk, given, dynamicRef, schema);
  return isNullable(node) ? orNull(schema) : schema;
}

/** A document's schema as the JSON Schema of a request, without read-only fields or the `hidden` ones. */
export function convertSchema(walk: Walk, given: unknown, hidden = NONE, depth = 1, holder?: Node): Node {
  const node = withKinds(walk, given, holder);
  if (!isRecord(node)) return node === false ? { not: {} } : {};
  if (walk.seen.has(node) || (walk.isNamed(node) && !wouldShow(walk, node, hidden))) {
    return { $ref: walk.define(node) };
  }
  return convertInPlace(walk, node, hidden, depth);
}
