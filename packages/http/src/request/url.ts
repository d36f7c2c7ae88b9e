import { ToolError } from "@namepack/core";
import { quote } from "@namepack/core/internal";

const DOT_SEGMENT = /(?:^|[/\\])(?:\.|%2e){1,2}(?:[/\\]|$)/i;

/**
 * Percent-encodes a value so that it stays in its segment, or with `multiSegment` in its segments.
 * Throws `invalid_input` for one that no encoding can keep there.
 */
export function encodePathValue(name: string, value: unknown, multiSegment = false): string {
  const refuse = (problem: string) => new ToolError(`${quote(name)} ${problem}.`, { code: "invalid_input" });
  if (value === undefined || value === null) throw refuse("is required");
  if (!["string", "number", "boolean", "bigint"].includes(typeof value)) {
    throw refuse("must be a string or a number");
  }
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw refuse("is too large to be exact as a number. Give it as a string of digits");
  }
  const text = String(value as string);
  const segments = multiSegment ? text.split("/") : [text];
  if (segments.some((segment) => segment === "" || segment === "." || segment === "..")) {
    throw refuse(`cannot ${multiSegment ? "have a segment that is" : "be"} empty, "." or ".."`);
  }
  try {
    return segments.map(encodeURIComponent).join("/");
  } catch {
    throw refuse("is not well-formed Unicode");
  }
}

export function parseHttpUrl(text: unknown, base?: string): URL | undefined {
  const url = URL.parse(String(text), base);
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

/** Never quotes the URL, which may hold a secret. */
export const BASE_URL_RULE = "baseUrl must be an http or https URL with no user name, query or fragment";

/** The URL in its normal form, if it keeps to `BASE_URL_RULE`. */
export function parseBaseUrl(text: unknown): string | undefined {
  const href = parseHttpUrl(text)?.href;
  return href && !/[?#]/.test(href) ? href : undefined;
}

/** Joins as text: resolving the path as a reference would let it leave the base. */
export function joinUrl(baseUrl: string, path: string, query: string | undefined): string {
  const [segments = ""] = path.split("?", 1);
  if (DOT_SEGMENT.test(segments)) {
    throw new ToolError('the path cannot have a segment that is "." or "..".', { code: "invalid_input" });
  }
  const url = segments ? `${baseUrl.replace(/\/$/, "")}/${path.replace(/^\//, "")}` : baseUrl + path;
  return query ? `${url}${path.includes("?") ? "&" : "?"}${query}` : url;
}
