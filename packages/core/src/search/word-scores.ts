import { conceptsOf } from "./concepts.js";
import { type WordIndex, bitOf } from "./word-index.js";
import { matchesOf } from "./word-matches.js";

/** A concept's best match in a tool counts in full, and each of its other matches this much. */
const FURTHER_MATCH = 0.1;
/** What a tool gains when all of its name was asked for, and all of its lead. */
const WHOLE_NAME = 0.3;
const WHOLE_LEAD = 0.5;
const IN_NAME = bitOf("name");
const IN_LEAD = bitOf("lead");

/**
 * How well each tool's words fit the keywords, by its place, which runs on from one pack to the next.
 * It is 0 for a tool that has none of them.
 */
export function scoreWords(indexes: readonly WordIndex[], keywords: string): Float32Array {
  let count = 0;
  const offsets = indexes.map(({ nameLengths: { length } }) => (count += length) - length);
  const zeros = new Float32Array(6 * count);
  const row = (at: number) => zeros.subarray(at * count, (at + 1) * count);
  const [scores, inName, inLead] = [row(0), row(1), row(2)];
  // For one concept at a time, each tool's best match: anywhere, in its name, and in its lead.
  const [best, bestInName, bestInLead] = [row(3), row(4), row(5)];

  for (const concept of conceptsOf(keywords)) {
    for (const { pack, entry, closeness, worth } of matchesOf(concept, indexes)) {
      const { starts, places, weights, fields } = indexes[pack] as WordIndex;
      const offset = offsets[pack] as number;
      const cover = Math.sqrt(closeness);
      for (let at = starts[entry] as number; at < (starts[entry + 1] as number); at++) {
        const place = offset + (places[at] as number);
        const flags = fields[at] as number;
        const value = worth * (weights[at] as number);
        (scores[place] as number) += FURTHER_MATCH * value + (1 - FURTHER_MATCH) * raise(best, place, value);
        if (flags & IN_NAME) (inName[place] as number) += raise(bestInName, place, cover);
        if (flags & IN_LEAD) (inLead[place] as number) += raise(bestInLead, place, cover);
      }
    }
    zeros.fill(0, 3 * count);
  }

  // What tells `issues_list` from `issues_list_labels` is the share of the name and the lead that was asked for.
  let place = 0;
  for (const { nameLengths, leadLengths } of indexes) {
    for (let at = 0; at < nameLengths.length; at++, place++) {
      if (scores[place] === 0) continue;
      const name = Math.min(1, (inName[place] as number) / (nameLengths[at] || 1));
      const lead = Math.min(1, (inLead[place] as number) / (leadLengths[at] || 1));
      (scores[place] as number) *= 1 + WHOLE_NAME * name * name + WHOLE_LEAD * lead * lead;
    }
  }
  return scores;
}

/** Raises an entry to `value` if it is lower, and gives the rise. */
function raise(entries: Float32Array, place: number, value: number): number {
  const rise = value - (entries[place] as number);
  if (rise <= 0) return 0;
  entries[place] = value;
  return rise;
}
