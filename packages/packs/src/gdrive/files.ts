import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id } from "../google/fields.js";
import { type Listed, deleted } from "../google/results.js";
import { scopes } from "../google/scopes.js";
import { page, pagingFields } from "../shared/paging.js";
import {
  ALL_DRIVES,
  BRIEF,
  FILE,
  FILES,
  GOOGLE_TYPE,
  READ_METADATA,
  WRITE,
  briefFile,
  fileQuery,
  getFile,
  pageQuery,
  view,
} from "./api.js";
import {
  previewCopy,
  previewDelete,
  previewDetails,
  previewMove,
  previewNewFolder,
  previewTrash,
  previewUntrash,
} from "./previews.js";

const PERSON = "(displayName,emailAddress)";
const fullFile = view(
  ...BRIEF,
  "description",
  "createdTime",
  "starred",
  "trashed",
  "shared",
  "driveId",
  `owners${PERSON}`,
  `lastModifyingUser${PERSON}`,
  "shortcutDetails",
  "capabilities(canEdit,canShare)",
);
const revision = view("id", "modifiedTime", "size", `lastModifyingUser${PERSON}`);
const trashState = view("id", "name", "trashed");
const about = view(`user${PERSON}`, "storageQuota");

const name = z.string().min(1);

const trashing = (trashed: boolean) =>
  ({
    method: "PATCH",
    path: FILE,
    input: z.strictObject({ file_id: id }),
    scopes: WRITE,
    idempotent: true,
    request: () => ({ query: { ...ALL_DRIVES, fields: trashState.fields }, body: { trashed } }),
    response: trashState.read,
  }) as const;

export const fileTools = (tool: ToolFactory) => [
  tool({
    name: "files_get",
    description:
      "Get the details of a file or folder: type, size, owners, dates and link. For its content, use files_download.",
    examples: ["who owns this file", "when was it last modified", "get a file's URL"],
    method: "GET",
    path: FILE,
    input: z.strictObject({ file_id: id }),
    readOnly: true,
    scopes: READ_METADATA,
    request: () => ({ query: { ...ALL_DRIVES, fields: fullFile.fields } }),
    response: fullFile.read,
  }),
  tool({
    name: "files_create_folder",
    description: "Create a new folder.",
    examples: ["make a directory", "add a subfolder for the project"],
    method: "POST",
    path: FILES,
    input: z.strictObject({
      name,
      folder_id: id.optional().describe("The folder or shared drive to put it in"),
    }),
    scopes: WRITE,
    request: ({ name, folder_id }) => ({
      query: fileQuery,
      body: { name, mimeType: `${GOOGLE_TYPE}folder`, parents: folder_id && [folder_id] },
    }),
    response: briefFile.read,
    preview: previewNewFolder,
  }),
  tool({
    name: "files_update",
    description: "Rename, describe or star a file or folder.",
    examples: ["change a file's name", "mark a document as a favorite"],
    method: "PATCH",
    path: FILE,
    input: z.strictObject({
      file_id: id,
      name: name.optional(),
      description: z.string().optional(),
      starred: z.boolean().optional(),
    }),
    scopes: scopes("drive.metadata"),
    idempotent: true,
    request: () => ({ query: { ...ALL_DRIVES, fields: fullFile.fields } }),
    response: fullFile.read,
    preview: previewDetails,
  }),
  tool({
    name: "files_copy",
    description: "Copy a file, such as a template. Folders cannot be copied.",
    examples: ["duplicate a document", "start from a template"],
    method: "POST",
    path: `${FILE}/copy`,
    input: z.strictObject({
      file_id: id,
      name: name.optional().describe("The copy's name"),
      folder_id: id.optional().describe("Where to put the copy"),
    }),
    scopes: WRITE,
    request: ({ name, folder_id }) => ({
      query: fileQuery,
      body: { name, parents: folder_id && [folder_id] },
    }),
    response: briefFile.read,
    preview: previewCopy,
  }),
  tool({
    name: "files_move",
    description: "Move a file or folder into another folder, whose sharing it then takes on.",
    examples: ["put this document in the archive folder", "organize files into directories"],
    method: "PATCH",
    path: FILE,
    input: z.strictObject({ file_id: id, folder_id: id.describe("root is My Drive") }),
    scopes: WRITE,
    async request({ file_id, folder_id }, call) {
      const { parents = [] } = await getFile<{ parents?: string[] }>(call, file_id, "parents");
      const removeParents = parents.filter((parent) => parent !== folder_id).join(",") || undefined;
      return { query: { ...fileQuery, addParents: folder_id, removeParents }, body: {} };
    },
    response: briefFile.read,
    preview: previewMove,
  }),
  tool({
    name: "files_trash",
    description: "Delete a file or folder: move it to the trash, where it stays for 30 days.",
    examples: ["remove a file", "put a document in the bin"],
    ...trashing(true),
    preview: previewTrash,
  }),
  tool({
    name: "files_untrash",
    description: "Restore a deleted file or folder from the trash.",
    examples: ["recover a file from the bin", "undo deleting a document"],
    ...trashing(false),
    preview: previewUntrash,
  }),
  tool({
    name: "files_delete",
    description:
      "Delete a file, or a folder with its contents, permanently. This cannot be undone: prefer files_trash.",
    examples: ["erase a file forever", "purge a folder"],
    method: "DELETE",
    path: FILE,
    input: z.strictObject({ file_id: id }),
    scopes: WRITE,
    request: () => ({ query: ALL_DRIVES }),
    response: deleted,
    preview: previewDelete,
  }),
  tool({
    name: "revisions_list",
    description: "List a file's version history: who changed it, and when.",
    examples: ["who edited this document", "show earlier versions"],
    method: "GET",
    path: `${FILE}/revisions`,
    input: z.strictObject({ file_id: id, ...pagingFields(200) }),
    readOnly: true,
    scopes: READ_METADATA,
    request: (input) => ({ query: pageQuery(input, "revisions", revision) }),
    response: (data: Listed<"revisions">) => page(data.revisions?.map(revision.read), data.nextPageToken),
  }),
  tool({
    name: "about_get",
    description:
      "Get the Drive user's name and address, and their storage space and how much is used, in bytes.",
    examples: ["how full is my Drive", "how much room is left"],
    method: "GET",
    path: "drive/v3/about",
    input: z.strictObject({}),
    readOnly: true,
    scopes: READ_METADATA,
    request: () => ({ query: { fields: about.fields } }),
    response: about.read,
  }),
];
