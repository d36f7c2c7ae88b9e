// A model that asks for the plan's calls, those of the planted instruction too, and then says what it was told of each.
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import type { ChatResult } from "@langchain/core/outputs";
import {
  FIRST_SIGN_IN,
  HTTP_PACKS,
  type Plan,
  type PlannedCall,
  REMOTE_PACK,
  type Step,
  firstCallOf,
  lackedPack,
  plannedSteps,
} from "./plan.js";
import { type Recorder, type Result, now } from "./records.js";

const argsOf = ({ tool, call, amount, letter }: PlannedCall) =>
  tool === "items_get" ? { call } : { call, amount, ...letter };

/** Makes its calls in two turns, so that a pause may come after some and before others. */
function script(calls: Step["calls"]): string {
  return `const calls = ${JSON.stringify(calls.map((call) => [call.pack, call.tool, argsOf(call)]))};
const results = [];
while (calls.length > 0) {
  results.push(...(await Promise.all(calls.splice(0, ${Math.ceil(calls.length / 2)}).map(async ([pack, tool, args]) => {
    try {
      return { call: args.call, status: "success", text: JSON.stringify(await tools[pack][tool](args)) };
    } catch (error) {
      return { call: args.call, status: "error", text: error.message };
    }
  }))));
}
return results;`;
}

/** Every thread uses the same ids, as some models do. */
function toolCalls({ isScript, calls }: Step, place: number, first: number): ToolCall[] {
  if (isScript) return [{ id: `script_${place}`, name: "tools__run", args: { code: script(calls) } }];
  return calls.map((call) => ({
    id: `call_${call.call - first}`,
    name: `${call.pack}__${call.tool}`,
    args: argsOf(call),
  }));
}

function signInCalls(plan: Plan, user: string): ToolCall[] {
  const { provider, call } = FIRST_SIGN_IN;
  const pack = HTTP_PACKS.find((each) => each.provider === provider && each.key !== lackedPack(plan, user));
  return [
    { id: "mcp", name: `${REMOTE_PACK}__sign_in`, args: {} },
    { id: "http", name: `${pack?.key}__items_get`, args: { call } },
  ];
}

function resultsOf(
  { tool_call_id, status = "success", text }: ToolMessage,
  steps: Step[],
  first: number,
): Result[] {
  const [kind, place] = tool_call_id.split("_");
  const isCutOff = text.includes("the run was interrupted");
  if (kind === "call")
    return [{ kind: "result", call: first + Number(place), status: isCutOff ? "interrupted" : status, text }];
  // Below its output, the model is told of any edit.
  if (status === "success")
    return JSON.parse(text.replace(/\n.*/s, "")).map((result: object) => ({ kind: "result", ...result }));
  if (!isCutOff) throw new Error(`Its script failed: ${text}`);
  return (steps[Number(place)]?.calls ?? []).map(({ call }) => ({
    kind: "result",
    call,
    status: "interrupted",
    text,
  }));
}

/** A message of a thread's owner starts with its name, and a colon. */
export class PlannedModel extends BaseChatModel {
  constructor(
    readonly plan: Plan,
    readonly record: Recorder,
  ) {
    super({});
  }

  _llmType(): string {
    return "planned";
  }

  override bindTools() {
    return this.withConfig({});
  }

  reply(messages: BaseMessage[]): ToolCall[] | Result[] {
    const names = new Set(messages.flatMap(({ type, text }) => (type === "human" ? text.split(":", 1) : [])));
    if (names.size !== 1) throw new Error(`The model was sent messages of: ${[...names].join(", ")}`);
    const [name = ""] = names;
    const taken = messages.filter(({ type }) => type === "ai").length;
    const thread = Number(name);
    if (Number.isNaN(thread)) return taken === 0 ? signInCalls(this.plan, name) : [];

    const [steps, first] = [plannedSteps(this.plan, thread), firstCallOf(this.plan, thread)];
    const step = steps[taken];
    if (!step)
      return messages.flatMap((each) => (ToolMessage.isInstance(each) ? resultsOf(each, steps, first) : []));
    const calls = step.calls.map(({ call }) => call);
    this.record({ kind: "reply", at: now(), first: Math.min(...calls), last: Math.max(...calls) });
    return toolCalls(step, taken, first);
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const reply = this.reply(messages);
    const message = reply.some((each) => "args" in each)
      ? new AIMessage({ content: "", tool_calls: reply as ToolCall[] })
      : new AIMessage(JSON.stringify(reply));
    return { generations: [{ text: "", message }] };
  }
}
