import { type ReadResourceResult, ResourceNotFoundError } from "@modelcontextprotocol/server";
import { type ContentPart, type Surface, ToolError } from "@namepack/core";
import { isFileLink, isOpenToolbox } from "@namepack/core/adapter";
import { toBase64 } from "@namepack/core/internal";

/** What makes a reference a URI, which a resource link must have. */
export const KEPT_SCHEME = "namepack:";

export const isKeptUri = (uri: string): boolean => uri.startsWith(`${KEPT_SCHEME}ref_`);

/** The part as a client can follow it. The reference stays in sight, since that is what a tool takes. */
export function withReadableLink(part: ContentPart): ContentPart {
  if (!isFileLink(part)) return part;
  return { ...part, uri: KEPT_SCHEME + part.uri, description: `Reference ${part.uri}: ${part.description}` };
}

/** The file or long result behind one of this user's references. */
export async function readKept(surface: Surface, uri: string): Promise<ReadResourceResult> {
  if (!isOpenToolbox(surface)) throw new ResourceNotFoundError(uri);
  const file = await surface.file(uri.slice(KEPT_SCHEME.length)).catch((error: unknown) => {
    throw ToolError.isInstance(error) ? new ResourceNotFoundError(uri, error.message) : error;
  });
  return {
    contents: [{ uri, mimeType: file.type, blob: toBase64(new Uint8Array(await file.arrayBuffer())) }],
  };
}
