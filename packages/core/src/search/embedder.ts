import type { ByteStore } from "../tools/host.js";
import { within } from "./deadline.js";
import type { Embeddings } from "./embeddings.js";
import { type Bundle, PROBE, chunks, openVectors } from "./stored-vectors.js";
import { type Vector, quantise } from "./vectors.js";

/** Under the smallest limit among the large providers, Cohere's 96. */
const BATCH_SIZE = 64;
const PARALLEL_BATCHES = 4;
/** A request that takes longer is given up, so that a later search can make it again. */
const MODEL_TIMEOUT_MS = 60_000;
/**
 * A vector is stored by itself, so that one changed tool costs one embedding, and again in a bundle of its
 * pack's, so that an unchanged pack costs a few reads. A bundle holds at most this many.
 */
const BUNDLE_SIZE = 512;
const MEMORY_BYTES = 64_000_000;
const ENTRY_OVERHEAD_BYTES = 300;

/** Turns tools' texts into vectors, each text once. No search's signal reaches it, since others share its work. */
export interface Embedder {
  /** Takes each vector from memory, from work under way, from the store, or else from the model. */
  vectorsOf(packs: readonly (readonly string[])[], store: ByteStore | undefined): Promise<Vector[][]>;
  /** Writes the vectors that no store has taken yet. Never fails. */
  save(store: ByteStore | undefined): Promise<void>;
}

interface Loaded {
  readonly vectors: ReadonlyMap<string, Vector>;
  /** The bundles that the store lacked. */
  readonly absent: readonly Bundle[];
}

const bytesOf = (text: string, { values }: Vector) => 2 * text.length + values.length + ENTRY_OVERHEAD_BYTES;

export function createEmbedder(
  embeddings: Embeddings,
  onStoreError: (error: unknown) => void,
  maxBytes = MEMORY_BYTES,
): Embedder {
  /** The longest unused come first. */
  const memory = new Map<string, Vector>();
  let memoryBytes = 0;
  const unsaved = new Map<string, Vector>();
  /** These only save reads, so a write that fails is not tried again. */
  const unsavedBundles: [Bundle, Vector[]][] = [];
  const underWay = new Map<string, Promise<Loaded>>();
  let probe: Promise<Vector> | undefined;
  let saving: Promise<void> | undefined;

  function remember(text: string, vector: Vector): void {
    if (!memory.delete(text)) memoryBytes += bytesOf(text, vector);
    memory.set(text, vector);
  }

  function trimMemory(): void {
    for (const [text, vector] of memory) {
      if (memoryBytes <= maxBytes) return;
      memoryBytes -= bytesOf(text, vector);
      memory.delete(text);
      unsaved.delete(text);
    }
  }

  async function probed(): Promise<Vector> {
    try {
      return await (probe ??= within(MODEL_TIMEOUT_MS, embeddings.embedQuery(PROBE), {
        background: true,
      }).then(quantise));
    } catch (error) {
      probe = undefined;
      throw error;
    }
  }

  const hasUnsaved = () => unsaved.size + unsavedBundles.length > 0;

  async function writeUnsaved(store: ByteStore): Promise<void> {
    try {
      const stored = await openVectors(store, embeddings, await probed());
      while (hasUnsaved()) {
        const entries = [...unsaved];
        await stored.write([
          ...unsavedBundles.splice(0),
          ...entries.map(([text, vector]) => [[text], [vector]] as const),
        ]);
        for (const [text] of entries) unsaved.delete(text);
      }
    } catch (error) {
      unsavedBundles.length = 0;
      onStoreError(error);
    }
    // In the same tick as the loop's last check, or a vector that came in between would be left.
    saving = undefined;
  }

  async function save(store: ByteStore | undefined): Promise<void> {
    if (store && hasUnsaved()) await (saving ??= writeUnsaved(store));
  }

  async function embed(batch: string[]): Promise<Vector[]> {
    const given: unknown = await within(MODEL_TIMEOUT_MS, embeddings.embedDocuments([...batch]), {
      background: true,
    });
    if (!Array.isArray(given) || given.length !== batch.length)
      throw new TypeError(`embedDocuments did not give one vector for each of ${batch.length} texts`);
    return given.map(quantise);
  }

  async function load(
    texts: readonly string[],
    bundles: readonly Bundle[],
    store: ByteStore | undefined,
  ): Promise<Loaded> {
    const loaded = new Map<string, Vector>();
    const keep = (text: string, vector: Vector) => {
      loaded.set(text, vector);
      remember(text, vector);
    };
    const lacking = () => texts.filter((text) => !loaded.has(text));
    let absent: Bundle[] = [];
    if (store) {
      await openVectors(store, embeddings, await probed())
        .then(async (stored) => {
          absent = await stored.read(bundles, keep);
          await stored.read(chunks(lacking(), 1), keep);
        })
        .catch(onStoreError);
    }
    const batches = chunks(lacking(), BATCH_SIZE);
    const errors: unknown[] = [];
    async function work(): Promise<void> {
      for (let batch = batches.shift(); batch && errors.length === 0; batch = batches.shift()) {
        for (const [at, vector] of (await embed(batch)).entries()) {
          keep(batch[at] as string, vector);
          unsaved.set(batch[at] as string, vector);
        }
        void save(store);
      }
    }
    // All requests end before a failure is told, or the next search would repeat those still under way.
    await Promise.all(
      Array.from({ length: PARALLEL_BATCHES }, () => work().catch((error) => errors.push(error))),
    );
    if (errors.length > 0) throw errors[0];
    return { vectors: loaded, absent };
  }

  async function vectorsOf(
    packs: readonly (readonly string[])[],
    store: ByteStore | undefined,
  ): Promise<Vector[][]> {
    const held = new Map<string, Vector>();
    const loads = new Set<Promise<Loaded>>();
    const missing = new Set<string>();
    for (const text of new Set(packs.flat())) {
      const vector = memory.get(text);
      const loading = underWay.get(text);
      if (vector) {
        held.set(text, vector);
        remember(text, vector);
      } else if (loading) loads.add(loading);
      else missing.add(text);
    }
    let own: Promise<Loaded> | undefined;
    if (missing.size > 0) {
      const bundles = packs
        .flatMap((texts) => chunks(texts, BUNDLE_SIZE))
        .filter((texts) => texts.length > 1 && texts.some((text) => missing.has(text)));
      own = load([...missing], bundles, store).finally(() => {
        for (const text of missing) underWay.delete(text);
        trimMemory();
      });
      for (const text of missing) underWay.set(text, own);
      loads.add(own);
    }
    for (const { vectors } of await Promise.all(loads))
      for (const [text, vector] of vectors) held.set(text, vector);
    const heldFor = (texts: readonly string[]) => texts.map((text) => held.get(text) as Vector);
    for (const bundle of (await own)?.absent ?? []) unsavedBundles.push([bundle, heldFor(bundle)]);
    void save(store);
    return packs.map(heldFor);
  }

  return { vectorsOf, save };
}
