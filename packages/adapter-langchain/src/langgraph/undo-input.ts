import { type BaseMessage, RemoveMessage } from "@langchain/core/messages";
import { ALL_MESSAGES, additionsOf } from "./additions.js";
import type { GraphNode } from "./graph-node.js";
import { NO_TASK, checkpointerOf, checkpointsOf } from "./private-keys.js";

/**
 * Puts an agent's messages back as they were before a refused run, which may have added, replaced or removed some.
 * A run that throws can change no state, but LangGraph applies a write that belongs to no task when it next loads it.
 */
export async function undoInput(node: GraphNode, given: readonly BaseMessage[] = []): Promise<void> {
  if (node.graph !== "") return;
  const { any, messages, before, saved } = await additionsOf(node, given);
  if (!any) return;
  const removals = given.flatMap(({ id = "" }) => (messages.includes(id) ? new RemoveMessage({ id }) : []));
  const undoing = before ? [new RemoveMessage({ id: ALL_MESSAGES }), ...before] : removals;
  // A saver keeps the first write at each place, so this one must come after those of the run's own `Command`.
  const taken = (saved?.pendingWrites ?? []).filter(([task]) => task === NO_TASK);
  const writes = [...taken.map(() => []), undoing].map((value): [string, unknown] => ["messages", value]);
  const { thread_id } = node.config.configurable ?? {};
  const configurable = { thread_id, checkpoint_ns: "", checkpoint_id: checkpointsOf(node.config)[""] };
  await checkpointerOf(node.config)?.putWrites({ configurable }, writes, NO_TASK);
}
