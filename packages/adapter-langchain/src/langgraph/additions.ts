import type { BaseMessage } from "@langchain/core/messages";
import type { CheckpointTuple } from "@langchain/langgraph";
import { awaitCheckpoint, messagesIn } from "./checkpoints.js";
import type { GraphNode } from "./graph-node.js";
import { CHANNELS, NO_TASK, checkpointsOf, isResuming, resumeMapOf } from "./private-keys.js";
import { type Start, startOf } from "./run-start.js";

type Messages = readonly BaseMessage[];

/** What a run brought beside its answers. LangGraph has saved it before any hook can refuse the run. */
export interface Additions extends Start {
  /** Keys of the messages of its input. */
  readonly messages: string[];
  readonly any: boolean;
}

const textOf = (messages: Messages) => JSON.stringify(messages.map(({ id, content }) => [id, content]));

export async function additionsOf(node: GraphNode, given: Messages = []): Promise<Additions> {
  const ids = isResuming(node.config) ? Object.keys(resumeMapOf(node.config) ?? {}) : [];
  const isWhole = ({ pendingWrites = [] }: CheckpointTuple) =>
    ids.every((id) => pendingWrites.some(([task]) => task === id));
  const own = await awaitCheckpoint(node, "", isWhole);
  const start = await startOf(node, own);
  const { isInput, from, before } = start;
  const now = node.graph === "" ? given : (messagesIn(own) ?? []);

  if (!isInput) {
    const any =
      from !== own ||
      from?.pendingWrites?.some(([task, channel]) => task === NO_TASK && channel !== CHANNELS.resume) ||
      (before !== undefined && now.length > 0 && textOf(now) !== textOf(before));
    return { ...start, messages: [], any };
  }
  // Where no checkpoint shows the thread as it was, the run's messages are those after the last reply or result.
  const earlier =
    before ?? now.slice(0, now.findLastIndex(({ type }) => type === "ai" || type === "tool") + 1);
  const known = new Set(earlier.map(({ id }) => id));
  const added = now.flatMap(({ id }) => (id === undefined || known.has(id) ? [] : [id]));
  // An input may only have replaced or removed messages, and has dropped the thread's pauses all the same.
  return {
    ...start,
    messages: added.length > 0 ? added : [`input ${checkpointsOf(node.config)[""]}`],
    any: true,
  };
}
