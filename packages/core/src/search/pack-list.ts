import { clip } from "../errors/quote.js";
import type { PackTools } from "../surface/pack-tools.js";

/** Characters spent on packs' keys and sizes. */
const KEYS_BUDGET = 500;
/** What is left of a description that is cut shorter than this tells nothing. */
const SHORTEST_DESCRIPTION = 16;

/** On one line, so that no description can pass for a found tool's line. */
export function oneLine(text: string, length: number): string {
  return clip(
    text
      .slice(0, 4 * length)
      .replace(/\s+/g, " ")
      .trim(),
    length,
  );
}

/** A pack's key and size, with so many characters of its description. */
export function packEntry({ key, tools, description, unavailable }: PackTools, length = 0): string {
  const size = unavailable ? "unavailable" : tools.length;
  return description && length > 0 ? `${key} (${size}: ${oneLine(description, length)})` : `${key} (${size})`;
}

function sizedList(packs: readonly PackTools[], descriptionLength = 0): string {
  return packs.map((pack) => packEntry(pack, descriptionLength)).join(", ");
}

/** Every pack with its size if that fits; otherwise as many keys as do, largest pack first, and the way to the rest. */
export function packList(packs: readonly PackTools[], budget: number): string {
  const sized = sizedList(packs);
  if (sized.length <= budget) return sized || "none";
  const keys: string[] = [];
  let length = 0;
  for (const { key } of packs.toSorted((a, b) => b.tools.length - a.tools.length)) {
    if ((length += key.length + 2) > budget)
      return `${keys.join(", ")}, and ${packs.length - keys.length} more that the query "list:" shows`;
    keys.push(key);
  }
  return keys.join(", ");
}

/** `packList`, with the packs' descriptions in what is left of `room`. The longest are cut first. */
export function describedPackList(packs: readonly PackTools[], room: number): string {
  const lengths = packs.flatMap(({ description }) => description?.length || []).sort((a, b) => a - b);
  let left = room - sizedList(packs).length - ": ".length * lengths.length;
  let longest = 0;
  for (const [at, length] of lengths.entries()) {
    longest = Math.floor(left / (lengths.length - at));
    if (length > longest) break;
    left -= length;
  }
  return longest >= SHORTEST_DESCRIPTION ? sizedList(packs, longest) : packList(packs, KEYS_BUDGET);
}
