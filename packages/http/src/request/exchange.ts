import { type CallOptions, ToolError } from "@namepack/core";
import ky, { ForceRetryError } from "ky";
import { connectionFailure, replyFailure } from "./failures.js";
import { setToken } from "./headers.js";
import type { HttpReply, SenderOptions, WireRequest } from "./options.js";
import { followRedirects, isRedirect } from "./redirects.js";
import { readReply } from "./reply.js";
import { MAX_RETRIES, backoffMs, retryAdvice } from "./retry.js";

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
  /** The execution's tokens so far, to which this adds. */
  readonly tokens: Set<string>;
  readonly secrets: () => string[];
}

type Outcome = { reply: HttpReply; response: Response; redirected: boolean } | { broken: unknown };

async function sendOnce(options: SenderOptions, exchange: Exchange, request: Request): Promise<Outcome> {
  const { fetch: send = fetch, maxResponseBytes = MAX_RESPONSE_BYTES } = options;
  const { request: wire, call, secrets } = exchange;
  try {
    let response = await send(request);
    const redirected = isRedirect(response);
    if (redirected) {
      response = await followRedirects({ request, response }, wire, { send, signal: call.signal, secrets });
    }
    return { reply: await readReply(response, maxResponseBytes, wire.responseType), response, redirected };
  } catch (error) {
    call.signal.throwIfAborted();
    if (ToolError.isInstance(error)) throw error;
    return { broken: error };
  }
}

/** The reply's data, or the error for a reply that is a failure. */
function settle(options: SenderOptions, exchange: Exchange, reply: HttpReply, waitMs?: number): unknown {
  const { scopes, responseType } = exchange.request;
  const { status, data } = reply;
  if (status >= 300) throw replyFailure(reply, { secrets: exchange.secrets(), scopes, waitMs });
  // An empty result would leave a model unsure whether the call worked.
  if (data === undefined) return { status };
  const message = responseType ? undefined : options.envelope?.(data, reply);
  if (typeof message !== "string" || message === "") return data;
  throw replyFailure(reply, { secrets: exchange.secrets(), scopes, waitMs, message });
}

/** Sends one request, again where that is safe, and gives the decoded reply or throws a `ToolError`. */
export async function runExchange(options: SenderOptions, exchange: Exchange): Promise<unknown> {
  const { credential, shouldRetry } = options;
  const { url, headers, request: wire, repeatable, call, deadline, tokens } = exchange;
  let token = credential && (await credential.token(call));
  let renewed = false;
  let retries = 0;
  let result: unknown;

  /** Hands the request back to ky, unless the retries or the time have run out. */
  function retryIfAble(delay = backoffMs(retries)): void {
    if (retries === MAX_RETRIES || performance.now() + delay >= deadline) return;
    retries++;
    throw new ForceRetryError({ delay });
  }

  async function attempt(request: Request): Promise<Response> {
    call.signal.throwIfAborted();
    if (credential) {
      setToken(request.headers, credential, token ?? "");
      tokens.add(token ?? "");
    }
    const outcome = await sendOnce(options, exchange, request);
    if ("broken" in outcome) {
      if (repeatable) retryIfAble();
      throw connectionFailure(outcome.broken, wire.readOnly === true);
    }
    const { reply, response, redirected } = outcome;
    // A write that was answered with a redirect may have been done, whatever the next address says.
    const untouched = repeatable || !redirected;
    if (reply.status === 401 && credential && untouched && !renewed) {
      const rejected = token;
      renewed = true;
      token = await credential.token(call, rejected);
      if (token !== rejected) throw new ForceRetryError({ delay: 0 });
    }
    const { retry, waitMs } = retryAdvice(reply, shouldRetry, { repeatable, untouched });
    if (retry) retryIfAble(waitMs);
    result = settle(options, exchange, reply, waitMs);
    // A reply that asks for a retry is no result, even under a 200.
    if (retry) throw replyFailure(reply, { secrets: exchange.secrets(), scopes: wire.scopes, waitMs });
    return response;
  }

  // Each reply is judged inside `fetch`, since ky's response hooks would copy a body that has no cap yet.
  await ky(url, {
    method: wire.method,
    headers,
    body: wire.body,
    signal: call.signal,
    redirect: "manual",
    timeout: false,
    throwHttpErrors: false,
    retry: { limit: MAX_RETRIES + 1, methods: [] },
    fetch: (request) => attempt(request as Request),
  });
  return result;
}
