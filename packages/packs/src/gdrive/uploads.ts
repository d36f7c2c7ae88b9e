import { ToolError } from "@namepack/core";
import type { HttpCall, HttpReply, ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, invalidInput } from "../google/fields.js";
import { UNKNOWN_TYPE, bareType, isBinaryType, isTextType } from "../google/media-types.js";
import type { Resource } from "../google/results.js";
import { type Media, type UploadRoute, multipartUpload, uploadRequest } from "../google/upload.js";
import { FILE, FILES, WRITE, briefFile, fileQuery, getFile, mimeType, refuseGoogleType } from "./api.js";
import { convertedTypes } from "./conversion.js";
import { previewOverwrite, previewUpload } from "./previews.js";

/** Drive asks that anything larger go by a resumable upload. */
const MAX_SIMPLE_BYTES = 5_000_000;

const source = {
  content: z.string().optional().describe("Text, never base64"),
  file: z.file().optional().describe("In place of content"),
};

function contentOf({ content, file }: { content?: string; file?: File }): Blob {
  if (file && content === undefined) return file;
  if (!file && content !== undefined) return new Blob([content]);
  throw invalidInput("give either content, for text, or file.");
}

/** Opens a session, and sends it the whole content. Nothing is stored until the last byte arrives. */
async function resumableUpload(
  call: HttpCall,
  route: UploadRoute,
  metadata: object,
  media: Media,
): Promise<Resource> {
  const { headers } = await call.send<HttpReply>({
    ...uploadRequest(route, { uploadType: "resumable" }),
    headers: { "x-upload-content-type": media.type, "x-upload-content-length": String(media.content.size) },
    body: metadata,
    responseType: "reply",
    readOnly: true,
  });
  // Only the query is taken from the session's address, so the token goes to no host but the pack's own.
  const query = URL.parse(headers.get("location") ?? "")?.searchParams;
  if (!query?.get("upload_id")) throw new ToolError("Drive opened no upload session. Nothing was uploaded.");
  return call.send({
    ...uploadRequest(route, {}),
    query,
    method: "PUT",
    contentType: media.type,
    body: media.content,
  });
}

export const uploadTools = (tool: ToolFactory) => [
  tool({
    name: "files_create",
    description:
      "Upload a file of any type to Drive, or text as a new file. It can convert it to a Google document or spreadsheet.",
    examples: ["save this attachment to Drive", "store a file in the cloud", "import a CSV as a sheet"],
    input: z.strictObject({
      name: z.string().min(1).optional().describe("Needed with content"),
      ...source,
      mime_type: mimeType.optional().describe("Such as text/csv. By default the file's own, or text/plain"),
      folder_id: id.optional(),
      description: z.string().optional(),
      as_document: z
        .boolean()
        .optional()
        .describe("Convert plain text, Markdown, HTML or Word to a Google document"),
      as_spreadsheet: z.boolean().optional().describe("Convert CSV, TSV or Excel to a Google spreadsheet"),
      formulas: z.boolean().optional().describe("With as_spreadsheet: run a CSV's formulas"),
    }),
    scopes: WRITE,
    async execute(input, call) {
      const { file, name = file?.name, folder_id, description } = input;
      const content = contentOf(input);
      if (!name) throw invalidInput("give the new file a name.");
      const type = input.mime_type ?? (file ? bareType(file.type) : "text/plain");
      refuseGoogleType(type, "Give the type of the content itself, and as_document or as_spreadsheet.");
      // A PDF can be written in plain ASCII.
      if (!file && isBinaryType(type) && !input.content?.startsWith("%PDF-")) {
        throw invalidInput(`content is stored as text, and ${type} is not text. Give it as file.`);
      }
      const { stored, sent } = await convertedTypes(input, { type, content });
      const metadata = { name, mimeType: stored, description, parents: folder_id && [folder_id] };
      const route = { method: "POST", path: FILES, query: fileQuery } as const;
      const media = { type: sent, content };
      return briefFile.read(
        content.size > MAX_SIMPLE_BYTES
          ? await resumableUpload(call, route, metadata, media)
          : await call.send<Resource>(multipartUpload(route, metadata, media)),
      );
    },
    preview: previewUpload,
  }),
  tool({
    name: "files_update_content",
    description:
      "Replace the whole content of a file with text or another file, as a new version. Not for Google's own documents or spreadsheets.",
    examples: ["overwrite a file", "upload a newer version"],
    input: z.strictObject({ file_id: id, ...source }),
    scopes: WRITE,
    async execute({ file_id, ...given }, call) {
      const content = contentOf(given);
      const { mimeType: old } = await getFile<{ mimeType: string }>(call, file_id, "mimeType");
      refuseGoogleType(old, "Edit it with the tools for Docs or Sheets.");
      if (!given.file && !isTextType(old) && old !== UNKNOWN_TYPE) {
        throw invalidInput(
          `that file is ${old}, which is not text. Text in its place would ruin it: give file.`,
        );
      }
      const declared = bareType(given.file?.type);
      const type = declared === UNKNOWN_TYPE ? old : declared;
      refuseGoogleType(type, "Give a file of another type.");
      const route = { method: "PATCH", path: FILE, params: { file_id }, query: fileQuery } as const;
      return briefFile.read(
        content.size > MAX_SIMPLE_BYTES
          ? await resumableUpload(call, route, {}, { type, content })
          : await call.send<Resource>({
              ...uploadRequest(route, { uploadType: "media" }),
              contentType: type,
              body: content,
            }),
      );
    },
    preview: previewOverwrite,
  }),
];
