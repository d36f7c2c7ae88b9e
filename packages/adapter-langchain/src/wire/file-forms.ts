import type { ContentBlock } from "@langchain/core/messages";
import { isRecord } from "@namepack/core/internal";
import type { Binary } from "../publish/media.js";
import type { Api, ModelFacts } from "./identify-model.js";

const PDF = "application/pdf";

/** How a client takes the files of a result. */
export interface FileForm {
  /** Which of its provider's types the client can send. */
  sends(type: string, profile: ModelFacts["profile"]): boolean;
  /** `place` counts the request's files. */
  block(file: Binary, place: number): ContentBlock;
  /** Whether a block that holds no bytes can stay in a result as it is. By default a result is one string. */
  keeps?(block: ContentBlock): boolean;
  /** A result holds only text, so its files go in a user's message after the results. */
  readonly after?: true;
  readonly textType?: string;
}

const isImage = (type: string): boolean => type.startsWith("image/");
const dataUrl = ({ mimeType, data }: Binary): string => `data:${mimeType};base64,${data}`;
const imageUrl = (file: Binary): ContentBlock => ({ type: "image_url", image_url: { url: dataUrl(file) } });
const isText = ({ type, text }: ContentBlock): boolean =>
  type === "text" && typeof text === "string" && text.trim() !== "";
const isWebAddress = (url: unknown): boolean => typeof url === "string" && url.startsWith("https://");

const imagesAfter: FileForm = { sends: isImage, block: imageUrl, after: true };

export const FILE_FORMS: Record<Api, FileForm> = {
  anthropic: {
    sends: () => true,
    block: ({ mimeType, data }) => ({ type: mimeType === PDF ? "file" : "image", mimeType, data }),
    keeps(block) {
      const { type, source, url, image_url: image, fileId } = block;
      if (type === "search_result" || type === "tool_reference") return true;
      if (!/^(image|image_url|file|document)$/.test(type) || "source_type" in block) return isText(block);
      if (isRecord(source)) return source.type !== "base64";
      return fileId !== undefined || isWebAddress(url ?? (isRecord(image) ? image.url : image));
    },
  },
  responses: {
    sends: (type, { pdfInputs }) => isImage(type) || (type === PDF && pdfInputs !== false),
    block: (file) =>
      file.mimeType === PDF
        ? { type: "input_file", filename: "result.pdf", file_data: dataUrl(file) }
        : { type: "input_image", image_url: dataUrl(file), detail: "auto" },
    keeps: (block) =>
      /^input_(image|file)$/.test(block.type) &&
      (Boolean(block.file_id) || isWebAddress(block.image_url ?? block.file_url)),
    textType: "input_text",
  },
  chat: {
    sends: (type, { pdfInputs }) => isImage(type) || (type === PDF && pdfInputs === true),
    block: (file) =>
      file.mimeType === PDF
        ? { type: "file", file: { filename: "result.pdf", file_data: dataUrl(file) } }
        : imageUrl(file),
    after: true,
  },
  gemini: {
    sends: () => true,
    block: ({ mimeType, data }) => ({ type: "media", mimeType, data }),
    after: true,
  },
  bedrock: {
    sends: () => true,
    // The client sends a standard block as JSON. A document needs a name that no other has, and the same each time.
    block: (file, place) =>
      file.mimeType === PDF
        ? {
            type: "file",
            source_type: "base64",
            mime_type: PDF,
            data: file.data,
            metadata: { name: `result-${place}` },
          }
        : imageUrl(file),
    keeps: (block) => isText(block) || "cachePoint" in block,
  },
  mistral: imagesAfter,
  ollama: imagesAfter,
  // A string is the only result that every client sends as it is.
  unknown: { ...imagesAfter, sends: () => false },
};

/** The types of file that the provider, the client and the model all take. */
export function typesTaken({ api, provider, name, profile }: ModelFacts): string[] {
  if (provider.seeing?.test(name) === false) return [];
  return provider.types.filter(
    (type) => FILE_FORMS[api].sends(type, profile) && !(isImage(type) && profile.imageInputs === false),
  );
}
