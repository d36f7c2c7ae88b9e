import { digest } from "../tools/digest.js";
import type { ByteStore } from "../tools/host.js";
import { within } from "./deadline.js";
import type { Embeddings } from "./embeddings.js";
import { type Vector, fromBytes, similarity, toBytes } from "./vectors.js";

/** The version covers the keys, the probe and the bytes. */
const PREFIX = "namepack/vectors/1";
/** A model is known by its vector for this text. */
export const PROBE =
  "Find the customer's order, refund the payment, send an email, book a meeting, and share the file.";
/** A hosted model gives slightly different numbers each time. Two models agree far less than this. */
const SAME_MODEL = 0.998;
const MAX_MODELS = 16;
const KEYS_PER_REQUEST = 256;
const STORE_TIMEOUT_MS = 10_000;

/** Some texts whose vectors are stored end to end under one key. */
export type Bundle = readonly string[];

/** One model's vectors in a byte store. */
export interface StoredVectors {
  /** Gives the bundles that the store does not hold. */
  read(bundles: readonly Bundle[], found: (text: string, vector: Vector) => void): Promise<Bundle[]>;
  write(entries: readonly (readonly [Bundle, readonly Vector[]])[]): Promise<void>;
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
}

function isSameModel(a: Vector, b: Vector): boolean {
  return a.scale + b.scale === 0 || similarity(a, b) >= SAME_MODEL;
}

/**
 * Finds the model among those that have used the store, or adds it. A name alone would not do: many objects
 * have none, and a deployment or a tag such as "latest" can change its model under the same one.
 */
export async function openVectors(
  store: ByteStore,
  embeddings: Embeddings,
  probe: Vector,
): Promise<StoredVectors> {
  const get = (keys: string[]) => within(STORE_TIMEOUT_MS, store.mget(keys), { background: true });
  const set = (pairs: [string, Uint8Array][]) =>
    within(STORE_TIMEOUT_MS, store.mset(pairs), { background: true });
  const size = probe.values.length;
  const { model, modelName } = embeddings as { model?: unknown; modelName?: unknown };
  const name = [model, modelName].find((each) => typeof each === "string") ?? "";

  const listKey = `${PREFIX}/models/${digest(name, size)}`;
  const [list] = await get([listKey]);
  const probes = chunks([...(list ?? [])], size).filter((bytes) => bytes.length === size);
  let own = probes.find((bytes) => isSameModel(fromBytes(Uint8Array.from(bytes)), probe));
  if (!own) {
    own = [...toBytes(probe)];
    await set([[listKey, Uint8Array.from([own, ...probes].slice(0, MAX_MODELS).flat())]]);
  }
  const modelId = digest(name, own);
  const keyOf = (texts: Bundle) => `${PREFIX}/${modelId}/${digest(...texts)}`;

  const joined = (vectors: readonly Vector[]) => {
    const bytes = new Uint8Array(vectors.length * size);
    for (const [at, vector] of vectors.entries()) bytes.set(toBytes(vector), at * size);
    return bytes;
  };

  return {
    async read(bundles, found) {
      const absent: Bundle[] = [];
      for (const some of chunks(bundles, KEYS_PER_REQUEST)) {
        const values = await get(some.map(keyOf));
        for (const [place, texts] of some.entries()) {
          const bytes = values[place];
          if (bytes?.length !== texts.length * size) absent.push(texts);
          else
            texts.forEach((text, at) => found(text, fromBytes(bytes.subarray(at * size, (at + 1) * size))));
        }
      }
      return absent;
    },
    async write(entries) {
      for (const some of chunks(entries, KEYS_PER_REQUEST))
        await set(some.map(([texts, vectors]) => [keyOf(texts), joined(vectors)]));
    },
  };
}
