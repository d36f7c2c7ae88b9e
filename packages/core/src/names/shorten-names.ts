import { fitWords } from "./fit-words.js";
import type { ToAscii } from "./to-ascii.js";
import { TELLS_APART, type Weights, countEach, withoutLinks, wordWeigher } from "./weigh-words.js";
import { splitWords } from "./words.js";

/** A name's own words, and the words that it is published with. */
interface Reading {
  readonly words: readonly string[];
  kept: readonly string[];
}

/** A name on its way to being shortened. */
export interface Draft extends Reading, Weights {}

/** Of a longer name only the two ends are read, which bounds the work on it. */
const MOST_WORDS = 64;
const ROUNDS = 4;

/** A name's words in ASCII. They are split first, since a capital such as Ж is spelled with two letters. */
export function asciiWords(name: string, toAscii: ToAscii): string[] {
  let words = splitWords(name);
  if (/[^ -~]/.test(name)) words = splitWords(toAscii(words.join(" ") || name));
  return words.length > MOST_WORDS ? words.toSpliced(MOST_WORDS / 2, words.length - MOST_WORDS) : words;
}

/** Where drafts have come to read alike, or like a name that stays, raises the words in which they differ. */
function tellApart(drafts: readonly Draft[], staying: readonly Reading[], room: number): void {
  const byReading = new Map<string, (Draft | Reading)[]>();
  const file = (name: Reading): string => {
    const reading = withoutLinks(name.kept).join(" ");
    if (!byReading.get(reading)?.push(name)) byReading.set(reading, [name]);
    return reading;
  };
  for (const name of staying) file(name);

  let moved = drafts;
  for (let round = 0; round < ROUNDS && moved.length > 0; round++) {
    const readings = new Set(moved.map(file));
    const raised: Draft[] = [];
    for (const reading of readings) {
      const rivals = byReading.get(reading) ?? [];
      if (rivals.length < 2) continue;
      const holders = new Map<string, number>();
      for (const { words } of rivals) countEach(holders, new Set(words));
      for (const rival of rivals) {
        if (!("worth" in rival)) continue;
        rival.words.forEach((word, at) => {
          if (rival.words.indexOf(word) < at) return;
          const lacking = 1 - (holders.get(word) as number) / rivals.length;
          rival.worth[at] = (rival.worth[at] as number) + TELLS_APART * lacking;
        });
        rival.kept = fitWords(rival.words, rival, room);
        raised.push(rival);
      }
      byReading.set(
        reading,
        rivals.filter((rival) => !("worth" in rival)),
      );
    }
    moved = raised;
  }
}

/** Fits each name to the room, keeping what tells it from the others and from the names that stay. */
export function shortenNames(
  names: readonly (readonly string[])[],
  staying: readonly Reading[],
  key: string,
  room: number,
): Draft[] {
  const weigh = wordWeigher([...names, ...staying.map(({ words }) => words)], key);
  const drafts = names.map((words) => {
    const weights = weigh(words);
    return { words, kept: fitWords(words, weights, room), ...weights };
  });
  tellApart(drafts, staying, room);
  return drafts;
}
