import type { PackTools } from "../surface/pack-tools.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { ByteStore } from "../tools/host.js";
import { within } from "./deadline.js";
import { createEmbedder } from "./embedder.js";
import type { Embeddings } from "./embeddings.js";
import { createFusion } from "./fusion.js";
import type { Job } from "./query.js";
import type { Rescore } from "./ranking.js";
import { embeddedText } from "./tool-text.js";
import { type Vector, quantise } from "./vectors.js";

/** How long a search waits for tools' vectors that an earlier search has waited for in vain. */
const OVERDUE_WAIT_MS = 250;
/** How long it waits for new vectors to be stored, so that a process that ends next has not lost them. */
const SAVE_WAIT_MS = 1_000;

/** One pack's vectors, which all its users share. */
interface Embedded {
  readonly vectors: Promise<readonly Vector[]>;
  state: "started" | "overdue" | "done";
}

/** Gives for each job the way to fuse its meaning with its words, or fails within a bounded time. */
export type Meaning = (
  packs: readonly PackTools[],
  jobs: readonly Job[],
  store: ByteStore | undefined,
) => Promise<Rescore[]>;

export function createMeaning(
  embeddings: Embeddings,
  onStoreError: (error: unknown) => void,
  waitMs: number,
): Meaning {
  const embedder = createEmbedder(embeddings, onStoreError);
  const fusionOf = createFusion();
  const known = new WeakMap<readonly QualifiedTool[], Embedded>();

  /** Small packs share the model's requests. */
  function startEmbedding(lists: readonly (readonly QualifiedTool[])[], store: ByteStore | undefined): void {
    const all = embedder.vectorsOf(
      lists.map((tools) => tools.map(embeddedText)),
      store,
    );
    lists.forEach((tools, at) => {
      const embedded: Embedded = {
        vectors: all.then((vectors) => vectors[at] as Vector[]),
        state: "started",
      };
      known.set(tools, embedded);
      embedded.vectors.then(
        () => (embedded.state = "done"),
        () => known.delete(tools),
      );
    });
  }

  async function inTime(packs: readonly Embedded[]): Promise<(readonly Vector[])[]> {
    const vectors = Promise.all(packs.map((pack) => pack.vectors));
    if (packs.every(({ state }) => state === "done")) return vectors;
    const wait = packs.some(({ state }) => state === "overdue") ? OVERDUE_WAIT_MS : waitMs;
    try {
      return await within(wait, vectors, { late: "the tools are still being embedded" });
    } finally {
      if (wait === waitMs) for (const pack of packs) if (pack.state === "started") pack.state = "overdue";
    }
  }

  const embedQuery = async ({ keywords }: Job) =>
    quantise(await within(waitMs, embeddings.embedQuery(keywords)));

  return async (packs, jobs, store) => {
    const lists = packs.map(({ tools }) => tools).filter(({ length }) => length > 0);
    const fresh = lists.filter((tools) => !known.has(tools));
    if (fresh.length > 0) startEmbedding(fresh, store);
    const [vectors, queries] = await Promise.all([
      inTime(lists.map((tools) => known.get(tools) as Embedded)),
      Promise.all(jobs.map(embedQuery)),
    ]);
    const saved = embedder.save(store);
    // A store that fails is reported by the embedder, and one that is slow goes on.
    if (fresh.length > 0) await within(SAVE_WAIT_MS, saved).catch(() => {});
    return queries.map((query) => fusionOf(vectors, query));
  };
}
