import { isRecord, quote, longIntegers } from "@namepack/core/internal";
import qs from "qs";
import { parseTemplate } from "url-template";
import { encodePathValue } from "../request/url.js";
import { type Spelling, invalidArgument } from "./operation.js";
import type { Slot } from "./tool-input.js";

/** One `name=value` of a query or a form. The value's items are yet to be encoded and joined. */
export interface Field {
  readonly name: string;
  readonly items: readonly string[];
  readonly delimiter?: string;
  readonly allowReserved?: boolean;
}

const OPERATORS: Readonly<Record<string, string>> = { label: ".", matrix: ";" };
export const DELIMITERS: Readonly<Record<string, string>> = { spaceDelimited: " ", pipeDelimited: "|" };
/** Reserved characters that cannot end a value or start another, and escapes that are already there. */
const KEPT_RESERVED = /%(?:25(?=[\da-f]{2})|3A|2F|3F|40|24|2C|3B|3D)/gi;

/** No style but `deepObject` has a spelling for what is nested, so that goes as JSON. */
export function textOf(value: unknown): string {
  return typeof value === "string" ? value : value === null ? "" : longIntegers.stringify(value);
}

/** A value as a style sees it: text, or a list or a map of texts. */
function flatten(value: unknown, { style }: Spelling): string | string[] | Record<string, string> {
  if (style === "json") return longIntegers.stringify(value);
  if (style === "text" || typeof value !== "object" || value === null) return textOf(value);
  if (Array.isArray(value)) return value.map(textOf);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, textOf(item)]));
}

/** By RFC 6570, which defines the styles `simple`, `label` and `matrix`. */
function expand(slot: Slot, value: unknown): string {
  const variable = slot.style === "matrix" ? slot.name : "value";
  const template = `{${OPERATORS[slot.style] ?? ""}${variable}${slot.explode ? "*" : ""}}`;
  return parseTemplate(template).expand({ [variable]: flatten(value, slot) });
}

export function pathText(slot: Slot, value: unknown): string {
  const name = slot.argument ?? slot.name;
  if (value === null || (slot.style === "simple" && typeof value !== "object")) {
    return encodePathValue(name, value, slot.multiSegment);
  }
  const text = expand(slot, value);
  if (/^\.{0,2}$/.test(text)) throw invalidArgument(name, 'cannot be empty, "." or ".."');
  return text;
}

/** A header's value is not percent-encoded. */
export function headerText(slot: Slot, value: unknown): string {
  return decodeURIComponent(expand(slot, value));
}

function deepFields(name: string, value: unknown): Field[] {
  const pairs = new URLSearchParams(
    qs.stringify({ [name]: value }, { encoder: (text) => encodeURIComponent(text) }),
  );
  return Array.from(pairs, ([key, text]) => ({ name: key, items: [text] }));
}

/** The fields that a query parameter, a cookie or a member of a form becomes. */
export function fieldsFor(name: string, value: unknown, spelling: Spelling): Field[] {
  const { style, explode, allowReserved } = spelling;
  if (style === "deepObject") return deepFields(name, value);
  const flat = flatten(value, spelling);
  if (typeof flat === "string") return [{ name, items: [flat], allowReserved }];
  if (explode) {
    const entries = isRecord(flat) ? Object.entries(flat) : flat.map((item) => [name, item] as const);
    return entries.map(([key, item]) => ({ name: key, items: [item], allowReserved }));
  }
  const items = Array.isArray(flat) ? flat : Object.entries(flat).flat();
  const delimiter = DELIMITERS[style];
  // These two are themselves percent-encoded, so a server could not tell them from an item's own.
  if (delimiter && items.some((item) => item.includes(delimiter))) {
    throw invalidArgument(name, `cannot have ${quote(delimiter)} inside an item`);
  }
  return [{ name, items, delimiter: delimiter ?? ",", allowReserved }];
}

export function encodeField({ name, items, delimiter = ",", allowReserved }: Field): string {
  const encoded = items.map((item) => {
    const text = encodeURIComponent(item);
    return allowReserved ? text.replace(KEPT_RESERVED, decodeURIComponent) : text;
  });
  return `${encodeURIComponent(name)}=${encoded.join(encodeURI(delimiter))}`;
}

/** Refuses a model's field that a server could read as one of the application's own. */
export function guardFields<F extends Field>(fields: F[], own: readonly string[]): F[] {
  const taken = fields.find(({ name }) => own.some((each) => name === each || name.startsWith(`${each}[`)));
  if (taken) throw invalidArgument(taken.name, "is set by the application, and cannot be given");
  return fields;
}
