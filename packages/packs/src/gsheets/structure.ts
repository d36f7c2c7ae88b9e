import type { HttpCall, ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, invalidInput } from "../google/fields.js";
import { type Resource, deleted } from "../google/results.js";
import { columnIndex, parseRange } from "./a1.js";
import { WRITE, edit, findSheet, formulas, gridRange, inRange, range, updated } from "./api.js";
import { titled } from "../shared/preview.js";
import { previewEdit, previewRemoval } from "./previews.js";

const lines = {
  spreadsheet_id: id,
  range: z.string().min(1).describe("Whole rows, as Data!2:5, or whole columns, as Data!C:C"),
};

interface Lines {
  readonly sheetId: number;
  readonly dimension: "ROWS" | "COLUMNS";
  readonly startIndex?: number;
  readonly endIndex?: number;
}

async function findLines(call: HttpCall, input: { spreadsheet_id: string; range: string }): Promise<Lines> {
  const { sheet, cells } = parseRange(input.range);
  const isRows = cells.startColumnIndex === undefined;
  if (isRows === (cells.startRowIndex === undefined)) {
    throw invalidInput("range must be whole rows, as Data!2:5, or whole columns, as Data!C:C.");
  }
  const { sheetId } = await findSheet(call, input.spreadsheet_id, sheet);
  return isRows
    ? { sheetId, dimension: "ROWS", startIndex: cells.startRowIndex, endIndex: cells.endRowIndex }
    : { sheetId, dimension: "COLUMNS", startIndex: cells.startColumnIndex, endIndex: cells.endColumnIndex };
}

export const structureTools = (tool: ToolFactory) => [
  tool({
    name: "dimensions_insert",
    description:
      "Insert empty rows or columns. They take the range's place, and what was there moves down or right.",
    examples: ["add a blank column", "make room above row five"],
    input: z.strictObject(lines),
    scopes: WRITE,
    async execute(input, call) {
      const range = await findLines(call, input);
      // Only lines that inherit from the one before may be added past the last.
      const insertDimension = { range, inheritFromBefore: range.startIndex !== 0 };
      return edit(call, input, { insertDimension }).then(updated);
    },
    preview: (input, call) => previewEdit(`Insert empty cells at ${input.range}`, input, call),
  }),
  tool({
    name: "dimensions_delete",
    description: "Delete whole rows or columns. Those after them move up or left.",
    examples: ["remove these rows", "drop a column"],
    input: z.strictObject(lines),
    scopes: WRITE,
    execute: async (input, call) =>
      edit(call, input, { deleteDimension: { range: await findLines(call, input) } }).then(deleted),
    preview: (input, call) => previewRemoval(`Delete ${input.range}`, input, call),
  }),
  tool({
    name: "dimensions_resize",
    description: "Resize columns or rows: set their width or height.",
    examples: ["make a column wider", "autofit the columns"],
    input: z.strictObject({
      ...lines,
      pixels: z.int().min(1).max(10_000).optional().describe("Leave out to fit the contents"),
    }),
    scopes: WRITE,
    async execute(input, call) {
      const range = await findLines(call, input);
      const request: Resource = input.pixels
        ? {
            updateDimensionProperties: {
              range,
              properties: { pixelSize: input.pixels },
              fields: "pixelSize",
            },
          }
        : { autoResizeDimensions: { dimensions: range } };
      return edit(call, input, request).then(updated);
    },
    preview: (input, call) => previewEdit(`Resize ${input.range}`, input, call),
  }),
  tool({
    name: "cells_sort",
    description: "Sort the rows of a range by its columns. Leave the header row out of it, as in Data!A2:F.",
    examples: ["order the table by date", "arrange rows alphabetically", "rank from highest to lowest"],
    input: z.strictObject({
      ...inRange,
      by: z
        .array(
          z.strictObject({
            column: z
              .string()
              .regex(/^[A-Za-z]{1,3}$/)
              .describe("Its letter"),
            descending: z.boolean().optional(),
          }),
        )
        .min(1),
    }),
    scopes: WRITE,
    async execute(input, call) {
      const sortSpecs = input.by.map(({ column, descending }) => ({
        dimensionIndex: columnIndex(column),
        sortOrder: descending ? "DESCENDING" : "ASCENDING",
      }));
      return edit(call, input, { sortRange: { range: await gridRange(call, input), sortSpecs } }).then(
        updated,
      );
    },
    preview: (input, call) => previewEdit(`Sort ${input.range}`, input, call),
  }),
  tool({
    name: "cells_find_replace",
    description: "Find and replace text in the cells of a range, or of every sheet if none is given.",
    examples: ["swap one word for another throughout the sheet", "fix a misspelling in every cell"],
    input: z.strictObject({
      spreadsheet_id: id,
      find: z.string().min(1),
      replacement: z.string(),
      range: range.optional(),
      match_case: z.boolean().optional(),
      match_entire_cell: z.boolean().optional(),
      formulas: formulas.describe("Also search formulas, and allow a replacement that starts one"),
    }),
    scopes: WRITE,
    async execute(input, call) {
      const { spreadsheet_id, find, replacement, range } = input;
      // This edit has no raw mode: Sheets parses the cell that results.
      if (!input.formulas && /^\s*[=+]/.test(replacement)) {
        throw invalidInput(
          "that replacement could start a formula. Set formulas, or write it as text with values_update.",
        );
      }
      const { findReplace } = await edit<{ findReplace: { occurrencesChanged?: number } }>(call, input, {
        findReplace: {
          find,
          replacement,
          matchCase: input.match_case,
          matchEntireCell: input.match_entire_cell,
          includeFormulas: input.formulas,
          ...(range ? { range: await gridRange(call, { spreadsheet_id, range }) } : { allSheets: true }),
        },
      });
      return { occurrences_changed: findReplace?.occurrencesChanged ?? 0 };
    },
    preview: (input, call) =>
      previewEdit(`Replace ${titled(input.find)} with ${titled(input.replacement, "nothing")}`, input, call),
  }),
];
