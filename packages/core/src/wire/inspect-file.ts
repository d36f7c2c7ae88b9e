import { imageDimensionsFromData } from "image-dimensions";
import { filetypemime } from "magic-bytes.js";
import type { ContentPart } from "../tools/tool-result.js";
import { countPages } from "./pdf-pages.js";
import { PDF } from "./providers.js";

/** A part's binary content, as its bytes describe it. */
export interface InspectedFile {
  /** What the bytes are. If `isKnown` is false, it is only what the part claims. */
  readonly mimeType: string;
  readonly isKnown: boolean;
  /** In base64, padded and on one line. */
  readonly data: string;
  readonly size: number;
  /** An image's longer side, in pixels. */
  readonly side?: number;
  readonly pages?: number;
  /** Why no provider would take it. */
  readonly fault?: string;
}

/** A JPEG's size comes after its thumbnails and colour profiles. */
const HEADER_BYTES = 1 << 20;

/** What opens a type's content, and what a whole file has somewhere after that. */
const MARKS: Record<string, readonly [string, string]> = {
  "image/png": ["IDAT", "IEND"],
  "image/jpeg": ["\xff\xda", "\xff\xd9"],
  [PDF]: ["endobj", "%%EOF"],
};

function isCut(mimeType: string, bytes: string): boolean {
  const [opening, closing] = MARKS[mimeType] ?? ["", ""];
  return bytes.includes(opening) && !bytes.includes(closing, bytes.indexOf(opening));
}

/** `bytes` has a character for each byte. */
function describe(bytes: string, claimed: string): Partial<InspectedFile> | undefined {
  const header = new Uint8Array(Math.min(bytes.length, HEADER_BYTES));
  for (let at = 0; at < header.length; at++) header[at] = bytes.charCodeAt(at);

  const image = imageDimensionsFromData(header);
  if (image?.width && image.height)
    return { mimeType: `image/${image.type}`, side: Math.max(image.width, image.height) };

  const types = filetypemime(header).map((type) => type.replace("/x-", "/"));
  if (types.includes(PDF)) {
    const isEncrypted = /\/Encrypt\s*(<<|\d+\s+\d+\s+R)/.test(bytes);
    return { mimeType: PDF, pages: countPages(bytes), ...(isEncrypted && { fault: "it is encrypted" }) };
  }
  // These signatures are short enough for a text to begin with one, and a container may hold sound or video.
  if (!/^(audio|video)\//.test(claimed)) return undefined;
  const playable = types.filter((type) => /^(audio|video)\//.test(type));
  const mimeType = playable.find((type) => type.startsWith(claimed.slice(0, 6))) ?? playable[0];
  return mimeType ? { mimeType } : undefined;
}

/** Nothing for a part that is text or a link. */
export function inspectFile(part: ContentPart): InspectedFile | undefined {
  const { mimeType: claimed = "application/octet-stream", data }: { mimeType?: string; data?: string } =
    part.type === "resource"
      ? { mimeType: part.resource.mimeType, data: "blob" in part.resource ? part.resource.blob : undefined }
      : (part as object);
  if (data === undefined) return undefined;

  const unread = { mimeType: claimed, isKnown: false, data, size: 0 };
  let bytes: string;
  try {
    bytes = atob(data);
  } catch {
    return { ...unread, fault: "it is not base64" };
  }
  if (bytes === "") return { ...unread, fault: "it is empty" };
  const found = describe(bytes, claimed);
  return {
    ...unread,
    isKnown: found !== undefined,
    data: btoa(bytes),
    size: bytes.length,
    ...(found?.mimeType && isCut(found.mimeType, bytes) && { fault: "it is cut short" }),
    ...found,
  };
}
