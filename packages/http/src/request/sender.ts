import { type CallOptions, type DeclarationIssue, ToolError } from "@namepack/core";
import { startAttempt, throwIfAny, withTimeout } from "@namepack/core/internal";
import { runDispensable } from "./dispensable.js";
import { executionFailure, noEffects, requestFailure } from "./effects.js";
import { type Scope, runExchange } from "./exchange.js";
import { withoutSecrets } from "./failures.js";
import { fileResult } from "./files.js";
import { configuredHeaders, mergeHeaders } from "./headers.js";
import { deriveKey } from "./idempotency-keys.js";
import { knownSecrets } from "./known-secrets.js";
import { type SenderOptions, type WireRequest, valueFor } from "./options.js";
import { redactResult } from "./redact-result.js";
import { BASE_URL_RULE, joinUrl, parseBaseUrl } from "./url.js";

export const TIMEOUT_MS = 30_000;
/** As long as Stripe keeps a key, which most APIs that take one have followed. */
const IDEMPOTENCY_WINDOW_MS = 24 * 60 * 60 * 1000;
/** Timers overflow past this, and fire at once. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** One run of a tool. Its requests share a time-out, a base URL and headers. */
export interface Execution {
  /** The caller's options, with a signal that also aborts at the time-out. */
  readonly call: CallOptions & { readonly signal: AbortSignal };
  /** This execution's own: derived from the call's key, or random if the call has none. */
  readonly idempotencyKey: string;
  /** Given a function that builds the request, its failure too says whether an earlier write went through. */
  readonly send: (request: WireRequest | (() => WireRequest)) => Promise<unknown>;
}

/** What an execution does, which tells its idempotency key from those of others in the same call. */
export interface Purpose {
  /** The tool's name. */
  readonly name: string;
  readonly input: unknown;
}

/** Sends requests to one API, with its credential, retries, limits and errors. Any number of tools may share it. */
export interface Sender {
  /** The base URL, if it is fixed. */
  readonly baseUrl: string | undefined;
  /** Sends one request, and gives its decoded reply. */
  readonly send: (request: WireRequest, call: CallOptions) => Promise<unknown>;
  /**
   * Runs `work`, which may send several. Its result loses any credential that was sent, and a `File`
   * becomes a result with one part.
   */
  readonly execute: (
    call: CallOptions,
    work: (execution: Execution) => Promise<unknown>,
    purpose?: Purpose,
  ) => Promise<unknown>;
  /** Whether a request with this method carries an idempotency key, and so may be sent twice. */
  readonly isKeyed: (method: string) => boolean;
  /** How long the API remembers an idempotency key, if that is known. */
  readonly idempotencyWindowMs: number | undefined;
}

export function optionIssue(owner: string, option: string, rule: string): DeclarationIssue {
  return { code: "unsupported", name: option, message: `${owner}: ${rule}.` };
}

/** What is wrong with the options. A missing value is no issue: names are listed before a pack is configured. */
export function senderIssues(owner: string, options: SenderOptions): DeclarationIssue[] {
  const { baseUrl, credential, idempotencyHeader, timeoutMs = TIMEOUT_MS, maxResponseBytes = 1 } = options;
  const issues: DeclarationIssue[] = [];
  const add = (option: string, rule: string) => issues.push(optionIssue(owner, option, rule));
  if (baseUrl && typeof baseUrl !== "function" && !parseBaseUrl(baseUrl)) add("baseUrl", BASE_URL_RULE);
  if (credential && typeof credential.token !== "function") {
    add("credential", "credential must have a `token` method, as the result of oauthCredential has");
  }
  if (!(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    add("timeoutMs", `timeoutMs must be from 1 to ${MAX_TIMEOUT_MS}`);
  }
  if (!(maxResponseBytes > 0)) add("maxResponseBytes", "maxResponseBytes must be above 0");
  if (idempotencyHeader !== undefined && !/^[\w-]+$/.test(idempotencyHeader)) {
    add("idempotencyHeader", 'idempotencyHeader must be the name of a header, such as "Idempotency-Key"');
  }
  if (!((options.idempotencyWindowMs ?? 1) > 0))
    add("idempotencyWindowMs", "idempotencyWindowMs must be above 0");
  return issues;
}

function checkedBaseUrl(given: string | undefined): string {
  if (!given) throw new ToolError("there is no `baseUrl` for this call.", { code: "unauthorized" });
  const baseUrl = parseBaseUrl(given);
  if (!baseUrl) throw new ToolError(`${BASE_URL_RULE}.`);
  return baseUrl;
}

function isKeyed({ idempotencyHeader }: SenderOptions, method: string): boolean {
  return idempotencyHeader !== undefined && method !== "GET" && method !== "HEAD";
}

function startExecution(
  options: SenderOptions,
  fixedUrl: string | undefined,
  scope: Scope,
  idempotencyKey: string,
): Execution {
  const { call, secrets, effects } = scope;
  const { idempotencyHeader = "" } = options;
  let baseUrl: Promise<string> | undefined;
  let reading: Promise<[string, string][]> | undefined;

  async function prepareAndSend(request: WireRequest): Promise<unknown> {
    const base = request.baseUrl
      ? checkedBaseUrl(request.baseUrl)
      : (fixedUrl ?? (await (baseUrl ??= valueFor(options.baseUrl, call).then(checkedBaseUrl))));
    const configured =
      options.headers === undefined
        ? []
        : await (reading ??= valueFor(options.headers, call).then(configuredHeaders));
    secrets.addRequest(request, configured);
    const url = joinUrl(base, request.path, request.query);
    const headers = mergeHeaders(configured, request);
    const { method, path, query, body } = request;
    const keyed = isKeyed(options, method);
    if (keyed) {
      const parent = { idempotencyKey, attempt: call.attempt };
      const key = request.idempotencyKey ?? (await deriveKey(parent, [method, path, query, body]));
      headers.set(idempotencyHeader, key);
    }
    const repeatable = keyed || request.readOnly === true || request.idempotent === true;
    const run = request.dispensable ? runDispensable : runExchange;
    return run(options, scope, { url, headers, request, repeatable });
  }

  const send: Execution["send"] = async (request) => {
    effects.unfinished++;
    try {
      return await prepareAndSend(typeof request === "function" ? request() : request);
    } catch (error) {
      throw call.signal.aborted ? error : requestFailure(error, effects);
    } finally {
      if (!call.signal.aborted) effects.unfinished--;
    }
  };
  return { call, idempotencyKey, send };
}

/** Throws a `DeclarationError`, in the name of `owner`, for options that could never work. */
export function createSender(owner: string, given: SenderOptions): Sender {
  const options = { ...given };
  throwIfAny(senderIssues(owner, options));
  const { timeoutMs = TIMEOUT_MS } = options;
  const baseUrl = typeof options.baseUrl === "string" && options.baseUrl ? options.baseUrl : undefined;
  const fixedUrl = baseUrl && parseBaseUrl(baseUrl);

  const execute: Sender["execute"] = async (outer, work, purpose) => {
    const secrets = knownSecrets();
    const effects = noEffects();
    const deadline = performance.now() + timeoutMs;
    const run = async (signal: AbortSignal) => {
      const key = await deriveKey(outer, [owner, purpose?.name, purpose?.input]);
      const call = Object.assign({}, outer, { signal, attempt: outer.attempt ?? startAttempt() });
      return work(startExecution(options, fixedUrl, { call, timeoutMs, deadline, secrets, effects }, key));
    };
    try {
      const result = await withTimeout(timeoutMs, outer.signal, run, `no result within ${timeoutMs} ms.`);
      const shown =
        result instanceof File ? await fileResult(result, outer.maxFileBytes !== undefined) : result;
      return redactResult(shown, secrets.credentials());
    } catch (error) {
      throw withoutSecrets(outer.signal?.aborted ? error : executionFailure(error, effects), secrets.all());
    }
  };
  return {
    baseUrl,
    execute,
    send: (request, call) => execute(call, ({ send }) => send(request)),
    isKeyed: (method) => isKeyed(options, method),
    idempotencyWindowMs:
      options.idempotencyWindowMs ?? (options.idempotencyHeader ? IDEMPOTENCY_WINDOW_MS : undefined),
  };
}
