import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, invalidInput, timestamp } from "../google/fields.js";
import type { Listed } from "../google/results.js";
import { page, pagingFields } from "../shared/paging.js";
import { ALL_DRIVES, FILES, READ, briefFile, pageQuery } from "./api.js";

const text = z.string().min(1).optional();

const searchInput = z.strictObject({
  name: text.describe("The exact name"),
  name_contains: text.describe("The start of a word in the name"),
  text_contains: text.describe("Words in the name or the content"),
  mime_type: text.describe(
    "Such as application/pdf, or application/vnd.google-apps. then folder, document, spreadsheet or form",
  ),
  folder_id: id.optional().describe("Only what lies directly in it. root is My Drive"),
  drive_id: id.optional().describe("Only in this shared drive"),
  owner: text.describe("An email address, or me"),
  modified_after: timestamp.optional().describe("As 2030-01-31T00:00:00Z"),
  modified_before: timestamp.optional(),
  starred: z.boolean().optional(),
  shared_with_me: z.boolean().optional().describe("false filters nothing"),
  trashed: z.boolean().default(false),
  order_by: z
    .enum(["modifiedTime desc", "modifiedTime", "createdTime desc", "name", "quotaBytesUsed desc"])
    .optional(),
  ...pagingFields(200),
});

/** A string in Drive's query language, whatever it holds. */
function literal(value: string): string {
  return `'${value.replace(/['\\]/g, "\\$&")}'`;
}

function searchTerms(input: z.output<typeof searchInput>): string {
  const { name, name_contains, text_contains, mime_type, folder_id, owner, modified_after, modified_before } =
    input;
  const terms = [
    name && `name = ${literal(name)}`,
    name_contains && `name contains ${literal(name_contains)}`,
    text_contains && `fullText contains ${literal(text_contains)}`,
    mime_type && `mimeType = ${literal(mime_type)}`,
    folder_id && `${literal(folder_id)} in parents`,
    owner && `${literal(owner)} in owners`,
    modified_after && `modifiedTime > ${literal(modified_after)}`,
    modified_before && `modifiedTime < ${literal(modified_before)}`,
    input.starred !== undefined && `starred = ${input.starred}`,
    input.shared_with_me && "sharedWithMe = true",
    `trashed = ${input.trashed}`,
  ];
  return terms.filter(Boolean).join(" and ");
}

export const searchTools = (tool: ToolFactory) => [
  tool({
    name: "files_list",
    description:
      "Search Drive to find files, documents and folders, or list what is in a folder. Every filter given must match. This also finds the ids of documents, spreadsheets and forms.",
    examples: [
      "where is the budget spreadsheet",
      "show my recent docs",
      "what was shared with me",
      "locate a presentation",
    ],
    method: "GET",
    path: FILES,
    input: searchInput,
    readOnly: true,
    // A search of content is more than metadata.
    scopes: READ,
    request(input) {
      const { drive_id: driveId, order_by: orderBy } = input;
      if (orderBy && input.text_contains)
        throw invalidInput("Drive orders a text_contains search by relevance. Leave out order_by.");
      const where = {
        ...ALL_DRIVES,
        includeItemsFromAllDrives: true,
        corpora: driveId ? "drive" : "allDrives",
        driveId,
      };
      return {
        query: {
          q: searchTerms(input),
          orderBy,
          ...where,
          ...pageQuery(input, "incompleteSearch,files", briefFile),
        },
      };
    },
    response: ({
      files,
      nextPageToken,
      incompleteSearch,
    }: Listed<"files"> & { incompleteSearch?: boolean }) => ({
      ...page(files?.map(briefFile.read), nextPageToken),
      ...(incompleteSearch && {
        incomplete: "Not every shared drive was searched. Give drive_id to be sure.",
      }),
    }),
  }),
];
