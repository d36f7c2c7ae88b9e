import { longIntegers } from "@namepack/core/internal";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { ToolError } from "@namepack/core";
import { binaryResult, fileName } from "./files.js";
import type { HttpReply, ResponseType, WireRequest } from "./options.js";

export const JSON_TYPE = /^[^;]*[/+]json\s*(?:;|$)/i;
const TEXT_TYPE = /^text\/|^[^;]*(?:json|[/+]xml\b|yaml|javascript|urlencoded|graphql)|charset=/i;
const MAX_RESPONSE_BYTES = 10_000_000;
/** Room for the fields around a file that comes in JSON. */
const ENVELOPE_BYTES = 100_000;

export interface ReplyLimits {
  readonly maxResponseBytes: number | undefined;
  /** Set by a toolbox, which keeps files from the model. */
  readonly maxFileBytes: number | undefined;
}

/** The body, or `undefined` as soon as it is known to be over `limit`. */
export async function readBody(response: Response, limit: number): Promise<Buffer | undefined> {
  if (!response.body) return Buffer.alloc(0);
  const reader = response.body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  const announced = Number(response.headers.get("content-length"));
  while (size <= limit && !(announced > limit)) {
    const { done, value } = await reader.read();
    if (done) return Buffer.concat(chunks, size);
    chunks.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => undefined);
  return undefined;
}

/** Node 20's own decoder reads windows-1252 as Latin-1, and so loses the euro sign. */
function textOf(bytes: Buffer, type: string): string {
  const [, charset = ""] = /charset="?([\w-]+)/i.exec(type) ?? [];
  return legacyHookDecode(bytes, normalizeEncoding(charset) ?? "utf-8");
}

function isBinary(type: string): boolean {
  return type !== "" && !TEXT_TYPE.test(type);
}

function decodeBody(
  bytes: Buffer,
  { ok, status, headers }: Response,
  responseType: ResponseType | undefined,
  named: boolean,
): unknown {
  const type = headers.get("content-type") ?? "";
  if (ok && responseType === "file") return new File([bytes], fileName(headers) ?? "", { type });
  if (ok && responseType === "bytes") return new Uint8Array(bytes);
  if (ok && responseType === "text") return textOf(bytes, type);
  if (bytes.length === 0) return undefined;
  if (ok && isBinary(type)) return binaryResult(bytes, type, named ? fileName(headers) : undefined);

  const text = textOf(bytes, type);
  const declared = JSON_TYPE.test(type);
  // Many APIs send JSON as text/plain or text/html.
  if (!declared && !/^\s*[[{]/.test(text)) return text;
  try {
    return longIntegers.parse(text);
  } catch {
    if (text.trim() === "") return undefined;
    if (!ok || !declared) return text;
    throw new ToolError(`HTTP ${status}, but the reply is not the JSON that it claims to be.`, { status });
  }
}

/** The most that is read of a reply, and how an error names that limit. */
function limitFor(
  { ok, headers }: Response,
  { responseType, holdsFile }: WireRequest,
  { maxResponseBytes, maxFileBytes }: ReplyLimits,
): { bytes: number; stated: number; option: string } {
  const asBytes = responseType === "file" || responseType === "bytes";
  const isFile = asBytes || (responseType !== "text" && isBinary(headers.get("content-type") ?? ""));
  if (ok && maxFileBytes !== undefined && (isFile || holdsFile)) {
    const bytes = isFile ? maxFileBytes : Math.ceil((maxFileBytes * 4) / 3) + ENVELOPE_BYTES;
    // A limit that the application has set on this API holds for its files too.
    if (bytes <= (maxResponseBytes ?? Infinity))
      return { bytes, stated: maxFileBytes, option: "maxFileBytes" };
  }
  const bytes = maxResponseBytes ?? MAX_RESPONSE_BYTES;
  return { bytes, stated: bytes, option: "maxResponseBytes" };
}

/** Reads and decodes a response. A failure whose body is too large still has its status. */
export async function readReply(
  response: Response,
  request: WireRequest,
  limits: ReplyLimits,
): Promise<HttpReply> {
  const { ok, status, headers } = response;
  const limit = limitFor(response, request, limits);
  const bytes = await readBody(response, limit.bytes);
  if (!bytes && ok) {
    const size = `${limit.stated.toLocaleString("en")} bytes (${limit.option})`;
    const problem =
      limit.option === "maxFileBytes"
        ? `the file is over the limit of ${size}.`
        : `the reply is over the limit of ${size}. Ask for less.`;
    throw new ToolError(`HTTP ${status}, but ${problem}`, { status });
  }
  const named = limits.maxFileBytes !== undefined;
  return { status, headers, data: bytes && decodeBody(bytes, response, request.responseType, named) };
}
