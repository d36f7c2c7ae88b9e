import { isDeepStrictEqual } from "node:util";
import { listOf, quote } from "@namepack/core/internal";
import { type Node, asBoolean, asList, described } from "../import/loose-values.js";
import { type Body, type BodyFormat, Refusal } from "../import/operation.js";
import type { FindPreset } from "../import/presets.js";
import { COMBINATORS, type SchemaSource, fieldsOf, partsOf } from "../import/schema-source.js";
import {
  type Kind,
  type Offer,
  argumentSchema,
  formatOf,
  isEmpty,
  readOffers,
  uploadKindOf,
  valueTypes,
} from "./body-offers.js";
import { fileSchema, hasBytesField, hasFile, withFileFields } from "./file-fields.js";

/** What is sent, and the schema of the argument that fills it. */
interface Choice {
  readonly format: BodyFormat;
  readonly schema: unknown;
}

const JSON_PATCH = /^application\/json-patch\+json\b/i;
const MERGE_PATCH = /^application\/merge-patch\+json\b/i;
/** Of several types, the first kind in this order is sent. Released arguments depend on this. */
const KINDS: readonly Kind[] = ["json", "form", "multipart", "text"];

function preference({ kind, type, presets }: Offer): number {
  // Only a form has fields that presets fill, so another type would show them to the model.
  if (presets.length > 0) return -1;
  return KINDS.indexOf(kind as Kind) + (/^application\/json\b(?!-)/i.test(type) ? 0 : 0.5);
}

function shareSchema(one: Offer, other: Offer): boolean {
  return isDeepStrictEqual(one.media.schema, other.media.schema);
}

/** A JSON Patch is a list, so an object goes as a merge patch. Kubernetes gives both the schema of an object. */
function patchChoice(source: SchemaSource, plain: Offer, offers: readonly Offer[]): Choice | undefined {
  const takes = ({ media }: Offer, type: string) => {
    const types = valueTypes(source, media.schema);
    return types.length === 0 || types.includes(type);
  };
  const patch = offers.find(({ type }) => JSON_PATCH.test(type));
  const others = offers.filter((offer) => offer !== patch && offer.kind === "json" && takes(offer, "object"));
  const merge = others.find(({ type }) => MERGE_PATCH.test(type)) ?? others[0];
  if (!patch || !merge) return undefined;
  if (plain !== patch && !(plain === merge && MERGE_PATCH.test(merge.type) && shareSchema(patch, merge))) {
    return undefined;
  }
  const schema = argumentSchema(source, merge);
  if (!takes(patch, "array")) return { format: formatOf(merge), schema };
  return {
    format: { ...formatOf(merge), forLists: formatOf(patch) },
    schema: shareSchema(patch, merge) ? schema : { anyOf: [schema, patch.media.schema ?? { type: "array" }] },
  };
}

/** A body that needs no file may still be offered as an upload, which is then sent if the value has a file. */
function uploadChoice(source: SchemaSource, plain: Offer, uploads: readonly Offer[]): Choice | undefined {
  const format = formatOf(plain);
  const schema = argumentSchema(source, plain);
  if (plain.kind === "text") {
    const raw = uploads.filter(({ kind }) => kind === "raw");
    if (!raw[0]) return undefined;
    const forFiles = formatOf(
      raw[0],
      raw.map(({ type }) => type),
    );
    return { format: { ...format, forFiles }, schema: { anyOf: [fileSchema(source, {}, false), schema] } };
  }
  const form = uploads.find(({ kind }) => kind === "multipart");
  if (!form || plain.kind === "multipart") return undefined;
  const isShared = shareSchema(plain, form);
  // A field with no type, in a schema that JSON shares, is any value.
  const reading = isShared ? { ...source, untypedIsBinary: false } : source;
  if (!hasFile(reading, form.media) && !hasBytesField(reading, form.media)) return undefined;
  let withFiles: Node;
  try {
    withFiles = withFileFields(reading, form.media, isShared);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  // No preset fills a field of JSON, so the model would have to.
  const fields = plain.kind === "json" ? fieldsOf(source, plain.media.schema, COMBINATORS) : [];
  if (fields.some(([name]) => form.presets.includes(name)))
    return { format: formatOf(form), schema: withFiles };
  return {
    format: { ...format, forFiles: formatOf(form) },
    schema: isShared ? withFiles : { anyOf: [schema, withFiles] },
  };
}

/** The body that an operation takes, in the media type that will be sent. */
export function readBody(
  source: SchemaSource,
  node: Node,
  method: string,
  findPreset: FindPreset,
): (Body & { readonly isUpload: boolean }) | undefined {
  const offers = readOffers(source, node, findPreset);
  const bodiless = method === "GET" || method === "HEAD";
  if (offers.every((offer) => bodiless && isEmpty(source, offer))) return undefined;

  const [plain] = offers.filter(({ kind }) => kind).sort((a, b) => preference(a) - preference(b));
  const uploads = offers
    .filter((offer) => offer !== plain && (!offer.kind || offer.kind === "multipart"))
    .map((offer) => ({ ...offer, kind: uploadKindOf(source, offer) }));
  const offer = plain ?? uploads.find(({ kind }) => kind === "multipart") ?? uploads.find(({ kind }) => kind);
  if (!offer?.kind) {
    const types = offers.slice(0, 3).map(({ type }) => quote(type));
    throw new Refusal(`its body is ${listOf(types, "or")}, and only JSON, text, forms and files can be sent`);
  }
  const rawTypes = uploads.flatMap((each) => (each.kind === "raw" ? [each.type] : []));
  const { format, schema } = (plain &&
    (patchChoice(source, plain, offers) ?? uploadChoice(source, plain, uploads))) ?? {
    format: formatOf(offer, plain ? undefined : rawTypes),
    schema: argumentSchema(source, offer),
  };
  const { presets = [] } = format;
  const onlyPresets =
    presets.length > 0 &&
    partsOf(source, schema, COMBINATORS).every(({ required }) =>
      asList(required).every((name) => presets.includes(name as string)),
    );
  return {
    ...format,
    required: asBoolean(node.required) === true && !onlyPresets,
    schema: described(schema, node.description),
    isUpload: !plain,
  };
}
