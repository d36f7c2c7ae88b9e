import type { BaseCheckpointSaver } from "@langchain/langgraph";
import type { Durable } from "@namepack/core/adapter";
import { randomKey } from "@namepack/core/internal";

/** Sorts before any real checkpoint's id, so that nothing takes a page for the thread's latest state. */
const ID_PREFIX = "00000000-0000-6000-8000-";
const CHANNEL = "namepack";

/**
 * A thread's logs in its checkpointer. A log is a namespace, a page is an empty checkpoint with the snapshot in its
 * metadata, and a batch is one of that checkpoint's pending writes. So one query reads a log without the thread.
 */
export function logStorage(saver: BaseCheckpointSaver, thread_id: unknown): Durable["log"] {
  // A bare config, since a server copies the run's keys into the metadata, and rolls back what has its run's id.
  const configOf = (log: string, checkpoint_id?: string) => ({
    configurable: { thread_id, checkpoint_ns: `namepack_${log}`, ...(checkpoint_id && { checkpoint_id }) },
  });
  const idOf = (page: number) => ID_PREFIX + String(page).padStart(12, "0");

  return {
    async read(log) {
      const saved = await saver.getTuple(configOf(log));
      if (!saved) return undefined;
      const { namepack: snapshot } = (saved.metadata ?? {}) as { namepack?: unknown };
      if (!saved.checkpoint.id.startsWith(ID_PREFIX) || typeof snapshot !== "string")
        throw new Error(
          "The checkpointer does not keep namespaces apart, or drops metadata, so it cannot hold the log.",
        );
      const batches = (saved.pendingWrites ?? []).map(([, , batch]) => batch as string);
      return { number: Number(saved.checkpoint.id.slice(ID_PREFIX.length)), snapshot, batches };
    },

    async start(log, page, snapshot) {
      const checkpoint = {
        v: 4,
        id: idOf(page),
        ts: new Date(0).toISOString(),
        channel_values: {},
        channel_versions: {},
        versions_seen: {},
      };
      const metadata = { source: "update" as const, step: -2, parents: {}, namepack: snapshot };
      await saver.put(configOf(log), checkpoint, metadata, {});
    },

    append: (log, page, batch) => saver.putWrites(configOf(log, idOf(page)), [[CHANNEL, batch]], randomKey()),
  };
}
