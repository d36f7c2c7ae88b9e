import type { ToolCall } from "@langchain/core/messages/tool";
import { pickRunnableConfigKeys } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton as provider } from "@langchain/core/singletons";
import type { CommandParams } from "@langchain/langgraph";
import { ToolError } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import { type GraphNode, type LangGraph, loadLangGraph } from "./graph-node.js";
import { type TaskConfig, isBubbleUp, resumeMapOf, scratchpadOf } from "./private-keys.js";

/** Runs a call with the config of the task that it is in. */
type Work = (task: TaskConfig) => Promise<unknown>;

interface Call {
  readonly key: string;
  readonly toolCall: ToolCall | undefined;
  readonly signal: AbortSignal | undefined;
}

/** Notes a pause, so that the node can show all of its pauses at once. */
function notePause({ isGraphInterrupt }: LangGraph, node: GraphNode, error: unknown): boolean {
  if (!isGraphInterrupt(error)) return false;
  for (const pause of error.interrupts) node.pauses.set(pause.id, pause);
  return true;
}

/** LangGraph leaves a bare answer in the checkpoint, where a tool's own `interrupt()` would find it at a later resume. */
function dropLeftoverAnswer(task: TaskConfig): void {
  const scratchpad = scratchpadOf(task);
  if (scratchpad && resumeMapOf(task)) scratchpad.nullResume = undefined;
}

/** Runs `work` as a LangGraph task, whose result is saved and whose `interrupt()` calls have answers of their own. */
function inTask<T>(
  graph: LangGraph,
  node: GraphNode,
  name: string,
  work: (task: TaskConfig) => Promise<T>,
): Promise<T> {
  const task = graph.task(name, async (): Promise<T> => {
    const config = graph.getConfig();
    dropLeftoverAnswer(config);
    try {
      return await work(config);
    } catch (error) {
      if (!notePause(graph, node, error)) throw error;
      // The node shows the pause. A subgraph would show it again for each task that carried it,
      // so only one that has answers to save does: LangGraph saves them with a pause alone.
      throw new graph.GraphInterrupt(scratchpadOf(config)?.resume.length ? [...node.pauses.values()] : []);
    }
  });
  // Each task would listen to the run's signal, and Node warns past ten. A call watches the signal itself.
  const { writer, ...config } = graph.getConfig();
  return provider.runWithConfig(
    { ...pickRunnableConfigKeys(config), signal: undefined, writer },
    task,
  ) as Promise<T>;
}

/** An exception inside a task would fail the run, so any but LangGraph's own leaves by another way. */
async function settled(work: Promise<unknown>, signal?: AbortSignal): Promise<PromiseSettledResult<unknown>> {
  const [outcome] = await Promise.allSettled([work]);
  if (outcome.status === "rejected" && (isBubbleUp(outcome.reason) || signal?.aborted)) throw outcome.reason;
  return outcome;
}

function unwrap(outcome: PromiseSettledResult<unknown>): unknown {
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}

/** Runs one of a script's calls in a task. A resume skips the calls that have ended, so the task's place is given. */
export async function isolated<T>(
  graph: LangGraph,
  node: GraphNode,
  place: number,
  work: () => Promise<T>,
): Promise<T> {
  const scratchpad = scratchpadOf(graph.getConfig());
  if (scratchpad) scratchpad.callCounter = place;
  let now: PromiseSettledResult<unknown> | undefined;
  await inTask(graph, node, "namepack_scope", async () => void (now = await settled(work())));
  return now ? (unwrap(now) as T) : work();
}

/** A node that makes several calls starts them all again on resume, so each is a task whose end is saved. */
async function inOwnTask(
  graph: LangGraph,
  node: GraphNode,
  { key, signal }: Call,
  work: Work,
): Promise<unknown> {
  let now: PromiseSettledResult<unknown> | undefined;
  const recorded = await inTask(graph, node, "namepack_tool", async (task) => {
    now = await settled(work(task), signal);
    const ended =
      now.status === "fulfilled" ? { answer: now.value, isCommand: graph.isCommand(now.value) } : undefined;
    return { version: 1, key, ended };
  });
  if (now) return unwrap(now);
  if (recorded.key !== key || !recorded.ended)
    throw new ToolError("how this call ended was not recorded.", { effect: "unknown" });
  const { answer, isCommand } = recorded.ended;
  // A checkpoint gives a `Command` back as plain data.
  return isCommand ? new graph.Command(answer as CommandParams<unknown>) : answer;
}

/** `createAgent` gives each call a node of its own, which then needs no task around it. */
function isAlone(node: GraphNode, { toolCall }: Call): boolean {
  const input = scratchpadOf(node.config)?.currentTaskInput;
  const own = isRecord(input) && isRecord(input.lg_tool_call) ? input.lg_tool_call : undefined;
  return own !== undefined && own.id === toolCall?.id && own.name === toolCall?.name;
}

/** Runs a toolbox's call under a checkpointer. A pause waits for the node's other calls, and shows theirs too. */
export function inNode(node: GraphNode, call: Call, work: Work): Promise<unknown> {
  dropLeftoverAnswer(node.config);
  const running = loadLangGraph().then((graph) =>
    isAlone(node, call) ? work(node.config) : inOwnTask(graph, node, call, work),
  );
  node.running.add(running);
  return running.catch(async (error: unknown) => {
    const graph = await loadLangGraph();
    if (!notePause(graph, node, error)) throw error;
    for (const outcome of await Promise.allSettled(node.running)) {
      if (
        outcome.status === "rejected" &&
        !notePause(graph, node, outcome.reason) &&
        isBubbleUp(outcome.reason)
      )
        throw outcome.reason;
    }
    // An interrupt's message spells out all its pauses, so the node's calls share one.
    if (node.interrupt?.interrupts.length !== node.pauses.size)
      node.interrupt = new graph.GraphInterrupt([...node.pauses.values()]);
    throw node.interrupt;
  });
}
