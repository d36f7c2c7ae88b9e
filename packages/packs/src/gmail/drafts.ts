import type { HttpCall, ToolFactory } from "@namepack/http";
import type { Email } from "postal-mime";
import { z } from "zod";
import { excerptFields } from "../google/excerpt.js";
import { id, invalidInput } from "../google/fields.js";
import { type Listed, type Resource, deleted } from "../google/results.js";
import { page } from "../shared/paging.js";
import { COMPOSE, ME, type Message, READ, readEach, searchFields, searchQuery } from "./api.js";
import { parseOriginal } from "./decode.js";
import { readable, receipt, summary } from "./read-mail.js";
import { replyInput, replyMessage } from "./reply.js";
import { type Mail, carriedOver, flatten, mailFields, rawMail } from "./write-mail.js";

interface Draft {
  readonly id: string;
  readonly message: Message;
}

const draftInput = z.strictObject(mailFields).partial();

function getDraft(call: HttpCall, id: string, format: "full" | "metadata" | "raw"): Promise<Draft> {
  return call.send({ method: "GET", path: `${ME}/drafts/{id}`, params: { id }, query: { format } });
}

function draftReceipt({ id, message }: Draft): Resource {
  return { id, message: receipt(message) };
}

/** Gmail can only replace a draft whole, so all that is not being changed is carried over. */
function revised(old: Email, changes: z.output<typeof draftInput>): Mail {
  const { body, html } = changes;
  if (html !== undefined && body === undefined)
    throw invalidInput("give `body` with `html`, so that the two agree.");
  return {
    from: flatten(old.from && [old.from])[0],
    replyTo: flatten(old.replyTo),
    inReplyTo: old.inReplyTo,
    references: old.references,
    to: changes.to ?? flatten(old.to),
    cc: changes.cc ?? flatten(old.cc),
    bcc: changes.bcc ?? flatten(old.bcc),
    subject: changes.subject ?? old.subject,
    ...(body === undefined ? { body: old.text, html: old.html } : { body, html }),
    attachments: changes.attachments ?? carriedOver(old),
  };
}

export const draftTools = (tool: ToolFactory) => [
  tool({
    name: "drafts_list",
    description: "List or search unsent drafts.",
    method: "GET",
    path: `${ME}/drafts`,
    input: z.strictObject(searchFields),
    readOnly: true,
    scopes: READ,
    request: (input) => ({ query: searchQuery(input) }),
    async response({ drafts, nextPageToken }: Listed<"drafts", Draft>, _, call) {
      const found = await readEach(drafts, (draft) => getDraft(call, draft.id, "metadata"));
      return page(
        found.map(({ id, message }) => ({ id, message: summary(message) })),
        nextPageToken,
      );
    },
  }),
  tool({
    name: "drafts_get",
    description: "Read a draft as text.",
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
    description: "Save a new email as a draft. Nothing is sent.",
    method: "POST",
    path: `${ME}/drafts`,
    input: draftInput,
    scopes: COMPOSE,
    request: async (mail) => ({ body: { message: { raw: await rawMail(mail) } } }),
    response: draftReceipt,
  }),
  tool({
    name: "drafts_reply",
    description: "Save a reply to an email as a draft in its thread. Nothing is sent.",
    method: "POST",
    path: `${ME}/drafts`,
    input: replyInput,
    scopes: [...READ, ...COMPOSE],
    request: async (input, call) => ({ body: { message: await replyMessage(input, call) } }),
    response: draftReceipt,
  }),
  tool({
    name: "drafts_update",
    description:
      "Edit a draft. Each field given replaces the old value, and the others stay. A new body drops the old HTML.",
    method: "PUT",
    path: `${ME}/drafts/{draft_id}`,
    input: z.strictObject({ draft_id: id, ...draftInput.shape }),
    scopes: COMPOSE,
    idempotent: true,
    async request({ draft_id, ...changes }, call) {
      const { message } = await getDraft(call, draft_id, "raw");
      const raw = await rawMail(revised(await parseOriginal(message), changes));
      return { body: { message: { raw, threadId: message.threadId } } };
    },
    response: draftReceipt,
  }),
  tool({
    name: "drafts_send",
    description: "Send a draft now, as it stands.",
    method: "POST",
    path: `${ME}/drafts/send`,
    input: z.strictObject({ draft_id: id }),
    scopes: COMPOSE,
    request: ({ draft_id }) => ({ body: { id: draft_id } }),
    response: receipt,
  }),
  tool({
    name: "drafts_delete",
    description: "Delete a draft for good. It does not go to the trash.",
    method: "DELETE",
    path: `${ME}/drafts/{draft_id}`,
    input: z.strictObject({ draft_id: id }),
    scopes: COMPOSE,
    response: deleted,
  }),
];
