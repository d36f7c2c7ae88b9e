import { MAX_KEY_LENGTH } from "../limits.js";
import { isReservedKey } from "./grammar.js";
import { type ToAscii, toAsciiIfLoaded } from "./to-ascii.js";

/** Leads a slug that would be empty, or would start with a digit. */
const LEAD = "pack";
const LONGEST_READ = 1000;

/** Cuts a slug at a word. Only where the first word of the name is too long by itself is a word cut. */
export function cutSlug(slug: string, length: number): string {
  if (slug.length <= length) return slug;
  const end = slug.lastIndexOf("_", length);
  const leadAlone = end === LEAD.length && slug.startsWith(LEAD);
  return slug.slice(0, end < 0 || leadAlone ? length : end).replace(/_$/, "");
}

/** What a person typed, in the grammar of a key. It may be a reserved word. */
export function slugOf(name: string, toAscii: ToAscii): string {
  const text = toAscii(name.trim().slice(0, LONGEST_READ)).toLowerCase();
  const words: string[] = text.match(/[a-z0-9]+/g) ?? [];
  if (!/^[a-z]/.test(words[0] ?? "")) words.unshift(LEAD);
  return cutSlug(words.join("_"), MAX_KEY_LENGTH);
}

/** A legal pack key that resembles `name`, whatever that holds. */
export function suggestKey(name: string): string {
  const slug = slugOf(name, toAsciiIfLoaded);
  return isReservedKey(slug) ? `${slug}_${LEAD}` : slug;
}
