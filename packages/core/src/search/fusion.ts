import { bestPlaces } from "./best-places.js";
import { placesIn } from "./lookup.js";
import type { Rescore } from "./ranking.js";
import { nearest, sketchAll } from "./sketches.js";
import { type Vector, likenessTo, meanOf, similarity } from "./vectors.js";

/** So many tools are compared exactly: the nearest by their sketches, and the best by words. */
const NEAREST = 128;
const BEST_BY_WORDS = 50;
/** Reciprocal rank fusion: its k, and the words' weight beside the meaning's. */
const RANK_OFFSET = 3;
const WORDS_WEIGHT = 0.75;
/** A rank does not say by how much a tool leads, which decides the turns of several jobs. So scores count too. */
const RANK_PART = 0.75;
/**
 * Relevance feedback. The best few by both say what the query is about in the tools' own terms,
 * so the leading candidates gain a share of their likeness to those.
 */
const FEEDBACK = { from: 5, to: 25, weight: 0.5 };

/**
 * Each value's standing among the others, from 0 to 1, since each model has a range of cosines of its own.
 * Equal values share a rank, and a value of 0 or less has no standing.
 */
function standings(values: readonly number[]): number[] {
  const rising = Float64Array.from(values).sort();
  const [least = 0, greatest = 0] = [rising[0], rising.at(-1)];
  return values.map((value) => {
    if (value <= 0) return 0;
    const byRank = RANK_OFFSET / (RANK_OFFSET + rising.length - 1 - rising.lastIndexOf(value));
    return RANK_PART * byRank + ((1 - RANK_PART) * (value - least)) / (greatest - least || 1);
  });
}

function fuse(
  query: Vector,
  vectors: readonly Vector[],
  words: readonly number[],
  priors: readonly number[],
): Float32Array {
  const byWords = standings(words);
  const fused = (cosines: readonly number[]) =>
    new Float32Array(
      standings(cosines).map(
        (value, at) => value * (priors[at] as number) + WORDS_WEIGHT * (byWords[at] as number),
      ),
    );
  const cosines = vectors.map((vector) => similarity(query, vector));
  const leading = bestPlaces(fused(cosines), FEEDBACK.to);
  const likeness = likenessTo(leading.slice(0, FEEDBACK.from).map((at) => vectors[at] as Vector));
  for (const at of leading) (cosines[at] as number) += FEEDBACK.weight * likeness(vectors[at] as Vector);
  return fused(cosines);
}

type PackVectors = readonly Vector[];

/** For one model. Given each pack's vectors and a query's, it gives the way to fuse meaning with words. */
export function createFusion(): (packs: readonly PackVectors[], query: Vector) => Rescore {
  const sizes = new WeakMap<PackVectors, number[]>();
  const sketches = new WeakMap<PackVectors, Int32Array>();
  /** The mean of the first tools that were too many to compare exactly. It stays, so that each pack is sketched once. */
  let centre: Float32Array | undefined;

  function sizesOf(vectors: PackVectors): number[] {
    if (!sizes.has(vectors)) sizes.set(vectors, [...new Set(vectors.map(({ values }) => values.length))]);
    return sizes.get(vectors) as number[];
  }

  function candidates(packs: readonly PackVectors[], query: Vector, priors: Float32Array): number[] {
    if (priors.length <= NEAREST) return [...priors.keys()].filter((place) => priors[place] !== 0);
    const around = (centre ??= meanOf(packs.flat()));
    for (const vectors of packs)
      if (!sketches.has(vectors)) sketches.set(vectors, sketchAll(vectors, around));
    const sketched = packs.map((vectors) => sketches.get(vectors) as Int32Array);
    return nearest(sketched, sketchAll([query], around), priors, NEAREST);
  }

  return (packs, query) => {
    const given = new Set([...packs.flatMap(sizesOf), query.values.length]);
    if (given.size > 1) throw new TypeError(`it gave vectors of different sizes: ${[...given].join(", ")}`);
    return (words, priors) => {
      const places = [...new Set([...bestPlaces(words, BEST_BY_WORDS), ...candidates(packs, query, priors)])];
      const among = (values: Float32Array) => places.map((place) => values[place] as number);
      const scores = new Float32Array(words.length);
      fuse(query, places.map(placesIn(packs)), among(words), among(priors)).forEach(
        (score, at) => (scores[places[at] as number] = score),
      );
      return scores;
    };
  };
}
