import { clip, quote } from "../errors/quote.js";
import { MAX_DEPTH, MAX_SCHEMA_BYTES } from "../limits.js";
import { type Definitions, type Scope, definitionsOf } from "./definitions.js";
import { type FileSpelling, spellsFile } from "./file-arguments.js";
import { type Schema, allowsType, isRecord, setOwn } from "./json-schema.js";
import { KEYWORDS, type KeywordKind, TYPES } from "./keywords.js";
import { measure } from "./measure.js";
import { bareReference, modernise } from "./modernise.js";
import { runnablePattern } from "./pattern.js";
import { isPortableKey } from "./property-keys.js";
import { endlessReferences, resourceId } from "./references.js";
import { isStandard } from "./standard-schema.js";

export interface SchemaFault {
  readonly code: "invalid_schema" | "limit_exceeded";
  readonly problem: string;
}

export interface Normalised {
  readonly schema: Schema;
  readonly faults: readonly SchemaFault[];
  /** Whether some property's key is one that a provider would refuse. */
  readonly hasUnportableKeys: boolean;
  readonly hasFiles: boolean;
}

/** One pass over a document. */
interface Walk {
  readonly document: Record<string, unknown>;
  readonly validates: boolean;
  readonly files: FileSpelling | undefined;
  /** Up to draft 7, the keywords beside a `$ref` mean nothing. */
  readonly refStandsAlone: boolean;
  readonly faults: SchemaFault[];
  readonly path: (string | number)[];
  hasUnportableKeys: boolean;
  hasFiles: boolean;
  definitions?: Definitions;
  scope?: Scope | undefined;
}

const TOO_DEEP: SchemaFault = {
  code: "limit_exceeded",
  problem: `its schema is more than ${MAX_DEPTH} levels deep, or contains itself. Use $ref for recursion`,
};
const TOO_LARGE: SchemaFault = {
  code: "limit_exceeded",
  problem: `its schema is larger than ${MAX_SCHEMA_BYTES / 1e6} MB. Split the tool, or share parts through $defs`,
};
/** A level of schema is two of JSON (`properties`, then the key), and its values may nest a little. */
const MAX_JSON_DEPTH = 2 * MAX_DEPTH + 16;

function refuse(walk: Walk, problem: string): undefined {
  const place = clip(["#", ...walk.path].join("/"), 200);
  walk.faults.push({ code: "invalid_schema", problem: `in its schema, ${place} ${problem}` });
  return undefined;
}

function definitions(walk: Walk): Definitions {
  return (walk.definitions ??= definitionsOf(walk.document, walk.refStandsAlone));
}

/** `holder` is given for a dynamic reference, and is the schema that has it. */
function reference(walk: Walk, ref: unknown, base: object, holder?: Record<string, unknown>) {
  if (typeof ref !== "string") return refuse(walk, "must be a string");
  const { find, recursionRootOf, inScope, define } = definitions(walk);
  const first = holder?.$recursiveRef === ref && ref === "#" ? recursionRootOf(holder) : find(ref, base);
  if (!first) {
    const reason = ref.startsWith("#") ? "is not there" : "is in another document, and nothing is fetched";
    return refuse(walk, `refers to ${quote(ref)}, which ${reason}. Define it in $defs`);
  }
  const referent = holder ? inScope(walk.scope, first, ref.slice(ref.indexOf("#") + 1)) : first;
  return define(referent, ref, walk.scope);
}

function addDynamicReference(walk: Walk, holder: Record<string, unknown>, base: object, schema: Schema) {
  for (const keyword of ["$dynamicRef", "$recursiveRef"]) {
    if ((holder[keyword] ?? undefined) === undefined) continue;
    walk.path.push(keyword);
    const $ref = reference(walk, holder[keyword], base, holder);
    walk.path.pop();
    if ($ref === undefined) continue;
    if (schema.$ref === undefined) schema.$ref = $ref;
    else schema.allOf = [...(schema.allOf ?? []), { $ref }];
  }
}

function pattern(walk: Walk, value: unknown): string | undefined {
  const usable = typeof value === "string" ? runnablePattern(value) : undefined;
  if (usable !== undefined || !walk.validates) return usable;
  return refuse(
    walk,
    `holds ${quote(value)}, which is not a JavaScript regular expression. Fix or remove it`,
  );
}

function child(walk: Walk, step: string | number, node: unknown, base: object, depth: number): Schema {
  walk.path.push(step);
  const schema = subschema(walk, node, base, depth + 1);
  walk.path.pop();
  return schema;
}

function isNameList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

function schemaMap(walk: Walk, keyword: string, map: Record<string, unknown>, base: object, depth: number) {
  const copy: Record<string, Schema> = {};
  for (const key of Object.keys(map)) {
    const kept = keyword === "patternProperties" ? pattern(walk, key) : key;
    if (keyword === "properties" && !isPortableKey(key)) walk.hasUnportableKeys = true;
    if (kept !== undefined && map[key] !== undefined)
      setOwn(copy, kept, child(walk, key, map[key], base, depth));
  }
  return copy;
}

function keywordValue(
  walk: Walk,
  keyword: string,
  kind: KeywordKind,
  value: unknown,
  base: object,
  depth: number,
) {
  switch (kind) {
    case "note":
      return typeof value === "string" && value.trim() !== "" ? value : undefined;
    case "value":
      if (keyword === "examples" && !Array.isArray(value)) return undefined;
      return typeof value === "object" ? structuredClone(value) : value;
    case "type":
      if (TYPES.has(value)) return value;
      if (isNameList(value) && value.length > 0 && value.every((type) => TYPES.has(type)))
        return [...new Set(value)];
      return refuse(walk, `holds ${quote(value)}. Use one of ${[...TYPES].join(", ")}`);
    case "schema map":
      return isRecord(value)
        ? schemaMap(walk, keyword, value, base, depth)
        : refuse(walk, "must be an object");
    case "names":
      if (!isNameList(value)) return refuse(walk, "must be a list of property names, beside `properties`");
      if (!value.every(isPortableKey)) walk.hasUnportableKeys = true;
      return value.length > 1 ? [...new Set(value)] : [...value];
    case "schema or boolean":
      return typeof value === "boolean" ? value : subschema(walk, value, base, depth + 1);
    case "schema":
      return subschema(walk, value, base, depth + 1);
    case "schema list":
      if (Array.isArray(value) && value.length > 0)
        return value.map((part, at) => child(walk, at, part, base, depth));
      return keyword === "prefixItems" && Array.isArray(value)
        ? undefined
        : refuse(walk, "must list some schemas");
    case "name list map":
      if (isRecord(value) && Object.values(value).every(isNameList)) return structuredClone(value);
      return refuse(walk, "must map each property to a list of property names");
    case "number":
    case "boolean":
      return typeof value === kind ? value : refuse(walk, `must be a ${kind}`);
    case "list":
      if (!Array.isArray(value)) return refuse(walk, "must list some values");
      return value.some((item) => typeof item === "object") ? structuredClone(value) : [...value];
    case "pattern":
      return pattern(walk, value);
    case "reference":
      return reference(walk, value, base);
  }
}

function subschema(walk: Walk, original: unknown, outerBase: object, depth: number): Schema {
  if (typeof original === "boolean") return original ? {} : { not: {} };
  if (!isRecord(original)) return refuse(walk, `is ${quote(original)}, and must be a schema object`) ?? {};
  if (isStandard(original as unknown)) {
    return refuse(walk, "is a zod or other Standard Schema. Write the whole input with it, or as JSON") ?? {};
  }
  if (depth > MAX_DEPTH + 1) {
    if (!walk.faults.includes(TOO_DEEP)) walk.faults.push(TOO_DEEP);
    return {};
  }
  const base = resourceId(original, walk.refStandsAlone) === undefined ? outerBase : original;
  const node =
    walk.refStandsAlone && typeof original.$ref === "string" ? bareReference(original) : modernise(original);
  const outerScope = walk.scope;
  if (base !== outerBase) walk.scope = definitions(walk).enter(outerScope, base);
  const schema: Schema = {};
  for (const keyword of Object.keys(node)) {
    const kind = KEYWORDS.get(keyword);
    const value = node[keyword];
    // Servers written in Go and Python send `null` for a keyword that they do not use.
    if (kind === undefined || value === undefined || (value === null && kind !== "value")) continue;
    walk.path.push(keyword);
    const kept = keywordValue(walk, keyword, kind, value, base, depth);
    walk.path.pop();
    if (kept !== undefined) schema[keyword] = kept;
  }
  if (node.$dynamicRef ?? node.$recursiveRef) addDynamicReference(walk, original, base, schema);
  walk.scope = outerScope;
  if (schema.enum?.length === 0) return { not: {} };
  if (schema.format !== undefined && spellsFile(schema, walk.files)) schema.isFile = walk.hasFiles = true;
  return schema;
}

function gatherDefinitions(walk: Walk, root: Schema, { list, isTooLarge }: Definitions): void {
  // The iterator also meets the definitions that are added on the way.
  for (const { name, ref, node, base, scope } of list) {
    if (isTooLarge()) return void walk.faults.push(TOO_LARGE);
    walk.scope = scope;
    walk.path.splice(0, Infinity, ref.replace(/^#\/?/, ""));
    (root.$defs ??= {})[name] = subschema(walk, node, base, 1);
  }
  const endless = endlessReferences(root);
  if (endless === "too deep") walk.faults.push(TOO_DEEP);
  if (endless === "loop") {
    const problem =
      "its schema has references that lead back to themselves. Recurse through a property or an item";
    walk.faults.push({ code: "invalid_schema", problem });
  }
}

/**
 * Checks a tool's JSON Schema and copies it in one spelling, with the same meaning.
 * Unless it `validates` input itself, a pattern that cannot be used is dropped rather than refused.
 */
export function normalise(
  given: Record<string, unknown>,
  validates: boolean,
  files: FileSpelling | undefined,
): Normalised {
  const size = measure(given, { depth: MAX_JSON_DEPTH, bytes: MAX_SCHEMA_BYTES });
  if (size === "too deep" || size === "too large") {
    return {
      schema: {},
      faults: [size === "too deep" ? TOO_DEEP : TOO_LARGE],
      hasUnportableKeys: false,
      hasFiles: false,
    };
  }
  const walk: Walk = {
    document: given,
    validates,
    files,
    refStandsAlone: typeof given.$schema === "string" && /\/draft-0[3-7]\//.test(given.$schema),
    faults: [],
    path: [],
    hasUnportableKeys: false,
    hasFiles: false,
  };
  const schema = subschema(walk, given, given, 1);
  if (!allowsType(schema, "object")) {
    refuse(
      walk,
      `has the type ${String(schema.type)}. A tool takes an object: make this one of its properties`,
    );
  }
  if (walk.definitions) gatherDefinitions(walk, schema, walk.definitions);
  return { schema, faults: walk.faults, hasUnportableKeys: walk.hasUnportableKeys, hasFiles: walk.hasFiles };
}
