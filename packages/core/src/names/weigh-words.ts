import { LINKS, MAYBE_VERBS, NEGATIONS, VERBS } from "./vocabulary.js";

/** What a word is worth, against 1 for an ordinary one. */
const VERB = 10_000;
export const TELLS_APART = 300;
const CONTRAST = 6;
const HALF_A_TERM = 2.5;

/** What each word of a name tells, and what is lost by parting it from a neighbour, as `self` from `hosted`. */
export interface Weights {
  readonly worth: number[];
  readonly withoutNext: readonly number[];
  readonly withoutPrevious: readonly number[];
}

export function withoutLinks(words: readonly string[]): string[] {
  return words.filter((word) => !LINKS.has(word));
}

export function countEach(counts: Map<string, number>, keys: Iterable<string>): void {
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** For each word, the rest of the name with a gap in its place. */
function gapped(words: readonly string[]): string[] {
  const whole = words.join(" ");
  let at = 0;
  return words.map((word) => {
    const start = at;
    at += word.length + 1;
    return `${whole.slice(0, start)}*${whole.slice(at - 1)}`;
  });
}

function verbPlaces(words: readonly string[]): number[] {
  const places = words.flatMap((word, at) => (VERBS.has(word) ? [at] : []));
  const maybe = words.findIndex((word) => MAYBE_VERBS.has(word));
  const first = places[0];
  if (first === undefined) return [maybe];
  const sure = places.filter(
    (at) => at === first || LINKS.has(words[at - 1] ?? "") || at === words.length - 1,
  );
  return maybe === 0 || (maybe === 1 && first > 2) ? [maybe, ...sure] : sure;
}

/** Nouns tell more than what qualifies them. In English a noun ends its phrase, and only a noun is plural. */
function partOfSpeech(words: readonly string[], at: number): number {
  const word = words[at] as string;
  const next = words[at + 1];
  if (next === undefined) return 8;
  if (at > 0 && /[^su]s$/.test(word)) return 4.5;
  if (at > 0 && LINKS.has(next)) return 2.2;
  return /..[^e]ed$/.test(word) ? 0.5 : 1;
}

/**
 * Learns from all the names of a pack, and gives a function that says how much each word of one of
 * them tells. Links and repeats are worth nothing.
 */
export function wordWeigher(
  names: readonly (readonly string[])[],
  key: string,
): (words: readonly string[]) => Weights {
  const uses = new Map<string, number>();
  const gaps = new Map<string, number>();
  const followers = new Map<string, Map<string, number>>();
  const wholes = new Set<string>();
  for (const name of names) {
    const words = withoutLinks(name);
    const whole = words.join(" ");
    if (wholes.has(whole)) continue;
    wholes.add(whole);
    countEach(uses, new Set(words));
    countEach(gaps, gapped(words));
    for (let at = 1; at < name.length; at++) {
      const before = name[at - 1] as string;
      if (!followers.has(before)) followers.set(before, new Map());
      countEach(followers.get(before) as Map<string, number>, [name[at] as string]);
    }
  }
  const inKey = new Set(key.split("_"));

  return (words) => {
    const verbs = verbPlaces(words);
    const rests = gapped(withoutLinks(words));
    let place = 0;
    const worth = words.map((word, at) => {
      if (LINKS.has(word)) return 0;
      const rest = rests[place++] as string;
      if (verbs.includes(at)) return VERB;
      if (NEGATIONS.has(word)) return TELLS_APART;
      // A sibling has another word here, or none.
      const contrasts = (gaps.get(rest) ?? 0) > 1 || wholes.has(rest.replace(/\* | \*/, ""));
      const last = at === words.length - 1;
      if (words.indexOf(word) < at && !(last && contrasts)) return 0;
      const rarity = 1 - Math.log(uses.get(word) ?? 1) / Math.log(wholes.size + 1);
      const echoes = inKey.has(word) || (!last && words.includes(`${word}s`));
      const own = (echoes ? 0.4 : 1) * (partOfSpeech(words, at) + rarity / 2);
      return own + (contrasts ? (last ? 3 : 1) * CONTRAST : 0);
    });

    // Two words are one term if they are seldom met apart, or if they are the heading before the verb.
    const parting = (first: number, kept: number, share: number): number => {
      if (![worth[first], worth[first + 1]].every((each) => each && each < VERB)) return 0;
      if (words[first] === `${words[first + 1]}s`) return 0;
      const together = followers.get(words[first] as string)?.get(words[first + 1] as string) ?? 0;
      const isTerm = together >= 3 && together >= share * (uses.get(words[kept] as string) ?? 0);
      const isHeading = first === 0 && verbs[0] === 2;
      return isHeading || (isTerm && !words[first + 1]?.endsWith("ing")) ? HALF_A_TERM : 0;
    };
    return {
      worth,
      withoutNext: words.map((_, at) => parting(at, at, 0.7)),
      withoutPrevious: words.map((_, at) => parting(at - 1, at, 0.55)),
    };
  };
}
