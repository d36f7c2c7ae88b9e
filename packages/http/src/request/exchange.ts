import { setTimeout as sleep } from "node:timers/promises";
import { type CallOptions, ToolError } from "@namepack/core";
import { type Effects, noEffects } from "./effects.js";
import { connectionFailure, mayHaveArrived, replyFailure } from "./failures.js";
import { setToken } from "./headers.js";
import type { KnownSecrets } from "./known-secrets.js";
import type { Credential, HttpReply, SenderOptions, WireRequest } from "./options.js";
import { followRedirects, isRedirect } from "./redirects.js";
import { readReply } from "./reply.js";
import { type RetryAdvice, retryAdvice, retrySchedule } from "./retry.js";
import { type Outgoing, sendRequest } from "./send-request.js";

/** What the requests of one execution of a tool share. */
export interface Scope {
  readonly call: CallOptions & { readonly signal: AbortSignal };
  readonly timeoutMs: number;
  /** When the execution times out, by `performance.now()`. */
  readonly deadline: number;
  readonly secrets: KnownSecrets;
  readonly effects: Effects;
}

/** A request with its address and headers settled. */
export interface Exchange {
  readonly url: string;
  readonly headers: Headers;
  readonly request: WireRequest;
  /** Whether sending it twice does no harm. */
  readonly repeatable: boolean;
}

const MOVED = new Set([301, 307, 308]);

type Outcome =
  | { reply: HttpReply; redirected: boolean; leftOrigin: boolean }
  | { broken: unknown; redirected: boolean }
  | { unusable: ToolError; onlyMoved: boolean };

async function sendOnce(options: SenderOptions, scope: Scope, exchange: Exchange): Promise<Outcome> {
  const { url, headers, request } = exchange;
  const { call, secrets } = scope;
  const outgoing = { url, method: request.method, headers, body: request.body };
  // Until a reply says more than that the address has moved, nothing was carried out.
  let onlyMoved = true;
  const send = async (next: Outgoing) => {
    const response = await sendRequest(next, call.signal, options.fetch);
    onlyMoved &&= MOVED.has(response.status);
    return response;
  };
  let redirected = false;
  try {
    const first = await send(outgoing);
    redirected = isRedirect(first);
    const { response, leftOrigin } = redirected
      ? await followRedirects({ request: outgoing, response: first }, request, { send, secrets })
      : { response: first, leftOrigin: false };
    const limits = { maxResponseBytes: options.maxResponseBytes, maxFileBytes: call.maxFileBytes };
    return { reply: await readReply(response, request, limits), redirected, leftOrigin };
  } catch (error) {
    call.signal.throwIfAborted();
    return ToolError.isInstance(error) ? { unusable: error, onlyMoved } : { broken: error, redirected };
  }
}

/** Whether an attempt has left it open if the API carried the request out. */
function leavesDoubt(outcome: Outcome): boolean {
  if ("unusable" in outcome) return outcome.unusable.status !== 301 || !outcome.onlyMoved;
  if ("broken" in outcome) return outcome.redirected || mayHaveArrived(outcome.broken);
  return outcome.redirected || outcome.reply.status >= 500 || outcome.reply.status === 408;
}

/** The reply's data, or the error for a reply that is a failure. */
async function settle(
  options: SenderOptions,
  { call, secrets }: Scope,
  { scopes, responseType }: WireRequest,
  reply: HttpReply,
  { retry, patient, adviseMs }: RetryAdvice,
): Promise<unknown> {
  const { status, data } = reply;
  async function failure(found?: unknown): Promise<ToolError> {
    const error = replyFailure(reply, { secrets: secrets.all(), scopes, waitMs: adviseMs, found });
    const signIn = options.credential?.oauth?.signIn;
    if (!signIn || error.code !== "unauthorized" || status === 401) return error;
    return new ToolError(error.message + (await signIn.onMissingScope(call, scopes ?? [])), error);
  }
  if (status >= 300) throw await failure();
  const decoded = data !== undefined && (responseType ?? "reply") === "reply";
  const found: unknown = decoded ? options.envelope?.(data, reply) : undefined;
  // An API's error object, given in place of its message, must not pass for success.
  if (found && found !== data) throw await failure(found);
  // A reply that asks for a retry is no result, even under a 200.
  if (retry || patient) throw await failure();
  // An empty result would leave a model unsure whether the call worked.
  return data === undefined ? { status } : data;
}

/** A sign-in that turns out to be over fails with the API's 401, unless the token server gave a status. */
async function renewToken(credential: Credential, call: CallOptions, rejected?: string): Promise<string> {
  try {
    return await credential.token(call, rejected);
  } catch (error) {
    if (!ToolError.isInstance(error) || error.code !== "unauthorized" || error.status) throw error;
    throw new ToolError(`HTTP 401: ${error.message}`, { code: "unauthorized", status: 401 });
  }
}

/** Sends one request, again where that is safe, and gives the decoded reply or throws a `ToolError`. */
export async function runExchange(
  options: SenderOptions,
  scope: Scope,
  exchange: Exchange,
): Promise<unknown> {
  const { credential, shouldRetry } = options;
  const { headers, request, repeatable } = exchange;
  const { call, secrets } = scope;
  // A read leaves no trace in the execution's record.
  const effects = request.readOnly ? noEffects() : scope.effects;
  const nextWait = retrySchedule(scope.deadline, scope.timeoutMs);
  let token = credential && (await credential.token(call));
  let renewed = false;

  for (let waitMs: number | undefined; ; ) {
    if (waitMs !== undefined) await sleep(waitMs, undefined, { signal: call.signal });
    call.signal.throwIfAborted();
    if (credential) {
      setToken(headers, credential, token ?? "");
      secrets.addToken(token ?? "");
    }
    effects.inDoubt++;
    const outcome = await sendOnce(options, scope, exchange);
    if (!leavesDoubt(outcome)) effects.inDoubt--;
    if ("unusable" in outcome) throw outcome.unusable;
    if ("broken" in outcome) {
      waitMs = nextWait({ retry: repeatable });
      if (waitMs === undefined) throw connectionFailure(outcome.broken, secrets.all());
      continue;
    }

    const { reply, redirected, leftOrigin } = outcome;
    // A write that was answered with a redirect may have been done, whatever the next address says.
    const untouched = repeatable || !redirected;
    if (reply.status === 401 && credential && untouched && !leftOrigin && !renewed) {
      const rejected = token;
      renewed = true;
      token = await renewToken(credential, call, rejected);
      waitMs = undefined;
      if (token !== rejected) continue;
    }
    const opinion = shouldRetry && (await shouldRetry(reply));
    if (opinion === "in_progress") effects.inDoubt++;
    const advice = retryAdvice(reply, opinion, { repeatable, untouched });
    waitMs = nextWait(advice);
    if (waitMs !== undefined) continue;
    const data = await settle(options, scope, request, reply, advice);
    effects.written = true;
    return request.responseType === "reply" ? reply : data;
  }
}
