import type { BaseMessage } from "@langchain/core/messages";
import type { CheckpointTuple } from "@langchain/langgraph";
import { lineage, messagesIn, parentOf, readCheckpoint } from "./checkpoints.js";
import type { GraphNode } from "./graph-node.js";
import { CHANNELS, isResuming, resumeMapOf, startedFrom } from "./private-keys.js";

/** Where a run took the thread up. */
export interface Start {
  /** It came with an input, and not to resume a step or with a `Command`. */
  readonly isInput: boolean;
  /** The root's last checkpoint before the run, and its messages. */
  readonly from?: CheckpointTuple | undefined;
  readonly before?: readonly BaseMessage[] | undefined;
}

/** Whether a run ended at this checkpoint, with a pause or an error. */
export const hasStopped = ({ pendingWrites = [] }: CheckpointTuple) =>
  pendingWrites.some(([, channel]) => channel === CHANNELS.interrupt || channel === CHANNELS.error);

const resumed = (from: CheckpointTuple | undefined): Start => ({
  isInput: false,
  from,
  before: messagesIn(from),
});

/** `own` is the root's checkpoint that the node's run is at. */
export async function startOf(node: GraphNode, own: CheckpointTuple | undefined): Promise<Start> {
  const { config } = node;
  if (isResuming(config)) return resumed(own);
  // Such a run has saved nothing yet, so the thread is still as the run found it.
  if (config.durability === "exit")
    return { ...resumed(await readCheckpoint(node, "", startedFrom(config))), isInput: !resumeMapOf(config) };
  for await (const saved of lineage(node, "", own)) {
    if (hasStopped(saved)) return resumed(saved);
    if (saved.metadata?.source !== "input") continue;
    const from = await parentOf(node, "", saved);
    // A `Command` with a `goto` runs its nodes straight from such a checkpoint, which has its update in it already.
    return saved === own ? resumed(from) : { isInput: true, from, before: messagesIn(saved) };
  }
  return { isInput: true };
}
