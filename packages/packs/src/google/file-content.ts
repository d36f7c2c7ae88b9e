import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { type CallOptions, ToolError, type ToolResult, toolResult } from "@namepack/core";
import { type Bounds, type Excerpt, excerpt } from "./excerpt.js";
import { isTextType } from "./media-types.js";

/** The kinds that models take. A provider refuses the whole request over any other. */
const IMAGE_TYPE = /^image\/(?:png|jpeg|gif|webp)$/i;

const NOT_UTF8 =
  "This text is not UTF-8, and declares no other encoding, so it comes as a file and not as text.";

export interface Download {
  readonly uri: string;
  readonly name?: string;
  readonly mimeType: string;
  readonly charset?: string;
  readonly bytes: Uint8Array;
}

/** Refuses a file that a toolbox could not keep, before it is fetched. */
export function checkFileSize(size: number | undefined, { maxFileBytes }: CallOptions): void {
  if (size === undefined || maxFileBytes === undefined || size <= maxFileBytes) return;
  const [found, limit] = [size, maxFileBytes].map((bytes) => bytes.toLocaleString("en"));
  throw new ToolError(`that file is ${found} bytes, over the limit of ${limit} (maxFileBytes).`);
}

/**
 * A file for a model: text as an excerpt, a picture as an image part, and anything else as a resource.
 * A toolbox keeps resources by reference, so there every file is one, under its name, to be passed on.
 */
export function fileContent(
  { uri, name, mimeType, charset, bytes }: Download,
  bounds: Bounds,
  { maxFileBytes }: CallOptions,
): Excerpt | ToolResult {
  const kept = maxFileBytes !== undefined && bytes.length <= maxFileBytes;
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(charset ?? "") ?? "utf-8";
  const isUnreadable = isTextType(mimeType) && encoding === "utf-8" && !isUtf8(bytes);
  const about = { name, mime_type: mimeType, size: bytes.length, ...(isUnreadable && { note: NOT_UTF8 }) };
  const text = isTextType(mimeType) && !isUnreadable && excerpt(legacyHookDecode(bytes, encoding), bounds);
  // Only the first part of a text comes with its file.
  if (text && !(kept && bounds.offset === 0)) return { ...about, ...text };

  const blob = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64");
  const heading = { type: "text", text: JSON.stringify({ ...about, ...text }) } as const;
  if (kept) {
    const type = text && charset ? `${mimeType}; charset=${charset}` : mimeType;
    return toolResult({
      content: [heading, { type: "resource", resource: { uri, name, mimeType: type, blob } }],
    });
  }
  return toolResult({
    content: [
      heading,
      IMAGE_TYPE.test(mimeType)
        ? { type: "image", data: blob, mimeType }
        : { type: "resource", resource: { uri, mimeType, blob } },
    ],
  });
}
