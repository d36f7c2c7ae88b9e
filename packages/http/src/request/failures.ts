import { inspect } from "node:util";
import { ToolError } from "@namepack/core";
import { blankOut, clip, holdsSpelling, isRecord, listOf, spellings } from "@namepack/core/internal";
import type { HttpReply } from "./options.js";

const MAX_MESSAGE_LENGTH = 1000;
const INSPECT_ALL = { depth: 6, maxStringLength: null };
const MISSING_SCOPE =
  /insufficient[\w ]{0,20}scope|scope_insufficient|missing_scope|insufficientPermissions/i;

/** An API's words, fit for a model. Secrets go first, since a cut could leave half of one. */
export function safeText(text: string, secrets: Iterable<string>): string {
  return clip(blankOut(text, spellings(secrets)).replace(/\s+/g, " ").trim(), MAX_MESSAGE_LENGTH);
}

function jsonText(data: unknown): string {
  try {
    return JSON.stringify(data) ?? "";
  } catch {
    return "(a body that is nested too deeply to show)";
  }
}

/** The message where APIs commonly put it, with the details that help to fix a call; else the whole body. */
function apiMessage(data: unknown): string {
  if (!isRecord(data)) return typeof data === "string" ? data : jsonText(data);
  const { message, ...rest } = isRecord(data.error) ? data.error : data;
  if (typeof message !== "string") return jsonText(data);
  const details = Object.entries(rest).filter(([key]) => !/url$/i.test(key));
  return details.length > 0 ? `${message} ${jsonText(Object.fromEntries(details))}` : message;
}

export interface FailureFacts {
  readonly secrets: Iterable<string>;
  readonly scopes: readonly string[] | undefined;
  /** What `envelope` found under a successful status. */
  readonly found?: unknown;
  /** How long the API asked to be left alone. */
  readonly waitMs?: number;
}

export function replyFailure(reply: HttpReply, facts: FailureFacts): ToolError {
  const { status, headers, data } = reply;
  const { secrets, scopes = [], waitMs = 0 } = facts;
  const message = apiMessage(facts.found ?? data);
  const lacksScope =
    (status === 403 || facts.found !== undefined) &&
    MISSING_SCOPE.test(`${headers.get("www-authenticate")} ${message}`);

  const said = safeText(message, secrets);
  const lines = [status < 300 ? said : `HTTP ${status}${said && ": "}${said}`];
  if (lacksScope && scopes.length > 0) {
    const needed = `${scopes.length > 1 ? "scopes" : "scope"} ${listOf(scopes, "and")}`;
    lines.push(`This tool uses the ${needed}. Sign in again, and grant what is missing.`);
  }
  if (waitMs > 0) lines.push(`Wait ${Math.ceil(waitMs / 1000)} s before trying again.`);
  const code = status === 401 || lacksScope ? "unauthorized" : "failed";
  return new ToolError(lines.join("\n"), { code, status });
}

/** Why `fetch` threw, such as ECONNRESET. The error itself may hold the URL and the headers. */
export function networkReason(error: unknown): string {
  const { cause, code } = isRecord(error) ? error : ({} as Record<string, unknown>);
  const reason = isRecord(cause) ? cause.code : code;
  return typeof reason === "string" && /^[A-Z][A-Z_\d]{2,50}$/.test(reason) ? reason : "network error";
}

export function mayHaveArrived(error: unknown): boolean {
  return !/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|CONNECT_TIMEOUT|CERT/.test(networkReason(error));
}

export function connectionFailure(error: unknown, secrets: readonly string[]): ToolError {
  const inner = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const cause = new Error(safeText(String(inner), secrets));
  return new ToolError(`the connection to the API failed (${networkReason(error)}).`, { cause });
}

/**
 * For an error from the application's own hooks, which may quote a reply. It keeps its
 * identity, since it may be a framework's signal, such as an interrupt.
 */
export function withoutSecrets(error: unknown, secrets: readonly string[]): unknown {
  if (typeof error === "string") return blankOut(error, spellings(secrets));
  if (!(error instanceof Error)) return error;
  const spelled = spellings(secrets);
  for (const field of new Set(["message", "stack", ...Object.keys(error)])) {
    const text: unknown = Reflect.get(error, field);
    if (field === "name" || field === "code" || typeof text !== "string") continue;
    if (holdsSpelling(text, spelled)) Reflect.set(error, field, blankOut(text, spelled));
  }
  if (error.cause && holdsSpelling(inspect(error.cause, INSPECT_ALL), spelled))
    Reflect.deleteProperty(error, "cause");
  return error;
}
