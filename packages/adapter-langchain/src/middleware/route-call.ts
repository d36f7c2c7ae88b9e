import { ToolMessage } from "@langchain/core/messages";
import type { StructuredTool } from "@langchain/core/tools";
import { splitName } from "@namepack/core";
import { unknownTool } from "@namepack/core/adapter";
import type { WrapToolCallHook } from "langchain";
import { nodeOf } from "../langgraph/graph-node.js";
import { passThrough } from "../langgraph/runtime.js";
import { UnexpectedError } from "../publish/answer.js";
import { errorMessage } from "../publish/messages.js";
import { isUnreadable, unreadableAnswer } from "../wire/unreadable-calls.js";
import { exceptionMessage, mustPassThrough, toolsListedForUnknownName } from "./answer-errors.js";
import { hookConfig } from "./hook-config.js";
import type { ToolView, ToolViews } from "./tool-views.js";

type Request = Parameters<WrapToolCallHook>[0];
type Handler = Parameters<WrapToolCallHook>[1];

/** The agent's own tools and later middleware get the toolbox's context too, and not an approver's or a client's. */
function inTrustedContext(request: Request, { session }: ToolView, isForeign: boolean): Request {
  const trusted = session.thread?.trusted;
  if (!trusted) return request;
  const own = request.tool as StructuredTool;
  const invoke: StructuredTool["invoke"] = (input, config) => own.invoke(input, { ...config, ...trusted });
  return {
    ...request,
    runtime: { ...request.runtime, ...trusted },
    tool: isForeign ? Object.assign(Object.create(own), { invoke }) : request.tool,
  };
}

/** The middleware's `wrapToolCall`: gives each call the tool of its own user. */
export function routeCall(
  views: ToolViews,
  isToolbox: boolean,
  toolErrors: "message" | "throw" | undefined,
): WrapToolCallHook {
  const opened = new WeakMap<object, Promise<ToolView>>();

  /** Calls that share a node share one view, so that they go on in the order in which they came. */
  function viewFor({ runtime, state, toolCall }: Request): Promise<ToolView> {
    const config = hookConfig(runtime);
    const node = nodeOf(config);
    const view = (node && opened.get(node)) ?? views.viewFor(config, state, toolCall);
    if (node) opened.set(node, view);
    return view;
  }

  async function route(view: ToolView, request: Request, handler: Handler) {
    const { toolCall, runtime } = request;
    const { name } = toolCall;
    const isForeign = request.tool !== undefined && !views.registered.some((tool) => tool === request.tool);
    const tool = !isForeign && view.has(name) ? view.toolToCall(name) : request.tool;
    try {
      // An unknown name goes on as it is, since a later middleware may own that tool.
      const result = await handler(inTrustedContext({ ...request, tool }, view, isForeign));
      const listed = tool ? undefined : toolsListedForUnknownName(result, name);
      if (!listed) return result;
      // A toolbox hears of the call all the same: its tool may be hidden, or gone since the call was cut off.
      const config = { ...hookConfig(runtime), state: request.state } as object;
      const answer =
        isToolbox && (await view.toolToCall(name).invoke({ ...toolCall, type: "tool_call" }, config));
      // A name of another form may be a slip for one of the agent's own tools.
      if (answer && splitName(name)) return answer;
      return errorMessage(unknownTool(name, new Set([...view.session.names(), ...listed])), toolCall);
    } catch (error) {
      if (mustPassThrough(error, runtime.signal)) throw error;
      if (toolErrors === "throw") throw error instanceof UnexpectedError ? error.cause : error;
      return exceptionMessage(error, toolCall);
    }
  }

  return async (request, handler) => {
    if (isUnreadable(request.toolCall)) return unreadableAnswer(request.toolCall);
    const view = await viewFor(request).catch(passThrough);
    const work = () => route(view, request, handler);
    const endsRun = () => (request.tool as { returnDirect?: boolean } | undefined)?.returnDirect === true;
    return (
      view.session.thread?.hold(work, (answer) =>
        ToolMessage.isInstance(answer) && !endsRun() ? "step" : "unknown",
      ) ?? work()
    );
  };
}
