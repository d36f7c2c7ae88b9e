import { isRecord, quote } from "@namepack/core/internal";
import { type Node, asBoolean, asList, asRecord } from "./loose-values.js";
import { Refusal } from "./operation.js";

/** Where a document keeps its schemas. */
export interface SchemaSource {
  /** What a `$ref` in the schema `from` points at, or `undefined`. Nothing is fetched. */
  readonly resolve: (ref: string, from?: Node) => unknown;
  /** Every schema that the `$dynamicRef` or `$recursiveRef` of `from` may lead to. */
  readonly resolveDynamic?: (ref: string, from: Node) => unknown[];
  /** Whether `resolve` found this schema through an embedded `$id`. */
  readonly isEmbedded?: (node: Node) => boolean;
  /** The schemas that have names. In a dereferenced document they are met by identity. */
  readonly named: Node;
  /** Whether constraints beside a `$ref` apply, as they do from OpenAPI 3.1 on. */
  readonly refSiblings: boolean;
  /** Whether a multipart field with no type is raw bytes, as it is from OpenAPI 3.1 on. */
  readonly untypedIsBinary?: boolean;
}

export function brokenReference(ref: string): Refusal {
  const reason = /^[^#]*[./]/.test(ref)
    ? "is in another document. Nothing is fetched, so bundle the document first"
    : "is not in the document. Add it";
  return new Refusal(`it refers to ${quote(ref)}, which ${reason}`, "invalid_schema");
}

/** A schema and those that it takes in through `$ref` and the given keywords, each once. */
export function partsOf(source: SchemaSource, schema: unknown, keywords: readonly string[]): Node[] {
  if (!isRecord(schema)) return [];
  if (schema.$ref === undefined && keywords.every((keyword) => !schema[keyword])) return [schema];
  const parts = new Set([schema]);
  for (const part of parts) {
    const target = typeof part.$ref === "string" ? source.resolve(part.$ref, part) : undefined;
    for (const next of [target, ...keywords.flatMap((keyword) => asList(part[keyword]))]) {
      if (isRecord(next)) parts.add(next);
    }
  }
  return [...parts];
}

export const ALL_OF: readonly string[] = ["allOf"];
export const COMBINATORS: readonly string[] = ["allOf", "anyOf", "oneOf"];

/** The fields that an object has, or with `COMBINATORS` may have. */
export function fieldsOf(
  source: SchemaSource,
  schema: unknown,
  keywords: readonly string[],
): [name: string, schema: unknown][] {
  return partsOf(source, schema, keywords).flatMap((part) => Object.entries(asRecord(part.properties)));
}

/** The fields that only the server sets. */
export function readOnlyFields(source: SchemaSource, schema: unknown): string[] {
  return fieldsOf(source, schema, ALL_OF)
    .filter(([, field]) => partsOf(source, field, ALL_OF).some((part) => asBoolean(part.readOnly)))
    .map(([name]) => name);
}
