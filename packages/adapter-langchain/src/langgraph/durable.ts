import type { BaseMessage } from "@langchain/core/messages";
import type { BaseCheckpointSaver, Interrupt } from "@langchain/langgraph";
import type { Durable } from "@namepack/core/adapter";
import { additionsOf } from "./additions.js";
import { type Position, hasFailed, includes, positionOf } from "./branches.js";
import { readCheckpoint } from "./checkpoints.js";
import type { GraphNode, LangGraph } from "./graph-node.js";
import { logStorage } from "./log-storage.js";
import {
  CHANNELS,
  type TaskConfig,
  checkpointsOf,
  isResuming,
  resumeMapOf,
  scratchpadOf,
} from "./private-keys.js";
import { giveWay, hadRivalAt, isSuperseded } from "./rivals.js";
import { PUSH, taskId } from "./task-ids.js";
import { undoAdditions } from "./undo-additions.js";

type SavedStep = Awaited<ReturnType<Durable["savedStep"]>>;

/** The saved tasks under one, found by the ids that LangGraph 1.7 gave them. */
function savedTask(
  results: ReadonlyMap<string, unknown>,
  checkpoint: string,
  step: unknown,
  namespace: string,
  path: unknown,
  id?: string,
): SavedStep["task"] {
  return {
    result: id && results.get(id),
    child(name, index) {
      const own = `${namespace}|${name}`;
      const childId = taskId(checkpoint, [own, String(step), name, PUSH, path, index]);
      return savedTask(results, checkpoint, step, `${own}:${childId}`, [PUSH, path, index, true], childId);
    },
  };
}

async function savedStep(node: GraphNode, task: TaskConfig): Promise<SavedStep> {
  const checkpoint = checkpointsOf(node.config)[node.graph] ?? "";
  const saved = await (node.saved ??= readCheckpoint(node, node.graph, checkpoint));
  const writes = saved?.pendingWrites ?? [];
  const results = new Map(
    writes.flatMap(([id, channel, value]) => (channel === CHANNELS.result ? [[id, value] as const] : [])),
  );
  const pauses = writes
    .filter(([id, channel]) => channel === CHANNELS.interrupt && node.namespace.endsWith(`:${id}`))
    .flatMap(([, , value]) => value as Interrupt | Interrupt[]);
  const { langgraph_step: step, langgraph_path: path } = task.metadata ?? {};
  return {
    at: saved ? Date.parse(saved.checkpoint.ts) : 0,
    pauses: pauses as SavedStep["pauses"],
    task: savedTask(results, checkpoint, step, String(task.configurable?.checkpoint_ns), path),
  };
}

async function* taskResults(saver: BaseCheckpointSaver, thread_id: unknown): AsyncGenerator {
  for await (const { pendingWrites = [] } of saver.list({ configurable: { thread_id } })) {
    for (const [, channel, value] of pendingWrites) if (channel === CHANNELS.result) yield value;
  }
}

/** What a toolbox can do in a node under a checkpointer. `task` is the config of the task that the call runs in. */
export function durableOf(
  graph: LangGraph,
  node: GraphNode,
  saver: BaseCheckpointSaver,
  task: TaskConfig,
  messages: readonly BaseMessage[] | undefined,
): Durable {
  const { config } = node;
  const thread: unknown = config.configurable?.thread_id;
  const resumed = isResuming(config);
  return {
    log: logStorage(saver, thread),
    resumed,
    answers: resumeMapOf(config) ?? {},
    hasBareAnswer: scratchpadOf(config)?.nullResume !== undefined,
    position: () => positionOf(node, messages),
    includes: (position) => includes(node, messages, position as Position),
    hasFailed: (position) => hasFailed(node, position as Position),
    isSuperseded: () => isSuperseded(node),
    isSubagentSuperseded: async () =>
      node.graph !== "" && (node.superseded ??= isSuperseded(node, node.graph)),
    hadRivalAt: (time) => hadRivalAt(node, time),
    giveWay: () => giveWay(node),
    additions: () => additionsOf(node, messages),
    undoAdditions: () => undoAdditions(graph, node, messages),
    savedStep: () => savedStep(node, task),
    interrupt(pause) {
      node.pauses.set(pause.id, pause);
      return new graph.GraphInterrupt([pause]);
    },
    earlier: {
      // A subagent's messages say nothing of its parent's.
      hasReplies:
        resumed || node.graph !== "" || (messages?.slice(0, -1).some(({ type }) => type === "ai") ?? true),
      results: () => taskResults(saver, thread),
    },
  };
}
