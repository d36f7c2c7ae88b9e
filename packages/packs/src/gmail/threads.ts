import type { HttpCall, ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, noBody } from "../google/fields.js";
import type { Listed, Resource } from "../google/results.js";
import { page, pagingFields } from "../shared/paging.js";
import {
  ME,
  MODIFY,
  type Message,
  READ,
  labelBody,
  labelChanges,
  readEach,
  searchInput,
  searchQuery,
} from "./api.js";
import { pageFrom } from "./page-from.js";
import { readable, summary } from "./read-mail.js";

/** Each message quotes the ones before it, so less of each is shown than when it is read alone. */
const BOUNDS = { offset: 0, max_chars: 4000 };

interface Thread {
  readonly id: string;
  readonly messages?: readonly Message[];
}

function getThread(call: HttpCall, id: string, format: "full" | "metadata"): Promise<Thread> {
  return call.send({ method: "GET", path: `${ME}/threads/{id}`, params: { id }, query: { format } });
}

function threadSummary({ id, messages = [] }: Thread): Resource {
  const last = messages.at(-1);
  return { id, message_count: messages.length, last_message: last && summary(last) };
}

function threadReceipt({ id, messages }: Thread): Resource {
  return { id, label_ids: messages && [...new Set(messages.flatMap(({ labelIds = [] }) => labelIds))] };
}

export const threadTools = (tool: ToolFactory) => [
  tool({
    name: "threads_list",
    description: "Search the mailbox for conversations. Gives each one's length and latest email.",
    method: "GET",
    path: `${ME}/threads`,
    input: searchInput,
    readOnly: true,
    scopes: READ,
    request: (input) => ({ query: searchQuery(input) }),
    async response({ threads, nextPageToken }: Listed<"threads", Thread>, _, call) {
      const found = await readEach(threads, (thread) => getThread(call, thread.id, "metadata"));
      return page(found.map(threadSummary), nextPageToken);
    },
  }),
  tool({
    name: "threads_get",
    description: "Read the emails of a conversation as text, oldest first.",
    input: z.strictObject({ thread_id: id, ...pagingFields(50, 10) }),
    readOnly: true,
    scopes: READ,
    async execute({ thread_id, ...paging }, call) {
      const { id, messages = [] } = await getThread(call, thread_id, "full");
      const { items: shown, next_cursor } = pageFrom(messages, paging);
      const items = await readEach(shown, (message) => readable(call, message, BOUNDS, "messages_get"));
      return { id, message_count: messages.length, ...page(items, next_cursor) };
    },
  }),
  tool({
    name: "threads_modify",
    description:
      "Change the labels of a whole conversation. Remove INBOX to archive it, or UNREAD to mark it as read.",
    method: "POST",
    path: `${ME}/threads/{thread_id}/modify`,
    input: z.strictObject({ thread_id: id, ...labelChanges }),
    scopes: MODIFY,
    idempotent: true,
    request: (input) => ({ body: labelBody(input) }),
    response: threadReceipt,
  }),
  tool({
    name: "threads_trash",
    description: "Move a whole conversation to the trash.",
    method: "POST",
    path: `${ME}/threads/{thread_id}/trash`,
    input: z.strictObject({ thread_id: id }),
    scopes: MODIFY,
    idempotent: true,
    request: noBody,
    response: threadReceipt,
  }),
  tool({
    name: "threads_untrash",
    description: "Restore a whole conversation from the trash.",
    method: "POST",
    path: `${ME}/threads/{thread_id}/untrash`,
    input: z.strictObject({ thread_id: id }),
    scopes: MODIFY,
    idempotent: true,
    request: noBody,
    response: threadReceipt,
  }),
];
