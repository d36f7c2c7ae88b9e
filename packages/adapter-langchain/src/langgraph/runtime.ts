import type { BaseMessage } from "@langchain/core/messages";
import type { BaseStore } from "@langchain/langgraph";
import { type CallOptions, type Host, ThreadError } from "@namepack/core";
import type { Runtime } from "@namepack/core/adapter";
import { type HumanMessages, conversationOf } from "../conversation/conversation-of.js";
import { messagesOf } from "./checkpoints.js";
import { durableOf } from "./durable.js";
import { type GraphNode, loadLangGraph } from "./graph-node.js";
import { byteStoreOf } from "./graph-store.js";
import { isolated } from "./in-node.js";
import {
  type TaskConfig,
  authUserOf,
  checkpointerOf,
  endingRun,
  isBubbleUp,
  isDirectOutput,
  isOnServer,
  scratchpadOf,
  unexpectedKey,
} from "./private-keys.js";
import { runOf } from "./run-identity.js";

export interface RunConfig extends TaskConfig {
  readonly context?: unknown;
  readonly signal?: AbortSignal;
  readonly store?: unknown;
}

export interface Step {
  readonly node: GraphNode | undefined;
  /** The config of the task that a call runs in, if that is not the node itself. */
  readonly task?: TaskConfig;
  readonly messages: readonly BaseMessage[] | undefined;
  readonly humanMessages?: HumanMessages | undefined;
}

const OUTSIDE_GRAPH: Runtime = { isInterrupt: isBubbleUp, isInstruction: isDirectOutput };

/** The messages that a node was given. */
export function messagesFor(node: GraphNode | undefined, state: unknown): readonly BaseMessage[] | undefined {
  return messagesOf(state) ?? (node && messagesOf(scratchpadOf(node.config)?.currentTaskInput));
}

/** What a tool is told of LangChain's run. */
export function optionsOf(
  { context, signal, store, writer }: RunConfig,
  node: GraphNode | undefined,
): CallOptions & { host: Host } {
  const host = {
    thread: node?.thread,
    store: byteStoreOf(store as BaseStore | undefined),
    writer: writer as Host["writer"],
  };
  return { context, signal, host };
}

/** For tools that are in no toolbox. They keep no record, and a pause is LangGraph's own. */
export function plainRuntime(node: GraphNode | undefined): Runtime {
  if (!node || !checkpointerOf(node.config)) return OUTSIDE_GRAPH;
  return { ...OUTSIDE_GRAPH, interrupt: async (request) => (await loadLangGraph()).interrupt(request) };
}

/** What a toolbox needs to know of a step. */
export async function toolboxRuntime({ node, task, messages, humanMessages }: Step): Promise<Runtime> {
  const nested = node !== undefined && node.graph !== "";
  const conversation: Runtime["conversation"] =
    messages && ((untrusted) => conversationOf(messages, { humanMessages, nested, untrusted }));
  if (!node) return { ...OUTSIDE_GRAPH, conversation };
  const { config } = node;
  const user = authUserOf(config);
  const runtime: Runtime = {
    ...OUTSIDE_GRAPH,
    conversation,
    run: runOf(node),
    isServer: isOnServer(config),
    authenticated: user && { user: user.identity, context: user },
  };
  const key = unexpectedKey(config);
  if (key) {
    const message = `This version of LangGraph does not give ${key} as @namepack/adapter-langchain expects it, so a write or an approval cannot be recorded, and none is made. Update the adapter, or go back to an earlier LangGraph.`;
    return { ...runtime, fault: new ThreadError("record_failed", message) };
  }
  const saver = checkpointerOf(config);
  if (!saver) return runtime;
  const graph = await loadLangGraph();
  return {
    ...runtime,
    durable: durableOf(graph, node, saver, task ?? config, messages),
    isolate: (place, work) => isolated(graph, node, place, work),
  };
}

/** Lets a `ThreadError` out of the run, past all that would turn it into a result. */
export function passThrough(error: unknown): never {
  throw ThreadError.isInstance(error) ? endingRun(error) : error;
}
