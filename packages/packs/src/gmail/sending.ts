import type { ToolFactory } from "@namepack/http";
import type { Address, Email } from "postal-mime";
import { z } from "zod";
import { id } from "../google/fields.js";
import { scopes } from "../google/scopes.js";
import { ME, READ, getMessage } from "./api.js";
import { parseOriginal } from "./decode.js";
import { receipt, textOf } from "./read-mail.js";
import { replyInput, replyMessage } from "./reply.js";
import { carriedOver, flatten, mailFields, rawMail } from "./write-mail.js";

const SEND = scopes("gmail.send");
const route = { method: "POST", path: `${ME}/messages/send`, response: receipt } as const;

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

export const sendingTools = (tool: ToolFactory) => [
  tool({
    name: "messages_send",
    description: "Send a new email now. To answer one in its thread, use messages_reply.",
    ...route,
    input: z.strictObject(mailFields),
    scopes: SEND,
    request: async (mail) => ({ body: { raw: await rawMail(mail) } }),
  }),
  tool({
    name: "messages_reply",
    description: "Send a reply to an email now, in the same thread. The original is not quoted.",
    ...route,
    input: replyInput,
    scopes: [...READ, ...SEND],
    request: async (input, call) => ({ body: await replyMessage(input, call) }),
  }),
  tool({
    name: "messages_forward",
    description: "Forward an email now, as plain text with its attachments.",
    ...route,
    input: z.strictObject({
      message_id: id,
      to: mailFields.to,
      cc: mailFields.cc,
      bcc: mailFields.bcc,
      body: z.string().optional().describe("A note to go above it"),
    }),
    scopes: [...READ, ...SEND],
    async request({ message_id, body: note, ...addressees }, call) {
      const original = await parseOriginal(await getMessage(call, message_id, "raw"));
      const body = [note, forwardedText(original)].filter(Boolean).join("\n\n");
      const subject = `Fwd: ${original.subject ?? ""}`;
      return {
        body: { raw: await rawMail({ ...addressees, subject, body, attachments: carriedOver(original) }) },
      };
    },
  }),
];
