import type { HttpCall, ToolFactory } from "@namepack/http";
import type { Address, Email } from "postal-mime";
import { z } from "zod";
import { id } from "../google/fields.js";
import type { Resource } from "../google/results.js";
import { scopes } from "../google/scopes.js";
import { ME, type Message, READ, getMessage } from "./api.js";
import { composedAttachments } from "./attachments.js";
import { carriedOver } from "./carried-over.js";
import { parseOriginal } from "./decode.js";
import { receipt, textOf } from "./read-mail.js";
import { replyInput, replyMessage } from "./reply.js";
import { submit } from "./submit.js";
import { type Mail, flatten, mailFields, newMail } from "./write-mail.js";
import { previewMail } from "./previews.js";

const SEND = scopes("gmail.send");

async function send(call: HttpCall, mail: Mail): Promise<Resource> {
  const path = `${ME}/messages/send`;
  return receipt(await submit<Message>(call, { method: "POST", path, resource: (message) => message }, mail));
}

function forwardedText(original: Email): string {
  const named = (addresses?: Address[]) =>
    flatten(addresses)
      .map(({ name, address }) => (name ? `${name} <${address}>` : address))
      .join(", ");
  const { from, date, subject, to, cc } = original;
  const facts = { From: named(from && [from]), Date: date, Subject: subject, To: named(to), Cc: named(cc) };
  const lines = Object.entries(facts).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  return ["---------- Forwarded message ----------", ...lines, "", textOf(original)].join("\n");
}

const forwardInput = z.strictObject({
  message_id: id,
  to: mailFields.to,
  from: mailFields.from,
  cc: mailFields.cc,
  bcc: mailFields.bcc,
  body: z.string().optional().describe("A note to go above it"),
  attachments: mailFields.attachments.describe("Beside its own"),
});

async function forwardMessage(
  { message_id, body: note, attachments: added, ...addressees }: z.output<typeof forwardInput>,
  call: HttpCall,
): Promise<Mail> {
  const more = await composedAttachments(added);
  const message = await getMessage(call, message_id, "raw");
  const original = await parseOriginal(message);
  const body = [note, forwardedText(original)].filter(Boolean).join("\n\n");
  const attachments = [...(await carriedOver(message, original)), ...more];
  return { ...addressees, subject: `Fwd: ${original.subject ?? ""}`, body, attachments };
}

export const sendingTools = (tool: ToolFactory) => [
  tool({
    name: "messages_send",
    description:
      "Write and send a new email now, with any attachments. To answer one in its thread, use messages_reply.",
    examples: [
      "email my manager",
      "send a message to the team",
      "let someone know by mail",
      "mail them the report",
    ],
    input: z.strictObject(mailFields),
    scopes: SEND,
    execute: async (mail, call) => send(call, await newMail(mail)),
    preview: async (mail) => previewMail("Send", await newMail(mail)),
  }),
  tool({
    name: "messages_reply",
    description: "Reply to an email now, or reply to all, in the same thread. The original is not quoted.",
    examples: ["answer this email", "write back to the sender", "respond to everyone"],
    input: replyInput,
    scopes: [...READ, ...SEND],
    execute: async (input, call) => send(call, await replyMessage(input, call)),
    preview: async (input, call) => previewMail("Send", await replyMessage(input, call)),
  }),
  tool({
    name: "messages_forward",
    description: "Forward an email to someone now, as plain text with its attachments.",
    examples: ["pass this mail on to a colleague", "send this email along to accounting"],
    input: forwardInput,
    scopes: [...READ, ...SEND],
    execute: async (input, call) => send(call, await forwardMessage(input, call)),
    preview: async (input, call) => previewMail("Send", await forwardMessage(input, call)),
  }),
];
