import { ToolError } from "@namepack/core";
import { isRecord, quote } from "@namepack/core/internal";
import type { Credential, WireRequest } from "./options.js";

const RESERVED =
  /^(?:(?:proxy-)?authorization|cookie|host|content-(?:length|type)|transfer-encoding|connection|keep-alive|upgrade|expect|te|trailer|forwarded|x-forwarded-.*|x-(?:http-)?method(?:-override)?|x-(?:original|rewrite)-url)$/i;

/** What a template makes of a variable that is not set. */
const NO_VALUE = /^\s*(?:(?:bearer|basic|token)\s+|(?:\S+\s+)?(?:undefined|null)\s*)?$/i;

/** Whether a header carries a credential or steers the transport, so that no model may set it. */
export function isReservedHeader(name: string): boolean {
  return RESERVED.test(name);
}

function unauthorized(message: string): ToolError {
  return new ToolError(message, { code: "unauthorized" });
}

/** The platform's own error quotes the value. */
function setHeader(headers: Headers, name: string, value: string, code: ToolError["code"]): void {
  try {
    headers.set(name, value);
  } catch {
    throw new ToolError(`the header ${quote(name)} has a character that HTTP cannot carry.`, { code });
  }
}

/** Checks what the `headers` option gave for one call. */
export function configuredHeaders(given: unknown): [string, string][] {
  if (!isRecord(given)) throw unauthorized("there is no credential for this call: `headers` gave nothing.");
  const entries = given instanceof Headers ? [...given] : Object.entries(given);
  return entries.map(([name, value]) => {
    const text = String(value);
    if (NO_VALUE.test(/^authorization$/i.test(name) ? `${text} ` : text)) {
      throw unauthorized(`there is no value for the header ${quote(name)}.`);
    }
    return [name, text];
  });
}

function cookieName(pair: string): string {
  return pair.split("=", 1)[0]?.trim() ?? "";
}

function addCookies(headers: Headers, cookies: readonly string[]): void {
  const own = headers.get("cookie")?.split(/;\s*/) ?? [];
  const taken = new Set(own.map(cookieName));
  const added = cookies.flatMap((pair) => pair.split(/;\s*/)).filter((pair) => !taken.has(cookieName(pair)));
  if (added.length > 0) setHeader(headers, "cookie", [...own, ...added].join("; "), "invalid_input");
}

/** All of a request's headers but its token. The application's are set first, and a model's fill the gaps. */
export function mergeHeaders(configured: readonly [string, string][], request: WireRequest): Headers {
  const headers = new Headers();
  for (const [name, value] of configured) setHeader(headers, name, value, "unauthorized");
  for (const [name, value] of Object.entries(request.trustedHeaders ?? {})) {
    if (name.toLowerCase() === "cookie") addCookies(headers, [value]);
    else setHeader(headers, name, value, "failed");
  }
  if (request.contentType && !headers.has("content-type")) {
    setHeader(headers, "content-type", request.contentType, "invalid_input");
  }
  // A form names its own type, with its boundary.
  if (request.body instanceof FormData) headers.delete("content-type");
  if (request.headers) {
    const own = new Set(headers.keys());
    for (const [name, value] of Object.entries(request.headers)) {
      if (isReservedHeader(name) || own.has(name.toLowerCase())) continue;
      setHeader(headers, name, value, "invalid_input");
    }
  }
  if (request.cookies) addCookies(headers, request.cookies);
  return headers;
}

export function setToken(headers: Headers, { header }: Credential, token: string): void {
  if (typeof token !== "string" || token === "") throw unauthorized("the credential gave no token.");
  setHeader(headers, header ?? "authorization", header ? token : `Bearer ${token}`, "unauthorized");
}
