import type { HttpCall } from "@namepack/http";
import type { Email } from "postal-mime";
import { type Bounds, excerpt } from "../google/excerpt.js";
import type { Resource } from "../google/results.js";
import { fuller } from "./alternatives.js";
import { ME, type Message, type Part, getMessage } from "./api.js";
import { charsetIn, headerText, parseOriginal } from "./decode.js";
import { htmlToText } from "./html-text.js";

/** The original comes with all its attachments, in base64, and must fit in a reply. */
const MAX_ORIGINAL_BYTES = 5_000_000;

/** A header as it was written, which may hold encoded words. `name` is in lower case. */
export function header(part: Part | undefined, name: string): string | undefined {
  return part?.headers?.find((entry) => entry.name.toLowerCase() === name)?.value || undefined;
}

export function charsetOf(part: Part): string | undefined {
  return charsetIn(header(part, "content-type"));
}

function isAttachment(part: Part): boolean {
  return Boolean(part.filename) || /^attachment/i.test(header(part, "content-disposition") ?? "");
}

export function attachmentsOf(part: Part = {}): Part[] {
  const isFile = isAttachment(part) || !/^(?:multipart\/|text\/(?:plain|html)$)/i.test(part.mimeType ?? "");
  const hasContent = part.body?.attachmentId ?? part.body?.data;
  return isFile && hasContent ? [part] : (part.parts ?? []).flatMap((child) => attachmentsOf(child));
}

/** The parts that hold the text, in all its alternatives. */
function bodyParts(part: Part = {}): Part[] {
  if (isAttachment(part)) return [];
  return /^text\/(?:plain|html)$/i.test(part.mimeType ?? "")
    ? [part]
    : (part.parts ?? []).flatMap((child) => bodyParts(child));
}

/** Gmail leaves a large part out of the message, whether it is a file or the text itself. */
export async function partBytes(call: HttpCall, message: Message, { body = {} }: Part): Promise<Buffer> {
  const params = { id: message.id, attachment: body.attachmentId };
  const path = `${ME}/messages/{id}/attachments/{attachment}`;
  const { data = "" } = body.attachmentId
    ? await call.send<{ data?: string }>({ method: "GET", path, params, holdsFile: true })
    : body;
  return Buffer.from(data, "base64url");
}

export function textOf({ text = "", html = "" }: Email): string {
  return fuller(text, htmlToText(html));
}

/** Senders put the plain one of alternatives first. */
async function partText(call: HttpCall, message: Message, part: Part): Promise<string> {
  const type = part.mimeType?.toLowerCase();
  if (type === "text/plain" || type === "text/html") {
    const text = new TextDecoder().decode(await partBytes(call, message, part));
    return type === "text/html" ? htmlToText(text) : text;
  }
  const children = (part.parts ?? []).filter((child) => bodyParts(child).length > 0);
  const texts = await Promise.all(children.map((child) => partText(call, message, child)));
  return type === "multipart/alternative"
    ? texts.reduce(fuller, "")
    : texts.filter((text) => text.trim()).join("\n");
}

async function bodyText(call: HttpCall, message: Message): Promise<string> {
  const parts = bodyParts(message.payload);
  if (!message.payload || parts.length === 0) return "";
  // Gmail is seen to recode parts as UTF-8 under their old label, but does not promise it. The original is sure.
  const isLegacy = parts.some((part) => !/^(?:utf-?8|us-ascii)$/i.test(charsetOf(part) ?? "utf-8"));
  if (isLegacy && (message.sizeEstimate ?? 0) <= MAX_ORIGINAL_BYTES) {
    return textOf(await parseOriginal(await getMessage(call, message.id, "raw")));
  }
  return partText(call, message, message.payload);
}

export function receipt({ id, threadId, labelIds }: Message): Resource {
  return { id, thread_id: threadId, label_ids: labelIds };
}

function headersOf({ payload }: Message, names: readonly string[]): Resource {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = header(payload, name);
      return value ? [[name.replace("-", "_"), headerText(value)]] : [];
    }),
  );
}

/** A message as a line of a list. Gmail escapes its snippets as HTML. */
export function summary(message: Message): Resource {
  const headers = headersOf(message, ["from", "to", "subject", "date"]);
  return { ...receipt(message), ...headers, snippet: htmlToText(message.snippet ?? "") };
}

/** Takes a message that was fetched in the `full` format. `reader` is as for `excerpt`. */
export async function readable(
  call: HttpCall,
  message: Message,
  bounds: Bounds,
  reader?: string,
): Promise<Resource> {
  const text = (await bodyText(call, message)).replaceAll("\r\n", "\n").trimEnd();
  const attachments = attachmentsOf(message.payload).map(({ partId, filename, mimeType, body }) => ({
    part_id: partId ?? "",
    filename,
    mime_type: mimeType,
    size: body?.size,
  }));
  return {
    ...receipt(message),
    ...headersOf(message, ["from", "to", "cc", "bcc", "reply-to", "subject", "date"]),
    ...excerpt(text, bounds, reader),
    ...(attachments.length > 0 && { attachments }),
  };
}
