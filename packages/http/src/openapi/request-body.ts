import { listOf, quote } from "@namepack/core/internal";
import { typesOf } from "../import/constraints.js";
import { type Node, asBoolean, asList, asRecord, asText, described } from "../import/loose-values.js";
import { type Body, Refusal, type Spelling } from "../import/operation.js";
import type { FindPreset } from "../import/presets.js";
import { COMBINATORS, type SchemaSource, fieldsOf, partsOf } from "../import/schema-source.js";
import { JSON_TYPE } from "../request/reply.js";
import { spellingOf } from "./parameters.js";

type Kind = Body["kind"];

/** One of the media types that an operation takes. `kind` is missing if it cannot be sent. */
interface Offer {
  readonly type: string;
  readonly media: Node;
  readonly kind: Kind | undefined;
  readonly presets: readonly string[];
}

const FORM = /^application\/x-www-form-urlencoded\s*(?:;|$)/i;
const MULTIPART = /^multipart\/form-data\s*(?:;|$)/i;
const ANY_TYPE = /^(?:\*|application)\/\*$/;
const BINARY_TYPE = /^(?:image|audio|video|font|multipart)\/|\/(?:octet-stream|pdf|g?zip|x-tar)\b|\*/i;
const TEXT_TYPE = /^text\/|[/+](?:xml|yaml)\b/i;
/** Of several types, the first kind in this order is sent. Released arguments depend on this. */
const KINDS: readonly Kind[] = ["json", "form", "multipart", "text"];

function isFile(source: SchemaSource, schema: unknown): boolean {
  const parts = partsOf(source, schema, COMBINATORS);
  return [...parts, ...parts.flatMap(({ items }) => partsOf(source, items, COMBINATORS))].some(
    ({ type, format, contentMediaType, contentEncoding }) =>
      type === "file" || format === "binary" || (contentMediaType !== undefined && !contentEncoding),
  );
}

/** From OpenAPI 3.1 on, a part whose schema says nothing of its value is raw bytes. */
function isUntyped(source: SchemaSource, schema: unknown): boolean {
  return partsOf(source, asRecord(schema).items ?? schema, COMBINATORS).every(
    (part) => (part.type ?? part.properties ?? part.enum ?? part.const) === undefined,
  );
}

/** A field is a file by its schema, or by a content type that is neither JSON nor plain text. */
function hasFile(source: SchemaSource, { schema, encoding }: Node): boolean {
  const extras = partsOf(source, schema, COMBINATORS).map((part) => part.additionalProperties);
  const fields = fieldsOf(source, schema, COMBINATORS).map(([, field]) => field);
  const types = Object.values(asRecord(encoding)).flatMap((each) => asText(asRecord(each).contentType) ?? []);
  return (
    [schema, ...fields, ...extras].some((each) => isFile(source, each)) ||
    (source.refSiblings && fields.some((field) => isUntyped(source, field))) ||
    types.some((type) => !JSON_TYPE.test(type) && !/^text\/plain/i.test(type))
  );
}

function kindOf(source: SchemaSource, type: string, media: Node): Kind | undefined {
  const { schema } = media;
  if (JSON_TYPE.test(type)) return isFile(source, schema) ? "text" : "json";
  const parts = partsOf(source, schema, COMBINATORS);
  const types = parts.flatMap((part) => (part.properties ? ["object"] : typesOf(part)));
  if (FORM.test(type) || MULTIPART.test(type)) {
    if (types.length > 0 && !types.includes("object")) return undefined;
    if (FORM.test(type)) return "form";
    return types.length === 0 || hasFile(source, media) ? undefined : "multipart";
  }
  if (ANY_TYPE.test(type)) return types.length > 0 && !isFile(source, schema) ? "json" : undefined;
  if (BINARY_TYPE.test(type) || types.includes("object") || types.includes("array")) return undefined;
  return TEXT_TYPE.test(type) || (types.length > 0 && !isFile(source, schema)) ? "text" : undefined;
}

/** Whether a body can hold nothing, as the forms that Stripe declares on a GET. */
function isEmpty(source: SchemaSource, { type, media }: Offer): boolean {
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

function preference({ kind, type, presets }: Offer): number {
  // Only a form has fields that presets fill, so another type would show them to the model.
  if (presets.length > 0) return -1;
  return KINDS.indexOf(kind as Kind) + (/^application\/json\b(?!-)/i.test(type) ? 0 : 0.5);
}

/** The body that an operation takes, in the media type that will be sent. */
export function readBody(
  source: SchemaSource,
  node: Node,
  method: string,
  findPreset: FindPreset,
): Body | undefined {
  const offers = Object.entries(asRecord(node.content)).map(([type, given]): Offer => {
    const media = asRecord(given);
    const fields = FORM.test(type) || MULTIPART.test(type) ? fieldsOf(source, media.schema, COMBINATORS) : [];
    const presets = [...new Set(fields.flatMap(([name]) => findPreset(name) ?? []))];
    return { type, media, kind: kindOf(source, type, media), presets };
  });
  const bodiless = method === "GET" || method === "HEAD";
  if (offers.every((offer) => bodiless && isEmpty(source, offer))) return undefined;

  const [offer] = offers.filter(({ kind }) => kind).sort((a, b) => preference(a) - preference(b));
  if (!offer?.kind) {
    const types = offers.slice(0, 3).map(({ type }) => quote(type));
    throw new Refusal(
      `its body is ${listOf(types, "or")}, and only JSON, text and forms without files can be sent`,
    );
  }
  const { type, media, kind, presets } = offer;
  const onlyPresets =
    presets.length > 0 &&
    partsOf(source, media.schema, COMBINATORS).every(({ required }) =>
      asList(required).every((name) => presets.includes(name as string)),
    );
  const fallback = { type: kind === "text" ? "string" : kind === "json" ? undefined : "object" };
  const schema = kind === "text" && isFile(source, media.schema) ? fallback : (media.schema ?? fallback);
  return {
    kind,
    contentType: type.includes("*") ? "application/json" : type,
    spellings: kind === "form" || kind === "multipart" ? spellingsOf(media) : undefined,
    presets,
    required: asBoolean(node.required) === true && !onlyPresets,
    schema: described(schema, node.description),
  };
}
