import { unicodePattern } from "@namepack/core/internal";
import { type Node, asBoolean, asList, asNumber, asText, asType } from "./loose-values.js";

/** The `format` of a file argument before conversion. It is no string, so no document can claim it. */
export const FILE_FORMAT = Symbol("file");

const TYPES = new Set("object array string number integer boolean null".split(" "));
const NUMBERS = new Set(
  `minimum maximum multipleOf minLength maxLength minItems maxItems minContains maxContains
   minProperties maxProperties`.split(/\s+/),
);
/**
 * Formats that no validator asserts. The others are told to the model in words, since documents use them
 * loosely: a `date-time` with no offset, a `uri` that is empty, a `uuid` with no hyphens.
 */
const UNCHECKED_FORMAT = /^(?:u?int(?:32|64)|float|double|byte|password)$/;
const VALUE_KEYWORDS = ["enum", "const", "default", "example", "examples"];
const MAX_EXAMPLE_LENGTH = 200;

/** The types that a schema names. None, if one of them is a type that JSON Schema lacks. */
export function typesOf({ type, format, "x-kubernetes-int-or-string": isEither }: Node): string[] {
  if (type === undefined) return [];
  const names = (Array.isArray(type) ? type : [type]).map((name) =>
    name === null ? "null" : (asText(name)?.toLowerCase() ?? ""),
  );
  if (!names.every((name) => TYPES.has(name))) return [];
  // Kubernetes calls a port a string, though 8080 is its number and "8080" its name.
  return format === "int-or-string" || isEither === true
    ? [...new Set(["integer", "string", ...names])]
    : names;
}

export function isNullable(node: Node): boolean {
  return asBoolean(node.nullable ?? node["x-nullable"]) === true;
}

/** Whether JavaScript reads a pattern as its author meant it. `/^a$/i` compiles, and matches nothing. */
export function isUsablePattern(pattern: string): boolean {
  return !/^\/.*\/[a-z]*$/s.test(pattern) && unicodePattern(pattern) !== undefined;
}

function addValues(node: Node, schema: Node, types: readonly string[]): void {
  if (VALUE_KEYWORDS.every((keyword) => node[keyword] === undefined)) return;
  const members: unknown[] = asList(node.enum).flatMap((member) => {
    const value = asType(member, types);
    return value === undefined ? [] : [value];
  });
  if (members.some((member) => member !== null) || (members.length > 0 && asList(node.enum).length === 1)) {
    schema.enum = members;
  }
  const allowed = (given: unknown) => {
    const value = given === undefined ? undefined : asType(given, types);
    return !schema.enum || typeof value === "object" || members.includes(value) ? value : undefined;
  };
  const [constant, fallback] = [allowed(node.const), allowed(node.default)];
  if (constant !== undefined) schema.const = constant;
  if (fallback !== undefined) schema.default = fallback;
  const example = schema.enum ? undefined : allowed(node.example ?? asList(node.examples)[0]);
  if (typeof example === "number" || (typeof example === "string" && example.length <= MAX_EXAMPLE_LENGTH)) {
    schema.examples = [example];
  }
}

/** The keywords of a schema that hold no other schema, fixed where the meaning is plain and else left out. */
export function constraintsOf(node: Node): Node {
  const schema: Node = {};
  const types = typesOf(node);
  if (types.length > 0) schema.type = types.length === 1 ? types[0] : types;
  let description = asText(node.description);
  const note = (text: string) => (description = description ? `${description.trimEnd()} ${text}` : text);

  for (const keyword of Object.keys(node)) {
    const value = node[keyword];
    let kept: unknown;
    if (NUMBERS.has(keyword)) kept = asNumber(value);
    else if (keyword === "exclusiveMinimum" || keyword === "exclusiveMaximum") {
      kept = asBoolean(value) ?? asNumber(value);
    } else if (keyword === "uniqueItems" || keyword === "deprecated") kept = asBoolean(value) || undefined;
    else if (value === FILE_FORMAT) kept = "file";
    else if (typeof value !== "string" || value === "") continue;
    else if (keyword === "format") {
      if (UNCHECKED_FORMAT.test(value)) kept = value;
      else note(`(format: ${value})`);
    } else if (keyword === "pattern") {
      if (isUsablePattern(value)) kept = value;
      else note(`(pattern: ${value})`);
    } else if (/^(?:title|content(?:Encoding|MediaType))$/.test(keyword)) {
      kept = value;
    }
    if (kept !== undefined && !(keyword === "multipleOf" && (kept as number) <= 0)) schema[keyword] = kept;
  }
  if (description) schema.description = description;
  addValues(node, schema, types.length > 0 && isNullable(node) ? [...types, "null"] : types);
  return schema;
}
