import { type BaseMessage, RemoveMessage } from "@langchain/core/messages";
import { additionsOf } from "./additions.js";
import type { GraphNode } from "./graph-node.js";
import { NO_TASK, checkpointerOf, checkpointsOf, isResuming } from "./private-keys.js";

/**
 * Takes a refused run's messages out of its agent's state, where a middleware such as a summarizer would read them.
 * A run that throws can change no state, but LangGraph applies a write that belongs to no task when it next loads it.
 */
export async function undoInput(node: GraphNode, messages: readonly BaseMessage[]): Promise<void> {
  if (node.graph !== "" || isResuming(node.config)) return;
  const removals = (await additionsOf(node, messages)).messages.map((id) => new RemoveMessage({ id }));
  const { thread_id } = node.config.configurable ?? {};
  const configurable = { thread_id, checkpoint_ns: "", checkpoint_id: checkpointsOf(node.config)[""] };
  if (removals.length > 0)
    await checkpointerOf(node.config)?.putWrites({ configurable }, [["messages", removals]], NO_TASK);
}
