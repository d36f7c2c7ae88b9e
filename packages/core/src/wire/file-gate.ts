import { partText } from "../tools/result-text.js";
import type { ContentPart } from "../tools/tool-result.js";
import { type InspectedFile, inspectFile } from "./inspect-file.js";
import { PDF, type Provider } from "./providers.js";

/** Decides which files one request shows. The earliest go first, so that a later one changes nothing already sent. */
export interface FileGate {
  /** Whether a file with this label is worth fetching. */
  mayTake(mimeType: string, size: number): boolean;
  /** A part as a file that the provider takes, or else as text. */
  admit(part: ContentPart): InspectedFile | string;
  /** Counts a file that a user sent. It gives a line to put in its place only if results have used up the room. */
  count(part: ContentPart): string | undefined;
}

const FULL = "the conversation holds as many files as the model takes";

function line({ mimeType }: InspectedFile, reason: string): string {
  return `[file of type ${mimeType}, which cannot be shown: ${reason}]`;
}

/** Why the provider would refuse this file even if it were the only one. */
function excess({ maxBytes, image, pdf }: Provider, file: InspectedFile): string | undefined {
  const { size, side, pages } = file;
  if (side !== undefined && side > image.maxSide)
    return `a side is ${side} pixels long, and the model takes ${image.maxSide}`;
  if (pages !== undefined && pages > pdf.maxPages)
    return `it has ${pages} pages, and the model takes ${pdf.maxPages}`;
  const most = side !== undefined ? image.maxBytes : pages !== undefined ? pdf.maxBytes : maxBytes;
  return size > most ? `it has ${size} bytes, and the model takes ${most}` : undefined;
}

/** `types` are those of the provider's that the client and the model at hand take too. */
export function fileGate(provider: Provider, types = provider.types): FileGate {
  const { maxBytes, image, pdf } = provider;
  let used = { bytes: 0, images: 0, side: 0, pdfs: 0, pages: 0 };
  let hasResults = false;
  const maxImages = (side: number) =>
    image.many && side > image.many.maxSide ? image.many.count : image.maxCount;

  /** Makes room for a file, if there is any. */
  function reserve({ size, side, pages }: InspectedFile): boolean {
    const next = {
      bytes: used.bytes + size,
      images: used.images + (side === undefined ? 0 : 1),
      side: Math.max(used.side, side ?? 0),
      pdfs: used.pdfs + (pages === undefined ? 0 : 1),
      pages: used.pages + (pages ?? 0),
    };
    const fits =
      next.bytes <= maxBytes &&
      next.images <= maxImages(next.side) &&
      next.pdfs <= pdf.maxCount &&
      next.pages <= pdf.maxPages;
    if (fits) used = next;
    return fits;
  }

  return {
    mayTake: (mimeType, size) =>
      used.bytes + size <= maxBytes &&
      (mimeType.startsWith("image/") ? used.images < maxImages(used.side) : used.pdfs < pdf.maxCount) &&
      types.some((type) => (type === PDF ? type === mimeType : type.startsWith(mimeType.slice(0, 6)))),
    admit(part) {
      const file = inspectFile(part);
      if (!file) return partText(part);
      if (!types.includes(file.mimeType)) return partText(part);
      const reason = file.fault ?? (file.isKnown ? excess(provider, file) : "its bytes are not of that type");
      if (reason) return line(file, reason);
      if (!reserve(file)) return line(file, FULL);
      hasResults = true;
      return file;
    },
    count(part) {
      const file = inspectFile(part);
      const isCrowdedOut = file?.isKnown && !excess(provider, file) && !reserve(file) && hasResults;
      return isCrowdedOut ? line(file, FULL) : undefined;
    },
  };
}
