import type { drive_v3 } from "@googleapis/drive";
import type { gdrive } from "@namepack/packs/gdrive";
import { ANY_UUID, type Table } from "./row.js";

const DOCUMENT = "application/vnd.google-apps.document";
const BRIEF = "id,name,mimeType,parents,size,modifiedTime,webViewLink";
const FULL = `${BRIEF},description,createdTime,starred,trashed,shared,driveId,owners(displayName,emailAddress),lastModifyingUser(displayName,emailAddress),shortcutDetails,capabilities(canEdit,canShare)`;
const PERMISSION = "id,type,role,emailAddress,domain,displayName,expirationTime";
const REPLY = "id,content,author(displayName,me),createdTime,action";
const COMMENT = `id,content,author(displayName,me),createdTime,resolved,quotedFileContent(value),replies(${REPLY})`;
const TIME = "2030-01-31T00:00:00Z";

const file_id = "f1";
const fileId = "f1";
const supportsAllDrives = true;
const at = { fileId, supportsAllDrives };
const file = {
  kind: "drive#file",
  id: "f1",
  name: "a.txt",
  mimeType: "text/plain",
  parents: ["p1"],
} satisfies drive_v3.Schema$File;
const brief = { id: "f1", name: "a.txt", mime_type: "text/plain", parents: ["p1"] };
const permission = { id: "u1", type: "user", role: "writer" } satisfies drive_v3.Schema$Permission;
const comment = {
  id: "c1",
  content: "Why?",
  replies: [{ author: { displayName: "Ann" } }],
} satisfies drive_v3.Schema$Comment;
const commented = { id: "c1", content: "Why?", replies: [{ author: { display_name: "Ann" } }] };
const drive = { id: "D1", name: "Team" } satisfies drive_v3.Schema$Drive;
const deleted = { deleted: true };

export const gdriveRows: Table<drive_v3.Drive, typeof gdrive> = [
  {
    tool: "files_list",
    input: {
      name: "a.txt",
      name_contains: "a",
      mime_type: "text/plain",
      folder_id: "p1",
      drive_id: "D1",
      owner: "me",
      modified_after: TIME,
      modified_before: TIME,
      starred: false,
      shared_with_me: true,
      order_by: "name",
      cursor: "n1",
    },
    replies: [{ files: [file], nextPageToken: "n2" }],
    same: ({ files }) => [
      () =>
        files.list({
          q: `name = 'a.txt' and name contains 'a' and mimeType = 'text/plain' and 'p1' in parents and 'me' in owners and modifiedTime > '${TIME}' and modifiedTime < '${TIME}' and starred = false and sharedWithMe = true and trashed = false`,
          orderBy: "name",
          corpora: "drive",
          driveId: "D1",
          supportsAllDrives,
          includeItemsFromAllDrives: true,
          pageSize: 20,
          pageToken: "n1",
          fields: `nextPageToken,incompleteSearch,files(${BRIEF})`,
        }),
    ],
    result: { items: [brief], next_cursor: "n2" },
  },
  {
    tool: "files_list",
    input: { text_contains: "rent", trashed: true },
    replies: [{ incompleteSearch: true }],
    same: ({ files }) => [
      () =>
        files.list({
          q: "fullText contains 'rent' and trashed = true",
          corpora: "allDrives",
          supportsAllDrives,
          includeItemsFromAllDrives: true,
          pageSize: 20,
          fields: `nextPageToken,incompleteSearch,files(${BRIEF})`,
        }),
    ],
    result: {
      items: [],
      next_cursor: null,
      incomplete: "Not every shared drive was searched. Give drive_id to be sure.",
    },
  },
  {
    tool: "files_download",
    input: { file_id },
    replies: [file, new Response("Hé")],
    same: ({ files }) => [
      () => files.get({ ...at, fields: "name,mimeType,shortcutDetails" }),
      () => files.get({ ...at, alt: "media" }),
    ],
    result: { name: "a.txt", mime_type: "text/plain", size: 3, text: "Hé" },
  },
  {
    tool: "files_download",
    input: { file_id },
    replies: [{ name: "Plan", mimeType: DOCUMENT }, new Response("# A")],
    same: ({ files }) => [
      () => files.get({ ...at, fields: "name,mimeType,shortcutDetails" }),
      () => files.export({ fileId, mimeType: "text/markdown" }),
    ],
    result: { name: "Plan", mime_type: "text/markdown", size: 3, text: "# A" },
  },
  {
    tool: "files_export",
    input: { file_id, mime_type: "text/csv" },
    replies: [new Response("1,2")],
    same: ({ files }) => [() => files.export({ fileId, mimeType: "text/csv" })],
    result: { mime_type: "text/csv", size: 3, text: "1,2" },
  },
  {
    tool: "files_create",
    input: {
      name: "Plan é",
      content: "# Hé\r\n--\n",
      mime_type: "text/markdown",
      folder_id: "p1",
      description: "Notes",
      as_document: true,
    },
    replies: [file],
    same: ({ files }, rootUrl) => [
      () =>
        files.create(
          {
            supportsAllDrives,
            fields: BRIEF,
            requestBody: { name: "Plan é", mimeType: DOCUMENT, description: "Notes", parents: ["p1"] },
            media: { mimeType: "text/markdown", body: "# Hé\r\n--\n" },
          },
          { rootUrl },
        ),
    ],
    result: brief,
  },
  {
    tool: "files_update_content",
    input: { file_id, content: "Hé" },
    replies: [file, file],
    same: ({ files }, rootUrl) => [
      () => files.get({ ...at, fields: "mimeType" }),
      () =>
        files.update({ ...at, fields: BRIEF, media: { mimeType: "text/plain", body: "Hé" } }, { rootUrl }),
    ],
    result: brief,
  },
  {
    tool: "files_get",
    input: { file_id },
    replies: [{ ...file, owners: [{ emailAddress: "ann@example.com" }] }],
    same: ({ files }) => [() => files.get({ ...at, fields: FULL })],
    result: { ...brief, owners: [{ email_address: "ann@example.com" }] },
  },
  {
    tool: "files_create_folder",
    input: { name: "Tax", folder_id: "p1" },
    replies: [file],
    same: ({ files }) => [
      () =>
        files.create({
          supportsAllDrives,
          fields: BRIEF,
          requestBody: { name: "Tax", mimeType: "application/vnd.google-apps.folder", parents: ["p1"] },
        }),
    ],
    result: brief,
  },
  {
    tool: "files_update",
    input: { file_id, name: "b", description: "", starred: true },
    replies: [file],
    same: ({ files }) => [
      () => files.update({ ...at, fields: FULL, requestBody: { name: "b", description: "", starred: true } }),
    ],
    result: brief,
  },
  {
    tool: "files_copy",
    input: { file_id, name: "b", folder_id: "p2" },
    replies: [file],
    same: ({ files }) => [
      () => files.copy({ ...at, fields: BRIEF, requestBody: { name: "b", parents: ["p2"] } }),
    ],
    result: brief,
  },
  {
    tool: "files_move",
    input: { file_id, folder_id: "p2" },
    replies: [file, file],
    same: ({ files }) => [
      () => files.get({ ...at, fields: "parents" }),
      () => files.update({ ...at, fields: BRIEF, addParents: "p2", removeParents: "p1", requestBody: {} }),
    ],
    result: brief,
  },
  {
    tool: "files_trash",
    input: { file_id },
    replies: [{ id: "f1", trashed: true }],
    same: ({ files }) => [
      () => files.update({ ...at, fields: "id,name,trashed", requestBody: { trashed: true } }),
    ],
    result: { id: "f1", trashed: true },
  },
  {
    tool: "files_untrash",
    input: { file_id },
    replies: [{ id: "f1", trashed: false }],
    same: ({ files }) => [
      () => files.update({ ...at, fields: "id,name,trashed", requestBody: { trashed: false } }),
    ],
    result: { id: "f1", trashed: false },
  },
  {
    tool: "files_delete",
    input: { file_id },
    same: ({ files }) => [() => files.delete(at)],
    result: deleted,
  },
  {
    tool: "revisions_list",
    input: { file_id },
    replies: [{ revisions: [{ id: "1", modifiedTime: TIME }] }],
    same: ({ revisions }) => [
      () =>
        revisions.list({
          fileId,
          pageSize: 20,
          fields: "nextPageToken,revisions(id,modifiedTime,size,lastModifyingUser(displayName,emailAddress))",
        }),
    ],
    result: { items: [{ id: "1", modified_time: TIME }], next_cursor: null },
  },
  {
    tool: "about_get",
    input: {},
    replies: [{ storageQuota: { usageInDrive: "5" } }],
    same: ({ about }) => [() => about.get({ fields: "user(displayName,emailAddress),storageQuota" })],
    result: { storage_quota: { usage_in_drive: "5" } },
  },
  {
    tool: "permissions_list",
    input: { file_id },
    replies: [{ permissions: [permission] }],
    same: ({ permissions }) => [
      () => permissions.list({ ...at, pageSize: 50, fields: `nextPageToken,permissions(${PERMISSION})` }),
    ],
    result: { items: [permission], next_cursor: null },
  },
  {
    tool: "permissions_create",
    input: { file_id, type: "user", role: "writer", email_address: "o'neil+a@example.com", message: "Look" },
    replies: [permission],
    same: ({ permissions }) => [
      () =>
        permissions.create({
          ...at,
          fields: PERMISSION,
          sendNotificationEmail: true,
          emailMessage: "Look",
          requestBody: { type: "user", role: "writer", emailAddress: "o'neil+a@example.com" },
        }),
    ],
    result: permission,
  },
  {
    tool: "permissions_create",
    input: { file_id, type: "domain", role: "reader", domain: "example.com" },
    replies: [permission],
    same: ({ permissions }) => [
      () =>
        permissions.create({
          ...at,
          fields: PERMISSION,
          requestBody: { type: "domain", role: "reader", domain: "example.com" },
        }),
    ],
    result: permission,
  },
  {
    tool: "permissions_update",
    input: { file_id, permission_id: "u1", role: "writer" },
    replies: [permission],
    same: ({ permissions }) => [
      () =>
        permissions.update({
          ...at,
          permissionId: "u1",
          fields: PERMISSION,
          requestBody: { role: "writer" },
        }),
    ],
    result: permission,
  },
  {
    tool: "permissions_delete",
    input: { file_id, permission_id: "u1" },
    same: ({ permissions }) => [() => permissions.delete({ ...at, permissionId: "u1" })],
    result: deleted,
  },
  {
    tool: "comments_list",
    input: { file_id },
    replies: [{ comments: [comment] }],
    same: ({ comments }) => [
      () => comments.list({ fileId, pageSize: 20, fields: `nextPageToken,comments(${COMMENT})` }),
    ],
    result: { items: [commented], next_cursor: null },
  },
  {
    tool: "comments_get",
    input: { file_id, comment_id: "c1" },
    replies: [comment],
    same: ({ comments }) => [() => comments.get({ fileId, commentId: "c1", fields: COMMENT })],
    result: commented,
  },
  {
    tool: "comments_create",
    input: { file_id, content: "Why?" },
    replies: [comment],
    same: ({ comments }) => [
      () => comments.create({ fileId, fields: COMMENT, requestBody: { content: "Why?" } }),
    ],
    result: commented,
  },
  {
    tool: "comments_update",
    input: { file_id, comment_id: "c1", content: "Why?" },
    replies: [comment],
    same: ({ comments }) => [
      () => comments.update({ fileId, commentId: "c1", fields: COMMENT, requestBody: { content: "Why?" } }),
    ],
    result: commented,
  },
  {
    tool: "comments_delete",
    input: { file_id, comment_id: "c1" },
    same: ({ comments }) => [() => comments.delete({ fileId, commentId: "c1" })],
    result: deleted,
  },
  {
    tool: "replies_create",
    input: { file_id, comment_id: "c1", content: "Done", action: "resolve" },
    replies: [{ id: "r1", action: "resolve" }],
    same: ({ replies }) => [
      () =>
        replies.create({
          fileId,
          commentId: "c1",
          fields: REPLY,
          requestBody: { content: "Done", action: "resolve" },
        }),
    ],
    result: { id: "r1", action: "resolve" },
  },
  {
    tool: "drives_list",
    input: {},
    replies: [{ drives: [drive] }],
    same: ({ drives }) => [
      () => drives.list({ pageSize: 50, fields: "nextPageToken,drives(id,name,createdTime)" }),
    ],
    result: { items: [drive], next_cursor: null },
  },
  {
    tool: "drives_get",
    input: { drive_id: "D1" },
    replies: [drive],
    same: ({ drives }) => [
      () =>
        drives.get({
          driveId: "D1",
          fields: "id,name,createdTime,restrictions,capabilities(canAddChildren,canManageMembers)",
        }),
    ],
    result: drive,
  },
  {
    tool: "drives_create",
    input: { name: "Team" },
    replies: [drive],
    same: ({ drives }) => [() => drives.create({ requestId: ANY_UUID, requestBody: { name: "Team" } })],
    result: drive,
  },
  {
    tool: "drives_update",
    input: { drive_id: "D1", name: "Team" },
    replies: [drive],
    same: ({ drives }) => [() => drives.update({ driveId: "D1", requestBody: { name: "Team" } })],
    result: drive,
  },
  {
    tool: "drives_delete",
    input: { drive_id: "D1" },
    same: ({ drives }) => [() => drives.delete({ driveId: "D1" })],
    result: deleted,
  },
];
