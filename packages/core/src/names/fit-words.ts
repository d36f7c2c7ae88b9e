import { ARTICLES, LINKS, VERBS } from "./vocabulary.js";
import type { Weights } from "./weigh-words.js";

/** A way to shorten the words read so far. */
interface Way {
  readonly worth: number;
  /** The place of the last word kept, and the way that led to it. */
  readonly last: number;
  readonly before?: Way;
}

/** Which words to keep for the most worth in the room, each taking its length and a `_`: a knapsack. */
function mostWorth(words: readonly string[], weights: Weights, room: number): boolean[] {
  const { worth, withoutNext, withoutPrevious } = weights;
  // By space used: the best way that drops the word just read, and the best that keeps it.
  const dropping: (Way | undefined)[] = [{ worth: 0, last: -1 }];
  const keeping: (Way | undefined)[] = [];
  dropping.length = keeping.length = room + 2;
  for (let at = 0; at <= words.length; at++) {
    const size = (words[at]?.length ?? 0) + 1;
    const gain = worth[at] ?? 0;
    for (let used = room + 1; used >= 0; used--) {
      const dropped = dropping[used];
      const kept = keeping[used];
      if (!dropped && !kept) continue;
      const afterDropped = dropped ? dropped.worth - (withoutPrevious[at] ?? 0) : -Infinity;
      if (gain > 0 && used + size <= room + 1) {
        const before = (kept && kept.worth >= afterDropped ? kept : dropped) as Way;
        keeping[used + size] = {
          worth: gain + (before === kept ? kept.worth : afterDropped),
          last: at,
          before,
        };
      }
      keeping[used] = undefined;
      if (!kept) continue;
      const loss = withoutNext[at - 1] ?? 0;
      if (!dropped || kept.worth - loss > dropped.worth) {
        dropping[used] = loss ? { ...kept, worth: kept.worth - loss } : kept;
      }
    }
  }
  const kept = words.map(() => false);
  let way = dropping.reduce((best, each) => (each && (!best || each.worth > best.worth) ? each : best));
  for (; way?.before; way = way.before) kept[way.last] = true;
  return kept;
}

/** The most telling of the words, in their order, that fit in `room` when joined by `_`. May be none. */
export function fitWords(words: readonly string[], weights: Weights, room: number): string[] {
  if (words.join("_").length <= room) return [...words];
  if (room < 1) return [];
  const kept = mostWorth(words, weights, room);
  let spare = words.reduce((left, word, at) => (kept[at] ? left - word.length - 1 : left), room + 1);

  // A link comes back where there is room, and where it still leads from something to its own phrase.
  const first = kept.indexOf(true);
  let phraseKept = false;
  for (let at = words.length - 1; at > first; at--) {
    const word = words[at] as string;
    if (ARTICLES.has(word)) continue;
    if (VERBS.has(word) && !LINKS.has(words[at - 1] as string)) phraseKept = false;
    else if (!LINKS.has(word)) phraseKept ||= kept[at] as boolean;
    else {
      if (phraseKept && !kept[at] && word.length < spare) {
        kept[at] = true;
        spare -= word.length + 1;
      }
      phraseKept = false;
    }
  }
  return words.filter((_, at) => kept[at]);
}
