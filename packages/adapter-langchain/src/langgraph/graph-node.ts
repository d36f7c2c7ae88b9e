import type { BaseMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import type { CheckpointTuple, Interrupt } from "@langchain/langgraph";
import { digest, isRecord } from "@namepack/core/internal";
import { type TaskConfig, checkpointsOf } from "./private-keys.js";

export type LangGraph = typeof import("@langchain/langgraph");

/** One execution of a graph's node. A `ToolNode` makes several calls in one, and `createAgent` one. */
export interface GraphNode {
  readonly config: TaskConfig & { readonly durability?: unknown };
  readonly namespace: string;
  /** The namespace of the graph that it belongs to, which is empty for the root. */
  readonly graph: string;
  readonly thread: string | undefined;
  /** The calls so far that are alike in id, name and arguments. */
  readonly alike: Map<string, unknown[]>;
  readonly running: Set<Promise<unknown>>;
  /** Every pause raised in it, by id. */
  readonly pauses: Map<string | undefined, Interrupt>;
  interrupt?: Error & { readonly interrupts: readonly Interrupt[] };
  /** Its checkpoint as the node found it. */
  saved?: Promise<CheckpointTuple | undefined>;
  /** Whether its graph had a later checkpoint then. */
  superseded?: Promise<boolean>;
}

const nodes = new WeakMap<object, GraphNode>();

/** A task's namespace is its graph's with more after it, and each graph around it has a checkpoint. */
function graphOf(config: TaskConfig, namespace: string): string {
  const around = Object.keys(checkpointsOf(config)).filter(
    (each) => each === "" || namespace.startsWith(`${each}|`),
  );
  return around.reduce((longest, each) => (each.length > longest.length ? each : longest), "");
}

/** The node that `config` was made for, if it comes from a graph. */
export function nodeOf(config: GraphNode["config"]): GraphNode | undefined {
  const { configurable } = config;
  const namespace = configurable?.checkpoint_ns;
  if (!configurable || typeof namespace !== "string") return undefined;
  let node = nodes.get(configurable);
  if (!node) {
    const thread =
      configurable.thread_id === undefined ? undefined : String(configurable.thread_id as string);
    const graph = graphOf(config, namespace);
    node = { config, namespace, graph, thread, alike: new Map(), running: new Set(), pauses: new Map() };
    nodes.set(configurable, node);
  }
  return node;
}

/** A bundler lets the peer be absent because the import is in a `try`. webpack does not for a `.catch()`. */
async function importLangGraph(): Promise<LangGraph> {
  try {
    return await import("@langchain/langgraph");
  } catch (cause) {
    throw new Error("Install @langchain/langgraph beside @namepack/adapter-langchain.", { cause });
  }
}

let loading: Promise<LangGraph> | undefined;

/** LangGraph is an optional peer, and is surely there once a graph calls. Calls that wait for it keep their order. */
export function loadLangGraph(): Promise<LangGraph> {
  return (loading ??= importLangGraph());
}

/**
 * The call's `idempotencyKey`. A node's namespace is the same on resume, and differs between steps.
 * A retry comes with the very same arguments, and a model's repeat of a call with equal ones.
 */
export function callKey(
  node: GraphNode,
  name: string,
  args: unknown,
  toolCall: ToolCall | undefined,
): { key: string; place: number } {
  const key = digest(node.thread, node.namespace, toolCall?.id, name, args);
  const alike = node.alike.get(key) ?? [];
  node.alike.set(key, alike);
  const at = toolCall && isRecord(args) ? alike.indexOf(args) : -1;
  const place = at < 0 ? alike.push(args) - 1 : at;
  return { key: place === 0 ? key : digest(key, place), place };
}

/**
 * Names a call by the reply that holds it, since a fork or `updateState` gives its node another namespace.
 * `place` tells apart calls that share an id, as some providers' do.
 */
export function callId(
  node: GraphNode,
  reply: BaseMessage,
  call: ToolCall,
  place: () => unknown,
): string | undefined {
  const { tool_calls: calls = [] } = reply as { tool_calls?: ToolCall[] };
  const namesakes = calls.filter(({ id }) => id === call.id).length;
  if (!reply.id || namesakes === 0) return undefined;
  const parts = [node.thread, node.namespace.split("|").slice(0, -1), reply.id, call.id];
  return namesakes === 1 ? digest(...parts) : digest(...parts, place());
}
