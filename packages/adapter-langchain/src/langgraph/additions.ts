import type { BaseMessage } from "@langchain/core/messages";
import type { CheckpointTuple } from "@langchain/langgraph";
import { awaitCheckpoint, lineage, messagesOf, parentOf, readCheckpoint } from "./checkpoints.js";
import type { GraphNode } from "./graph-node.js";
import { CHANNELS, NO_TASK, checkpointsOf, isResuming, resumeMapOf, startedFrom } from "./private-keys.js";

type Messages = readonly BaseMessage[];

/** What a run brought beside its answers. LangGraph has saved it before any hook can refuse the run. */
export interface Additions {
  /** Keys of its messages. */
  readonly messages: string[];
  readonly any: boolean;
  /** The root's messages as they were before the run, if a checkpoint shows them. */
  readonly before: Messages | undefined;
  /** The root's checkpoint that the run is at, if that is saved. */
  readonly saved: CheckpointTuple | undefined;
}

/** The id of a `RemoveMessage` that stands for all of them. */
export const ALL_MESSAGES = "__remove_all__";

/** Stands for whatever was put between a reply and its results. Such messages get new ids at each resume. */
export const afterReply = (reply: BaseMessage): string => `after ${reply.id}`;

const messagesIn = (saved: CheckpointTuple | undefined) =>
  saved && messagesOf(saved.checkpoint.channel_values);

/** A checkpoint's messages, or those that are to replace them when it is next loaded. */
function pendingMessagesIn(saved: CheckpointTuple | undefined): Messages | undefined {
  const replacements = (saved?.pendingWrites ?? []).flatMap(([task, channel, value]) => {
    const [first, ...rest] = (task === NO_TASK && channel === "messages" && messagesOf(value)) || [];
    return first?.id === ALL_MESSAGES ? [rest] : [];
  });
  return replacements.at(-1) ?? messagesIn(saved);
}

function newIds(now: Messages, before: Messages): string[] {
  const known = new Set(before.map(({ id }) => id));
  return now.flatMap(({ id }) => (id === undefined || known.has(id) ? [] : [id]));
}

/** A `Command` can bring an update. */
async function additionsOfResume(node: GraphNode, given: Messages): Promise<Additions> {
  const ids = Object.keys(resumeMapOf(node.config) ?? {});
  const isWhole = ({ pendingWrites = [] }: CheckpointTuple) =>
    ids.every((id) => pendingWrites.some(([task]) => task === id));
  const saved = await awaitCheckpoint(node, "", isWhole);
  const before = messagesIn(saved);
  const isComparable = node.graph === "" && before !== undefined && before.length > 0;
  const any =
    saved?.pendingWrites?.some(([task, channel]) => task === NO_TASK && channel !== CHANNELS.resume) ||
    (isComparable && given.length !== before.length);
  const reply = [...(node.graph === "" ? given : []), ...(before ?? [])].findLast(
    ({ type }) => type === "ai",
  );
  const messages = [...(isComparable ? newIds(given, before) : []), ...(reply ? [afterReply(reply)] : [])];
  return { messages: any ? messages : [], any, before, saved };
}

/** Under `durability: "exit"` a run has saved nothing yet, so the thread is still as the run found it. */
async function messagesBefore(
  node: GraphNode,
  own: CheckpointTuple | undefined,
): Promise<Messages | undefined> {
  if (node.config.durability === "exit")
    return pendingMessagesIn(await readCheckpoint(node, "", startedFrom(node.config)));
  // A `Command` with a `goto` starts from a checkpoint that has its update in it already.
  if (own?.metadata?.source === "input") return messagesIn(await parentOf(node, "", own));
  for await (const saved of lineage(node, "", own))
    if (saved.metadata?.source === "input") return messagesIn(saved);
  return undefined;
}

export async function additionsOf(node: GraphNode, given: Messages = []): Promise<Additions> {
  if (isResuming(node.config)) return additionsOfResume(node, given);
  const saved = await awaitCheckpoint(node, "");
  const now = node.graph === "" ? given : (messagesIn(saved) ?? []);
  const before = await messagesBefore(node, saved);
  // Where no checkpoint shows the thread as it was, the run's messages are those after the last reply or result.
  const earlier =
    before ?? now.slice(0, now.findLastIndex(({ type }) => type === "ai" || type === "tool") + 1);
  const added = newIds(now, earlier);
  // An input may only have replaced or removed messages, and has dropped the thread's pauses all the same.
  const messages = added.length > 0 ? added : [`input ${checkpointsOf(node.config)[""]}`];
  return { messages, any: true, before, saved };
}
