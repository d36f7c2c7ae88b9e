import { setTimeout as sleep } from "node:timers/promises";
import { type CallOptions, ToolError } from "@namepack/core";
import ky, { ForceRetryError } from "ky";
import { connectionFailure, mayHaveArrived, mayHaveTakenEffect, replyFailure } from "./failures.js";
import { setToken } from "./headers.js";
import type { KnownSecrets } from "./known-secrets.js";
import type { Credential, HttpReply, SenderOptions, WireRequest } from "./options.js";
import { followRedirects, isRedirect } from "./redirects.js";
import { readReply } from "./reply.js";
import { MAX_RETRIES, backoffMs, retryAdvice } from "./retry.js";
import { sendRequest } from "./send-request.js";

const MAX_RESPONSE_BYTES = 10_000_000;

/** A request with its address and headers settled, within one execution of a tool. */
export interface Exchange {
  readonly url: string;
  readonly headers: Headers;
  readonly request: WireRequest;
  /** Whether sending it twice does no harm. */
  readonly repeatable: boolean;
  readonly call: CallOptions & { readonly signal: AbortSignal };
  /** When the execution times out, by `performance.now()`. */
  readonly deadline: number;
  readonly secrets: KnownSecrets;
}

type Outcome =
  | { reply: HttpReply; response: Response; redirected: boolean; leftOrigin: boolean }
  | { broken: unknown; redirected: boolean }
  | { unusable: ToolError };

async function sendOnce(options: SenderOptions, exchange: Exchange, request: Request): Promise<Outcome> {
  const { maxResponseBytes = MAX_RESPONSE_BYTES } = options;
  const { request: wire, call, secrets } = exchange;
  // The signal joins here: ky would merge it with one of its own, which adds a tenth to a call's time.
  const send = (next: Request) => sendRequest(next, call.signal, options.fetch);
  let redirected = false;
  try {
    const first = await send(request);
    redirected = isRedirect(first);
    const { response, leftOrigin } = redirected
      ? await followRedirects({ request, response: first }, wire, { send, secrets })
      : { response: first, leftOrigin: false };
    const reply = await readReply(response, maxResponseBytes, wire.responseType);
    return { reply, response, redirected, leftOrigin };
  } catch (error) {
    call.signal.throwIfAborted();
    return ToolError.isInstance(error) ? { unusable: error } : { broken: error, redirected };
  }
}

/** The reply's data, or the error for a reply that is a failure. */
function settle(options: SenderOptions, exchange: Exchange, reply: HttpReply, waitMs?: number): unknown {
  const { scopes, responseType } = exchange.request;
  const { status, data } = reply;
  if (status >= 300) throw replyFailure(reply, { secrets: exchange.secrets.all(), scopes, waitMs });
  // An empty result would leave a model unsure whether the call worked.
  if (data === undefined) return { status };
  const found: unknown = responseType ? undefined : options.envelope?.(data, reply);
  // An API's error object, given in place of its message, must not pass for success.
  if (!found || found === data) return data;
  throw replyFailure(reply, { secrets: exchange.secrets.all(), scopes, waitMs, found });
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
export async function runExchange(options: SenderOptions, exchange: Exchange): Promise<unknown> {
  const { credential, shouldRetry } = options;
  const { url, headers, request: wire, repeatable, call, deadline, secrets } = exchange;
  let token = credential && (await credential.token(call));
  let renewed = false;
  let retries = 0;
  let result: unknown;
  /** Whether any attempt so far ended without showing that nothing was done. */
  let inDoubt = false;

  /** Waits, and hands the request back to ky, unless the retries or the time have run out. */
  async function retryIfAble(delay = backoffMs(retries)): Promise<void> {
    if (retries === MAX_RETRIES || performance.now() + delay >= deadline) return;
    retries++;
    await sleep(delay, undefined, { signal: call.signal });
    throw new ForceRetryError({ delay: 0 });
  }

  async function attempt(request: Request): Promise<Response> {
    call.signal.throwIfAborted();
    // Given as an option, the headers would be copied several times.
    for (const [name, value] of headers) request.headers.set(name, value);
    if (credential) {
      setToken(request.headers, credential, token ?? "");
      secrets.addToken(token ?? "");
    }
    const outcome = await sendOnce(options, exchange, request);
    if ("unusable" in outcome) {
      inDoubt ||= outcome.unusable.status !== 301;
      throw outcome.unusable;
    }
    if ("broken" in outcome) {
      inDoubt ||= outcome.redirected || mayHaveArrived(outcome.broken);
      if (repeatable) await retryIfAble();
      throw connectionFailure(outcome.broken, secrets.all());
    }
    const { reply, response, redirected, leftOrigin } = outcome;
    inDoubt ||= redirected || reply.status >= 500;
    // A write that was answered with a redirect may have been done, whatever the next address says.
    const untouched = repeatable || !redirected;
    if (reply.status === 401 && credential && untouched && !leftOrigin && !renewed) {
      const rejected = token;
      renewed = true;
      token = await renewToken(credential, call, rejected);
      if (token !== rejected) throw new ForceRetryError({ delay: 0 });
    }
    const { retry, waitMs } = retryAdvice(reply, await shouldRetry?.(reply), { repeatable, untouched });
    if (retry) await retryIfAble(waitMs);
    result = settle(options, exchange, reply, waitMs);
    // A reply that asks for a retry is no result, even under a 200.
    if (retry) throw replyFailure(reply, { secrets: secrets.all(), scopes: wire.scopes, waitMs });
    return response;
  }

  // Each reply is judged inside `fetch`, since ky's response hooks would copy a body that has no cap yet.
  await ky(url, {
    method: wire.method,
    body: wire.body,
    timeout: false,
    retry: { limit: MAX_RETRIES + 1, methods: [] },
    fetch: (request) => attempt(request as Request),
  }).catch((error: unknown) => {
    const warn = inDoubt && !wire.readOnly && !call.signal.aborted && ToolError.isInstance(error);
    throw warn ? mayHaveTakenEffect(error) : error;
  });
  return result;
}
