import { MAX_DEPTH, getOwn, isRecord } from "@namepack/core/internal";
import { tooDeep } from "../import/check-definitions.js";
import { FILE_FORMAT, typesOf } from "../import/constraints.js";
import { type Node, asList, asRecord, asTexts } from "../import/loose-values.js";
import { Refusal } from "../import/operation.js";
import {
  COMBINATORS,
  type SchemaSource,
  brokenReference,
  fieldsOf,
  partsOf,
} from "../import/schema-source.js";
import { JSON_TYPE } from "../request/reply.js";

const FILE: Node = { type: "string", format: FILE_FORMAT };

/** A schema's own parts, and those of its items. */
function partsAndItems(source: SchemaSource, schema: unknown): Node[] {
  const parts = partsOf(source, schema, COMBINATORS);
  return [...parts, ...parts.flatMap(({ items }) => partsOf(source, items, COMBINATORS))];
}

function isBinaryPart({ type, format, contentMediaType, contentEncoding }: Node): boolean {
  return type === "file" || format === "binary" || (contentMediaType !== undefined && !contentEncoding);
}

export function isBinary(source: SchemaSource, schema: unknown): boolean {
  return partsAndItems(source, schema).some(isBinaryPart);
}

/** By the specification `byte` is base64 text, but some makers mark raw bytes so. */
export function isBytes(source: SchemaSource, schema: unknown): boolean {
  return partsAndItems(source, schema).some(({ format }) => format === "byte");
}

/** From OpenAPI 3.1 on, a part whose schema says nothing of its value is raw bytes. */
function isUntyped(source: SchemaSource, schema: unknown): boolean {
  return partsOf(source, asRecord(schema).items ?? schema, COMBINATORS).every(
    (part) => (part.type ?? part.properties ?? part.enum ?? part.const) === undefined,
  );
}

function isFileType(type: string | undefined): boolean {
  return type !== undefined && !JSON_TYPE.test(type) && !/^text\/plain/i.test(type);
}

/** The content type that a multipart form's `encoding` gives each field. */
export function partTypes({ encoding }: Node): Map<string, string> {
  const entries = Object.entries(asRecord(encoding));
  return new Map(
    entries.flatMap(([name, each]) => asTexts(asRecord(each).contentType).map((type) => [name, type])),
  );
}

/** A field is a file by its schema, or by a content type that is neither JSON nor plain text. */
export function hasFile(source: SchemaSource, media: Node): boolean {
  const { schema } = media;
  const extras = partsOf(source, schema, COMBINATORS).map((part) => part.additionalProperties);
  const fields = fieldsOf(source, schema, COMBINATORS).map(([, field]) => field);
  return (
    [schema, ...fields, ...extras].some((each) => isBinary(source, each)) ||
    (source.untypedIsBinary === true && fields.some((field) => isUntyped(source, field))) ||
    [...partTypes(media).values()].some(isFileType)
  );
}

export function hasBytesField(source: SchemaSource, { schema }: Node): boolean {
  return fieldsOf(source, schema, COMBINATORS).some(([, field]) => isBytes(source, field));
}

/** A file argument in place of `schema`, or with `orText` one that takes text as well. A list stays a list. */
export function fileSchema(source: SchemaSource, schema: unknown, orText: boolean): Node {
  const parts = partsOf(source, schema, COMBINATORS);
  const first = (keyword: string) => parts.find((part) => part[keyword] !== undefined)?.[keyword];
  const file = orText ? { anyOf: [FILE, { type: "string" }] } : FILE;
  const notes = Object.fromEntries(
    ["description", "readOnly", "required", "nullable"].map((key) => [key, first(key)]),
  );
  if (first("items") === undefined) return { ...file, ...notes };
  return { type: "array", items: file, minItems: first("minItems"), maxItems: first("maxItems"), ...notes };
}

/**
 * A multipart form's schema with file arguments for its file fields. It is a copy, since a JSON body may share
 * the original. A `byte` field also takes the base64 text that it may be, unless its content type says otherwise.
 * With `keepsText`, as where the body may also go as JSON, so does every field that is not plainly binary.
 */
export function withFileFields(source: SchemaSource, media: Node, keepsText = false): Node {
  const types = partTypes(media);

  function field(schema: unknown, name = "", type?: string): unknown {
    const parts = partsAndItems(source, schema);
    const orText = keepsText && !parts.some((part) => part.type === "file" || part.format === "binary");
    if (isBinary(source, schema)) {
      // Such as a file or the id of one that was sent before.
      const takesText = parts.some(
        (part) =>
          part.type === "string" &&
          !isBinaryPart(part) &&
          Object.keys(part).every((key) => !COMBINATORS.includes(key)),
      );
      return fileSchema(source, schema, takesText || orText);
    }
    if (isBytes(source, schema)) return fileSchema(source, schema, orText || !isFileType(type));
    if (isUntyped(source, schema) && name && (source.untypedIsBinary || isFileType(type))) {
      return type && !isFileType(type) ? schema : fileSchema(source, schema, orText);
    }
    if (!isFileType(type)) return schema;
    if (parts.some((part) => part.properties !== undefined || typesOf(part).includes("object"))) {
      if (/json/i.test(type ?? "")) return schema;
      throw new Refusal(
        `its form has an object to be sent as ${JSON.stringify(type)}, and only JSON can be made`,
      );
    }
    return fileSchema(source, schema, orText);
  }

  const copies = new Map<Node, Node>();
  function copy(node: unknown, depth: number): unknown {
    if (!isRecord(node)) return node;
    if (depth > MAX_DEPTH) throw tooDeep();
    let result = copies.get(node);
    if (result) return result;
    const { $ref: ref, properties, additionalProperties: rest } = node;
    result = { ...node, $ref: undefined };
    for (const keyword of COMBINATORS) {
      if (node[keyword]) result[keyword] = asList(node[keyword]).map((part) => copy(part, depth + 1));
    }
    if (isRecord(properties)) {
      const names = Object.keys(properties);
      result.properties = Object.fromEntries(
        names.map((name) => [name, field(getOwn(properties, name), name, types.get(name))]),
      );
    }
    if (isRecord(rest)) result.additionalProperties = field(rest);
    if (typeof ref === "string") {
      const target = source.resolve(ref, node);
      if (target === undefined) throw brokenReference(ref);
      const inner = asRecord(copy(target, depth + 1));
      const hasSiblings =
        source.refSiblings && Object.keys(node).some((key) => key !== "$ref" && key !== "description");
      result = hasSiblings
        ? { ...result, allOf: [...asList(result.allOf), inner] }
        : { ...inner, description: node.description ?? inner.description };
    }
    copies.set(node, result);
    return result;
  }
  return asRecord(copy(media.schema, 1));
}
