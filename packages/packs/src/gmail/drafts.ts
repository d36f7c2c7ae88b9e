import type { HttpCall, ToolFactory } from "@namepack/http";
import { z } from "zod";
import { excerptFields } from "../google/excerpt.js";
import { id, invalidInput } from "../google/fields.js";
import { type Listed, type Resource, deleted } from "../google/results.js";
import { COMPOSE, type Draft, ME, READ, getDraft, searchFields, searchQuery } from "./api.js";
import { composedAttachments } from "./attachments.js";
import { carriedOver } from "./carried-over.js";
import { parseOriginal } from "./decode.js";
import { readPage } from "./read-page.js";
import { readable, receipt, summary } from "./read-mail.js";
import { replyInput, replyMessage } from "./reply.js";
import { type Submission, submit } from "./submit.js";
import { type Mail, flatten, mailFields, newMail } from "./write-mail.js";
import { previewDraftDelete, previewDraftSend, previewMail } from "./previews.js";

const draftInput = z.strictObject(mailFields).partial();

async function save(
  call: HttpCall,
  mail: Mail,
  route: Omit<Submission, "resource"> = { method: "POST", path: `${ME}/drafts` },
): Promise<Resource> {
  const { id, message } = await submit<Draft>(call, { ...route, resource: (message) => ({ message }) }, mail);
  return { id, message: receipt(message) };
}

/** Gmail can only replace a draft whole, so all that is not being changed is carried over. */
async function revised(call: HttpCall, id: string, changes: z.output<typeof draftInput>): Promise<Mail> {
  const { body, html } = changes;
  if (html !== undefined && body === undefined)
    throw invalidInput("give `body` with `html`, so that the two agree.");
  const attachments = changes.attachments && (await composedAttachments(changes.attachments));
  const { message } = await getDraft(call, id, "raw");
  const old = await parseOriginal(message);
  return {
    threadId: message.threadId,
    from: changes.from ?? flatten(old.from && [old.from])[0],
    replyTo: flatten(old.replyTo),
    inReplyTo: old.inReplyTo,
    references: old.references,
    to: changes.to ?? flatten(old.to),
    cc: changes.cc ?? flatten(old.cc),
    bcc: changes.bcc ?? flatten(old.bcc),
    subject: changes.subject ?? old.subject,
    ...(body === undefined ? { body: old.text, html: old.html } : { body, html }),
    attachments: attachments ?? (await carriedOver(message, old)),
  };
}

export const draftTools = (tool: ToolFactory) => [
  tool({
    name: "drafts_list",
    description: "List or search unsent drafts.",
    examples: ["which emails have I not sent yet", "show my unfinished mail"],
    method: "GET",
    path: `${ME}/drafts`,
    input: z.strictObject(searchFields),
    readOnly: true,
    scopes: READ,
    request: (input) => ({ query: searchQuery(input) }),
    response: ({ drafts, nextPageToken }: Listed<"drafts", Draft>, _, call) =>
      readPage(call, { entries: drafts, next: nextPageToken }, "drafts_get", async (draft, each) => {
        const { id, message } = await getDraft(each, draft.id, "metadata");
        return { id, message: summary(message) };
      }),
  }),
  tool({
    name: "drafts_get",
    description: "Read a draft as text.",
    examples: ["show the mail that I was writing", "open an unsent email"],
    input: z.strictObject({ draft_id: id, ...excerptFields }),
    readOnly: true,
    scopes: READ,
    async execute(input, call) {
      const { id, message } = await getDraft(call, input.draft_id, "full");
      return { id, message: await readable(call, message, input) };
    },
  }),
  tool({
    name: "drafts_create",
    description: "Write a new email, and save it as a draft to review. Nothing is sent.",
    examples: ["compose an email for me to check first", "prepare a message without sending it"],
    input: draftInput,
    scopes: COMPOSE,
    execute: async (mail, call) => save(call, await newMail(mail)),
    preview: async (mail) => previewMail("Save a draft of", await newMail(mail)),
  }),
  tool({
    name: "drafts_reply",
    description: "Save a reply to an email as a draft in its thread. Nothing is sent.",
    examples: ["prepare an answer for me to review", "write a response but do not send it"],
    input: replyInput,
    scopes: [...READ, ...COMPOSE],
    execute: async (input, call) => save(call, await replyMessage(input, call)),
    preview: async (input, call) => previewMail("Save a draft of", await replyMessage(input, call)),
  }),
  tool({
    name: "drafts_update",
    description:
      "Edit a draft. Each field given replaces the old value, and the others stay. A new body drops the old HTML.",
    examples: ["revise my unsent email", "change a draft's wording or recipients"],
    input: z.strictObject({ draft_id: id, ...draftInput.shape }),
    scopes: COMPOSE,
    idempotent: true,
    async execute({ draft_id, ...changes }, call) {
      const route = {
        method: "PUT",
        path: `${ME}/drafts/{draft_id}`,
        params: { draft_id },
        idempotent: true,
      } as const;
      return save(call, await revised(call, draft_id, changes), route);
    },
    preview: async ({ draft_id, ...changes }, call) =>
      previewMail("Rewrite a draft as", await revised(call, draft_id, changes)),
  }),
  tool({
    name: "drafts_send",
    description: "Send a draft now, as it stands.",
    examples: ["the draft looks good, so mail it", "send the email that I prepared"],
    method: "POST",
    path: `${ME}/drafts/send`,
    input: z.strictObject({ draft_id: id }),
    scopes: COMPOSE,
    request: ({ draft_id }) => ({ body: { id: draft_id } }),
    response: receipt,
    preview: previewDraftSend,
  }),
  tool({
    name: "drafts_delete",
    description: "Delete a draft for good. It does not go to the trash.",
    examples: ["discard an unsent email", "throw the draft away"],
    method: "DELETE",
    path: `${ME}/drafts/{draft_id}`,
    input: z.strictObject({ draft_id: id }),
    scopes: COMPOSE,
    response: deleted,
    preview: previewDraftDelete,
  }),
];
