import type { BaseCheckpointSaver, CheckpointTuple } from "@langchain/langgraph";
import { CHANNELS } from "./private-keys.js";
import { tasksOf } from "./task-ids.js";

/**
 * Makes a root's checkpoint the thread's state again, under a later `id`, since no saver can delete what came after it.
 * The copy has what the checkpoint's own tasks saved, which is their results and pauses, and nothing of any `Command`.
 */
export async function goOnFromCopy(
  saver: BaseCheckpointSaver,
  { config, parentConfig, checkpoint, metadata, pendingWrites = [] }: CheckpointTuple,
  id: string,
): Promise<void> {
  if (!metadata) return;
  const copy = { ...checkpoint, id };
  const first = { configurable: { ...config.configurable, checkpoint_id: undefined } };
  const saved = await saver.put(parentConfig ?? first, copy, metadata, copy.channel_versions);
  const renamed = tasksOf(copy, metadata.step + 1);
  for (const [at, task] of tasksOf(checkpoint, metadata.step + 1).entries()) {
    const writes = pendingWrites.filter(([own, channel]) => own === task && channel !== CHANNELS.error);
    // A saver takes LangGraph's own channels apart from a task's results.
    for (const isPrivate of [true, false]) {
      const some = writes.filter(([, channel]) => channel.startsWith("__") === isPrivate);
      const pairs = some.map(([, channel, value]): [string, unknown] => [channel, value]);
      if (pairs.length > 0) await saver.putWrites(saved, pairs, renamed[at] as string);
    }
  }
}
