import { type Schema, isRecord } from "./json-schema.js";
import { TYPES } from "./keywords.js";
import { isPortableKey } from "./property-keys.js";

/** Far inside the limits, so that a plain schema needs no measuring. */
const MAX_LEVELS = 12;
const MAX_CHARACTERS = 200_000;
const CHARACTERS_PER_PART = 100;
const RESPELLED_FORMATS = new Set(["file", "int-or-string"]);

interface Budget {
  characters: number;
}

function isText(value: unknown, budget: Budget): value is string {
  return typeof value === "string" && (budget.characters -= value.length + 3) > 0;
}

function isShortTextSet(value: unknown, budget: Budget): value is string[] {
  if (!Array.isArray(value) || value.length > 32) return false;
  for (let at = 0; at < value.length; at++) {
    if (!isText(value[at], budget) || value.indexOf(value[at]) < at) return false;
  }
  return true;
}

function copyProperties(given: unknown, level: number, budget: Budget): Schema["properties"] {
  if (!isRecord(given)) return undefined;
  const properties = { ...given } as Record<string, Schema>;
  for (const key in properties) {
    const property = isPortableKey(key) && copyPart(properties[key], level + 1, budget);
    if (!property) return undefined;
    properties[key] = property;
  }
  return properties;
}

/** The value to keep under a keyword, or `undefined` if it makes the schema other than plain. */
function copyValue(node: Schema, keyword: string, level: number, budget: Budget): unknown {
  const value = node[keyword];
  switch (keyword) {
    case "type":
      return TYPES.has(value) && (value !== "array" || node.items) ? value : undefined;
    case "description":
    case "title":
      return isText(value, budget) && value.trim() !== "" ? value : undefined;
    case "format":
      return isText(value, budget) && value.trim() !== "" && !RESPELLED_FORMATS.has(value)
        ? value
        : undefined;
    case "properties":
      return copyProperties(value, level, budget);
    case "items":
      return copyPart(value, level + 1, budget);
    case "required": {
      const needed = (key: string) => isPortableKey(key) && node.properties?.[key]?.default === undefined;
      return isShortTextSet(value, budget) && value.every(needed) ? value.slice() : undefined;
    }
    case "enum":
      return isShortTextSet(value, budget) && value.length > 0 ? value.slice() : undefined;
    case "default":
      return typeof value === "boolean" || Number.isFinite(value) || isText(value, budget)
        ? value
        : undefined;
    case "additionalProperties":
      return typeof value === "boolean" ? value : undefined;
    case "minimum":
    case "maximum":
    case "minLength":
    case "maxLength":
    case "minItems":
    case "maxItems":
      return typeof value === "number" && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
    default:
      return undefined;
  }
}

function copyPart(given: unknown, level: number, budget: Budget): Schema | undefined {
  if (!isRecord(given) || level > MAX_LEVELS || (budget.characters -= CHARACTERS_PER_PART) < 0)
    return undefined;
  const schema: Schema = { ...given };
  for (const keyword in schema) {
    const value = copyValue(schema, keyword, level, budget);
    if (value === undefined) return undefined;
    if (typeof value === "object") schema[keyword] = value;
  }
  return schema;
}

/**
 * A copy of a schema that is sound and portable as it stands, as most are; otherwise `undefined`.
 * This is a short cut: `normalise` and `portableSchema` would give the same, in four passes.
 */
export function copyPlainSchema(given: Record<string, unknown>): Schema | undefined {
  if (given.type !== "object" || !given.properties || "enum" in given) return undefined;
  const budget = { characters: MAX_CHARACTERS };
  if (!("$schema" in given)) return copyPart(given, 1, budget);
  const { $schema: _draft, ...root } = given;
  return copyPart(root, 1, budget);
}
