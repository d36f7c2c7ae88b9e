import type { Preview } from "@namepack/core";
import { listOf, quote } from "@namepack/core/internal";
import type { HttpCall, ToolFactory } from "@namepack/http";
import { z } from "zod";
import { excerpt, excerptFields } from "../google/excerpt.js";
import { id, invalidInput } from "../google/fields.js";
import { type Resource, afterCreating, pick } from "../google/results.js";
import { scopes } from "../google/scopes.js";
import { unlisted } from "../shared/reach.js";
import { type DocumentTab, documentText } from "./document-text.js";
import { edit, editRequest } from "./edits.js";
import { suggestionsNote } from "./suggestions.js";
import { counted, ordinary, severe, titled } from "../shared/preview.js";

const DOCUMENT = "v1/documents/{document_id}";
const WRITE = scopes("documents");
const update = { method: "POST", path: `${DOCUMENT}:batchUpdate` } as const;

interface Tab {
  readonly tabProperties?: { readonly tabId?: string; readonly title?: string };
  readonly documentTab?: DocumentTab;
  readonly childTabs?: readonly Tab[];
}

interface Document {
  readonly documentId: string;
  readonly tabs?: readonly Tab[];
}

interface Updated {
  readonly replies?: readonly { readonly replaceAllText?: { readonly occurrencesChanged?: number } }[];
  readonly writeControl?: { readonly requiredRevisionId?: string };
}

function allTabs(tabs: readonly Tab[] = []): Tab[] {
  return tabs.flatMap((tab) => [tab, ...allTabs(tab.childTabs)]);
}

function about(document: Document): Resource {
  const url = `https://docs.google.com/document/d/${document.documentId}/edit`;
  return { ...pick(document, ["documentId", "title"]), url };
}

/** Only a scope of Drive can read whom a file is shared with. */
async function previewEdits(
  { document_id, edits }: { document_id: string; edits: z.output<typeof edit>[] },
  call: HttpCall,
): Promise<Preview> {
  const { title } = await call.send<{ title?: string }>({
    method: "GET",
    path: DOCUMENT,
    params: { document_id },
    query: { fields: "title" },
  });
  const summary = `Make ${counted(edits.length, "edit")} to the document ${titled(title, document_id)}`;
  const readers = unlisted("anyone whom the document is shared with");
  return edits.some(({ type }) => type === "delete_range")
    ? severe(`${summary}, and delete text`, [document_id], readers)
    : ordinary(summary, readers);
}

export const documentTools = (tool: ToolFactory) => [
  tool({
    name: "documents_create",
    description: "Create a new Google document, empty or with some plain text.",
    examples: ["start a new doc", "write up the meeting notes", "draft a report or letter in Google Docs"],
    method: "POST",
    path: "v1/documents",
    input: z.strictObject({ title: z.string().min(1), text: z.string().optional() }),
    scopes: WRITE,
    request: ({ title }) => ({ body: { title } }),
    async response(document: Document, { text }, call) {
      if (text) {
        const body = { requests: [editRequest({ type: "insert_text", text })] };
        const filling = call.send({ ...update, params: { document_id: document.documentId }, body });
        await afterCreating(`the document ${document.documentId}`, filling);
      }
      return about(document);
    },
    preview: ({ title }) => ordinary(`Create the document ${titled(title)}`),
  }),
  tool({
    name: "documents_get",
    description:
      "Read one tab of a Google document as text, with Markdown's marks for headings, lists, links and tables.",
    examples: ["what does this doc say", "summarize the proposal", "open my notes"],
    method: "GET",
    path: DOCUMENT,
    input: z.strictObject({
      document_id: id.describe("In its address, after /d/"),
      tab_id: id.optional().describe("The first tab by default"),
      indexes: z
        .boolean()
        .default(false)
        .describe("Give bare paragraphs, each after its [start-end] indexes, for editing"),
      ...excerptFields,
    }),
    readOnly: true,
    scopes: scopes("documents.readonly"),
    request: () => ({ query: { includeTabsContent: true } }),
    response(document: Document, input) {
      const tabs = allTabs(document.tabs);
      const ids = tabs.map((tab) => tab.tabProperties?.tabId);
      const place = input.tab_id ? ids.indexOf(input.tab_id) : 0;
      if (place < 0) throw invalidInput(`tab_id must be ${listOf(ids.map(quote), "or")}.`);
      const listed = tabs.map(({ tabProperties = {} }) => pick(tabProperties, ["tabId", "title"]));
      const { text, hasSuggestions } = documentText(tabs[place]?.documentTab ?? {}, input.indexes);
      return {
        ...about(document),
        ...pick(document, ["revisionId"]),
        ...(tabs.length > 1 && { tab_id: ids[place], tabs: listed }),
        ...(hasSuggestions && { suggestions: suggestionsNote(input.indexes) }),
        ...excerpt(text, input),
      };
    },
  }),
  tool({
    name: "documents_batch_update",
    description:
      "Edit a Google document: add, insert, find and replace, delete or format text, and make headings, lists and tables. The edits apply in order, all or none. Indexes come from documents_get, and each edit shifts those after it, so work from the end backwards.",
    examples: [
      "append a paragraph to the doc",
      "fix a typo in the report",
      "fill in a template's placeholders",
    ],
    ...update,
    input: z.strictObject({
      document_id: id,
      edits: z.array(edit).min(1),
      tab_id: id.optional().describe("By default the first tab, and for replace_text every tab"),
      revision_id: id.optional().describe("From documents_get: fail if the document has changed since"),
    }),
    scopes: WRITE,
    request: ({ edits, tab_id, revision_id }) => ({
      body: {
        requests: edits.map((change) => editRequest(change, tab_id)),
        writeControl: revision_id && { requiredRevisionId: revision_id },
      },
    }),
    response: ({ replies = [], writeControl }: Updated, { edits }) => ({
      revision_id: writeControl?.requiredRevisionId,
      results: edits.map(({ type }, place) =>
        type === "replace_text"
          ? { type, occurrences_changed: replies[place]?.replaceAllText?.occurrencesChanged ?? 0 }
          : { type },
      ),
    }),
    preview: previewEdits,
  }),
];
