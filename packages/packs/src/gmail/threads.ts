import type { HttpCall, ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, noBody } from "../google/fields.js";
import type { Listed, Resource } from "../google/results.js";
import { pagingFields } from "../shared/paging.js";
import {
  ME,
  MODIFY,
  type Message,
  READ,
  type Thread,
  getThread,
  labelBody,
  labelChanges,
  searchInput,
  searchQuery,
} from "./api.js";
import { pageFrom } from "./page-from.js";
import { readPage } from "./read-page.js";
import { readable, summary } from "./read-mail.js";
import { ordinary, severe } from "../shared/preview.js";
import { previewLabels, theThread } from "./previews.js";

/** Each message quotes the ones before it, so less of each is shown than when it is read alone. */
const BOUNDS = { offset: 0, max_chars: 4000 };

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
    examples: ["find my exchange with the supplier", "show recent email discussions"],
    method: "GET",
    path: `${ME}/threads`,
    input: searchInput,
    readOnly: true,
    scopes: READ,
    request: (input) => ({ query: searchQuery(input) }),
    response: ({ threads, nextPageToken }: Listed<"threads", Thread>, _, call) =>
      readPage(call, { entries: threads, next: nextPageToken }, "threads_get", async ({ id }, each) =>
        threadSummary(await getThread(each, id, "metadata")),
      ),
  }),
  tool({
    name: "threads_get",
    description: "Read a whole conversation as text, oldest first.",
    examples: ["summarize this email chain", "catch up on the whole exchange"],
    input: z.strictObject({ thread_id: id, ...pagingFields(50, 10) }),
    readOnly: true,
    scopes: READ,
    async execute({ thread_id, ...paging }, call) {
      const { id, messages = [] } = await getThread(call, thread_id, "full");
      const { items: entries, next_cursor: next } = pageFrom(messages, paging);
      const read = (message: Message, each: HttpCall) => readable(each, message, BOUNDS, "messages_get");
      return {
        id,
        message_count: messages.length,
        ...(await readPage(call, { entries, next }, "messages_get", read)),
      };
    },
  }),
  tool({
    name: "threads_modify",
    description:
      "Change the labels of a whole conversation. Remove INBOX to archive it, or UNREAD to mark it as read.",
    examples: ["archive this email chain", "file a discussion in a folder"],
    method: "POST",
    path: `${ME}/threads/{thread_id}/modify`,
    input: z.strictObject({ thread_id: id, ...labelChanges }),
    scopes: MODIFY,
    idempotent: true,
    request: (input) => ({ body: labelBody(input) }),
    response: threadReceipt,
    preview: async (input, call) =>
      previewLabels(await theThread(call, input.thread_id), [input.thread_id], input),
  }),
  tool({
    name: "threads_trash",
    description: "Delete a whole conversation: move it to the trash.",
    examples: ["remove a whole email chain", "put the discussion in the bin"],
    method: "POST",
    path: `${ME}/threads/{thread_id}/trash`,
    input: z.strictObject({ thread_id: id }),
    scopes: MODIFY,
    idempotent: true,
    request: noBody,
    response: threadReceipt,
    preview: async ({ thread_id }, call) =>
      severe(`Move ${await theThread(call, thread_id)} to the trash`, [thread_id]),
  }),
  tool({
    name: "threads_untrash",
    description: "Restore a deleted conversation from the trash.",
    examples: ["recover an email chain", "bring a discussion back from the bin"],
    method: "POST",
    path: `${ME}/threads/{thread_id}/untrash`,
    input: z.strictObject({ thread_id: id }),
    scopes: MODIFY,
    idempotent: true,
    request: noBody,
    response: threadReceipt,
    preview: async ({ thread_id }, call) => ordinary(`Restore ${await theThread(call, thread_id)}`),
  }),
];
