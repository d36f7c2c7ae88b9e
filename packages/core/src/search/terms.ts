import { splitWords } from "../names/words.js";

/** English function words, which say nothing of the job to be done. */
const STOP_WORDS = new Set(
  `a an the this that these those some any each every such other another
   i me my mine we us our you your he him his she her it its they them their
   am is are was were be been being do does did have has had having
   can could may might must shall should will would
   and or but nor so if then than as because while
   about at by for from in into of on onto to with within
   what which who whom whose when where why how there here
   also just very too please s t d m ll re ve`.split(/\s+/),
);

/** Scripts that have no spaces, or that join particles to a word. Their text is matched by pairs of characters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]+/gu;
/** A Korean word of one syllable with its particle, which no pair would match. */
const WITH_PARTICLE = /^\p{sc=Hangul}(?=(?:[을를이가은는에의도로와과]|에서|으로)$)/u;
/** Accents, and the vowel marks that Hebrew and Arabic usually leave out. */
const MARKS = /[\u0300-\u036f\u05b0-\u05bd\u064b-\u0652]/g;
/** Letters that have no accent to drop, as people type them without. */
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");
/** The `s` of "PRs" and "listIDsByName", but not of "getURLAsText". */
const ACRONYM_PLURAL = /(?<=[A-Z]{2})s(?![A-Za-z])|(?<=[A-Z][B-HJ-Z])s(?=[A-Z])/g;

function pairs(run: string): string {
  const characters = Array.from(run);
  const joined = characters.slice(1).map((next, at) => characters[at] + next);
  return ` ${joined.join(" ") || run} ${WITH_PARTICLE.exec(run)?.[0] ?? ""} `;
}

/**
 * The words of a text, without accents or differences of width.
 * "GitHub" gives "git", "hub" and "github", so that either is found.
 */
export function wordsOf(text: string): string[] {
  const isAscii = /^\p{ASCII}*$/u.test(text);
  const plain = (
    isAscii ? text : text.normalize("NFKD").replace(MARKS, "").normalize("NFC").replace(UNSPACED, pairs)
  ).replace(ACRONYM_PLURAL, "S");
  const compounds = plain.match(/\b[A-Z]?[a-z]+[A-Z][a-z]+\b/g) ?? [];
  const words = [...splitWords(plain), ...compounds.map((compound) => compound.toLowerCase())];
  return isAscii ? words : words.map((word) => word.replace(UNPLAIN, (letter) => PLAIN[letter] as string));
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** A word without its plural ending. Two words that differ by no more are the same word; a stem is a looser tie. */
export function singular(word: string): string {
  if (word.length <= 2 || !word.endsWith("s")) return word;
  return word.replace(/ies$/, "y").replace(/(?<=ch|sh|x|ss)es$|(?<![siu])s$/, "");
}

/** Endings that the stemmer does not trace to their root: "creation", "conversion", "description", "financial". */
const DERIVED: readonly (readonly [ending: RegExp, root: string])[] = [
  [/(?<=[aeu])tion$/, "te"],
  [/(?<=r)sion$|ssion$/, "t"],
  [/(?<=i)ption$/, "be"],
  [/ification$/, "ify"],
  [/ysis$/, "yze"],
  [/(?<=c)ial$/, "e"],
];

/** The words that this one may be derived from. Models often ask for "PDF conversion" where a tool says "convert". */
export function rootsOf(word: string): string[] {
  return DERIVED.flatMap(([ending, root]) => (ending.test(word) ? word.replace(ending, root) : []));
}
