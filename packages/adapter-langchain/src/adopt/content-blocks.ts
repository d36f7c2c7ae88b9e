import type { ContentBlock } from "@langchain/core/messages";
import type { ContentPart } from "@namepack/core";
import { partText } from "@namepack/core/adapter";
import { isRecord } from "@namepack/core/internal";
import { binaryOf, isTakenSomewhere } from "../publish/media.js";

/** Types that an API's own records have too: a file in a listing, an image in an album. */
const COMMON_TYPES = new Set(["text", "image", "audio", "video", "file", "document", "media"]);
const PAYLOAD_FIELDS = new Set("text data url source fileId file file_id fileUri source_type".split(" "));
const OTHER_FIELDS = new Set(
  "type id index mimeType mime_type metadata extras annotations cache_control citations title context detail".split(
    " ",
  ),
);
/** Types that only a content block has. */
const BLOCK_TYPES = new Set(
  `image_url text-plain input_text input_image input_file input_audio search_result tool_reference
   computer_screenshot non_standard`.split(/\s+/),
);

function isBlock(item: unknown): item is ContentBlock {
  if (!isRecord(item) || typeof item.type !== "string") return false;
  if (BLOCK_TYPES.has(item.type)) return true;
  const fields = Object.keys(item).filter((field) => !OTHER_FIELDS.has(field));
  return (
    COMMON_TYPES.has(item.type) && fields.length > 0 && fields.every((field) => PAYLOAD_FIELDS.has(field))
  );
}

/** Tells content blocks from data. LangChain takes any list of objects with a `type` for blocks, and loses it. */
export function isBlockList(content: unknown): content is ContentBlock[] {
  return Array.isArray(content) && content.length > 0 && content.every(isBlock);
}

function urlOf(block: ContentBlock): unknown {
  return isRecord(block.image_url) ? block.image_url.url : (block.image_url ?? block.url);
}

/** A content block as a part that any adapter can translate. One with no counterpart goes as its JSON. */
export function partOf(block: ContentBlock): ContentPart {
  if (typeof block.text === "string") return { type: "text", text: block.text };
  const source = isRecord(block.source) ? block.source : {};
  const url = urlOf(block) ?? source.url;
  const inline = typeof url === "string" ? /^data:([^;,]+)[^,]*;base64,/.exec(url) : null;
  const data = inline ? inline.input.slice(inline[0].length) : (block.data ?? source.data);
  const mimeType = inline?.[1] ?? block.mimeType ?? block.mime_type ?? source.media_type;
  const { uri = "urn:namepack:file", name } = isRecord(block.metadata) ? block.metadata : {};

  if (typeof data === "string" && typeof mimeType === "string") {
    if (mimeType.startsWith("image/")) return { type: "image", data, mimeType };
    if (mimeType.startsWith("audio/")) return { type: "audio", data, mimeType };
    return { type: "resource", resource: { uri: String(uri), blob: data, mimeType } };
  }
  if (typeof url !== "string") return { type: "text", text: JSON.stringify(block) };
  const typed = typeof mimeType === "string" ? { mimeType } : {};
  return { type: "resource_link", uri: url, name: typeof name === "string" ? name : block.type, ...typed };
}

/** The blocks, with text in place of each one whose type no provider takes. */
export function sendableBlocks(blocks: ContentBlock[]): ContentBlock[] {
  return blocks.map((block) => {
    const part = partOf(block);
    const binary = binaryOf(part);
    return binary && !isTakenSomewhere(binary.mimeType) ? { type: "text", text: partText(part) } : block;
  });
}
