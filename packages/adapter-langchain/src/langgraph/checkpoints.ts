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

/** A checkpoint of one of the graphs around a node. Without an `id`, the latest. */
export async function readCheckpoint(
  node: GraphNode,
  graph: string,
  id?: string,
): Promise<CheckpointTuple | undefined> {
  const saver = checkpointerOf(node.config) as BaseCheckpointSaver;
  const { thread_id } = node.config.configurable ?? {};
  try {
    return await saver.getTuple({
      configurable: { thread_id, checkpoint_ns: graph, ...(id && { checkpoint_id: id }) },
    });
  } catch (cause) {
    throw new ThreadError(
      "record_failed",
      "A checkpoint could not be read, so the run was stopped. Resume it once the checkpointer works.",
      { cause },
    );
  }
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

/** A checkpoint and its ancestors, latest first. */
export async function* lineage(
  node: GraphNode,
  graph: string,
  from: CheckpointTuple | undefined,
): AsyncGenerator<CheckpointTuple> {
  for (let saved = from; saved; ) {
    yield saved;
    const parent: unknown = saved.parentConfig?.configurable?.checkpoint_id;
    saved = typeof parent === "string" ? await readCheckpoint(node, graph, parent) : undefined;
  }
}
