import MailComposer, {
  type MailComposerAttachment,
  type MailComposerOptions,
} from "nodemailer/lib/mail-composer";
import { detectMimeType, encodeWord } from "nodemailer/lib/mime-funcs";
import { type Address, type Email, addressParser } from "postal-mime";
import { z } from "zod";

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

const attachment = z.strictObject({
  filename: z.string().min(1).describe("Its extension gives the type"),
  content: z.string(),
  encoding: z.enum(["utf8", "base64"]).default("utf8"),
});

/** Text goes as UTF-8, and nodemailer says so only for text/plain. */
function withCharset(file: z.output<typeof attachment>): MailComposerAttachment {
  const type = detectMimeType(file.filename);
  return file.encoding === "utf8" && type.startsWith("text/")
    ? { ...file, contentType: `${type}; charset=utf-8` }
    : file;
}

export const contentFields = {
  cc: recipients.optional(),
  bcc: recipients.optional(),
  body: z.string().describe("Plain text"),
  html: z.string().optional().describe("The same message as HTML"),
  attachments: z
    .array(
      attachment
        .refine(
          ({ content, encoding }) =>
            encoding === "utf8" || z.base64().safeParse(content.replace(/\s/g, "")).success,
          "content is not base64",
        )
        .transform(withCharset),
    )
    .optional(),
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
}

/** The files of a parsed message, to go into another. */
export function carriedOver({ attachments }: Email): MailComposerAttachment[] {
  return attachments.map(({ filename, mimeType, content, related, contentId }) => ({
    filename: filename ?? false,
    contentType: mimeType,
    content: Buffer.from(content as ArrayBuffer),
    cid: related ? contentId?.replace(/^<|>$/g, "") : undefined,
  }));
}

/** The message in the form that Gmail takes. Gmail adds the sender. */
export async function rawMail({ body, ...mail }: Mail): Promise<string> {
  // A subject that looks like an encoded word would be decoded by its reader, unless it is encoded itself.
  const subject = mail.subject?.includes("=?")
    ? encodeWord(mail.subject.replace(/[\r\n]+/g, " "), "B", 52)
    : mail.subject;
  const options = {
    ...mail,
    subject,
    text: body,
    newline: "win",
    disableFileAccess: true,
    disableUrlAccess: true,
  };
  const message = new MailComposer(options).compile();
  // Gmail learns of blind copies only from this header, which it then removes.
  message.keepBcc = true;
  return (await message.build()).toString("base64url");
}
