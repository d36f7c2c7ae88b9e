import type { Vector } from "./vectors.js";

/** A sketch has a bit for each dimension, or for each sum of several. */
const SKETCH_WORDS = 12;
const SKETCH_BITS = 32 * SKETCH_WORDS;

/** Writes on which side of the centre a vector lies in each dimension. Near vectors differ in few bits. */
function sketch({ values, scale }: Vector, centre: Float32Array, into: Int32Array, start: number): void {
  for (let bit = 0; bit < SKETCH_BITS; bit++) {
    let sum = 0;
    for (let at = bit; at < values.length; at += SKETCH_BITS)
      sum += (values[at] as number) * scale - (centre[at] as number);
    if (sum > 0) (into[start + (bit >> 5)] as number) |= 1 << (bit & 31);
  }
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The sketches of some vectors, end to end. Only sketches around one centre can be compared. */
export function sketchAll(vectors: readonly Vector[], centre: Float32Array): Int32Array {
  const sketches = new Int32Array(vectors.length * SKETCH_WORDS);
  for (const [place, vector] of vectors.entries()) sketch(vector, centre, sketches, place * SKETCH_WORDS);
  return sketches;
}

/**
 * The places of the `count` tools whose sketches differ least from the one `asked`, in no order.
 * Places run on from one pack to the next, and one whose prior is 0 is left out.
 */
export function nearest(
  packs: readonly Int32Array[],
  asked: Int32Array,
  priors: Float32Array,
  count: number,
): number[] {
  const distances = new Uint16Array(priors.length).fill(SKETCH_BITS + 1);
  const counts = new Int32Array(SKETCH_BITS + 1);
  let next = 0;
  for (const sketches of packs) {
    for (let start = 0; start < sketches.length; start += SKETCH_WORDS, next++) {
      if (priors[next] === 0) continue;
      let distance = 0;
      for (let word = 0; word < SKETCH_WORDS; word++)
        distance += countBits((sketches[start + word] as number) ^ (asked[word] as number));
      distances[next] = distance;
      (counts[distance] as number)++;
    }
  }
  // All that are nearer than `edge` are taken, and as many at `edge` as there is room for.
  let edge = 0;
  let room = count;
  while (edge < SKETCH_BITS && (counts[edge] as number) < room) room -= counts[edge++] as number;
  const places: number[] = [];
  for (let place = 0; place < distances.length; place++) {
    const distance = distances[place] as number;
    if (distance < edge || (distance === edge && room-- > 0)) places.push(place);
  }
  return places;
}
