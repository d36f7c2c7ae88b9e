import { distance } from "fastest-levenshtein";
import { SEPARATOR } from "./grammar.js";

const MOST = 3;
const LONGEST_COMPARED = 160;

function letters(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, "");
}

function toolPart(name: string): string {
  const at = name.indexOf(SEPARATOR);
  return at < 0 ? name : name.slice(at + SEPARATOR.length);
}

function sortedWords(name: string): string {
  return name
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .sort()
    .join("");
}

/** Edits between two spellings, if they are few enough for one to be a slip for the other. */
function slips(a: string, b: string): number {
  const allowed = Math.min(4, Math.floor(Math.max(a.length, b.length) / 4));
  const edits = Math.abs(a.length - b.length) > allowed ? Infinity : distance(a, b);
  return edits <= allowed ? edits : Infinity;
}

/**
 * The names that `wanted` most likely stands for, best first: another spelling, a missing or
 * wrong pack, words in another order, a typing slip. For messages only; nothing routes by it.
 */
export function nearMisses(wanted: string, names: Iterable<string>): string[] {
  const asked = wanted.slice(-LONGEST_COMPARED);
  const whole = letters(asked);
  const part = letters(toolPart(asked));
  if (whole === "") return [];

  const rank = (name: string): number => {
    const theirs = letters(name);
    const theirPart = letters(toolPart(name));
    if (theirs === whole) return 0;
    if (theirPart === whole || whole.endsWith(theirs)) return 1;
    if (theirs.length === whole.length && sortedWords(name) === sortedWords(asked)) return 1;
    if (theirPart === part) return 2;
    const partial = part.length >= 4 && theirPart.includes(part) ? 8 : Infinity;
    return Math.min(1 + slips(whole, theirs), 3 + slips(part, theirPart), partial);
  };

  const ranked: [string, number][] = [];
  for (const name of names) {
    const score = rank(name);
    if (score < Infinity) ranked.push([name, score]);
  }
  ranked.sort((a, b) => a[1] - b[1]);
  const best = ranked[0]?.[1] ?? 0;
  return ranked
    .slice(0, MOST)
    .filter(([, score]) => score === best || (best > 1 && score === best + 1))
    .map(([name]) => name);
}
