import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { type ToolResult, toolResult } from "@namepack/core";
import { type Bounds, type Excerpt, excerpt } from "./excerpt.js";

const TEXT_TYPE = /^(?:text|message)\/|[/+-](?:json|ndjson|xml|yaml|toml|javascript|sql|sh|ics)$/i;
/** The kinds that models take. A provider refuses the whole request over any other. */
const IMAGE_TYPE = /^image\/(?:png|jpeg|gif|webp)$/i;

export function isTextType(mimeType: string): boolean {
  return TEXT_TYPE.test(mimeType);
}

export interface File {
  readonly uri: string;
  readonly name?: string;
  readonly mimeType: string;
  readonly charset?: string;
  readonly bytes: Uint8Array;
}

/** A file for a model: text as an excerpt, a picture as an image part, and anything else as a resource. */
export function fileContent(
  { uri, name, mimeType, charset, bytes }: File,
  bounds: Bounds,
): Excerpt | ToolResult {
  const about = { name, mime_type: mimeType, size: bytes.length };
  if (isTextType(mimeType)) {
    const text = legacyHookDecode(bytes, normalizeEncoding(charset ?? "") ?? "utf-8");
    return { ...about, ...excerpt(text, bounds) };
  }
  const data = Buffer.from(bytes).toString("base64");
  return toolResult({
    content: [
      { type: "text", text: JSON.stringify(about) },
      IMAGE_TYPE.test(mimeType)
        ? { type: "image", data, mimeType }
        : { type: "resource", resource: { uri, mimeType, blob: data } },
    ],
  });
}
