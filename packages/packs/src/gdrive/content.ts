import { getOwn } from "@namepack/core/internal";
import type { HttpCall, ToolFactory } from "@namepack/http";
import { z } from "zod";
import { type Bounds, excerptFields } from "../google/excerpt.js";
import { id, invalidInput } from "../google/fields.js";
import { checkFileSize, fileContent } from "../google/file-content.js";
import { ALL_DRIVES, FILE, GOOGLE_TYPE, READ, getFile, mimeType, refuseGoogleType } from "./api.js";

/** How each of Google's own kinds is read when no format is asked for. */
const READ_AS: Readonly<Record<string, string>> = {
  [`${GOOGLE_TYPE}document`]: "text/markdown",
  [`${GOOGLE_TYPE}spreadsheet`]: "text/csv",
  [`${GOOGLE_TYPE}presentation`]: "text/plain",
  [`${GOOGLE_TYPE}drawing`]: "image/png",
};

interface Typed {
  readonly name?: string;
  readonly mimeType: string;
}

const EXTENSIONS: Readonly<Record<string, string>> = {
  plain: "txt",
  markdown: "md",
  jpeg: "jpg",
  "svg+xml": "svg",
  "epub+zip": "epub",
  "tab-separated-values": "tsv",
  "vnd.openxmlformats-officedocument.wordprocessingml.document": "docx",
  "vnd.openxmlformats-officedocument.spreadsheetml.sheet": "xlsx",
  "vnd.openxmlformats-officedocument.presentationml.presentation": "pptx",
  "vnd.oasis.opendocument.text": "odt",
  "vnd.oasis.opendocument.spreadsheet": "ods",
  "vnd.oasis.opendocument.presentation": "odp",
};

/** Google's own documents have no extension, and an attachment with none does not open. */
function exportedName({ name = "export", mimeType }: Typed): string {
  const subtype = mimeType.toLowerCase().replace(/^.*\/(?:x-)?/, "");
  const extension = /^(?:pdf|csv|html|rtf|zip|png)$/.test(subtype) ? subtype : getOwn(EXTENSIONS, subtype);
  return extension && !name.toLowerCase().endsWith(`.${extension}`) ? `${name}.${extension}` : name;
}

async function read(
  call: HttpCall,
  input: Bounds & { file_id: string },
  file: Typed,
  exported: boolean,
): Promise<unknown> {
  const bytes = await call.send<Uint8Array>({
    method: "GET",
    path: exported ? `${FILE}/export` : FILE,
    params: { file_id: input.file_id },
    query: exported ? { mimeType: file.mimeType } : { ...ALL_DRIVES, alt: "media" },
    responseType: "bytes",
  });
  const name = exported && call.maxFileBytes ? exportedName(file) : file.name;
  return fileContent({ uri: `gdrive:${input.file_id}`, name, mimeType: file.mimeType, bytes }, input, call);
}

export const contentTools = (tool: ToolFactory) => [
  tool({
    name: "files_download",
    description:
      "Download or read a file, such as a PDF: text as text, a picture as an image. A Google document comes as Markdown, a spreadsheet's first sheet as CSV, and slides as text.",
    examples: ["open this PDF", "what does this file say", "fetch a file's contents"],
    input: z.strictObject({ file_id: id, ...excerptFields }),
    readOnly: true,
    scopes: READ,
    async execute(input, call) {
      const file = await getFile<Typed & { size?: string; shortcutDetails?: { targetId?: string } }>(
        call,
        input.file_id,
        `name,mimeType,shortcutDetails${call.maxFileBytes ? ",size" : ""}`,
      );
      const target = file.shortcutDetails?.targetId;
      if (target) throw invalidInput(`that is a shortcut. Read the file ${target}.`);
      const exportType = READ_AS[file.mimeType];
      if (!exportType) {
        refuseGoogleType(file.mimeType, "It has no content to download.");
        checkFileSize(Number(file.size ?? 0), call);
      }
      return read(call, input, { ...file, mimeType: exportType ?? file.mimeType }, exportType !== undefined);
    },
  }),
  tool({
    name: "files_export",
    description:
      "Export a Google document, spreadsheet, slides or drawing to a format such as PDF, Word, Excel or CSV.",
    examples: ["save a doc as PDF", "turn a sheet into an Excel file"],
    input: z.strictObject({
      file_id: id,
      mime_type: mimeType.describe(
        "Such as text/plain, text/markdown, text/html, text/csv or application/pdf",
      ),
      ...excerptFields,
    }),
    readOnly: true,
    scopes: READ,
    async execute(input, call) {
      // Only a file that is kept needs its name.
      const { name } = call.maxFileBytes ? await getFile<Partial<Typed>>(call, input.file_id, "name") : {};
      return read(call, input, { name, mimeType: input.mime_type }, true);
    },
  }),
];
