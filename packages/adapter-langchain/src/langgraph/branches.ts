import type { BaseMessage } from "@langchain/core/messages";
import type { CheckpointTuple } from "@langchain/langgraph";
import { digest } from "@namepack/core/internal";
import { awaitCheckpoint, lineage, messagesOf, readCheckpoint } from "./checkpoints.js";
import type { GraphNode } from "./graph-node.js";
import { checkpointsOf, replayedFrom } from "./private-keys.js";

/** Where on a thread's branches a write was made. It is stored in the thread's log. */
export interface Position {
  readonly graph: string;
  /** The checkpoints that it was made from, in its own graph and in the root. Their ids sort by time. */
  readonly checkpoint: string;
  readonly root: string;
  /** The reply that asked for it, and a digest of the first message of its graph at the time. */
  readonly reply?: string;
  readonly opening?: string;
}

type Messages = readonly BaseMessage[] | undefined;

/** LangChain's summary takes the id of the first message that it replaces, so the text counts too. */
const openingOf = (messages: Messages) => messages?.[0] && digest(messages[0].id, messages[0].content);
const isSummary = (message: BaseMessage | undefined) =>
  message?.additional_kwargs?.lc_source === "summarization";
const messagesIn = ({ checkpoint }: CheckpointTuple): Messages => messagesOf(checkpoint.channel_values);

export function positionOf({ config, graph }: GraphNode, messages: Messages): Position {
  const { "": root = "", [graph]: checkpoint = root } = checkpointsOf(config);
  const reply = messages?.findLast(({ type }) => type === "ai")?.id;
  return { graph, checkpoint, root, reply, opening: openingOf(messages) };
}

/** What some messages prove. Summaries and trimming drop the start of a thread, and only a fork drops its middle. */
function provenBy(
  messages: Messages,
  { reply, opening }: Position,
  isSameGraph: boolean,
): boolean | undefined {
  if (reply === undefined || !messages) return undefined;
  if (messages.some(({ id }) => id === reply)) return true;
  return isSameGraph && openingOf(messages) === opening ? false : undefined;
}

/** The checkpoint from which to look back. Under `durability: "exit"` the node's own is never saved. */
async function latestSaved(
  node: GraphNode,
  graph: string,
  messages: Messages,
): Promise<CheckpointTuple | undefined> {
  const own = await awaitCheckpoint(node, graph);
  if (own) return own;
  const base = await readCheckpoint(node, graph, graph === "" ? replayedFrom(node.config) : undefined);
  const theirs = base && messagesIn(base);
  const isRelated =
    graph !== node.graph ||
    !messages ||
    isSummary(messages[0]) ||
    theirs?.some(({ id }) => messages.some((each) => each.id === id));
  return isRelated ? base : undefined;
}

/** Whether the node's branch of the thread went through a position. */
export async function includes(node: GraphNode, messages: Messages, position: Position): Promise<boolean> {
  const isSameGraph = position.graph === node.graph;
  const proven = provenBy(messages, position, isSameGraph);
  if (proven !== undefined) return proven;

  // A write of another graph, such as a subagent's, counts as known once the root's step that held it has ended.
  const [graph, target] = isSameGraph ? [node.graph, position.checkpoint] : ["", position.root];
  if (checkpointsOf(node.config)[graph] === target) return true;
  let child: CheckpointTuple | undefined;
  for await (const saved of lineage(node, graph, await latestSaved(node, graph, messages))) {
    const found = provenBy(messagesIn(saved), position, position.graph === graph);
    if (found !== undefined) return found;
    if (saved.checkpoint.id === target) return child?.metadata?.source === "loop";
    if (saved.checkpoint.id < target) return child !== undefined && skipsSteps(child, saved.metadata?.step);
    child = saved;
  }
  return child !== undefined && skipsSteps(child, -2);
}

/** A run under `durability: "exit"` saves only its last checkpoint, which then stands for all its steps. */
function skipsSteps({ metadata }: CheckpointTuple, parentStep = 0): boolean {
  return metadata !== undefined && metadata.step > parentStep + 1;
}

/** Whether another run has saved a later checkpoint than the one that this run is at. */
export async function isSuperseded(node: GraphNode): Promise<boolean> {
  if (replayedFrom(node.config) !== undefined) return false;
  const head = await readCheckpoint(node, "");
  return head !== undefined && head.checkpoint.id > (checkpointsOf(node.config)[""] ?? "");
}
