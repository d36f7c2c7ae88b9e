import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import type { ToolRunnableConfig } from "@langchain/core/tools";
import type { BaseStore } from "@langchain/langgraph";
import type { CallOptions, Host } from "@namepack/core";
import type { OpenRun } from "../adopt/open-run.js";
import { checkpointerOf } from "./checkpoint.js";
import { type GraphNode, loadLangGraph } from "./graph-node.js";
import { byteStoreOf } from "./graph-store.js";
import { tracer } from "./tool-run.js";

/** Where in a graph a call is made, if it is. */
export interface Placement {
  readonly node?: GraphNode;
  readonly key?: string;
  readonly replay?: Pick<Host, "pause" | "step" | "replay">;
}

/** With no toolbox there are no records, and a pause is LangGraph's own. */
async function plainPause(request: object): Promise<unknown> {
  return (await loadLangGraph()).interrupt(request);
}

/** What a pack's tool is told of LangChain's run. */
export function callOptions(
  config: ToolRunnableConfig & { store?: unknown; writer?: Host["writer"] },
  manager: CallbackManagerForToolRun | undefined,
  { node, key, replay }: Placement,
  open: OpenRun | undefined,
): CallOptions {
  const resumable = node !== undefined && checkpointerOf(node) !== undefined;
  return {
    signal: config.signal,
    callId: config.toolCall?.id,
    context: config.context,
    idempotencyKey: key,
    progress: (update) => void manager?.handleToolEvent(update),
    host: {
      resumable,
      thread: node?.thread,
      store: byteStoreOf(config.store as BaseStore | undefined),
      writer: config.writer,
      trace: manager && tracer(manager),
      pause: resumable ? plainPause : undefined,
      langchain: open && (() => open),
      ...replay,
    },
  };
}
