import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { counted, ordinary, severe, some, titled } from "../shared/preview.js";
import { type Reach, addressed, addressesIn, together } from "../shared/reach.js";
import { ME, type Message, getDraft, getMessage, getThread } from "./api.js";
import { headerText } from "./decode.js";
import { attachmentsOf, header } from "./read-mail.js";
import { type Mail, envelopeOf, mailboxes } from "./write-mail.js";

interface LabelChanges {
  readonly add_label_ids?: readonly string[];
  readonly remove_label_ids?: readonly string[];
}

/** What holds no address in a header: a quoted name that is not the start of an address. */
const QUOTED_NAME = /"(?:[^"\\]|\\.)*"(?!@)/g;

function outline(action: string, subject: string | undefined, reach: Reach, files: string[]): Preview {
  const to = some([...new Set(reach.targets)]) || "nobody";
  const attached = files.length > 0 ? `, with ${some(files.map((name) => titled(name, "a file")))}` : "";
  return ordinary(`${action} ${titled(subject, "(no subject)")} to ${to}${attached}`, reach);
}

/** Takes the very mail that the tool would send or save. */
export function previewMail(action: string, mail: Mail): Preview {
  const files = (mail.attachments ?? []).map(({ filename }) => filename || "");
  return outline(action, mail.subject, addressed(...envelopeOf(mail)), files);
}

/** Any client may have written a draft, so a header may be repeated, or hold an address that no comma sets apart. */
function recipientsOf({ payload }: Message): Reach {
  const lists = (payload?.headers ?? []).filter(({ name }) => /^(?:resent-)?(?:to|cc|bcc)$/i.test(name));
  return together(
    ...lists.map(({ value }) =>
      addressed(
        ...mailboxes(value).map(({ address }) => address),
        ...addressesIn(value.replace(QUOTED_NAME, " ")),
      ),
    ),
  );
}

function subjectOf(message: Message | undefined): string {
  return headerText(header(message?.payload, "subject") ?? "");
}

export async function previewDraftSend({ draft_id }: { draft_id: string }, call: HttpCall): Promise<Preview> {
  const { message } = await getDraft(call, draft_id, "full");
  const files = attachmentsOf(message.payload).map(({ filename = "" }) => filename);
  return outline("Send the draft", subjectOf(message), recipientsOf(message), files);
}

export async function previewDraftDelete(
  { draft_id }: { draft_id: string },
  call: HttpCall,
): Promise<Preview> {
  const { message } = await getDraft(call, draft_id, "metadata");
  return severe(`Delete the draft ${titled(subjectOf(message), "(no subject)")} for good`, [draft_id]);
}

function described(message: Message | undefined): string {
  const [sender] = mailboxes(header(message?.payload, "from"));
  return titled(subjectOf(message), "(no subject)") + (sender ? ` from ${titled(sender.address)}` : "");
}

export async function theMessage(call: HttpCall, id: string): Promise<string> {
  return `the email ${described(await getMessage(call, id, "metadata"))}`;
}

export async function theThread(call: HttpCall, id: string): Promise<string> {
  const { messages = [] } = await getThread(call, id, "metadata");
  return `the conversation ${described(messages[0])} (${counted(messages.length, "email")})`;
}

export async function theLabel(call: HttpCall, id: string): Promise<string> {
  const { name } = await call.send<{ name?: string }>({
    method: "GET",
    path: `${ME}/labels/{id}`,
    params: { id },
  });
  return `the label ${titled(name, id)}`;
}

/** Gmail deletes what is in the trash or in spam after 30 days, so adding either label destroys. */
export function previewLabels(what: string, ids: readonly string[], changes: LabelChanges): Preview {
  const { add_label_ids: added = [], remove_label_ids: removed = [] } = changes;
  const steps = [added.length > 0 && `add ${some(added)}`, removed.length > 0 && `remove ${some(removed)}`];
  const summary = `Change the labels of ${what}: ${steps.filter(Boolean).join("; ") || "no change"}`;
  return added.some((label) => /^(?:trash|spam)$/i.test(label.trim()))
    ? severe(`${summary}. Gmail deletes trash and spam after 30 days`, ids)
    : ordinary(summary);
}
