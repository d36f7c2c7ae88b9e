import { z } from "zod";
import { hexColor, maskOf, rgbColor } from "../google/fields.js";
import type { Resource } from "../google/results.js";

const index = z.int().min(1).max(1e9);
const span = { start: index, end: index.describe("Exclusive") };
const at = index.optional().describe("Leave out for the end of the document");
const HEADINGS = ["HEADING_1", "HEADING_2", "HEADING_3", "HEADING_4", "HEADING_5", "HEADING_6"] as const;
const BULLETS = {
  bullet: "BULLET_DISC_CIRCLE_SQUARE",
  numbered: "NUMBERED_DECIMAL_ALPHA_ROMAN",
  checkbox: "BULLET_CHECKBOX",
};

export const edit = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("insert_text"),
    text: z.string().min(1).describe("Plain text. A line break starts a paragraph"),
    index: at,
  }),
  z.strictObject({
    type: z.literal("replace_text"),
    find: z.string().min(1).describe("Every occurrence is replaced"),
    replacement: z.string(),
    match_case: z.boolean().default(true),
  }),
  z.strictObject({ type: z.literal("delete_range"), ...span }),
  z.strictObject({
    type: z.literal("style_text"),
    ...span,
    bold: z.boolean().optional(),
    italic: z.boolean().optional(),
    underline: z.boolean().optional(),
    strikethrough: z.boolean().optional(),
    font_size: z.number().min(1).max(400).optional(),
    color: hexColor.optional(),
    link: z.string().min(1).optional().describe("A URL"),
  }),
  z.strictObject({
    type: z.literal("style_paragraphs"),
    ...span,
    style: z.enum(["NORMAL_TEXT", "TITLE", "SUBTITLE", ...HEADINGS]).optional(),
    alignment: z.enum(["START", "CENTER", "END", "JUSTIFIED"]).optional(),
  }),
  z.strictObject({
    type: z.literal("set_list"),
    ...span,
    list: z.enum(["bullet", "numbered", "checkbox", "none"]),
  }),
  z.strictObject({
    type: z.literal("insert_table"),
    rows: z.int().min(1).max(1000),
    columns: z.int().min(1).max(20),
    index: at,
  }),
]);

/** An edit as Docs takes it. With no tab, Docs edits the first, but replaces text in all. */
export function editRequest(change: z.output<typeof edit>, tabId?: string): Resource {
  const place = (index?: number) =>
    index ? { location: { index, tabId } } : { endOfSegmentLocation: { tabId } };
  const range = "start" in change ? { startIndex: change.start, endIndex: change.end, tabId } : undefined;
  switch (change.type) {
    case "insert_text":
      return { insertText: { text: change.text, ...place(change.index) } };
    case "replace_text":
      return {
        replaceAllText: {
          containsText: { text: change.find, matchCase: change.match_case },
          replaceText: change.replacement,
          tabsCriteria: tabId && { tabIds: [tabId] },
        },
      };
    case "delete_range":
      return { deleteContentRange: { range } };
    case "style_text": {
      const { bold, italic, underline, strikethrough, font_size, color, link } = change;
      const textStyle = {
        bold,
        italic,
        underline,
        strikethrough,
        fontSize: font_size && { magnitude: font_size, unit: "PT" },
        foregroundColor: color && { color: rgbColor(color) },
        link: link && { url: link },
      };
      return { updateTextStyle: { range, textStyle, fields: maskOf(textStyle) } };
    }
    case "style_paragraphs": {
      const paragraphStyle = { namedStyleType: change.style, alignment: change.alignment };
      return { updateParagraphStyle: { range, paragraphStyle, fields: maskOf(paragraphStyle) } };
    }
    case "set_list":
      return change.list === "none"
        ? { deleteParagraphBullets: { range } }
        : { createParagraphBullets: { range, bulletPreset: BULLETS[change.list] } };
    case "insert_table":
      return { insertTable: { rows: change.rows, columns: change.columns, ...place(change.index) } };
  }
}
