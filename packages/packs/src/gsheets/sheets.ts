import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, maskOf } from "../google/fields.js";
import { deleted } from "../google/results.js";
import {
  SPREADSHEET,
  type SheetProperties,
  WRITE,
  edit,
  findSheet,
  onSheet,
  sheetView,
  updated,
} from "./api.js";
import { titled } from "../shared/preview.js";
import { previewCopyTo, previewEdit, previewRemoval } from "./previews.js";

type Made<Kind extends string> = Record<Kind, { properties: SheetProperties }>;

const title = z.string().min(1).max(100);
const count = z.int().min(0).max(10_000_000);
const index = count.optional().describe("Its place among the sheets, from 0");

export const sheetTools = (tool: ToolFactory) => [
  tool({
    name: "sheets_add",
    description: "Add an empty sheet to a spreadsheet.",
    examples: ["make a new tab", "another worksheet for next month"],
    input: z.strictObject({ spreadsheet_id: id, title, index }),
    scopes: WRITE,
    async execute(input, call) {
      const properties = { title: input.title, index: input.index };
      const { addSheet } = await edit<Made<"addSheet">>(call, input, { addSheet: { properties } });
      return sheetView(addSheet?.properties);
    },
    preview: (input, call) => previewEdit(`Add the sheet ${titled(input.title)}`, input, call),
  }),
  tool({
    name: "sheets_update",
    description: "Rename, move or hide a sheet, or freeze its header rows or columns.",
    examples: ["change a tab's name", "pin the top row", "reorder the worksheets"],
    input: z.strictObject({
      ...onSheet,
      title: title.optional().describe("A new title"),
      index,
      hidden: z.boolean().optional(),
      frozen_rows: count.optional(),
      frozen_columns: count.optional(),
    }),
    scopes: WRITE,
    async execute(input, call) {
      const { title, index, hidden, frozen_rows: frozenRowCount, frozen_columns: frozenColumnCount } = input;
      const fields = maskOf({
        title,
        index,
        hidden,
        "gridProperties.frozenRowCount": frozenRowCount,
        "gridProperties.frozenColumnCount": frozenColumnCount,
      });
      const sheet = await findSheet(call, input.spreadsheet_id, input.sheet);
      // Sheets counts places before the sheet has left its own.
      const place = index !== undefined && index > sheet.index ? index + 1 : index;
      const gridProperties = { frozenRowCount, frozenColumnCount };
      const properties = { sheetId: sheet.sheetId, title, index: place, hidden, gridProperties };
      return edit(call, input, { updateSheetProperties: { properties, fields } }).then(updated);
    },
    preview: (input, call) => previewEdit(`Change the sheet ${titled(input.sheet)}`, input, call),
  }),
  tool({
    name: "sheets_duplicate",
    description: "Duplicate a sheet within its spreadsheet.",
    examples: ["copy a tab", "clone the template worksheet"],
    input: z.strictObject({ ...onSheet, title: title.optional().describe("The copy's title") }),
    scopes: WRITE,
    async execute(input, call) {
      const { sheetId, index } = await findSheet(call, input.spreadsheet_id, input.sheet);
      const { duplicateSheet } = await edit<Made<"duplicateSheet">>(call, input, {
        duplicateSheet: { sourceSheetId: sheetId, insertSheetIndex: index + 1, newSheetName: input.title },
      });
      return sheetView(duplicateSheet?.properties);
    },
    preview: (input, call) => previewEdit(`Duplicate the sheet ${titled(input.sheet)}`, input, call),
  }),
  tool({
    name: "sheets_copy_to",
    description: "Copy a sheet into another spreadsheet.",
    examples: ["put this tab in a different workbook", "transfer a worksheet between files"],
    method: "POST",
    path: `${SPREADSHEET}/sheets/{sheetId}:copyTo`,
    input: z.strictObject({ ...onSheet, destination_spreadsheet_id: id }),
    scopes: WRITE,
    request: async (input, call) => ({
      params: await findSheet(call, input.spreadsheet_id, input.sheet),
      body: { destinationSpreadsheetId: input.destination_spreadsheet_id },
    }),
    response: (sheet: SheetProperties) => sheetView(sheet),
    preview: previewCopyTo,
  }),
  tool({
    name: "sheets_delete",
    description: "Delete a sheet with all its cells.",
    examples: ["remove a tab", "get rid of a worksheet"],
    input: z.strictObject(onSheet),
    scopes: WRITE,
    async execute(input, call) {
      const { sheetId } = await findSheet(call, input.spreadsheet_id, input.sheet);
      return edit(call, input, { deleteSheet: { sheetId } }).then(deleted);
    },
    preview: (input, call) => previewRemoval(`Delete the sheet ${titled(input.sheet)}`, input, call),
  }),
];
