import { type BaseMessage, RemoveMessage } from "@langchain/core/messages";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { type Additions, additionsOf } from "./additions.js";
import { goOnFromCopy } from "./copy-checkpoint.js";
import type { GraphNode, LangGraph } from "./graph-node.js";
import { NO_TASK, checkpointerOf, checkpointsOf } from "./private-keys.js";
import { isSuperseded } from "./rivals.js";

const REMOVE_ALL = "__remove_all__";

/**
 * An agent's model step comes next, and takes up any pause that the input dropped. A run that throws can change no
 * state, but LangGraph applies a write that belongs to no task when it next loads the checkpoint.
 */
async function restoreMessages(
  { config }: GraphNode,
  saver: BaseCheckpointSaver,
  given: readonly BaseMessage[],
  { messages, before }: Additions,
): Promise<void> {
  const removals = given.flatMap(({ id = "" }) => (messages.includes(id) ? new RemoveMessage({ id }) : []));
  const undoing = before ? [new RemoveMessage({ id: REMOVE_ALL }), ...before] : removals;
  const { thread_id } = config.configurable ?? {};
  const configurable = { thread_id, checkpoint_ns: "", checkpoint_id: checkpointsOf(config)[""] };
  await saver.putWrites({ configurable }, [["messages", undoing]], NO_TASK);
}

/** Puts a thread back as it was before a refused run, which may have added, replaced or removed messages or calls. */
export async function undoAdditions(
  graph: LangGraph,
  node: GraphNode,
  given: readonly BaseMessage[] | undefined,
): Promise<void> {
  const saver = checkpointerOf(node.config) as BaseCheckpointSaver;
  const additions = await additionsOf(node, given);
  const { isInput, any, from } = additions;
  const isAgent = node.graph === "" && node.namespace.startsWith("model_request:");
  // Under `durability: "exit"` a `Command` is saved only after the refusal.
  const mayHaveChanged = any || node.config.durability === "exit";
  if (isInput && isAgent) await restoreMessages(node, saver, given ?? [], additions);
  else if (from && mayHaveChanged && !(await isSuperseded(node)))
    await goOnFromCopy(saver, from, graph.emptyCheckpoint().id);
}
