import { ToolError, toolResult } from "@namepack/core";
import type { HttpReply, ResponseType } from "./options.js";
import { parseJson } from "./parse-json.js";

export const JSON_TYPE = /^[^;]*[/+]json\s*(?:;|$)/i;
const TEXT_TYPE = /^text\/|^[^;]*(?:json|[/+]xml\b|yaml|javascript|urlencoded|graphql)|charset=/i;
const UTF8 = new TextDecoder();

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

function textOf(bytes: Buffer, type: string): string {
  const charset = /charset="?([\w-]+)/i.exec(type)?.[1];
  try {
    return (charset ? new TextDecoder(charset) : UTF8).decode(bytes);
  } catch {
    return UTF8.decode(bytes);
  }
}

function binaryResult(bytes: Buffer, type: string): unknown {
  const mimeType = type.replace(/\s*;.*/, "").toLowerCase();
  const [kind] = mimeType.split("/");
  const data = bytes.toString("base64");
  return toolResult({
    content: [
      kind === "image" || kind === "audio"
        ? { type: kind, data, mimeType }
        : { type: "resource", resource: { uri: "response:body", mimeType, blob: data } },
    ],
  });
}

function decodeBody(bytes: Buffer, response: Response, responseType: ResponseType | undefined): unknown {
  const { ok, status } = response;
  const type = response.headers.get("content-type") ?? "";
  if (ok && responseType === "bytes") return new Uint8Array(bytes);
  if (ok && responseType === "text") return textOf(bytes, type);
  if (bytes.length === 0) return undefined;
  if (ok && type && !TEXT_TYPE.test(type)) return binaryResult(bytes, type);

  const text = textOf(bytes, type);
  const declared = JSON_TYPE.test(type);
  // Many APIs send JSON as text/plain or text/html.
  if (!declared && !/^\s*[[{]/.test(text)) return text;
  try {
    return parseJson(text);
  } catch {
    if (text.trim() === "") return undefined;
    if (!ok || !declared) return text;
    throw new ToolError(`HTTP ${status}, but the reply is not the JSON that it claims to be.`, { status });
  }
}

/** Reads and decodes a response. A failure whose body is too large still has its status. */
export async function readReply(
  response: Response,
  limit: number,
  responseType: ResponseType | undefined,
): Promise<HttpReply> {
  const { ok, status, headers } = response;
  const bytes = await readBody(response, limit);
  if (!bytes && ok) {
    const size = `${limit.toLocaleString("en")} bytes (maxResponseBytes)`;
    throw new ToolError(`HTTP ${status}, but the reply is over the limit of ${size}. Ask for less.`, {
      status,
    });
  }
  return { status, headers, data: bytes && decodeBody(bytes, response, responseType) };
}
