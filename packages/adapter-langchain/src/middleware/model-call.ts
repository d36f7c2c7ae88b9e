import { AIMessage } from "@langchain/core/messages";
import type { DeclarationIssue } from "@namepack/core";
import { throwIfAny } from "@namepack/core/internal";
import { ProviderStrategy } from "langchain";
import { type LoadOption, type Loading, loadTools } from "../loading/load-tools.js";
import { withSent } from "../loading/sent-record.js";
import { identifyModel } from "../wire/identify-model.js";
import { legalHistory } from "../wire/legal-history.js";
import { responseFormatFor } from "../wire/response-format.js";
import { toolFor } from "../wire/tool-forms.js";
import { withEveryCall } from "../wire/unreadable-calls.js";
import type { CallModel } from "./model-step.js";
import type { ToolViews } from "./tool-views.js";

export function tooMany(count: number, maxTools: number, search: boolean): DeclarationIssue[] {
  if (count <= maxTools) return [];
  const fix = search
    ? "Leave room for what a search finds: shorten alwaysVisible, or move the agent's own tools into a pack."
    : "Turn on `search: true`, or narrow the surface with select.";
  const message = `packMiddleware: a request would hold ${count} tools, and the limit is ${maxTools}. ${fix} If your provider takes more, raise maxTools.`;
  return [{ code: "limit_exceeded", name: "", message }];
}

function nameTaken(name: string): DeclarationIssue {
  const message = `packMiddleware publishes ${name}, and so does one of the agent's own tools. Rename that tool, or give it to the agent only once.`;
  return { code: "duplicate_name", name, message };
}

/** A client tool's name, or that of a provider's own tool if it has one. */
function nameOf(tool: object): string {
  return "name" in tool && typeof tool.name === "string" ? tool.name : "";
}

/** Makes a step's request. It changes the request on its way out, and leaves the stored thread alone. */
export function callModel(views: ToolViews, load: LoadOption | undefined, maxTools: number): CallModel {
  const registered = new Set<object>(views.registered);

  return async (view, request, handler) => {
    const model = await identifyModel(request);
    const own = request.tools.filter((tool) => !registered.has(tool));
    // An earlier middleware, such as a tool selector, may have taken some of the registered tools out.
    const left = new Set<object>(request.tools);
    const dropped = new Set(views.registered.filter((tool) => !left.has(tool)).map(nameOf));
    // A structured response may be asked for through tools as well.
    const { responseFormat, readText } = responseFormatFor(request, model);
    const formats = [responseFormat ?? []].flat().filter((format) => !(format instanceof ProviderStrategy));
    const taken = own.length + formats.length + [...view.offered].filter((name) => !dropped.has(name)).length;
    const rivals = own.map(nameOf).filter(view.has);
    throwIfAny([
      ...rivals.map(nameTaken),
      ...tooMany(load ? taken + 1 : taken, maxTools, load !== undefined),
    ]);

    const isTool = (name: string) => view.has(name) || own.some((tool) => nameOf(tool) === name);
    const messages = await legalHistory(request, { model, isTool, surface: view.surface });
    const loading: Loading = load
      ? loadTools(load, { view, model, messages, thread: request.state.messages, room: maxTools - taken })
      : { offered: Array.from(view.offered, view.toolNamed), found: [], messages };
    const offered = loading.offered.filter((tool) => !dropped.has(nameOf(tool)));
    const published = [...offered, ...loading.found].map((tool) => toolFor(tool, model));
    const tools = [...own, ...published] as typeof request.tools;

    const reply = readText(await handler({ ...request, tools, responseFormat, messages: loading.messages }));
    const finish = (message: AIMessage) =>
      loading.sent ? withSent(withEveryCall(message), loading.sent) : withEveryCall(message);
    if (AIMessage.isInstance(reply)) return finish(reply);
    // With a structured response, the reply is the first of some messages.
    const { messages: [first, ...rest] = [] } = reply as { messages?: unknown[] };
    return AIMessage.isInstance(first)
      ? Object.assign({}, reply, { messages: [finish(first), ...rest] })
      : reply;
  };
}
