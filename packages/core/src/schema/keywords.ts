import { type Schema, isRecord } from "./json-schema.js";

/** What each keyword that we keep must hold. Any other keyword is dropped. */
export type KeywordKind =
  | "schema"
  | "schema or boolean"
  | "schema list"
  | "schema map"
  | "name list map"
  | "number"
  | "boolean"
  | "list"
  | "names"
  | "type"
  | "pattern"
  | "reference"
  | "value"
  | "note";

const KEYWORDS_BY_KIND: Record<KeywordKind, string> = {
  schema: "not if then else contains propertyNames",
  "schema or boolean": "items additionalProperties unevaluatedProperties unevaluatedItems",
  "schema list": "allOf anyOf oneOf prefixItems",
  "schema map": "properties patternProperties dependentSchemas",
  "name list map": "dependentRequired",
  number:
    "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength " +
    "minItems maxItems minContains maxContains minProperties maxProperties",
  boolean: "uniqueItems",
  list: "enum",
  names: "required",
  type: "type",
  pattern: "pattern",
  reference: "$ref",
  value: "const default examples deprecated",
  note: "title description format contentEncoding contentMediaType",
};

export const KEYWORDS: ReadonlyMap<string, KeywordKind> = new Map(
  Object.entries(KEYWORDS_BY_KIND).flatMap(([kind, keywords]) =>
    keywords.split(" ").map((keyword) => [keyword, kind as KeywordKind]),
  ),
);

export const TYPES: ReadonlySet<unknown> = new Set(
  "object array string number integer boolean null".split(" "),
);

/** A normalised schema and every schema inside it. */
export function allParts(root: Schema): Schema[] {
  const parts = [root];
  for (const part of parts) {
    for (const [keyword, value] of Object.entries(part)) {
      const kind = keyword === "$defs" ? "schema map" : KEYWORDS.get(keyword);
      if (!kind?.startsWith("schema")) continue;
      const inner =
        kind === "schema map" || kind === "schema list" ? Object.values(value as object) : [value];
      for (const each of inner) if (isRecord(each)) parts.push(each);
    }
  }
  return parts;
}
