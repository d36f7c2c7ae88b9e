import { distance } from "fastest-levenshtein";
import { stemmer } from "stemmer";
import type { Concept } from "./concepts.js";
import { rootsOf } from "./terms.js";
import { type WordIndex, entriesAt } from "./word-index.js";

/** What a tool's word counts for, by how it is tied to the word that was asked for. */
const CLOSENESS = { word: 1, spelling: 1, stem: 0.8, synonym: 0.6, slip: 0.5, prefix: 0.3 };
/** Below 1, so that one rare word does not outweigh all the others. */
const RARITY_POWER = 0.85;
const SHORTEST = { prefix: 4, slip: 6 };
/** One character of these scripts is a word, and is looked for at the start of the index's pairs. */
const IDEOGRAPH = /^[\p{sc=Han}\p{sc=Hangul}]$/u;

export type Tie = keyof typeof CLOSENESS;

/** An entry of one pack's index that may stand for a concept. */
export interface Match {
  /** The index's place among those searched. */
  readonly pack: number;
  readonly entry: number;
  readonly tie: Tie;
  /** From 0 to 1. */
  readonly closeness: number;
  /** Its closeness times its rarity among all the packs. */
  readonly worth: number;
}

/** Looks for the entries that begin with `prefix`. Any but the `exact` one shares only a stem with it. */
interface Probe {
  readonly prefix: string;
  readonly exact?: string;
  readonly tie: Tie;
}

function probeFor(word: string, tie: Tie, stem = stemmer(word)): Probe {
  return { prefix: `${stem} `, exact: `${stem} ${word}`, tie };
}

const stemIn = (entry: string) => entry.slice(0, entry.indexOf(" "));

function slipsOf(stem: string, indexes: readonly WordIndex[]): Probe[] {
  const near = new Set<string>();
  for (const { entries } of indexes) {
    for (const entry of entries) {
      if (Math.abs(entry.indexOf(" ") - stem.length) <= 1 && distance(stem, stemIn(entry)) <= 1)
        near.add(stemIn(entry));
    }
  }
  return Array.from(near, (other) => ({ prefix: `${other} `, tie: "slip" }));
}

/** All that may stand for a concept in some packs. */
export function matchesOf(concept: Concept, indexes: readonly WordIndex[]): Match[] {
  const count = indexes.reduce(
    (sum, { entries, nameLengths }) => sum + (entries.length && nameLengths.length),
    0,
  );
  const { word, stem, spellings, synonyms } = concept;
  const probes = [
    probeFor(word, "word", stem),
    ...rootsOf(word).map((root): Probe => ({ prefix: `${stemmer(root)} `, tie: "stem" })),
    ...spellings.map((other) => probeFor(other, "spelling")),
    ...synonyms.map((other) => probeFor(other, "synonym")),
  ];
  if (stem.length >= SHORTEST.prefix || IDEOGRAPH.test(stem)) probes.push({ prefix: stem, tie: "prefix" });
  // A word that some tool has, or that has synonyms, is no slip.
  const isKnown = () =>
    synonyms.length > 0 || indexes.some((index) => entriesAt(index, `${stem} `).length > 0);
  if (word.length >= SHORTEST.slip && !isKnown()) probes.push(...slipsOf(stem, indexes));

  const found: (Omit<Match, "worth"> & { readonly stem: string })[] = [];
  const holders = new Map<string, number>();
  indexes.forEach((index, pack) => {
    if (index.entries.length === 0) return;
    const closest = new Map<number, (typeof found)[number]>();
    for (const { prefix, exact, tie } of probes) {
      for (const entry of entriesAt(index, prefix)) {
        const text = index.entries[entry] as string;
        const isExact = exact === undefined || text === exact;
        const closeness = CLOSENESS[tie] * (isExact ? 1 : CLOSENESS.stem);
        if (closeness <= (closest.get(entry)?.closeness ?? 0)) continue;
        closest.set(entry, {
          pack,
          entry,
          tie: isExact || tie !== "word" ? tie : "stem",
          closeness,
          stem: stemIn(text),
        });
      }
    }
    for (const match of closest.values()) {
      found.push(match);
      // Each of a stem's entries has the same count, so only the first is added.
      if (closest.get(match.entry - 1)?.stem !== match.stem)
        holders.set(match.stem, (holders.get(match.stem) ?? 0) + (index.holders[match.entry] as number));
    }
  });

  const asked = Math.max(...[stem, ...spellings.map(stemmer)].map((each) => holders.get(each) ?? 0));
  return found.map(({ pack, entry, tie, closeness, stem: own }) => {
    // A rare synonym of a common word tells no more than that word does.
    const common = Math.max(asked, holders.get(own) as number);
    const rarity = Math.log(1 + (count - common + 0.5) / (common + 0.5)) ** RARITY_POWER;
    return { pack, entry, tie, closeness, worth: closeness * rarity };
  });
}
