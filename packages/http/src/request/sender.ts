import { type CallOptions, type DeclarationIssue, ToolError } from "@namepack/core";
import { throwIfAny, withTimeout } from "@namepack/core/internal";
import { runExchange } from "./exchange.js";
import { withoutSecrets } from "./failures.js";
import { configuredHeaders, mergeHeaders } from "./headers.js";
import { type KnownSecrets, knownSecrets } from "./known-secrets.js";
import { type SenderOptions, type WireRequest, valueFor } from "./options.js";
import { redactResult } from "./redact-result.js";
import { BASE_URL_RULE, joinUrl, parseBaseUrl } from "./url.js";

const TIMEOUT_MS = 30_000;
/** Timers overflow past this, and fire at once. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** One run of a tool. Its requests share a time-out, a base URL and headers. */
export interface Execution {
  /** The caller's options, with a signal that also aborts at the time-out. */
  readonly call: CallOptions & { readonly signal: AbortSignal };
  readonly idempotencyKey: string;
  readonly send: (request: WireRequest) => Promise<unknown>;
}

/** Sends requests to one API, with its credential, retries, limits and errors. Any number of tools may share it. */
export interface Sender {
  /** The base URL, if it is fixed. */
  readonly baseUrl: string | undefined;
  /** Sends one request, and gives its decoded reply. */
  readonly send: (request: WireRequest, call: CallOptions) => Promise<unknown>;
  /** Runs `work`, which may send several. Its result loses any credential that was sent. */
  readonly execute: <T>(call: CallOptions, work: (execution: Execution) => Promise<T>) => Promise<T>;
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
  return issues;
}

function checkedBaseUrl(given: string | undefined): string {
  if (!given) throw new ToolError("there is no `baseUrl` for this call.", { code: "unauthorized" });
  const baseUrl = parseBaseUrl(given);
  if (!baseUrl) throw new ToolError(`${BASE_URL_RULE}.`);
  return baseUrl;
}

function startExecution(
  options: SenderOptions,
  fixedUrl: string | undefined,
  call: Execution["call"],
  deadline: number,
  secrets: KnownSecrets,
): Execution {
  const { idempotencyHeader } = options;
  const idempotencyKey = crypto.randomUUID();
  let keyIsSpent = false;
  let baseUrl: Promise<string> | undefined;
  let reading: Promise<[string, string][]> | undefined;

  async function send(request: WireRequest): Promise<unknown> {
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
    const keyed = idempotencyHeader !== undefined && request.method !== "GET" && request.method !== "HEAD";
    if (keyed) {
      // An API refuses a key that it has seen on a different request.
      headers.set(idempotencyHeader, keyIsSpent ? crypto.randomUUID() : idempotencyKey);
      keyIsSpent = true;
    }
    const repeatable = keyed || request.readOnly === true || request.idempotent === true;
    return runExchange(options, { url, headers, request, repeatable, call, deadline, secrets });
  }
  return { call, idempotencyKey, send };
}

/** Throws a `DeclarationError`, in the name of `owner`, for options that could never work. */
export function createSender(owner: string, given: SenderOptions): Sender {
  const options = { ...given };
  throwIfAny(senderIssues(owner, options));
  const { timeoutMs = TIMEOUT_MS } = options;
  const baseUrl = typeof options.baseUrl === "string" && options.baseUrl ? options.baseUrl : undefined;
  const fixedUrl = baseUrl && parseBaseUrl(baseUrl);

  const execute: Sender["execute"] = async (call, work) => {
    const secrets = knownSecrets();
    const deadline = performance.now() + timeoutMs;
    try {
      const result = await withTimeout(timeoutMs, call.signal, (signal) =>
        work(startExecution(options, fixedUrl, Object.assign({}, call, { signal }), deadline, secrets)),
      );
      return redactResult(result, secrets.credentials());
    } catch (error) {
      throw withoutSecrets(error, secrets.all());
    }
  };
  return { baseUrl, execute, send: (request, call) => execute(call, ({ send }) => send(request)) };
}
