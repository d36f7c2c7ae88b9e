import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import { digest, isRecord } from "@namepack/core/internal";
import { cloneWith } from "../publish/messages.js";
import { prompt } from "./legal-turns.js";
import type { Provider } from "./identify-model.js";

const LEGAL_NAME = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;
/** The content blocks and raw items in which clients keep a copy of a call. */
const CALL_TYPE = /^(tool_use|tool_call(_chunk)?|invalid_tool_call|function(_call)?|custom_tool_call)$/;

/** A call as the thread has it, the id and name that it goes out under, and its result. */
interface Pair {
  readonly call: ToolCall;
  readonly id: string;
  readonly name: string;
  result?: ToolMessage;
}

/** A legal spelling that no tool has, or the model would take the failed call for one to that tool. */
function legalName(name: string, isTool: (name: string) => boolean): string {
  if (LEGAL_NAME.test(name) || isTool(name)) return name;
  const stem = name.replace(/[^A-Za-z0-9_]/gu, "_").replace(/^(?![A-Za-z_])/, "_");
  let spelling = stem.slice(0, 64);
  for (let count = 2; isTool(spelling); count++) spelling = `${stem.slice(0, 58)}_${count}`;
  return spelling;
}

/** Gives each call its own id, or else nine letters and digits, which every provider takes. */
function idSpeller({ callId }: Provider): (id: string) => string {
  const used = new Set<string>();
  return (given) => {
    let id = given;
    for (let count = used.size; !callId.test(id) || used.has(id); count++)
      id = digest(given, count).slice(0, 9);
    used.add(id);
    return id;
  };
}

/** A list of blocks, raw calls or raw output items, with each copy of a call respelled. */
function respelledList(list: unknown, pairs: readonly Pair[]): unknown {
  if (!Array.isArray(list)) return list;
  const waiting = [...pairs];
  return list.map((entry: unknown) => {
    if (!isRecord(entry) || !CALL_TYPE.test(String(entry.type))) return entry;
    const field = "call_id" in entry ? "call_id" : "id";
    const at = waiting.findIndex(({ call }) => (call.id ?? "") === (entry[field] ?? ""));
    if (at < 0) return entry;
    const [{ id, name }] = waiting.splice(at, 1) as [Pair];
    return {
      ...entry,
      [field]: id,
      ...(isRecord(entry.function) ? { function: { ...entry.function, name } } : { name }),
    };
  });
}

function respelledReply(reply: AIMessage, pairs: readonly Pair[]): AIMessage {
  if (pairs.every(({ call, id, name }) => call.id === id && call.name === name)) return reply;
  const respelled = (record: Record<string, unknown>) =>
    Object.fromEntries(
      Object.entries(record).map(([key, value]) => {
        // Clients keep Gemini's signatures and OpenAI's item ids in maps, by the id of the call.
        if (!key.startsWith("__") || !isRecord(value)) return [key, respelledList(value, pairs)];
        return [
          key,
          Object.fromEntries(
            pairs.map(({ call, id }) => [id, value[call.id ?? ""]]).filter(([, kept]) => kept),
          ),
        ];
      }),
    );
  return cloneWith(reply, {
    content: respelledList(reply.content, pairs),
    tool_calls: pairs.map(({ call, id, name }) => ({ ...call, id, name })),
    additional_kwargs: respelled(reply.additional_kwargs),
    response_metadata: respelled(reply.response_metadata),
  });
}

function resultOf({ call, id, name, result }: Pair, pairs: readonly Pair[]): ToolMessage[] {
  if (result) {
    const isAsStored = result.tool_call_id === id && (result.name ?? name) === name;
    return [isAsStored ? result : cloneWith(result, { tool_call_id: id, name })];
  }
  if (call.id === id && !pairs.some((other) => other.id !== id && other.call.id === id)) return [];
  // The thread may look complete, by an id that two calls share.
  const content = "Error: no result of this call was recorded.";
  return [new ToolMessage({ status: "error", tool_call_id: id, name, content })];
}

/**
 * The messages with a legal name and a legal id of its own for each call, and each reply followed by its results, in
 * the order of its calls. Providers check all of that in past calls too. A result that answers no call is left out,
 * and so is a second one: in any other role, a tool's words would pass for the user's or the model's.
 */
export function legalCalls(
  messages: readonly BaseMessage[],
  provider: Provider,
  isTool: (name: string) => boolean,
): BaseMessage[] {
  const spellId = idSpeller(provider);
  const pairsAt = new Map<number, Pair[]>();
  /** By stored id, the calls of the latest reply that used it. */
  const latest = new Map<string, Pair[]>();
  const early = new Map<string, ToolMessage>();

  messages.forEach((message, at) => {
    if (ToolMessage.isInstance(message)) {
      const id = message.tool_call_id ?? "";
      const open = latest.get(id)?.filter(({ result }) => !result);
      const pair = open?.find(({ call }) => call.name === message.name) ?? open?.[0];
      if (pair) pair.result = message;
      else if (!open) early.set(id, message);
    } else if (AIMessage.isInstance(message) && message.tool_calls?.length) {
      const pairs = message.tool_calls.map((call) => ({
        call,
        id: spellId(call.id ?? ""),
        name: legalName(call.name, isTool),
      }));
      pairsAt.set(at, pairs);
      for (const { call } of pairs) latest.set(call.id ?? "", []);
      for (const pair of pairs) latest.get(pair.call.id ?? "")?.push(pair);
    }
  });

  const legal: BaseMessage[] = [];
  messages.forEach((message, at) => {
    const pairs = pairsAt.get(at);
    if (pairs) {
      for (const pair of pairs) {
        pair.result ??= early.get(pair.call.id ?? "");
        early.delete(pair.call.id ?? "");
      }
      legal.push(
        respelledReply(message as AIMessage, pairs),
        ...pairs.flatMap((pair) => resultOf(pair, pairs)),
      );
    } else if (!ToolMessage.isInstance(message)) legal.push(message);
    // Where a result has gone from between two replies, the model needs something else to answer.
    else if ([legal.at(-1), messages[at + 1]].every((each) => !each || AIMessage.isInstance(each)))
      legal.push(prompt());
  });
  return legal;
}
