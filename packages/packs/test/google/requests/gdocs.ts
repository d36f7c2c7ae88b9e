import type { docs_v1 } from "@googleapis/docs";
import type { gdocs } from "@namepack/packs/gdocs";
import type { Table } from "./row.js";

const documentId = "d1";
const about = { document_id: "d1", title: "Plan", url: "https://docs.google.com/document/d/d1/edit" };
const span = { start: 2, end: 5 };
const range = { startIndex: 2, endIndex: 5, tabId: "t.1" };

const paragraph = (
  content: string,
  more: docs_v1.Schema$Paragraph = {},
): docs_v1.Schema$StructuralElement => ({
  paragraph: { elements: [{ textRun: { content: `${content}\n` } }], ...more },
});
const document: docs_v1.Schema$Document = {
  documentId,
  title: "Plan",
  revisionId: "r1",
  tabs: [
    {
      tabProperties: { tabId: "t.0", title: "Main" },
      documentTab: {
        lists: {
          steps: { listProperties: { nestingLevels: [{ glyphType: "DECIMAL" }, { glyphSymbol: "o" }] } },
        },
        footnotes: { f1: { content: [paragraph(" Roughly.")] } },
        body: {
          content: [
            { endIndex: 1, sectionBreak: {} },
            paragraph("Goals", { paragraphStyle: { namedStyleType: "HEADING_2" } }),
            {
              paragraph: {
                elements: [
                  { person: { personProperties: { name: "Ann" } } },
                  { textRun: { content: " wrote " } },
                  { textRun: { content: "this", textStyle: { link: { url: "https://example.com/$&" } } } },
                  { footnoteReference: { footnoteId: "f1", footnoteNumber: "1" } },
                  { textRun: { content: "\vagain\n" } },
                ],
              },
            },
            paragraph("First", { bullet: { listId: "steps" } }),
            paragraph("Within", { bullet: { listId: "steps", nestingLevel: 1 } }),
            paragraph("Second", { bullet: { listId: "steps" } }),
            {
              table: {
                tableRows: [{ tableCells: [{ content: [paragraph("a")] }, { content: [paragraph("b")] }] }],
              },
            },
          ],
        },
      },
      childTabs: [
        {
          tabProperties: { tabId: "t.1", title: "Inner" },
          documentTab: {
            body: {
              content: [
                {
                  startIndex: 1,
                  endIndex: 5,
                  paragraph: { elements: [{ inlineObjectElement: {} }, { textRun: { content: "Hi\n" } }] },
                },
              ],
            },
          },
        },
      ],
    },
  ],
};
const read = {
  ...about,
  revision_id: "r1",
  tabs: [
    { tab_id: "t.0", title: "Main" },
    { tab_id: "t.1", title: "Inner" },
  ],
};

const edits = [
  { type: "replace_text", find: "a", replacement: "b" },
  { type: "insert_text", text: "Hi", index: 3 },
  { type: "delete_range", ...span },
  {
    type: "style_text",
    ...span,
    bold: true,
    italic: false,
    font_size: 9,
    color: "#0000ff",
    link: "https://example.com",
  },
  { type: "style_paragraphs", ...span, style: "HEADING_1", alignment: "CENTER" },
  { type: "set_list", ...span, list: "bullet" },
  { type: "set_list", ...span, list: "numbered" },
  { type: "set_list", ...span, list: "checkbox" },
  { type: "set_list", ...span, list: "none" },
  { type: "insert_table", rows: 2, columns: 3 },
];

export const gdocsRows: Table<docs_v1.Docs, typeof gdocs> = [
  {
    tool: "documents_create",
    input: { title: "Plan", text: "Hello" },
    replies: [document],
    same: ({ documents }) => [
      () => documents.create({ requestBody: { title: "Plan" } }),
      () =>
        documents.batchUpdate({
          documentId,
          requestBody: { requests: [{ insertText: { text: "Hello", endOfSegmentLocation: {} } }] },
        }),
    ],
    result: about,
  },
  {
    tool: "documents_get",
    input: { document_id: "d1" },
    replies: [document],
    same: ({ documents }) => [() => documents.get({ documentId, includeTabsContent: true })],
    result: {
      ...read,
      tab_id: "t.0",
      text: "## Goals\nAnn wrote [this](https://example.com/$&)[^1]\nagain\n1. First\n  - Within\n2. Second\n| a | b |\n[^1]: Roughly.",
    },
  },
  {
    tool: "documents_get",
    input: { document_id: "d1", tab_id: "t.1", indexes: true },
    replies: [document],
    same: ({ documents }) => [() => documents.get({ documentId, includeTabsContent: true })],
    result: { ...read, tab_id: "t.1", text: "[1-5] \ufffcHi" },
  },
  {
    tool: "documents_batch_update",
    input: { document_id: "d1", tab_id: "t.1", revision_id: "r1", edits },
    replies: [
      {
        replies: [{ replaceAllText: { occurrencesChanged: 4 } }],
        writeControl: { requiredRevisionId: "r2" },
      },
    ],
    same: ({ documents }) => [
      () =>
        documents.batchUpdate({
          documentId,
          requestBody: {
            writeControl: { requiredRevisionId: "r1" },
            requests: [
              {
                replaceAllText: {
                  containsText: { text: "a", matchCase: true },
                  replaceText: "b",
                  tabsCriteria: { tabIds: ["t.1"] },
                },
              },
              { insertText: { text: "Hi", location: { index: 3, tabId: "t.1" } } },
              { deleteContentRange: { range } },
              {
                updateTextStyle: {
                  range,
                  fields: "bold,italic,fontSize,foregroundColor,link",
                  textStyle: {
                    bold: true,
                    italic: false,
                    fontSize: { magnitude: 9, unit: "PT" },
                    foregroundColor: { color: { rgbColor: { red: 0, green: 0, blue: 1 } } },
                    link: { url: "https://example.com" },
                  },
                },
              },
              {
                updateParagraphStyle: {
                  range,
                  fields: "namedStyleType,alignment",
                  paragraphStyle: { namedStyleType: "HEADING_1", alignment: "CENTER" },
                },
              },
              { createParagraphBullets: { range, bulletPreset: "BULLET_DISC_CIRCLE_SQUARE" } },
              { createParagraphBullets: { range, bulletPreset: "NUMBERED_DECIMAL_ALPHA_ROMAN" } },
              { createParagraphBullets: { range, bulletPreset: "BULLET_CHECKBOX" } },
              { deleteParagraphBullets: { range } },
              { insertTable: { rows: 2, columns: 3, endOfSegmentLocation: { tabId: "t.1" } } },
            ],
          },
        }),
    ],
    result: {
      revision_id: "r2",
      results: [
        { type: "replace_text", occurrences_changed: 4 },
        ...edits.slice(1).map(({ type }) => ({ type })),
      ],
    },
  },
];
