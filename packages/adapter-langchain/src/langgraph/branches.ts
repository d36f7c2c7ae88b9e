import type { BaseMessage } from "@langchain/core/messages";
import type { CheckpointTuple } from "@langchain/langgraph";
import { awaitCheckpoint, checkpointBefore, lineage, messagesIn, readCheckpoint } from "./checkpoints.js";
import type { GraphNode } from "./graph-node.js";
import { CHANNELS, checkpointsOf, startedFrom } from "./private-keys.js";

/** Where on a thread's branches a write was made. It is stored in the thread's log. */
export interface Position {
  readonly graph: string;
  /** The checkpoints that it was made from, in its own graph and in the root. Their ids sort by time. */
  readonly checkpoint: string;
  readonly root: string;
  /** The reply that asked for it. */
  readonly reply?: string;
}

type Messages = readonly BaseMessage[] | undefined;

/** As much of a message as shows what became of it. LangChain's summary takes the id of a message that it replaces. */
interface Trace {
  readonly id: string | undefined;
  readonly type: string;
}

function tracesOf(messages: Messages = []): Trace[] {
  return messages.map(({ id, type, additional_kwargs: extra }) =>
    extra?.lc_source === "summarization" ? { id: `summary ${id}`, type: "summary" } : { id, type },
  );
}

const tracesIn = (saved: CheckpointTuple | undefined) => tracesOf(messagesIn(saved));
const holds = (state: readonly Trace[], id: string | undefined) =>
  id !== undefined && state.some((each) => each.id === id);
const lastReply = (state: readonly Trace[]) => state.findLast(({ type }) => type === "ai")?.id;

export function positionOf({ config, graph }: GraphNode, messages: Messages): Position {
  const { "": root = "", [graph]: checkpoint = root } = checkpointsOf(config);
  return { graph, checkpoint, root, reply: messages?.findLast(({ type }) => type === "ai")?.id };
}

/**
 * Whether a reply in the first of these states was taken back in a later one. A summary or a trim drops what is old,
 * whereas a client that regenerates a reply drops it with all that follows, and keeps what came before.
 */
function wasRetracted(states: readonly Trace[][], reply: string | undefined): boolean {
  const gone = states.findIndex((state) => !holds(state, reply));
  const [before, after] = [states[gone - 1], states[gone]];
  if (!before || !after) return false;
  const kept = new Set(after.map(({ id }) => id));
  const lastKept = before.findLastIndex(
    ({ id, type }) => kept.has(id) && type !== "system" && type !== "summary",
  );
  return lastKept >= 0 && lastKept < before.findIndex(({ id }) => id === reply);
}

/** The checkpoint from which to look back. Under `durability: "exit"` that is the one that the run began with. */
async function latestSaved(node: GraphNode, graph: string): Promise<CheckpointTuple | undefined> {
  return (
    (await awaitCheckpoint(node, graph)) ??
    readCheckpoint(node, graph, graph === "" ? startedFrom(node.config) : undefined)
  );
}

/**
 * Whether `child` stands for the unsaved checkpoint `target`. A run under `durability: "exit"` saves only its last,
 * and runs that write do not overlap, so that is the first to be saved after `target`.
 */
async function standsFor(
  node: GraphNode,
  graph: string,
  target: string,
  child: CheckpointTuple,
  parent: CheckpointTuple | undefined,
): Promise<boolean> {
  if ((child.metadata?.step ?? 0) <= (parent?.metadata?.step ?? -2) + 1) return false;
  const previous = await checkpointBefore(node, graph, child.checkpoint.id);
  return previous === undefined || previous.checkpoint.id < target;
}

const failures = new WeakMap<GraphNode, Map<string, Promise<boolean>>>();

/** Whether a position lies in a graph that is not around the node, and whose last step threw. */
export async function hasFailed(node: GraphNode, { graph }: Position): Promise<boolean> {
  if (graph in checkpointsOf(node.config)) return false;
  const known = failures.get(node) ?? new Map<string, Promise<boolean>>();
  failures.set(node, known);
  const failed =
    known.get(graph) ??
    readCheckpoint(node, graph).then(
      (saved) => saved?.pendingWrites?.some(([, channel]) => channel === CHANNELS.error) === true,
    );
  known.set(graph, failed);
  return failed;
}

/** Whether the node's branch of the thread went through a position, and has not taken it back. */
export async function includes(node: GraphNode, messages: Messages, position: Position): Promise<boolean> {
  const isSameGraph = position.graph === node.graph;
  if (isSameGraph && position.reply !== undefined && messages?.some(({ id }) => id === position.reply))
    return true;

  // A write of another graph, such as a subagent's, counts as known once the root's step that held it has ended.
  const [graph, target] = isSameGraph ? [node.graph, position.checkpoint] : ["", position.root];
  if (checkpointsOf(node.config)[graph] === target) return true;
  const reply = position.graph === graph ? position.reply : undefined;

  /** The branch's messages at each checkpoint from `child` on. */
  const states = graph === node.graph && messages ? [tracesOf(messages)] : [];
  let child: CheckpointTuple | undefined;
  let parent: CheckpointTuple | undefined;
  for await (const saved of lineage(node, graph, await latestSaved(node, graph))) {
    const state = tracesIn(saved);
    if (holds(state, reply)) return !wasRetracted([state, ...states], reply);
    if (saved.checkpoint.id === target)
      return child?.metadata?.source === "loop" && !wasRetracted([state, ...states], lastReply(state));
    if (saved.checkpoint.id < target) {
      parent = saved;
      break;
    }
    states.unshift(state);
    child = saved;
  }

  if (!child || !(await standsFor(node, graph, target, child, parent))) return false;
  const [earlier, later = []] = [tracesIn(parent), states[0]];
  // A run that has not dropped the messages before the reply would have saved the reply too.
  if (reply !== undefined) return !holds(later, earlier.at(-1)?.id);
  const firstReply = later.find(({ id, type }) => type === "ai" && !holds(earlier, id));
  return !wasRetracted(states, firstReply?.id);
}
