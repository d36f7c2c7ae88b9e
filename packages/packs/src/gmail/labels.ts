import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id } from "../google/fields.js";
import { type Listed, type Resource, deleted, pick } from "../google/results.js";
import { scopes } from "../google/scopes.js";
import { page, pagingFields } from "../shared/paging.js";
import { ME, READ } from "./api.js";
import { pageFrom } from "./page-from.js";
import { ordinary, severe, titled } from "../shared/preview.js";
import { theLabel } from "./previews.js";

const LABELS = scopes("gmail.labels");
const name = z.string().min(1).describe("A slash nests it: Clients/Acme");

function label(data: Resource): Resource {
  return pick(data, [
    "id",
    "name",
    "type",
    "messagesTotal",
    "messagesUnread",
    "threadsTotal",
    "threadsUnread",
  ]);
}

export const labelTools = (tool: ToolFactory) => [
  tool({
    name: "labels_list",
    description: "List the mailbox's labels, with the ids that other tools take.",
    examples: ["which mail folders do I have", "show my email categories"],
    method: "GET",
    path: `${ME}/labels`,
    input: z.strictObject(pagingFields(500, 100)),
    readOnly: true,
    scopes: READ,
    request: () => ({ query: {} }),
    response({ labels = [] }: Listed<"labels", Resource & { id: string }>, paging) {
      const { items, next_cursor } = pageFrom(labels, paging);
      return page(items.map(label), next_cursor);
    },
  }),
  tool({
    name: "labels_get",
    description: "Count the emails under a label, and the unread ones. INBOX is a label.",
    examples: ["how many unread emails do I have", "number of messages in a folder"],
    method: "GET",
    path: `${ME}/labels/{label_id}`,
    input: z.strictObject({ label_id: id }),
    readOnly: true,
    scopes: READ,
    response: label,
  }),
  tool({
    name: "labels_create",
    description: "Create a label.",
    examples: ["make a new mail folder", "add a category for receipts"],
    method: "POST",
    path: `${ME}/labels`,
    input: z.strictObject({ name }),
    scopes: LABELS,
    response: label,
    preview: ({ name }) => ordinary(`Create the label ${titled(name)}`),
  }),
  tool({
    name: "labels_patch",
    description: "Rename a label.",
    examples: ["change a mail folder's name", "call this category something else"],
    method: "PATCH",
    path: `${ME}/labels/{label_id}`,
    input: z.strictObject({ label_id: id, name }),
    scopes: LABELS,
    idempotent: true,
    response: label,
    preview: async ({ label_id, name }, call) =>
      ordinary(`Rename ${await theLabel(call, label_id)} to ${titled(name)}`),
  }),
  tool({
    name: "labels_delete",
    description: "Delete a label for good. The emails that had it are kept.",
    examples: ["remove a mail folder", "get rid of an email category"],
    method: "DELETE",
    path: `${ME}/labels/{label_id}`,
    input: z.strictObject({ label_id: id }),
    scopes: LABELS,
    response: deleted,
    preview: async ({ label_id }, call) =>
      severe(`Delete ${await theLabel(call, label_id)} for good`, [label_id]),
  }),
];
