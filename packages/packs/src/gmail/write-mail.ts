import MailComposer, { type MailComposerOptions } from "nodemailer/lib/mail-composer";
import { encodeWord } from "nodemailer/lib/mime-funcs";
import { type Address, addressParser } from "postal-mime";
import { z } from "zod";
import { type Attached, attachment, composedAttachments } from "./attachments.js";

export interface Mailbox {
  readonly name: string;
  readonly address: string;
}

/** The mailboxes of parsed addresses, with groups opened. */
export function flatten(addresses: readonly Address[] = []): Mailbox[] {
  return addresses.flatMap((entry) => entry.group ?? [entry]).filter(({ address }) => address);
}

export function mailboxes(...lists: (string | undefined)[]): Mailbox[] {
  return lists.flatMap((list) => flatten(addressParser(list ?? "")));
}

/** An address alone, or a name with no address in it and then one in angle brackets. */
const ADDRESS = String.raw`[^\s<>@,;:"()]+@[^\s<>@,;:"()]+`;
const MAILBOX = new RegExp(String.raw`^(?:${ADDRESS}|(?:"(?:[^"\\]|\\.)*" *|[^<>@"]*)<${ADDRESS}>)$`);

/** What an approver reads must be whom the mail goes to, so an entry is exactly one mailbox. */
const recipient = z.string().transform((given, context): Mailbox => {
  const text = given.trim();
  if (text.length > 500 || /\p{Cc}/u.test(text) || !MAILBOX.test(text)) {
    context.addIssue("must be one address on one line, as ann@example.com or Ann Lee <ann@example.com>");
    return z.NEVER;
  }
  const open = text.lastIndexOf("<");
  if (open < 0) return { name: "", address: text };
  const name = text.slice(0, open).trim();
  return {
    name: name.startsWith('"') ? name.slice(1, -1).replace(/\\(.)/g, "$1") : name,
    address: text.slice(open + 1, -1),
  };
});

export const recipients = z.array(recipient).max(500);

export const contentFields = {
  from: recipient.optional().describe("An alias from send_as_list. Gmail ignores any other address"),
  cc: recipients.optional(),
  bcc: recipients.optional(),
  body: z.string().describe("Plain text"),
  html: z.string().optional().describe("The same message as HTML"),
  attachments: z.array(attachment).optional(),
};

export const mailFields = {
  to: recipients.min(1).describe("One address each"),
  subject: z.string(),
  ...contentFields,
};

export interface Mail
  extends Pick<MailComposerOptions, "attachments" | "html" | "inReplyTo" | "references" | "subject"> {
  readonly from?: Mailbox;
  readonly to?: Mailbox[];
  readonly cc?: Mailbox[];
  readonly bcc?: Mailbox[];
  readonly replyTo?: Mailbox[];
  readonly body?: string;
  /** Goes beside the message, and not in it. */
  readonly threadId?: string;
}

/** The mail that a call's arguments describe. */
export async function newMail(
  given: Omit<Mail, "attachments"> & { attachments?: Attached[] },
): Promise<Mail> {
  return { ...given, attachments: await composedAttachments(given.attachments) };
}

/** Everyone that a mail goes to, spelled as `encodeMail` writes them. */
export function envelopeOf({ to, cc, bcc }: Mail): string[] {
  return new MailComposer({ to, cc, bcc }).compile().getEnvelope().to;
}

/** The message as MIME. With no `from`, Gmail adds the sender. */
export function encodeMail({ body, ...mail }: Omit<Mail, "threadId">): Promise<Buffer> {
  // A subject that looks like an encoded word would be decoded by its reader, unless it is encoded itself.
  const subject = mail.subject?.includes("=?")
    ? encodeWord(mail.subject.replace(/[\r\n]+/g, " "), "B", 52)
    : mail.subject;
  // Readers decode such a word in a file's name however it is escaped, and would show another name.
  const attachments = mail.attachments?.map((file) =>
    file.filename ? { ...file, filename: file.filename.replaceAll("=?", "=_") } : file,
  );
  const options = {
    ...mail,
    attachments,
    subject,
    text: body,
    newline: "win",
    disableFileAccess: true,
    disableUrlAccess: true,
  };
  const message = new MailComposer(options).compile();
  // Gmail learns of blind copies only from this header, which it then removes.
  message.keepBcc = true;
  return message.build();
}
