import type { HttpCall } from "@namepack/http";
import { z } from "zod";
import { id } from "../google/fields.js";
import { scopes } from "../google/scopes.js";
import { pagingFields } from "../shared/paging.js";

export const ME = "gmail/v1/users/me";

// Not gmail.metadata: a sign-in that includes it is refused searches and message bodies.
export const READ = scopes("gmail.readonly");
export const MODIFY = scopes("gmail.modify");
export const COMPOSE = scopes("gmail.compose");

export interface Part {
  readonly partId?: string;
  readonly mimeType?: string;
  readonly filename?: string;
  readonly headers?: readonly { readonly name: string; readonly value: string }[];
  readonly body?: { readonly data?: string; readonly attachmentId?: string; readonly size?: number };
  readonly parts?: readonly Part[];
}

export interface Message {
  readonly id: string;
  readonly threadId: string;
  readonly labelIds?: readonly string[];
  readonly snippet?: string;
  readonly sizeEstimate?: number;
  readonly payload?: Part;
  readonly raw?: string;
}

export function getMessage(
  call: HttpCall,
  id: string,
  format: "full" | "metadata" | "raw",
): Promise<Message> {
  return call.send({
    method: "GET",
    path: `${ME}/messages/{id}`,
    params: { id },
    query: { format },
    holdsFile: format === "raw",
  });
}

export interface Draft {
  readonly id: string;
  readonly message: Message;
}

export function getDraft(call: HttpCall, id: string, format: "full" | "metadata" | "raw"): Promise<Draft> {
  return call.send({
    method: "GET",
    path: `${ME}/drafts/{id}`,
    params: { id },
    query: { format },
    holdsFile: format === "raw",
  });
}

export interface Thread {
  readonly id: string;
  readonly messages?: readonly Message[];
}

export function getThread(call: HttpCall, id: string, format: "full" | "metadata"): Promise<Thread> {
  return call.send({ method: "GET", path: `${ME}/threads/{id}`, params: { id }, query: { format } });
}

export const searchFields = {
  query: z
    .string()
    .optional()
    .describe('As in Gmail\'s search box: from:ann is:unread newer_than:7d "exact words"'),
  ...pagingFields(50, 10),
};

export const searchInput = z.strictObject({
  ...searchFields,
  label_ids: z.array(id).optional().describe("Only with all of these, such as INBOX"),
  include_spam_trash: z.boolean().optional(),
});

export function searchQuery(input: z.output<typeof searchInput>): Record<string, unknown> {
  const { query: q, label_ids: labelIds, include_spam_trash: includeSpamTrash, limit, cursor } = input;
  return { q, labelIds, includeSpamTrash, maxResults: limit, pageToken: cursor };
}

export const labelChanges = {
  add_label_ids: z.array(id).max(100).optional(),
  remove_label_ids: z.array(id).max(100).optional(),
};

export function labelBody(input: { add_label_ids?: string[]; remove_label_ids?: string[] }): object {
  return { addLabelIds: input.add_label_ids, removeLabelIds: input.remove_label_ids };
}
