import type { HttpCall, RequestParts, ToolFactory } from "@namepack/http";
import { z } from "zod";
import { type Bounds, excerptFields } from "../google/excerpt.js";
import { id, invalidInput } from "../google/fields.js";
import { fileContent, isTextType } from "../google/file-content.js";
import { ALL_DRIVES, FILE, FILES, GOOGLE_TYPE, READ, WRITE, briefFile, fileQuery, getFile } from "./api.js";

/** How each of Google's own kinds is read when no format is asked for. */
const READ_AS: Readonly<Record<string, string>> = {
  [`${GOOGLE_TYPE}document`]: "text/markdown",
  [`${GOOGLE_TYPE}spreadsheet`]: "text/csv",
  [`${GOOGLE_TYPE}presentation`]: "text/plain",
  [`${GOOGLE_TYPE}drawing`]: "image/png",
};

const DOCUMENT_SOURCE = /^text\/(?:plain|(?:x-)?markdown|html)$/i;
/** Drive's type for a file whose extension it does not know. */
const UNKNOWN_TYPE = "application/octet-stream";

const mimeType = z.string().regex(/^[\w.+-]+\/[\w.+-]+$/);

interface Typed {
  readonly name?: string;
  readonly mimeType: string;
}

/** Metadata and content in one body. `FormData` will not do: Drive takes multipart/related. */
function upload(metadata: object, type: string, content: string): RequestParts {
  const boundary = crypto.randomUUID();
  const part = (type: string, text: string) => `--${boundary}\r\ncontent-type: ${type}\r\n\r\n${text}\r\n`;
  return {
    query: { ...fileQuery, uploadType: "multipart" },
    contentType: `multipart/related; boundary=${boundary}`,
    body: `${part("application/json", JSON.stringify(metadata))}${part(type, content)}--${boundary}--`,
  };
}

/** Drive would convert the text, and run the formulas of a CSV file. */
function refuseGoogleType(type: string, mend: string): void {
  if (type.toLowerCase().startsWith(GOOGLE_TYPE))
    throw invalidInput(`${type} is one of Google's own types. ${mend}`);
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
  return fileContent(
    { uri: `gdrive:${input.file_id}`, name: file.name, mimeType: file.mimeType, bytes },
    input,
  );
}

export const contentTools = (tool: ToolFactory) => [
  tool({
    name: "files_download",
    description:
      "Read a file's content: text as text, a picture as an image. A Google document comes as Markdown, a spreadsheet's first sheet as CSV, and slides as text.",
    input: z.strictObject({ file_id: id, ...excerptFields }),
    readOnly: true,
    scopes: READ,
    async execute(input, call) {
      const file = await getFile<Typed & { shortcutDetails?: { targetId?: string } }>(
        call,
        input.file_id,
        "name,mimeType,shortcutDetails",
      );
      const target = file.shortcutDetails?.targetId;
      if (target) throw invalidInput(`that is a shortcut. Read the file ${target}.`);
      const exportType = READ_AS[file.mimeType];
      if (!exportType) refuseGoogleType(file.mimeType, "It has no content to download.");
      return read(call, input, { ...file, mimeType: exportType ?? file.mimeType }, exportType !== undefined);
    },
  }),
  tool({
    name: "files_export",
    description: "Export a Google document, spreadsheet, presentation or drawing in a chosen format.",
    input: z.strictObject({
      file_id: id,
      mime_type: mimeType.describe(
        "Such as text/plain, text/markdown, text/html, text/csv or application/pdf",
      ),
      ...excerptFields,
    }),
    readOnly: true,
    scopes: READ,
    execute: (input, call) => read(call, input, { mimeType: input.mime_type }, true),
  }),
  tool({
    name: "files_create",
    description: "Upload text to Drive as a new file.",
    method: "POST",
    path: `upload/${FILES}`,
    input: z.strictObject({
      name: z.string().min(1),
      content: z.string(),
      mime_type: mimeType
        .default("text/plain")
        .describe("The content's type, such as text/markdown or text/csv"),
      folder_id: id.optional(),
      description: z.string().optional(),
      as_document: z
        .boolean()
        .optional()
        .describe("Convert plain text, Markdown or HTML to a Google document"),
    }),
    scopes: WRITE,
    request({ name, content, mime_type, folder_id, description, as_document }) {
      refuseGoogleType(mime_type, "Give the type of the text itself.");
      if (as_document && !DOCUMENT_SOURCE.test(mime_type)) {
        throw invalidInput("only plain text, Markdown and HTML can become a Google document.");
      }
      const mimeType = as_document ? `${GOOGLE_TYPE}document` : mime_type;
      return upload({ name, mimeType, description, parents: folder_id && [folder_id] }, mime_type, content);
    },
    response: briefFile.read,
  }),
  tool({
    name: "files_update_content",
    description: "Replace the whole content of a text file. Not for Google's own documents or spreadsheets.",
    method: "PATCH",
    path: `upload/${FILE}`,
    input: z.strictObject({ file_id: id, content: z.string() }),
    scopes: WRITE,
    async request({ file_id, content }, call) {
      const { mimeType } = await getFile<Typed>(call, file_id, "mimeType");
      refuseGoogleType(mimeType, "Edit it with the tools for Docs or Sheets.");
      if (!isTextType(mimeType) && mimeType !== UNKNOWN_TYPE) {
        throw invalidInput(`that file is ${mimeType}, which is not text. Text in its place would ruin it.`);
      }
      return { query: { ...fileQuery, uploadType: "media" }, contentType: mimeType, body: content };
    },
    response: briefFile.read,
  }),
];
