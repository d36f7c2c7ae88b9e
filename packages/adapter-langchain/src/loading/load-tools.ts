import type { BaseMessage } from "@langchain/core/messages";
import { DeclarationError } from "@namepack/core";
import { digest, quote } from "@namepack/core/internal";
import type { ToolView } from "../middleware/tool-views.js";
import type { ModelFacts } from "../wire/identify-model.js";
import { anthropicForm } from "./anthropic-form.js";
import { loadsOf } from "./found-tools.js";
import { loadedTools } from "./loaded-tools.js";
import { isKnownNative } from "./native-models.js";
import { canReplayCalls, responsesForm } from "./responses-form.js";
import { type Definition, type Sent, definitionOf, sentBefore } from "./sent-record.js";

export type LoadOption = "auto" | "native" | "dispatch" | "append";

export interface Step {
  readonly view: ToolView;
  readonly model: ModelFacts;
  /** What will be sent, and the whole thread, which other middleware may have cut. */
  readonly messages: BaseMessage[];
  readonly thread: readonly BaseMessage[];
  /** How many found tools the request's own list has room for. */
  readonly room: number;
}

export interface Loading {
  /** What is offered from the start, and what follows it. */
  readonly offered: readonly object[];
  readonly found: readonly object[];
  readonly messages: BaseMessage[];
  /** To be kept in the reply. */
  readonly sent?: Sent;
}

function wayOf(load: LoadOption, model: ModelFacts): Sent["way"] | "append" {
  if (load === "dispatch" || load === "append") return load;
  const { api } = model;
  if (api === "anthropic" || api === "responses")
    return load === "native" || isKnownNative(model) ? api : "append";
  if (load === "auto") return "append";
  const message = `load: "native" needs Anthropic, or OpenAI's Responses API, and ${quote(model.name || model.client)} uses neither. Use "auto", or a toolbox with "dispatch".`;
  throw new DeclarationError([{ code: "unsupported", name: "load", message }]);
}

function appended({ view, messages, thread, room }: Step): Loading {
  const { offered, has, toolNamed } = view;
  const found = loadedTools(thread, room, (name) => has(name) && !offered.has(name));
  return { offered: Array.from(offered, toolNamed), found: found.map(toolNamed), messages };
}

/** The tool itself while it is as it was sent, so that other middleware sees a tool, and else what was sent. */
function asSent({ has, toolNamed }: ToolView, sent: Definition): object {
  const tool = has(sent.name) ? toolNamed(sent.name) : undefined;
  return tool && JSON.stringify(definitionOf(tool)) === JSON.stringify(sent) ? tool : sent;
}

/** How the tools that a thread's searches found reach the model. But for `append`, a request only grows at its end. */
export function loadTools(load: LoadOption, step: Step): Loading {
  const { view, model, messages } = step;
  const way = wayOf(load, model);
  if (way === "append") return appended(step);

  const now: Sent = {
    version: 1,
    user: digest(view.session.user),
    way,
  };
  const first = messages.map((message) => sentBefore(message, now)?.offered).find(Boolean);
  const definitions = first ?? Array.from(view.offered, (name) => definitionOf(view.toolNamed(name)));
  const offered = definitions.map((definition) => asSent(view, definition));
  const sent = first ? now : { ...now, offered: definitions };
  if (way === "dispatch") return { offered, found: [], messages, sent };

  const isLoadable = (name: string) => view.has(name) && !definitions.some((each) => each.name === name);
  const loads = loadsOf(messages, now, (name) =>
    isLoadable(name) ? definitionOf(view.toolNamed(name)) : undefined,
  );
  if (way === "responses" && !canReplayCalls(messages, loads, now)) return appended(step);
  const form = (way === "anthropic" ? anthropicForm : responsesForm)(messages, loads);
  const loaded = loads.flatMap(({ added, isNew }) => (isNew ? added : []));
  const withText = way === "anthropic" && loads.some(({ isNew }) => isNew);
  return {
    offered,
    found: form.tools,
    messages: form.messages,
    sent: { ...sent, ...(loaded.length > 0 && { loaded }), ...(withText && { withText }) },
  };
}
