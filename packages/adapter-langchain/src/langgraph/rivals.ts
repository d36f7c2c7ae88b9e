// What a thread's checkpoints show of two runs that overlap. The one with the highest id is the thread's state.
import type { BaseCheckpointSaver, CheckpointTuple } from "@langchain/langgraph";
import { awaitCheckpoint, checkpointBefore, lineage, parentOf, readCheckpoint } from "./checkpoints.js";
import { goOnFromCopy } from "./copy-checkpoint.js";
import type { GraphNode } from "./graph-node.js";
import {
  CHANNELS,
  checkpointerOf,
  checkpointsOf,
  isReplaying,
  isResuming,
  startedFrom,
} from "./private-keys.js";
import { hasStopped, startOf } from "./run-start.js";
import { tasksOf } from "./task-ids.js";

/** How long after its last write a run may still be saving the step that made it. */
const SAVING_MS = 1_000;
const AWAIT_RIVAL = { tries: 30, ms: 100 };

/** Whether another run has saved a later checkpoint of `graph`, by default the root, than the one that this run is at. */
export async function isSuperseded(node: GraphNode, graph = ""): Promise<boolean> {
  if (isReplaying(node.config)) return false;
  const head = await readCheckpoint(node, graph);
  return head !== undefined && head.checkpoint.id > (checkpointsOf(node.config)[graph] ?? "");
}

/** The latest checkpoint since `from` that is not on the way from there to `own`. */
async function checkpointAside(
  node: GraphNode,
  own: CheckpointTuple,
  from: CheckpointTuple | undefined,
): Promise<CheckpointTuple | undefined> {
  for await (const mine of lineage(node, "", own)) {
    if (mine.checkpoint.id === from?.checkpoint.id) break;
    const previous = await checkpointBefore(node, "", mine.checkpoint.id);
    if (previous?.checkpoint.id !== mine.parentConfig?.configurable?.checkpoint_id) return previous;
  }
  return undefined;
}

/** Whether the root's step before the node's had begun by about `time`, and another run has saved a checkpoint since. */
export async function hadRivalAt(node: GraphNode, time: number): Promise<boolean> {
  const own = await awaitCheckpoint(node, "");
  const parent = own?.metadata?.source === "loop" && !hasStopped(own) && (await parentOf(node, "", own));
  const lateBy = parent ? Date.parse(parent.checkpoint.ts) - time : Infinity;
  if (!own || !parent || lateBy > SAVING_MS) return false;
  // An input follows the thread's latest checkpoint, unless it names another. So any later one is a rival's.
  const { isInput, from } = await startOf(node, own);
  const isAtHead = isInput && startedFrom(node.config) === undefined;
  if (!isAtHead && lateBy >= 0) return false;
  const isInRivalsStep = isAtHead && lateBy < 0 && from !== undefined && !hasStopped(from) && !isAtRest(from);
  return (
    isInRivalsStep ||
    (await checkpointAside(node, own, isAtHead ? from : parent)) !== undefined ||
    isSuperseded(node)
  );
}

/** Whether its run has ended there, or each of its tasks has ended or paused. */
function isAtRest({ checkpoint, metadata, pendingWrites = [] }: CheckpointTuple): boolean {
  const tasks = tasksOf(checkpoint, (metadata?.step ?? 0) + 1);
  const hasPaused = pendingWrites.some(([, channel]) => channel === CHANNELS.interrupt);
  return (
    tasks.length === 0 || (hasPaused && tasks.every((task) => pendingWrites.some(([id]) => id === task)))
  );
}

/**
 * If a run that is about to fail was the last to save a step, makes the rival's last checkpoint the state again.
 * A rival that goes on saves a later one itself, so this waits a little to see whether it does.
 */
export async function giveWay(node: GraphNode): Promise<void> {
  const own = isResuming(node.config) ? undefined : await awaitCheckpoint(node, "");
  if (!own) return;
  const { isInput, from } = await startOf(node, own);
  for (let tries = AWAIT_RIVAL.tries; tries > 0 && !(await isSuperseded(node)); tries--) {
    const theirs = (await checkpointAside(node, own, from)) ?? (isInput ? from : undefined);
    if (theirs && isAtRest(theirs)) {
      // An id ends in twelve random digits. This one sorts after the run's own, and before any that is yet to be made.
      const id = own.checkpoint.id.slice(0, -12) + "f".repeat(12);
      return goOnFromCopy(checkpointerOf(node.config) as BaseCheckpointSaver, theirs, id);
    }
    await new Promise((resolve) => setTimeout(resolve, AWAIT_RIVAL.ms));
  }
}
