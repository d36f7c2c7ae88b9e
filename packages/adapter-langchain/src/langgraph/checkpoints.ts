import type { BaseMessage } from "@langchain/core/messages";
import type { BaseCheckpointSaver, CheckpointTuple } from "@langchain/langgraph";
import { ThreadError } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import type { GraphNode } from "./graph-node.js";
import { checkpointerOf, checkpointsOf } from "./private-keys.js";

/** LangGraph does not wait for its own writes, so what a run has just begun with may still be on its way. */
const AWAIT_SAVE = { tries: 20, ms: 25 };

/** The messages of a graph's state, or of a task's input. */
export function messagesOf(state: unknown): readonly BaseMessage[] | undefined {
  const messages: unknown = isRecord(state) ? state.messages : state;
  return Array.isArray(messages) && messages.every((each) => isRecord(each) && "content" in each)
    ? messages
    : undefined;
}

export function messagesIn(saved: CheckpointTuple | undefined): readonly BaseMessage[] | undefined {
  return messagesOf(saved?.checkpoint.channel_values);
}

/** Reads from one of the graphs around a node. */
async function read<T>(
  { config }: GraphNode,
  graph: string,
  query: (saver: BaseCheckpointSaver, configurable: object) => Promise<T>,
): Promise<T> {
  try {
    const saver = checkpointerOf(config) as BaseCheckpointSaver;
    return await query(saver, { thread_id: config.configurable?.thread_id, checkpoint_ns: graph });
  } catch (cause) {
    throw new ThreadError(
      "record_failed",
      "A checkpoint could not be read, so the run was stopped. Resume it once the checkpointer works.",
      { cause },
    );
  }
}

/** Without an `id`, the latest. */
export function readCheckpoint(
  node: GraphNode,
  graph: string,
  id?: string,
): Promise<CheckpointTuple | undefined> {
  return read(node, graph, (saver, where) =>
    saver.getTuple({ configurable: { ...where, ...(id && { checkpoint_id: id }) } }),
  );
}

/** The last checkpoint that was saved before `id`, on any branch. */
export function checkpointBefore(
  node: GraphNode,
  graph: string,
  id: string,
): Promise<CheckpointTuple | undefined> {
  return read(node, graph, async (saver, configurable) => {
    const options = { before: { configurable: { checkpoint_id: id } }, limit: 1 };
    for await (const saved of saver.list({ configurable }, options)) return saved;
    return undefined;
  });
}

/** The node's own checkpoint in one of its graphs, once it is saved and `isWhole`. Else as it then is. */
export async function awaitCheckpoint(
  node: GraphNode,
  graph: string,
  isWhole: (saved: CheckpointTuple) => boolean = () => true,
): Promise<CheckpointTuple | undefined> {
  for (let tries = AWAIT_SAVE.tries; ; tries--) {
    const saved = await readCheckpoint(node, graph, checkpointsOf(node.config)[graph]);
    if ((saved && isWhole(saved)) || tries === 1 || node.config.durability === "exit") return saved;
    await new Promise((resolve) => setTimeout(resolve, AWAIT_SAVE.ms));
  }
}

export async function parentOf(
  node: GraphNode,
  graph: string,
  { parentConfig }: CheckpointTuple,
): Promise<CheckpointTuple | undefined> {
  const id: unknown = parentConfig?.configurable?.checkpoint_id;
  return typeof id === "string" ? readCheckpoint(node, graph, id) : undefined;
}

/** A checkpoint and its ancestors, latest first. */
export async function* lineage(
  node: GraphNode,
  graph: string,
  from: CheckpointTuple | undefined,
): AsyncGenerator<CheckpointTuple> {
  for (let saved = from; saved; saved = await parentOf(node, graph, saved)) yield saved;
}
