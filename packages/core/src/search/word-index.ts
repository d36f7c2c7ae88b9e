import { stemmer } from "stemmer";
import type { QualifiedTool } from "../surface/surface.js";
import { isStopWord, singular, wordsOf } from "./terms.js";
import { type ToolTexts, textsOf } from "./tool-text.js";

export type Field = keyof ToolTexts;

/** What a word counts for in each text, that text's usual length in words, and whether a repeat counts. */
const FIELDS: Record<Field, { readonly weight: number; readonly usual: number; readonly repeats?: true }> = {
  name: { weight: 2, usual: 4 },
  lead: { weight: 1.2, usual: 7, repeats: true },
  pack: { weight: 1, usual: Infinity },
  packDescription: { weight: 1, usual: 15 },
  examples: { weight: 0.9, usual: 20, repeats: true },
  keywords: { weight: 0.8, usual: 4 },
  rest: { weight: 0.55, usual: 20, repeats: true },
  values: { weight: 0.4, usual: 8 },
  parameters: { weight: 0.3, usual: 8 },
  notes: { weight: 0.25, usual: 40 },
};
/** BM25's b and k1: how much a long text dilutes a word, and how soon repeats stop counting. */
const DILUTION = 0.4;
const SATURATION = 1;

export const FIELD_NAMES = Object.keys(FIELDS) as readonly Field[];
export const bitOf = (field: Field): number => 1 << FIELD_NAMES.indexOf(field);

/**
 * One pack's words. It depends on no other pack, so all users of a pack share it, and it is a few flat
 * arrays, so that thousands of small packs stay small.
 */
export interface WordIndex {
  /** Each word as "<stem> <word>", sorted, so that the words of a stem or a prefix stand together. */
  readonly entries: readonly string[];
  /** By entry, how many tools have a word of its stem. A tool that has it only among its arguments counts in part. */
  readonly holders: Float32Array;
  /** By entry, where its postings start. They end where the next entry's do. */
  readonly starts: Uint32Array;
  /** By posting: the tool's place in the pack, the word's BM25F weight there, and a bit for each field that has it. */
  readonly places: Uint32Array;
  readonly weights: Float32Array;
  readonly fields: Uint16Array;
  /** By place, how many telling words the tool has in its name, and in its lead. */
  readonly nameLengths: Uint16Array;
  readonly leadLengths: Uint16Array;
}

interface Word {
  readonly stem: string;
  readonly postings: { readonly place: number; count: number; fields: number }[];
}

function indexWords(tools: readonly QualifiedTool[]): WordIndex {
  const byEntry = new Map<string, Word>();
  const bySpelling = new Map<string, Word>();
  function wordFor(written: string): Word {
    let word = bySpelling.get(written);
    if (word) return word;
    const text = singular(written);
    const stem = stemmer(text);
    // Joining copies the characters. A template would keep alive the whole text that they were cut from.
    const entry = [stem, text].join(" ");
    word = byEntry.get(entry) ?? { stem, postings: [] };
    byEntry.set(entry, word);
    bySpelling.set(written, word);
    return word;
  }

  const holders = new Map<string, number>();
  const nameLengths = new Uint16Array(tools.length);
  const leadLengths = new Uint16Array(tools.length);
  for (const [place, tool] of tools.entries()) {
    const texts = textsOf(tool);
    const counted = new Set<string>();
    for (const field of FIELD_NAMES) {
      const { weight, usual, repeats } = FIELDS[field];
      const written = wordsOf(texts[field]);
      const telling = written.filter((word) => !isStopWord(word));
      // A name keeps its small words, so that `users_me` is found by "me".
      const all = (field === "name" ? written : telling).map(wordFor);
      const words = repeats ? all : [...new Set(all)];
      if (field === "name") nameLengths[place] = new Set(telling).size;
      if (field === "lead") leadLengths[place] = new Set(telling).size;
      const share = weight / (1 - DILUTION + (DILUTION * words.length) / usual);
      const bit = bitOf(field);
      for (const { stem, postings } of words) {
        let posting = postings.at(-1);
        if (posting?.place !== place) postings.push((posting = { place, count: 0, fields: 0 }));
        posting.count += share;
        posting.fields |= bit;
        if (!counted.has(stem)) holders.set(stem, (holders.get(stem) ?? 0) + Math.min(1, weight));
        counted.add(stem);
      }
    }
  }

  const entries = [...byEntry.keys()].sort();
  const words = entries.map((entry) => byEntry.get(entry) as Word);
  const postings = words.flatMap((word) => word.postings);
  let end = 0;
  return {
    entries,
    holders: new Float32Array(words.map(({ stem }) => holders.get(stem) as number)),
    starts: new Uint32Array([0, ...words.map((word) => (end += word.postings.length))]),
    places: new Uint32Array(postings.map(({ place }) => place)),
    weights: new Float32Array(postings.map(({ count }) => count / (count + SATURATION))),
    fields: new Uint16Array(postings.map(({ fields }) => fields)),
    nameLengths,
    leadLengths,
  };
}

const indexes = new WeakMap<readonly QualifiedTool[], WordIndex>();

/** The index of one pack's tools, which is built on first use. */
export function wordIndexOf(tools: readonly QualifiedTool[]): WordIndex {
  if (!indexes.has(tools)) indexes.set(tools, indexWords(tools));
  return indexes.get(tools) as WordIndex;
}

/** The entries that begin with `prefix`. */
export function entriesAt({ entries }: WordIndex, prefix: string): number[] {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((entries[middle] as string) < prefix) low = middle + 1;
    else high = middle;
  }
  const found: number[] = [];
  while (entries[low]?.startsWith(prefix)) found.push(low++);
  return found;
}
