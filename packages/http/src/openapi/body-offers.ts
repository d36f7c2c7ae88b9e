import { typesOf } from "../import/constraints.js";
import { type Node, asBoolean, asRecord, asText } from "../import/loose-values.js";
import type { BodyFormat, Spelling } from "../import/operation.js";
import type { FindPreset } from "../import/presets.js";
import { COMBINATORS, type SchemaSource, fieldsOf, partsOf } from "../import/schema-source.js";
import { JSON_TYPE } from "../request/reply.js";
import {
  fileSchema,
  hasBytesField,
  hasFile,
  isBinary,
  isBytes,
  partTypes,
  withFileFields,
} from "./file-fields.js";
import { spellingOf } from "./parameters.js";

export type Kind = BodyFormat["kind"];

/** One of the media types that an operation takes. `kind` is missing if it needs a file, or cannot be sent. */
export interface Offer {
  readonly type: string;
  readonly media: Node;
  readonly kind: Kind | undefined;
  readonly presets: readonly string[];
}

const FORM = /^application\/x-www-form-urlencoded\s*(?:;|$)/i;
const MULTIPART = /^multipart\/form-data\s*(?:;|$)/i;
const MEDIA_TYPE = /^[\w.+*-]+\/[\w.+*-]+ *(?:;[ -~]*)?$/;
const ANY_TYPE = /^(?:\*|application)\/\*$/;
const BINARY_TYPE = /^(?:image|audio|video|font|multipart)\/|\/(?:octet-stream|pdf|g?zip|x-tar)\b|\*/i;
const TEXT_TYPE = /^text\/|[/+](?:xml|yaml)\b/i;

/** How a body with no file is sent, if it can be. */
function kindOf(source: SchemaSource, type: string, media: Node): Kind | undefined {
  const { schema } = media;
  if (JSON_TYPE.test(type)) return isBinary(source, schema) ? "text" : "json";
  const types = valueTypes(source, schema);
  if (FORM.test(type) || MULTIPART.test(type)) {
    if (types.length > 0 && !types.includes("object")) return undefined;
    if (FORM.test(type)) return "form";
    return types.length === 0 || hasFile(source, media) ? undefined : "multipart";
  }
  if (ANY_TYPE.test(type)) return types.length > 0 && !isBinary(source, schema) ? "json" : undefined;
  if (BINARY_TYPE.test(type) || types.includes("object") || types.includes("array")) return undefined;
  return TEXT_TYPE.test(type) || (types.length > 0 && !isBinary(source, schema)) ? "text" : undefined;
}

export function valueTypes(source: SchemaSource, schema: unknown): string[] {
  return partsOf(source, schema, COMBINATORS).flatMap((part) =>
    part.properties ? ["object"] : typesOf(part),
  );
}

/** How a body that only a file can fill is sent, if it can be. */
export function uploadKindOf(source: SchemaSource, { type, media: { schema } }: Offer): Kind | undefined {
  const types = valueTypes(source, schema);
  if (MULTIPART.test(type)) return types.includes("object") ? "multipart" : undefined;
  if (FORM.test(type) || /^multipart\//i.test(type) || !MEDIA_TYPE.test(type)) return undefined;
  // Makers call a stream an object, or a list of bytes. One with fields would have to be serialised.
  const hasFields = fieldsOf(source, schema, COMBINATORS).length > 0;
  const isStructured = types.includes("object") || types.includes("array");
  return hasFields || (isStructured && !BINARY_TYPE.test(type)) ? undefined : "raw";
}

/** Whether a body can hold nothing, as the forms that Stripe declares on a GET. */
export function isEmpty(source: SchemaSource, { type, media }: Offer): boolean {
  const parts = partsOf(source, media.schema, COMBINATORS);
  const rests = parts.map(({ additionalProperties: rest }) => asBoolean(rest) ?? rest);
  return (
    fieldsOf(source, media.schema, COMBINATORS).length === 0 &&
    (rests.includes(false) || (FORM.test(type) && rests.every((rest) => rest === undefined)))
  );
}

function spellingsOf({ encoding }: Node): Map<string, Spelling> {
  const spellings = new Map<string, Spelling>();
  for (const [name, given] of Object.entries(asRecord(encoding))) {
    const node = asRecord(given);
    if ((node.style ?? node.explode ?? node.allowReserved) !== undefined) {
      spellings.set(name, spellingOf(name, node, "query"));
    } else if (JSON_TYPE.test(asText(node.contentType) ?? "")) {
      spellings.set(name, { style: "json", explode: false });
    }
  }
  return spellings;
}

export function argumentSchema(source: SchemaSource, { type, media, kind }: Offer): unknown {
  const { schema } = media;
  if (kind === "raw") return fileSchema(source, { description: asRecord(schema).description }, false);
  if (kind === "multipart" && (hasFile(source, media) || hasBytesField(source, media))) {
    return withFileFields(source, media);
  }
  if (kind === "text" && isBinary(source, schema)) return { type: "string" };
  const isText = valueTypes(source, schema).every((each) => each === "string");
  if (isText && !JSON_TYPE.test(type) && isBytes(source, schema)) return fileSchema(source, schema, true);
  return schema ?? { type: kind === "text" ? "string" : kind === "json" ? undefined : "object" };
}

export function formatOf({ type, media, kind, presets }: Offer, fileTypes = [type]): BodyFormat {
  return {
    kind: kind as Kind,
    contentType: type.includes("*") ? "application/json" : type,
    fileTypes,
    partTypes: kind === "multipart" ? partTypes(media) : undefined,
    spellings: kind === "form" || kind === "multipart" ? spellingsOf(media) : undefined,
    presets,
  };
}

export function readOffers(source: SchemaSource, node: Node, findPreset: FindPreset): Offer[] {
  return Object.entries(asRecord(node.content)).map(([type, given]): Offer => {
    const media = asRecord(given);
    const fields = FORM.test(type) || MULTIPART.test(type) ? fieldsOf(source, media.schema, COMBINATORS) : [];
    const presets = [...new Set(fields.flatMap(([name]) => findPreset(name) ?? []))];
    return { type, media, kind: kindOf(source, type, media), presets };
  });
}
