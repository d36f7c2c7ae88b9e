import { ToolError } from "../errors/tool-error.js";
import { type ContentPart, isToolResult, toolResult } from "../tools/tool-result.js";
import { toBase64 } from "./base64.js";
import { isReference } from "./result-store.js";

/** The largest file that is shown to a model. As base64 it is 5 MB, the most that Anthropic takes of an image. */
const MAX_SHOWN_FILE_BYTES = 3_750_000;

export type FileLink = Extract<ContentPart, { type: "resource_link" }> & { mimeType: string; size: number };

/** An open toolbox, or a plain surface, which keeps no files. */
export type FileSource = object & { file?(reference: string): Promise<File> };

/** The part that stands for a file which a toolbox has kept. */
export function isFileLink(part: ContentPart): part is FileLink {
  return (
    part.type === "resource_link" &&
    isReference(part.uri) &&
    part.mimeType !== undefined &&
    part.size !== undefined
  );
}

/** A kept file's content as a part, or nothing if it is too large to show, or gone. */
export async function fileContent(source: FileSource, link: FileLink): Promise<ContentPart | undefined> {
  if (!source.file || link.size > MAX_SHOWN_FILE_BYTES) return undefined;
  const { uri, name, mimeType } = link;
  try {
    const data = toBase64(new Uint8Array(await (await source.file(uri)).arrayBuffer()));
    const kind = /^(image|audio)\//.exec(mimeType)?.[1] as "image" | "audio" | undefined;
    return kind
      ? { type: kind, data, mimeType }
      : { type: "resource", resource: { uri, name, mimeType, blob: data } };
  } catch (error) {
    if (ToolError.isInstance(error)) return undefined;
    throw error;
  }
}

/** A result on its way out, with the content of each kept file that `takes` its type after that file's reference. */
export async function withFileContents(
  source: FileSource,
  result: unknown,
  takes: (type: string) => boolean,
): Promise<unknown> {
  if (!isToolResult(result) || !result.content.some(isFileLink)) return result;
  const parts = await Promise.all(
    result.content.map(async (part) => {
      const content = isFileLink(part) && takes(part.mimeType) ? await fileContent(source, part) : undefined;
      return content ? [part, content] : [part];
    }),
  );
  return toolResult({ content: parts.flat(), structured: result.structured });
}
