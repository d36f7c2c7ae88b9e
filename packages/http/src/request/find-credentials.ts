// Which of the values in a request are credentials, going by the names that they are sent under.
import { isRecord } from "@namepack/core/internal";
import type { WireRequest } from "./options.js";

const HINT = /auth|token|key|secret|pass|credential|sig|cookie|appid/i;
const CREDENTIAL_HEADER =
  /(?:auth(?:orization|entication)?|token|key|secret|password|passphrase|credentials?|signature|cookie|jwt)$/i;
const RECORD_KEY = /(?:idempotency|partition|project|routing|cache|public)[-_]?key$/i;
const CREDENTIAL_COOKIE = /sess|sid$/i;
/** A closed list, since `page_token`, `sort_key` and their like are data. */
const CREDENTIAL_FIELD =
  /^(?:(?:x|api|app|access|auth|oauth|client|consumer|developer|private|refresh|secret|session|subscription|user)[-_]?)*(?:key|token|secret|password|auth|sig|signature)$|^appid$/i;
/** Tells a bare `key` that opens an API from one that names a record. Base64 is told from a path by its `+` or `=`. */
const GENERATED = /^(?=.*\d)(?:[\w-]{20,}|(?=.*[+=])[A-Za-z\d+/]{20,}={0,2})$/;

function splitScheme(value: string): { rest: string; pair: string; user: string; password: string } {
  const [, scheme = "", rest = ""] = /^(\S+)\s+(.+)$/.exec(value.trim()) ?? [];
  const pair = /^basic$/i.test(scheme) ? Buffer.from(rest, "base64").toString() : "";
  const colon = pair.indexOf(":");
  return { rest, pair, user: pair.slice(0, Math.max(colon, 0)), password: pair.slice(colon + 1) };
}

function namedParts(value: string): [name: string, value: string][] {
  if (!value.includes("=")) return [];
  const parts = value.matchAll(/(?<![^\s";,=])([^\s";,=]*)\s*=\s*"?([^\s";,=][^\s";,]*)/g);
  return Array.from(parts, ([, name = "", part = ""]) => [name, part]);
}

function isCredentialHeader(name: string): boolean {
  return CREDENTIAL_HEADER.test(name) && !RECORD_KEY.test(name);
}

/** Whether a parameter of this name carries an API key. */
export function isCredentialName(name: string): boolean {
  return CREDENTIAL_FIELD.test(name) || /^authorization$/i.test(name);
}

/** What an error must not quote of a configured header: its value, and every part that an API might pick out. */
export function headerSecrets(name: string, value: string): string[] {
  if (/^(?:accept(?:-.+)?|content-type|user-agent|.*version)$/i.test(name)) return [];
  return [value, ...Object.values(splitScheme(value)), ...namedParts(value).map(([, part]) => part)];
}

/** The fewer parts that a result must not hold either. An account's id or a user's name belongs in one. */
export function headerCredentials(name: string, value: string): string[] {
  if (!isCredentialHeader(name)) return [];
  const { rest, user, password } = splitScheme(value);
  const parts = namedParts(value).filter(([key]) => isCredentialHeader(key) || CREDENTIAL_COOKIE.test(key));
  // Some APIs take the key as the user's name, with a password such as "X".
  const keyAsUser = user.length > 2 * password.length && !user.includes("@");
  return [rest || value, keyAsUser ? user : password, ...parts.map(([, part]) => part)];
}

function bodyFields({ body, contentType }: WireRequest): Iterable<[string, unknown]> {
  if (body instanceof FormData) return body;
  if (typeof body !== "string" || !HINT.test(body)) return [];
  if (contentType?.includes("urlencoded")) return new URLSearchParams(body);
  try {
    const data: unknown = JSON.parse(body);
    return isRecord(data) ? Object.entries(data) : [];
  } catch {
    return [];
  }
}

/** The values that a request's query, headers and body give under a credential's name. `sure` leaves out a doubtful `key`. */
export function requestCredentials(request: WireRequest, { sure = false } = {}): string[] {
  const query = `${request.path.split("?")[1] ?? ""}&${request.query ?? ""}`;
  const found: string[] = [];
  for (const [name, value] of [
    ...(HINT.test(query) ? new URLSearchParams(query) : []),
    ...bodyFields(request),
  ]) {
    if (typeof value !== "string" || !CREDENTIAL_FIELD.test(name)) continue;
    if (!sure || name.toLowerCase() !== "key" || GENERATED.test(value)) found.push(value);
  }
  for (const headers of [request.headers, request.trustedHeaders]) {
    for (const name in headers) found.push(...headerCredentials(name, headers[name] ?? ""));
  }
  return found.filter(Boolean);
}
