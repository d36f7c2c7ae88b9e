import { listOf, quote } from "@namepack/core/internal";
import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { excerptFields } from "../google/excerpt.js";
import { id, invalidInput, noBody } from "../google/fields.js";
import { checkFileSize, fileContent } from "../google/file-content.js";
import type { Listed } from "../google/results.js";
import {
  ME,
  MODIFY,
  type Message,
  READ,
  getMessage,
  labelBody,
  labelChanges,
  searchInput,
  searchQuery,
} from "./api.js";
import { readPage } from "./read-page.js";
import { attachmentsOf, charsetOf, partBytes, readable, receipt, summary } from "./read-mail.js";
import { counted, ordinary, severe } from "../shared/preview.js";
import { previewLabels, theMessage } from "./previews.js";

export const messageTools = (tool: ToolFactory) => [
  tool({
    name: "messages_list",
    description:
      "Search the inbox or all mail for emails, such as unread or recent ones, newest first. Gives each one's sender, subject, date and opening words.",
    examples: [
      "check my inbox",
      "any new mail today",
      "find the email from my landlord",
      "did anyone write about the contract",
    ],
    method: "GET",
    path: `${ME}/messages`,
    input: searchInput,
    readOnly: true,
    scopes: READ,
    request: (input) => ({ query: searchQuery(input) }),
    response: ({ messages, nextPageToken }: Listed<"messages", Message>, _, call) =>
      readPage(call, { entries: messages, next: nextPageToken }, "messages_get", async ({ id }, each) =>
        summary(await getMessage(each, id, "metadata")),
      ),
  }),
  tool({
    name: "messages_get",
    description: "Open and read one email as text, with its headers and a list of its attachments.",
    examples: ["what does this email say", "show the full text of a mail"],
    input: z.strictObject({ message_id: id, ...excerptFields }),
    readOnly: true,
    scopes: READ,
    execute: async (input, call) => readable(call, await getMessage(call, input.message_id, "full"), input),
  }),
  tool({
    name: "attachments_get",
    description:
      "Download or read a file attached to an email, such as a PDF. A text file comes as text, and a picture as an image.",
    examples: ["open the document that they sent", "save the PDF from an email"],
    input: z.strictObject({
      message_id: id,
      part_id: z.string().describe("From the attachments that messages_get lists"),
      ...excerptFields,
    }),
    readOnly: true,
    scopes: READ,
    async execute(input, call) {
      const message = await getMessage(call, input.message_id, "full");
      const parts = attachmentsOf(message.payload);
      const part = parts.find(({ partId = "" }) => partId === input.part_id);
      if (!part) {
        const known = listOf(
          parts.map(({ partId = "" }) => quote(partId)),
          "or",
        );
        throw invalidInput(known ? `part_id must be ${known}.` : "that message has no attachments.");
      }
      const { filename: name, mimeType = "application/octet-stream" } = part;
      checkFileSize(part.body?.size, call);
      const bytes = await partBytes(call, message, part);
      const uri = `gmail:${message.id}/${input.part_id}`;
      return fileContent({ uri, name, mimeType, charset: charsetOf(part), bytes }, input, call);
    },
  }),
  tool({
    name: "messages_modify",
    description:
      "Label, archive or star an email, or mark it as read, unread or spam. Remove UNREAD or INBOX; add STARRED, IMPORTANT or SPAM.",
    examples: ["mark this mail as read", "flag it as important", "file an email in a folder", "report junk"],
    method: "POST",
    path: `${ME}/messages/{message_id}/modify`,
    input: z.strictObject({ message_id: id, ...labelChanges }),
    scopes: MODIFY,
    idempotent: true,
    request: (input) => ({ body: labelBody(input) }),
    response: receipt,
    preview: async (input, call) =>
      previewLabels(await theMessage(call, input.message_id), [input.message_id], input),
  }),
  tool({
    name: "messages_batch_modify",
    description: "Change the labels of many emails at once, as to archive them or mark them as read.",
    examples: ["archive all of these newsletters", "mark everything as read", "tidy the inbox in bulk"],
    method: "POST",
    path: `${ME}/messages/batchModify`,
    input: z.strictObject({ message_ids: z.array(id).min(1).max(1000), ...labelChanges }),
    scopes: MODIFY,
    idempotent: true,
    request: (input) => ({ body: { ids: input.message_ids, ...labelBody(input) } }),
    response: () => ({ modified: true }),
    preview: (input) => previewLabels(counted(input.message_ids.length, "email"), input.message_ids, input),
  }),
  tool({
    name: "messages_trash",
    description: "Delete an email: move it to the trash, which Gmail empties after 30 days.",
    examples: ["put this mail in the bin", "remove an email", "throw it away"],
    method: "POST",
    path: `${ME}/messages/{message_id}/trash`,
    input: z.strictObject({ message_id: id }),
    scopes: MODIFY,
    idempotent: true,
    request: noBody,
    response: receipt,
    preview: async ({ message_id }, call) =>
      severe(`Move ${await theMessage(call, message_id)} to the trash`, [message_id]),
  }),
  tool({
    name: "messages_untrash",
    description: "Restore a deleted email from the trash.",
    examples: ["recover a mail from the bin", "undo deleting an email"],
    method: "POST",
    path: `${ME}/messages/{message_id}/untrash`,
    input: z.strictObject({ message_id: id }),
    scopes: MODIFY,
    idempotent: true,
    request: noBody,
    response: receipt,
    preview: async ({ message_id }, call) => ordinary(`Restore ${await theMessage(call, message_id)}`),
  }),
];
