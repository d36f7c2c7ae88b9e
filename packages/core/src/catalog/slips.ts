import { foldName } from "../names/grammar.js";
import { wildcard } from "../surface/patterns.js";

const isLetter = (character = ""): boolean => character >= "a" && character <= "z";

/** A name or a pattern without its case and punctuation. */
export const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}*]/gu, "");

/** Whether a letter is one that tells real names apart, as in `shop_a` and `shop_b`, or `get` and `set`. */
function isTelling(text: string, at: number): boolean {
  let start = at;
  let end = at;
  while (isLetter(text[start - 1])) start--;
  while (isLetter(text[end])) end++;
  return end - start <= (at === start ? 3 : 2);
}

const canSlip = (text: string, at: number): boolean => isLetter(text[at]) && !isTelling(text, at);

/** Whether `pattern` matches `name` with at most one letter added, dropped, changed, or swapped with the next. */
function matchesWithSlip(pattern: string, name: string): boolean {
  let tried: Set<number> | undefined;
  const from = (p: number, n: number, slipped: boolean): boolean => {
    if (pattern[p] === "*") {
      const state = 2 * (p * (name.length + 1) + n) + Number(slipped);
      if ((tried ??= new Set()).has(state)) return false;
      tried.add(state);
      return from(p + 1, n, slipped) || (n < name.length && from(p, n + 1, slipped));
    }
    if (pattern[p] === name[n] && (p === pattern.length || from(p + 1, n + 1, slipped))) return true;
    if (slipped) return false;
    const isSwap =
      isLetter(name[n]) && isLetter(name[n + 1]) && pattern[p] === name[n + 1] && pattern[p + 1] === name[n];
    return (
      (isSwap && from(p + 2, n + 2, true)) ||
      (canSlip(pattern, p) && from(p + 1, n, true)) ||
      (canSlip(name, n) && (from(p, n + 1, true) || (isLetter(pattern[p]) && from(p + 1, n + 1, true))))
    );
  };
  return from(0, 0, false);
}

/** In lower case, with one underscore wherever words part, as at a hyphen, a dot or a capital. */
const inWords = (name: string): string =>
  name
    .replace(/(?<=[a-z0-9])(?=[A-Z])/g, "_")
    .replace(/[^\p{L}\p{N}*]+/gu, "_")
    .toLowerCase();

/** Tests whether a pattern would match a name after folding, or but for a slip of one letter. A digit never slips. */
export function nearly(pattern: string): (name: string) => boolean {
  const words = inWords(pattern);
  // With a star, words stay apart, or `get_*` would nearly match `getaway`.
  const bare = pattern.includes("*") ? undefined : letters(pattern);
  const matchesFolded = wildcard(foldName(pattern));
  return (name) =>
    matchesFolded(foldName(name)) || letters(name) === bare || matchesWithSlip(words, inWords(name));
}
