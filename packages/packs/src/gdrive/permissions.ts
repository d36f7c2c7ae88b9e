import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { emailAddress, id, invalidInput } from "../google/fields.js";
import { type Listed, deleted } from "../google/results.js";
import { page, pagingFields } from "../shared/paging.js";
import { ALL_DRIVES, FILE, READ_METADATA, WRITE, pageQuery, view } from "./api.js";
import { previewAccess, previewShare } from "./previews.js";

const PERMISSIONS = `${FILE}/permissions`;
const PERMISSION = `${PERMISSIONS}/{permission_id}`;

const permission = view("id", "type", "role", "emailAddress", "domain", "displayName", "expirationTime");
const query = { ...ALL_DRIVES, fields: permission.fields };
const role = z
  .enum(["reader", "commenter", "writer", "fileOrganizer", "organizer"])
  .describe("The last two are for shared drives");

const shareInput = z.strictObject({
  file_id: id.describe("A file, folder or shared drive"),
  type: z.enum(["user", "group", "domain", "anyone"]).describe("anyone is everyone who has the link"),
  role,
  email_address: emailAddress.optional().describe("For a user or group"),
  domain: z.string().min(1).optional().describe("For a domain"),
  notify: z.boolean().default(true).describe("Email the user or group"),
  message: z.string().optional().describe("A note for that email"),
});

/** An address beside `anyone` would look like sharing with one person, and share with all. */
function checkGrantee({ type, email_address, domain }: z.output<typeof shareInput>): void {
  if ((type === "user" || type === "group") !== (email_address !== undefined)) {
    throw invalidInput("give email_address for a user or group, and for no other type.");
  }
  if ((type === "domain") !== (domain !== undefined))
    throw invalidInput("give domain for the type domain, and for no other.");
}

export const permissionTools = (tool: ToolFactory) => [
  tool({
    name: "permissions_list",
    description: "List who has access to a file, folder or shared drive: whom it is shared with.",
    examples: ["who can see this document", "is this file public", "show the collaborators"],
    method: "GET",
    path: PERMISSIONS,
    input: z.strictObject({ file_id: id, ...pagingFields(100, 50) }),
    readOnly: true,
    scopes: READ_METADATA,
    request: (input) => ({ query: { ...ALL_DRIVES, ...pageQuery(input, "permissions", permission) } }),
    response: (data: Listed<"permissions">) =>
      page(data.permissions?.map(permission.read), data.nextPageToken),
  }),
  tool({
    name: "permissions_create",
    description:
      "Share a file, document, folder or shared drive: give a person, a group, a domain or anyone with the link access to view or edit.",
    examples: ["let a colleague edit this doc", "make a file public", "invite someone to a folder"],
    method: "POST",
    path: PERMISSIONS,
    input: shareInput,
    scopes: WRITE,
    request(input) {
      checkGrantee(input);
      const { type, role, domain, email_address: emailAddress, notify, message } = input;
      const notice = emailAddress && {
        sendNotificationEmail: notify,
        emailMessage: notify ? message : undefined,
      };
      return { query: { ...query, ...notice }, body: { type, role, emailAddress, domain } };
    },
    response: permission.read,
    preview: previewShare,
  }),
  tool({
    name: "permissions_update",
    description: "Change the role of someone who has access, as from viewer to editor.",
    examples: ["make a collaborator read-only", "promote a viewer to editor"],
    method: "PATCH",
    path: PERMISSION,
    input: z.strictObject({ file_id: id, permission_id: id, role }),
    scopes: WRITE,
    idempotent: true,
    request: () => ({ query }),
    response: permission.read,
    preview: previewAccess,
  }),
  tool({
    name: "permissions_delete",
    description: "Stop sharing with someone: revoke their access to a file, folder or shared drive.",
    examples: ["unshare a document", "remove a collaborator", "make a file private again"],
    method: "DELETE",
    path: PERMISSION,
    input: z.strictObject({ file_id: id, permission_id: id }),
    scopes: WRITE,
    request: () => ({ query: ALL_DRIVES }),
    response: deleted,
    preview: previewAccess,
  }),
];
