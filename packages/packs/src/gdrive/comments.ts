import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, invalidInput } from "../google/fields.js";
import { type Listed, deleted } from "../google/results.js";
import { page, pagingFields } from "../shared/paging.js";
import { FILE, READ, WRITE, pageQuery, view } from "./api.js";
import { previewComment, previewCommentDelete } from "./previews.js";

const COMMENTS = `${FILE}/comments`;
const COMMENT = `${COMMENTS}/{comment_id}`;

const POST = ["id", "content", "author(displayName,me)", "createdTime"];
const reply = view(...POST, "action");
const comment = view(...POST, "resolved", "quotedFileContent(value)", `replies(${reply.fields})`);

const which = { file_id: id, comment_id: id };
const content = z.string().min(1).describe("Plain text");
const request = () => ({ query: { fields: comment.fields } });

export const commentTools = (tool: ToolFactory) => [
  tool({
    name: "comments_list",
    description:
      "List the comments on a file or document, with their replies and the text that each is about.",
    examples: ["what feedback is on this doc", "show reviewers' remarks"],
    method: "GET",
    path: COMMENTS,
    input: z.strictObject({ file_id: id, ...pagingFields(100) }),
    readOnly: true,
    scopes: READ,
    request: (input) => ({ query: pageQuery(input, "comments", comment) }),
    response: (data: Listed<"comments">) => page(data.comments?.map(comment.read), data.nextPageToken),
  }),
  tool({
    name: "comments_get",
    description: "Get one comment with its replies.",
    examples: ["open this discussion on the doc", "read one piece of feedback"],
    method: "GET",
    path: COMMENT,
    input: z.strictObject(which),
    readOnly: true,
    scopes: READ,
    request,
    response: comment.read,
  }),
  tool({
    name: "comments_create",
    description: "Leave a comment on a file or document as a whole.",
    examples: ["give feedback on a doc", "add a remark for the author"],
    method: "POST",
    path: COMMENTS,
    input: z.strictObject({ file_id: id, content }),
    scopes: WRITE,
    request,
    response: comment.read,
    preview: previewComment("Comment"),
  }),
  tool({
    name: "comments_update",
    description: "Change the text of one of the user's comments.",
    examples: ["edit my remark", "reword my feedback"],
    method: "PATCH",
    path: COMMENT,
    input: z.strictObject({ ...which, content }),
    scopes: WRITE,
    idempotent: true,
    request,
    response: comment.read,
    preview: previewComment("Rewrite a comment"),
  }),
  tool({
    name: "comments_delete",
    description: "Delete one of the user's comments.",
    examples: ["remove my remark", "take back my feedback"],
    method: "DELETE",
    path: COMMENT,
    input: z.strictObject(which),
    scopes: WRITE,
    response: deleted,
    preview: previewCommentDelete,
  }),
  tool({
    name: "replies_create",
    description: "Reply to a comment, or resolve or reopen it.",
    examples: ["answer a reviewer's feedback", "mark a remark as done"],
    method: "POST",
    path: `${COMMENT}/replies`,
    input: z.strictObject({
      ...which,
      content: content.optional(),
      action: z.enum(["resolve", "reopen"]).optional(),
    }),
    scopes: WRITE,
    request({ content, action }) {
      if (!content && !action) throw invalidInput("give content, action or both.");
      return { query: { fields: reply.fields } };
    },
    response: reply.read,
    preview: previewComment("Answer a comment"),
  }),
];
