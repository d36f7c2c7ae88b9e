import { ToolError } from "../errors/tool-error.js";
import { fromBase64 } from "../results/base64.js";
import type { ContentPart, ToolResult } from "./tool-result.js";

/** What a model reads of a plain result: a string as it is, and other data as JSON. */
export function dataText(data: unknown): string {
  if (typeof data === "string") return data;
  try {
    return JSON.stringify(data) ?? "null";
  } catch (cause) {
    throw new ToolError("the tool ran, but its result cannot be written as JSON.", {
      effect: "unknown",
      cause,
    });
  }
}

const TEXT_TYPE = /^(text\/|application\/(json|xml|yaml|x-yaml|javascript|x-ndjson)\b)|\+(xml|json)\b/i;

/** The text of some base64 whose type says that it is text, such as an SVG. */
function decoded(data: string, mimeType = ""): string | undefined {
  try {
    return TEXT_TYPE.test(mimeType)
      ? new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(data))
      : undefined;
  } catch {
    return undefined;
  }
}

/** A part as text, for a place that takes nothing else. Binary data is named, and not spelled out. */
export function partText(part: ContentPart): string {
  switch (part.type) {
    case "text":
      return part.text;
    case "image":
    case "audio": {
      const text = decoded(part.data, part.mimeType);
      return `[${part.type} of type ${part.mimeType}${text === undefined ? ", which cannot be shown here]" : `]\n${text}`}`;
    }
    case "resource_link":
      return `[resource ${part.name}: ${part.uri}]${part.description ? ` ${part.description}` : ""}`;
    case "resource": {
      const { resource } = part;
      const text = "text" in resource ? resource.text : decoded(resource.blob, resource.mimeType);
      if (text !== undefined) return `[resource ${resource.uri}]\n${text}`;
      return `[resource ${resource.uri} of type ${resource.mimeType ?? "unknown"}, which cannot be shown here]`;
    }
  }
}

/** What a model should read of a result. One that says nothing but has data shows its data. */
export function shownParts({ content, structured }: ToolResult): readonly ContentPart[] {
  const silent = content.every((part) => part.type === "text" && part.text.trim() === "");
  return silent && structured !== undefined ? [{ type: "text", text: dataText(structured) }] : content;
}
