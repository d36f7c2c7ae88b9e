import { setTimeout as sleep } from "node:timers/promises";
import { type Client, isInputRequiredResult, specTypeSchemas } from "@modelcontextprotocol/client";
import { type CallOptions, ToolError, type ToolResult } from "@namepack/core";
import { isRecord, untilAborted } from "@namepack/core/internal";
import { type SendOptions, callTool, needsTask, progressListener } from "../../call-tool.js";
import type { CallParams, ListedTool } from "../../mcp-client.js";
import { adoptResult } from "../../upstream-answer.js";
import { MAX_TIMER_MS } from "../session/limits.js";
import { redactErrorResult } from "../session/redaction.js";
import type { ProtocolVersion } from "../session/session.js";
import type { Caller, Upstream } from "../upstream/upstream.js";
import { callError } from "./call-error.js";
import { type Deadline, createDeadline } from "./deadline.js";
import { elicit } from "./elicitation.js";

const MAX_ROUNDS = 20;
/** Between rounds in which the server asks for nothing, and is only not done. */
const POLL_MS = 250;
const ROUND_VERSION = 1;

/** Where a pack's calls go. */
export interface Route {
  readonly upstream: Upstream;
  readonly key: string;
  readonly protocol: ProtocolVersion;
  readonly timeoutMs: number;
  /** What a user runs to sign in, where the pack has no `sign_in` tool. */
  readonly loginCommand?: string | undefined;
}

/** What a server of 2026 needs before it can finish a call. */
interface Needs {
  readonly inputRequests?: Readonly<Record<string, unknown>>;
  readonly requestState?: string;
}

/** What a checkpoint keeps of one request. It never holds the result, which may be long. */
interface RecordedRound {
  readonly version: number;
  readonly needs?: Needs;
  /** It was turned away for want of a sign-in, so it is sent again after one. */
  readonly wasUnauthorized?: true;
}

type Round = { readonly needs: Needs } | { readonly answer: unknown };

interface Calling extends Route {
  readonly listed: ListedTool;
  readonly isReadOnly: boolean;
  readonly call: CallOptions;
  readonly deadline: Deadline;
}

/** The SDK's `callTool` builds and discards an error at each call. Only the protocol of 2026 needs the rest of it. */
function request(
  client: Client,
  listed: ListedTool,
  params: CallParams,
  options: SendOptions,
): Promise<unknown> {
  if (client.getProtocolEra() === "modern") return callTool((work) => work(client), listed, params, options);
  return client.request(
    { method: "tools/call", params: { ...params } },
    specTypeSchemas.CallToolResult,
    options,
  );
}

async function send(calling: Calling, params: CallParams): Promise<Round> {
  const { upstream, listed, call, deadline } = calling;
  const { signal } = deadline;
  const onprogress = progressListener(call.progress, upstream.hide);
  const options = { signal, timeout: MAX_TIMER_MS, onprogress, allowInputRequired: true };
  try {
    const answer = await (needsTask(listed)
      ? callTool((work) => upstream.use(work, signal), listed, params, options)
      : upstream.use((client) => request(client, listed, params, options), signal));
    if (!isInputRequiredResult(answer)) return { answer };
    return { needs: { inputRequests: answer.inputRequests, requestState: answer.requestState } };
  } catch (error) {
    signal.throwIfAborted();
    throw callError(error, calling);
  }
}

/** A paused call starts again from its top, so each request that asked for input is recorded, and not sent again. */
async function sendOnce(calling: Calling, params: CallParams): Promise<Round> {
  const { host } = calling.call;
  if (!host?.step || calling.protocol === "legacy") return send(calling, params);
  let sent: Promise<Round> | undefined;
  const { version, needs, wasUnauthorized } = await host.step(
    "mcp_round",
    async (): Promise<RecordedRound> => {
      const round = await (sent = send(calling, params)).catch((error: unknown) => ({ error }));
      calling.call.signal?.throwIfAborted();
      const error = "error" in round && ToolError.isInstance(round.error) ? round.error : undefined;
      if (error?.code === "unauthorized" && error.effect === "none")
        return { version: ROUND_VERSION, wasUnauthorized: true };
      return { version: ROUND_VERSION, ...("needs" in round && round) };
    },
  );
  if (sent) return sent;
  if (wasUnauthorized) return sendOnce(calling, params);
  if (needs && version === ROUND_VERSION) return { needs };
  if (calling.isReadOnly) return send(calling, params);
  throw new ToolError("the call was sent before the run was cut off.", { effect: "unknown" });
}

async function supply(calling: Calling, asked: unknown): Promise<unknown> {
  const { method, params } = isRecord(asked) ? asked : ({} as Record<string, unknown>);
  const { upstream, key, call, deadline } = calling;
  if (method === "elicitation/create") return deadline.stopFor(() => elicit(params, key, call.host, true));
  if (method === "roots/list" && upstream.roots) return { roots: await upstream.roots() };
  throw new ToolError("the MCP server needs something that this client does not offer, such as sampling.");
}

async function converse(calling: Calling, input: Record<string, unknown>): Promise<unknown> {
  const { signal } = calling.deadline;
  const first = { name: calling.listed.name, arguments: input };
  for (let params = first, rounds = 0; rounds < MAX_ROUNDS; ) {
    const round = await sendOnce(calling, params);
    if ("answer" in round) return round.answer;
    const { inputRequests = {}, requestState } = round.needs;
    const responses: [string, unknown][] = [];
    // A database may give the keys back in another order, and answers are matched to pauses by their order.
    for (const name of Object.keys(inputRequests).sort()) {
      responses.push([name, await supply(calling, inputRequests[name])]);
    }
    if (responses.length > 0) rounds++;
    else await untilAborted(sleep(POLL_MS), signal);
    params = {
      ...first,
      ...(responses.length > 0 && { inputResponses: Object.fromEntries(responses) }),
      ...(requestState !== undefined && { requestState }),
    };
  }
  throw new ToolError(`the MCP server still asks for input after ${MAX_ROUNDS} rounds.`);
}

/** One call of one tool, with its time limit, its progress and the questions that the server asks. */
export async function callUpstream(
  route: Route,
  listed: ListedTool,
  isReadOnly: boolean,
  input: Record<string, unknown>,
  call: CallOptions,
): Promise<ToolResult> {
  const { upstream, key, timeoutMs } = route;
  const deadline = createDeadline(timeoutMs, call.signal);
  const caller: Caller = {
    user: call.user,
    isAsked: false,
    ask(params) {
      caller.isAsked = true;
      // What the application's handler throws is not the server's to read.
      const asking = deadline.stopFor(() => elicit(params, key, call.host, false));
      return asking.catch(() => ({ action: "cancel" as const })).finally(() => (caller.isAsked = false));
    },
  };
  upstream.callers.add(caller);
  try {
    const answer = await converse({ ...route, listed, isReadOnly, call, deadline }, input);
    return adoptResult(redactErrorResult(answer, upstream.hide));
  } finally {
    upstream.callers.delete(caller);
    deadline.end();
  }
}
