import { type CallOptions, ToolError, type ToolSource, createSurface } from "@namepack/core";
import {
  type Runtime,
  type Session,
  type ToolCall,
  failureText,
  openSession,
  unknownTool,
} from "@namepack/core/adapter";
import { digest, isRecord, quote, randomKey, throwIfAny, unknownOptions } from "@namepack/core/internal";
import { type History, conversationOf } from "./conversation.js";
import { responsesOutput, resultText } from "./result-content.js";
import type {
  ChatToolCall,
  ChatToolMessage,
  ResponsesCall,
  ResponsesItem,
  ResponsesToolOutput,
} from "./wire.js";

export interface RunOptions extends CallOptions {
  /** Receives what a tool throws that is not a `ToolError`, since no model may read it. Defaults to the toolbox's `onIssue`, or the console. */
  readonly onError?: (error: unknown, call: { readonly name: string; readonly callId: string }) => void;
  /** The `messages` or `input` of the request so far, from which `sourceOf` and the guard know who said what. */
  readonly messages?: History;
  /** With `"untrusted"`, the messages whose role is `user` are a stranger's words, such as inbound mail. */
  readonly humanMessages?: "user" | "untrusted";
}

/** What one batch of calls runs with. */
interface Run {
  readonly session: Session;
  readonly runtime: Runtime;
  readonly options: CallOptions;
  readonly reply: ToolCall["reply"];
}

/** What the calls of both APIs have in common. */
interface Call {
  readonly id: string;
  readonly name: string;
  readonly arguments?: unknown;
  /** False for a call of a custom tool, which is never one of ours. */
  readonly isFunction: boolean;
}

/** Compatible servers send an empty string for no arguments, and some send an object. */
function parseArguments(text: unknown): unknown {
  if (typeof text !== "string") return text ?? {};
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch (cause) {
    throw new ToolError("the arguments are not valid JSON. Send one complete JSON object.", {
      code: "invalid_input",
      cause,
    });
  }
}

async function answer<Content>(
  { session, runtime, options, reply }: Run,
  call: Call,
  translate: (result: unknown, note: string | undefined) => Content | Promise<Content>,
): Promise<Content | string> {
  const { id: callId, name } = call;
  try {
    if (!call.isFunction) throw unknownTool(name, []);
    const args = session.tool(name) ? parseArguments(call.arguments) : {};
    const outcome = await session.call({ name, args, options: { ...options, callId }, reply }, runtime);
    return "error" in outcome ? outcome.text : await translate(outcome.result, outcome.note);
  } catch (error) {
    if (!ToolError.isInstance(error) || options.signal?.aborted) throw error;
    return failureText(name, error, session.tool(name)?.readOnly);
  }
}

function withNote(text: string, note: string | undefined): string {
  return note ? `${text}\n${note}` : text;
}

/** Compatible servers send `null` for a field that does not apply. */
function has<Field extends string>(item: object, field: Field): item is Record<Field, object> {
  return isRecord(item) && isRecord(item[field]);
}

async function answerChat(run: Run, call: ChatToolCall): Promise<ChatToolMessage> {
  const { id } = call;
  const isFunction = has(call, "function");
  const target = isFunction ? call.function : call.custom;
  const content = await answer(run, { ...target, id, isFunction }, (result, note) =>
    withNote(resultText(result), note),
  );
  return { role: "tool", tool_call_id: id, content };
}

async function answerResponses(run: Run, call: ResponsesCall): Promise<ResponsesToolOutput> {
  const { type, call_id, caller } = call;
  const isFunction = type === "function_call";
  const output = await answer(run, { ...call, id: call_id, isFunction }, async (result, note) => {
    const parts = await responsesOutput(run.session.surface, result);
    if (typeof parts === "string") return withNote(parts, note);
    return note ? [...parts, { type: "input_text" as const, text: note }] : parts;
  });
  return { type: `${type}_output`, call_id, output, ...(caller && { caller }) };
}

type Item = ChatToolCall | ResponsesItem;

function isChatCall(item: Item): item is ChatToolCall {
  return has(item, "function") || has(item, "custom");
}

function isResponsesCall(item: ResponsesItem): item is ResponsesCall {
  return item.type === "function_call" || item.type === "custom_tool_call";
}

function nameOf(item: Item): string[] {
  if (has(item, "function")) return [(item.function as { name: string }).name];
  return !isChatCall(item) && isResponsesCall(item) ? [item.name] : [];
}

/** Calls in LangChain's or Anthropic's shape, and chat calls that lack their body, would go unanswered in silence. */
const NOT_OUTPUT = new Set(["tool_call", "tool_use", "function", "custom"]);

function isItem(item: unknown): boolean {
  if (!isRecord(item)) return false;
  return isChatCall(item as Item) || (typeof item.type === "string" && !NOT_OUTPUT.has(item.type));
}

function checkCalls(calls: unknown): void {
  if (Array.isArray(calls) && calls.every(isItem)) return;
  const given = Array.isArray(calls) ? "a list of something else" : quote(calls);
  throw new TypeError(
    `runToolCalls takes a message's \`tool_calls\` or a response's \`output\`, not ${given}.`,
  );
}

/**
 * Runs a Chat Completions message's `tool_calls` in parallel, and gives one tool message for each, in order.
 * A call that fails has its failure as its result. Only an aborted `signal` rejects.
 */
export function runToolCalls(
  source: ToolSource,
  calls: readonly ChatToolCall[] | null | undefined,
  options?: RunOptions,
): Promise<ChatToolMessage[]>;
/** The same for a response's `output`. Items that are not calls, such as messages, get no result. */
export function runToolCalls(
  source: ToolSource,
  calls: readonly ResponsesItem[],
  options?: RunOptions,
): Promise<ResponsesToolOutput[]>;
export async function runToolCalls(
  source: ToolSource,
  calls: readonly Item[] | null | undefined,
  options: RunOptions = {},
): Promise<(ChatToolMessage | ResponsesToolOutput)[]> {
  throwIfAny(
    unknownOptions(options, [
      "signal",
      "context",
      "callId",
      "user",
      "idempotencyKey",
      "progress",
      "host",
      "onError",
      "messages",
      "humanMessages",
    ]),
  );
  const surface = createSurface(source);
  const items = calls ?? [];
  checkCalls(items);
  options.signal?.throwIfAborted();
  const { onError, messages, humanMessages, idempotencyKey: key, ...given } = options;
  const conversation = messages === undefined ? undefined : conversationOf(messages, humanMessages);
  const runtime: Runtime = { onError, conversation: conversation && (() => conversation) };
  const session = await openSession(surface);
  const reply = { id: key ?? randomKey(), names: items.flatMap(nameOf) };
  return Promise.all(
    items.flatMap<Promise<ChatToolMessage | ResponsesToolOutput>>((item, place) => {
      const idempotencyKey = key === undefined ? undefined : digest(key, place, item);
      const run = { session, runtime, reply, options: { ...given, idempotencyKey } };
      if (isChatCall(item)) return [answerChat(run, item)];
      return isResponsesCall(item) ? [answerResponses(run, item)] : [];
    }),
  );
}
