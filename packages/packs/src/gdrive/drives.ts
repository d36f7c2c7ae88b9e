import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id } from "../google/fields.js";
import { type Listed, deleted } from "../google/results.js";
import { page, pagingFields } from "../shared/paging.js";
import { DRIVE, DRIVES, READ, WRITE, pageQuery, view } from "./api.js";
import { ordinary, titled } from "../shared/preview.js";
import { previewDrive } from "./previews.js";

const drive = view("id", "name", "createdTime");
const fullDrive = view(
  "id",
  "name",
  "createdTime",
  "restrictions",
  "capabilities(canAddChildren,canManageMembers)",
);
const name = z.string().min(1);

export const driveTools = (tool: ToolFactory) => [
  tool({
    name: "drives_list",
    description: "List the shared drives that the user belongs to.",
    examples: ["which team drives am I in", "show our shared spaces"],
    method: "GET",
    path: DRIVES,
    input: z.strictObject(pagingFields(100, 50)),
    readOnly: true,
    scopes: READ,
    request: (input) => ({ query: pageQuery(input, "drives", drive) }),
    response: (data: Listed<"drives">) => page(data.drives?.map(drive.read), data.nextPageToken),
  }),
  tool({
    name: "drives_get",
    description: "Get a shared drive's restrictions, and what the user may do in it.",
    examples: ["show a team drive's settings", "may I add members to this space"],
    method: "GET",
    path: DRIVE,
    input: z.strictObject({ drive_id: id }),
    readOnly: true,
    scopes: READ,
    request: () => ({ query: { fields: fullDrive.fields } }),
    response: fullDrive.read,
  }),
  tool({
    name: "drives_create",
    description: "Create a shared drive. Add members with permissions_create.",
    examples: ["set up a team drive", "make a shared space for a department"],
    method: "POST",
    path: DRIVES,
    input: z.strictObject({ name }),
    scopes: WRITE,
    request: (_, call) => ({ query: { requestId: call.idempotencyKey } }),
    response: drive.read,
    preview: ({ name }) => ordinary(`Create the shared drive ${titled(name)}`),
  }),
  tool({
    name: "drives_update",
    description: "Rename a shared drive.",
    examples: ["change a team drive's name", "retitle a shared space"],
    method: "PATCH",
    path: DRIVE,
    input: z.strictObject({ drive_id: id, name }),
    scopes: WRITE,
    idempotent: true,
    response: drive.read,
    preview: previewDrive,
  }),
  tool({
    name: "drives_delete",
    description: "Delete an empty shared drive for good.",
    examples: ["remove a team drive", "get rid of a shared space"],
    method: "DELETE",
    path: DRIVE,
    input: z.strictObject({ drive_id: id }),
    scopes: WRITE,
    response: deleted,
    preview: previewDrive,
  }),
];
