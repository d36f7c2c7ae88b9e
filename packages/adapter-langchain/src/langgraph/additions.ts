import type { BaseMessage } from "@langchain/core/messages";
import type { CheckpointTuple } from "@langchain/langgraph";
import { awaitCheckpoint, lineage, messagesOf } from "./checkpoints.js";
import type { GraphNode } from "./graph-node.js";
import { CHANNELS, NO_TASK, isResuming, resumeMapOf } from "./private-keys.js";

/** Stands for whatever was put between a reply and its results. Such messages get new ids at each resume. */
export const afterReply = (reply: BaseMessage): string => `after ${reply.id}`;

/** What a run brought beside its answers. LangGraph has saved it before any hook can refuse the run. */
export async function additionsOf(
  node: GraphNode,
  given: readonly BaseMessage[] = [],
): Promise<{ messages: string[]; any: boolean }> {
  if (isResuming(node.config)) {
    const ids = Object.keys(resumeMapOf(node.config) ?? {});
    const isWhole = ({ pendingWrites = [] }: CheckpointTuple) =>
      ids.every((id) => pendingWrites.some(([task]) => task === id));
    const saved = await awaitCheckpoint(node, "", isWhole);
    const before = (saved && messagesOf(saved.checkpoint.channel_values)) ?? [];
    const reply = (node.graph === "" ? given : before).findLast(({ type }) => type === "ai");
    const hasUpdate = saved?.pendingWrites?.some(
      ([task, channel]) => task === NO_TASK && channel !== CHANNELS.resume,
    );
    const any =
      hasUpdate === true || (node.graph === "" && before.length > 0 && given.length !== before.length);
    const known = new Set(before.map(({ id }) => id));
    const added = node.graph === "" && before.length > 0 ? given.filter(({ id }) => !known.has(id)) : [];
    const lastReply = before.findLast(({ type }) => type === "ai") ?? reply;
    return {
      messages: any
        ? [...added.flatMap(({ id }) => id ?? []), ...(lastReply ? [afterReply(lastReply)] : [])]
        : [],
      any,
    };
  }

  const own = await awaitCheckpoint(node, "");
  const now = node.graph === "" ? given : ((own && messagesOf(own.checkpoint.channel_values)) ?? []);
  let before: readonly BaseMessage[] | undefined;
  for await (const saved of lineage(node, "", own)) {
    if (saved.metadata?.source !== "input") continue;
    before = messagesOf(saved.checkpoint.channel_values);
    break;
  }
  // Where no checkpoint shows the thread as it was, the run's messages are those after the last reply or result.
  const known = new Set(
    (before ?? now.slice(0, now.findLastIndex(({ type }) => type === "ai" || type === "tool") + 1)).map(
      ({ id }) => id,
    ),
  );
  return { messages: now.flatMap(({ id }) => (id === undefined || known.has(id) ? [] : [id])), any: true };
}
