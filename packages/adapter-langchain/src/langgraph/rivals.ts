// What a thread's checkpoints show of two runs that overlap. The one with the highest id is the thread's state.
import { awaitCheckpoint, checkpointBefore, parentOf, readCheckpoint } from "./checkpoints.js";
import type { GraphNode } from "./graph-node.js";
import { checkpointerOf, checkpointsOf, isReplaying } from "./private-keys.js";

/** Whether another run has saved a later checkpoint than the one that this run is at. */
export async function isSuperseded(node: GraphNode): Promise<boolean> {
  if (isReplaying(node.config)) return false;
  const head = await readCheckpoint(node, "");
  return head !== undefined && head.checkpoint.id > (checkpointsOf(node.config)[""] ?? "");
}

/** Whether the root's step before the node's had begun by `time`, and another run has saved a checkpoint since. */
export async function hadRivalAt(node: GraphNode, time: number): Promise<boolean> {
  const own = await awaitCheckpoint(node, "");
  const parent = own?.metadata?.source === "loop" ? await parentOf(node, "", own) : undefined;
  if (!own || !parent || Date.parse(parent.checkpoint.ts) >= time) return false;
  const previous = await checkpointBefore(node, "", own.checkpoint.id);
  return previous?.checkpoint.id !== parent.checkpoint.id || isSuperseded(node);
}

/** If a run that is about to fail was the last to save a step, makes the rival's last checkpoint the state again. */
export async function giveWay(node: GraphNode): Promise<void> {
  const own = checkpointsOf(node.config)[""] ?? "";
  const theirs = await checkpointBefore(node, "", own);
  // A checkpoint with pending writes is that of a run which goes on, and will save a later one itself.
  if (!theirs?.metadata || theirs.pendingWrites?.length || (await isSuperseded(node))) return;
  // An id ends in twelve random digits. This one sorts after the run's own, and before any that is yet to be made.
  const copy = { ...theirs.checkpoint, id: own.slice(0, -12) + "f".repeat(12) };
  const metadata = { ...theirs.metadata, step: theirs.metadata.step + 1 };
  await checkpointerOf(node.config)?.put(theirs.config, copy, metadata, copy.channel_versions);
}
