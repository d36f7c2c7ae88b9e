import { AIMessage, type BaseMessage, RemoveMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import type { WrapModelCallHook } from "langchain";
import { loadLangGraph } from "../langgraph/graph-node.js";
import { passThrough } from "../langgraph/runtime.js";
import { hookConfig } from "./hook-config.js";
import type { ToolView, ToolViews } from "./tool-views.js";
import { unansweredIn, withAnswers } from "./unanswered.js";

type Request = Parameters<WrapModelCallHook>[0];
type Handler = Parameters<WrapModelCallHook>[1];
type Reply = Awaited<ReturnType<WrapModelCallHook>>;

export type CallModel = (view: ToolView, request: Request, handler: Handler) => Promise<Reply>;

function callsOf(reply: Reply): readonly ToolCall[] | undefined {
  return AIMessage.isInstance(reply) ? (reply.tool_calls ?? []) : undefined;
}

/** The ids of the human messages since the last reply. */
function waitingIn(messages: readonly BaseMessage[]): string[] {
  const since = messages.slice(messages.findLastIndex(({ type }) => type === "ai") + 1);
  return since.flatMap(({ type, id }) => (type === "human" && id !== undefined ? [id] : []));
}

async function step(
  view: ToolView,
  request: Request,
  handler: Handler,
  callModel: CallModel,
): Promise<Reply> {
  const { session } = view;
  const { thread } = session;
  // Other users' runs may have left messages in the thread.
  const own = request.messages.filter(({ id = "" }) => !thread?.refused.includes(id));
  const open = unansweredIn(view, own);

  // Another user's message dropped the owner's pause. With that message gone, the agent takes the calls up again.
  const dropped = open.filter(({ reply }) => reply === own.at(-1));
  if (thread?.refused.length && dropped.length > 0 && (await thread.reopen(dropped))) {
    const removals = request.messages
      .filter((message) => !own.includes(message))
      .map(({ id = "" }) => new RemoveMessage({ id }));
    return new (await loadLangGraph()).Command({ update: { messages: removals } });
  }

  // A nested agent's messages are what its parent gave it.
  if (view.node?.graph === "") await thread?.markUnchecked(waitingIn(request.state.messages));

  const reply = await callModel(
    view,
    {
      ...request,
      runtime: { ...request.runtime, ...thread?.trusted },
      messages: await withAnswers(session, own, open),
    },
    handler,
  );
  // If another run is at work, this reply must not be saved over that one's.
  await thread?.claimFor(callsOf(reply) ?? []);
  return reply;
}

/** The middleware's `wrapModelCall`: sees to the thread, around the request that `callModel` makes. */
export function modelStep(views: ToolViews, callModel: CallModel): WrapModelCallHook {
  async function hold(request: Request, handler: Handler): Promise<Reply> {
    const view = await views.viewFor(hookConfig(request.runtime), request.state);
    const work = () => step(view, request, handler, callModel);
    // A nested agent's last reply is not the end of its run.
    const next = (reply: Reply) =>
      callsOf(reply)?.length ? "step" : callsOf(reply) && view.node?.graph === "" ? "end" : "unknown";
    return view.session.thread?.hold(work, next) ?? work();
  }
  return (request, handler) => hold(request, handler).catch(passThrough);
}
