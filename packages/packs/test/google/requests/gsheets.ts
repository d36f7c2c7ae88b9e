import type { sheets_v4 } from "@googleapis/sheets";
import type { gsheets } from "@namepack/packs/gsheets";
import type { Table } from "./row.js";

type Rows = Table<sheets_v4.Sheets, typeof gsheets>;

const spreadsheet_id = "s1";
const spreadsheetId = "s1";
const range = "'Q1/Q2 #1'!A1:B2";
const values = [["=1+1", 2, true, null]];
const properties = { sheetId: 7, title: "Data", index: 1, gridProperties: { rowCount: 9, columnCount: 4 } };
const sheet = { sheet_id: 7, title: "Data", index: 1, row_count: 9, column_count: 4 };
const book = {
  spreadsheetId,
  properties: { title: "Books" },
  sheets: [{ properties }],
  namedRanges: [{ name: "Totals" }],
} satisfies sheets_v4.Schema$Spreadsheet;
const shown = { spreadsheet_id, title: "Books", sheets: [sheet], named_ranges: ["Totals"] };
const grid = { sheetId: 7, startRowIndex: 1, endRowIndex: 5, startColumnIndex: 0, endColumnIndex: 3 };
const RED = { rgbColor: { red: 1, green: 0, blue: 0.2 } };

const lookUp =
  ({ spreadsheets }: sheets_v4.Sheets) =>
  () =>
    spreadsheets.get({ spreadsheetId, fields: "sheets.properties(sheetId,title,index,hidden)" });
const update =
  ({ spreadsheets }: sheets_v4.Sheets, request: sheets_v4.Schema$Request) =>
  () =>
    spreadsheets.batchUpdate({ spreadsheetId, requestBody: { requests: [request] } });

/** A tool that finds its sheet, and then makes one edit. */
function edit(
  tool: Rows[number]["tool"],
  input: object,
  request: sheets_v4.Schema$Request,
  result: unknown = { updated: true },
  reply: sheets_v4.Schema$Response = {},
): Rows[number] {
  return {
    tool,
    input: { spreadsheet_id, ...input },
    replies: [book, { replies: [reply] }],
    same: (client) => [lookUp(client), update(client, request)],
    result,
  };
}

export const gsheetsRows: Rows = [
  {
    tool: "spreadsheets_create",
    input: { title: "Books", sheets: ["Data"] },
    replies: [book],
    same: ({ spreadsheets }) => [
      () =>
        spreadsheets.create({
          requestBody: { properties: { title: "Books" }, sheets: [{ properties: { title: "Data" } }] },
        }),
    ],
    result: shown,
  },
  {
    tool: "spreadsheets_get",
    input: { spreadsheet_id },
    replies: [book],
    same: ({ spreadsheets }) => [
      () =>
        spreadsheets.get({
          spreadsheetId,
          fields:
            "spreadsheetId,spreadsheetUrl,properties(title,locale,timeZone),sheets.properties,namedRanges.name",
        }),
    ],
    result: shown,
  },
  {
    tool: "values_get",
    input: { spreadsheet_id, range },
    replies: [{ range, majorDimension: "ROWS" }],
    same: ({ spreadsheets }) => [
      () =>
        spreadsheets.values.get({
          spreadsheetId,
          range,
          valueRenderOption: "FORMATTED_VALUE",
          dateTimeRenderOption: "FORMATTED_STRING",
        }),
    ],
    result: { range, values: [] },
  },
  {
    tool: "values_batch_get",
    input: { spreadsheet_id, ranges: [range, "Data"], render: "formula" },
    replies: [{ valueRanges: [{ range, values }] }],
    same: ({ spreadsheets }) => [
      () =>
        spreadsheets.values.batchGet({
          spreadsheetId,
          ranges: [range, "Data"],
          valueRenderOption: "FORMULA",
          dateTimeRenderOption: "FORMATTED_STRING",
        }),
    ],
    result: { value_ranges: [{ range, values }] },
  },
  {
    tool: "values_update",
    input: { spreadsheet_id, range, values },
    replies: [{ spreadsheetId, updatedRange: range, updatedCells: 3 }],
    same: ({ spreadsheets }) => [
      () =>
        spreadsheets.values.update({
          spreadsheetId,
          range,
          valueInputOption: "RAW",
          requestBody: { values },
        }),
    ],
    result: { updated_range: range, updated_cells: 3 },
  },
  {
    tool: "values_batch_update",
    input: { spreadsheet_id, data: [{ range, values }], formulas: true },
    replies: [{ totalUpdatedCells: 3 }],
    same: ({ spreadsheets }) => [
      () =>
        spreadsheets.values.batchUpdate({
          spreadsheetId,
          requestBody: { valueInputOption: "USER_ENTERED", data: [{ range, values }] },
        }),
    ],
    result: { total_updated_cells: 3 },
  },
  {
    tool: "values_append",
    input: { spreadsheet_id, range, values },
    replies: [{ updates: { updatedRows: 1 } }],
    same: ({ spreadsheets }) => [
      () =>
        spreadsheets.values.append({
          spreadsheetId,
          range,
          valueInputOption: "RAW",
          insertDataOption: "INSERT_ROWS",
          requestBody: { values },
        }),
    ],
    result: { updated_rows: 1 },
  },
  {
    tool: "values_clear",
    input: { spreadsheet_id, range },
    replies: [{ clearedRange: range }],
    same: ({ spreadsheets }) => [() => spreadsheets.values.clear({ spreadsheetId, range })],
    result: { cleared_range: range },
  },
  {
    tool: "values_batch_clear",
    input: { spreadsheet_id, ranges: [range] },
    replies: [{ clearedRanges: [range] }],
    same: ({ spreadsheets }) => [
      () => spreadsheets.values.batchClear({ spreadsheetId, requestBody: { ranges: [range] } }),
    ],
    result: { cleared_ranges: [range] },
  },
  {
    tool: "sheets_add",
    input: { spreadsheet_id, title: "Data", index: 1 },
    replies: [{ replies: [{ addSheet: { properties } }] }],
    same: (client) => [update(client, { addSheet: { properties: { title: "Data", index: 1 } } })],
    result: sheet,
  },
  {
    tool: "sheets_copy_to",
    input: { spreadsheet_id, sheet: "Data", destination_spreadsheet_id: "s2" },
    replies: [book, properties],
    same: (client) => [
      lookUp(client),
      () =>
        client.spreadsheets.sheets.copyTo({
          spreadsheetId,
          sheetId: 7,
          requestBody: { destinationSpreadsheetId: "s2" },
        }),
    ],
    result: sheet,
  },
  edit(
    "sheets_update",
    { sheet: "data", title: "Old", index: 2, hidden: false, frozen_rows: 1, frozen_columns: 0 },
    {
      updateSheetProperties: {
        properties: {
          sheetId: 7,
          title: "Old",
          index: 3,
          hidden: false,
          gridProperties: { frozenRowCount: 1, frozenColumnCount: 0 },
        },
        fields: "title,index,hidden,gridProperties.frozenRowCount,gridProperties.frozenColumnCount",
      },
    },
  ),
  edit(
    "sheets_duplicate",
    { sheet: "Data", title: "Copy" },
    { duplicateSheet: { sourceSheetId: 7, insertSheetIndex: 2, newSheetName: "Copy" } },
    sheet,
    { duplicateSheet: { properties } },
  ),
  edit("sheets_delete", { sheet: "Data" }, { deleteSheet: { sheetId: 7 } }, { deleted: true }),
  edit(
    "dimensions_insert",
    { range: "Data!2:5" },
    {
      insertDimension: {
        range: { sheetId: 7, dimension: "ROWS", startIndex: 1, endIndex: 5 },
        inheritFromBefore: true,
      },
    },
  ),
  edit(
    "dimensions_insert",
    { range: "Data!A:A" },
    {
      insertDimension: {
        range: { sheetId: 7, dimension: "COLUMNS", startIndex: 0, endIndex: 1 },
        inheritFromBefore: false,
      },
    },
  ),
  edit(
    "dimensions_delete",
    { range: "Data!C:D" },
    { deleteDimension: { range: { sheetId: 7, dimension: "COLUMNS", startIndex: 2, endIndex: 4 } } },
    { deleted: true },
  ),
  edit(
    "dimensions_resize",
    { range: "Data!1:1", pixels: 40 },
    {
      updateDimensionProperties: {
        range: { sheetId: 7, dimension: "ROWS", startIndex: 0, endIndex: 1 },
        properties: { pixelSize: 40 },
        fields: "pixelSize",
      },
    },
  ),
  edit(
    "dimensions_resize",
    { range: "Data!A:B" },
    {
      autoResizeDimensions: { dimensions: { sheetId: 7, dimension: "COLUMNS", startIndex: 0, endIndex: 2 } },
    },
  ),
  edit(
    "cells_sort",
    { range: "Data!A2:C5", by: [{ column: "c", descending: true }, { column: "A" }] },
    {
      sortRange: {
        range: grid,
        sortSpecs: [
          { dimensionIndex: 2, sortOrder: "DESCENDING" },
          { dimensionIndex: 0, sortOrder: "ASCENDING" },
        ],
      },
    },
  ),
  edit(
    "cells_find_replace",
    {
      range: "Data!A2:C5",
      find: "a",
      replacement: "=B1",
      match_case: true,
      match_entire_cell: true,
      formulas: true,
    },
    {
      findReplace: {
        range: grid,
        find: "a",
        replacement: "=B1",
        matchCase: true,
        matchEntireCell: true,
        includeFormulas: true,
      },
    },
    { occurrences_changed: 2 },
    { findReplace: { occurrencesChanged: 2 } },
  ),
  {
    tool: "cells_find_replace",
    input: { spreadsheet_id, find: "a", replacement: "" },
    same: (client) => [
      update(client, {
        findReplace: { allSheets: true, find: "a", replacement: "", includeFormulas: false },
      }),
    ],
    result: { occurrences_changed: 0 },
  },
  edit(
    "cells_format",
    {
      range: "Data!A2:C5",
      bold: false,
      font_size: 9,
      text_color: "#ff0033",
      background_color: "#FF0033",
      horizontal_alignment: "CENTER",
      vertical_alignment: "TOP",
      wrap: "WRAP",
      number_format: { type: "DATE", pattern: "yyyy" },
    },
    {
      repeatCell: {
        range: grid,
        cell: {
          userEnteredFormat: {
            textFormat: { bold: false, fontSize: 9, foregroundColorStyle: RED },
            backgroundColorStyle: RED,
            horizontalAlignment: "CENTER",
            verticalAlignment: "TOP",
            wrapStrategy: "WRAP",
            numberFormat: { type: "DATE", pattern: "yyyy" },
          },
        },
        fields:
          "userEnteredFormat(textFormat.bold,textFormat.fontSize,textFormat.foregroundColorStyle,backgroundColorStyle,horizontalAlignment,verticalAlignment,wrapStrategy,numberFormat)",
      },
    },
  ),
  edit(
    "cells_set_borders",
    { range: "Data!A2:C5", sides: "inner", color: "#ff0033" },
    {
      updateBorders: {
        range: grid,
        innerHorizontal: { style: "SOLID", colorStyle: RED },
        innerVertical: { style: "SOLID", colorStyle: RED },
      },
    },
  ),
  edit(
    "cells_set_borders",
    { range: "Data!A2:C5", sides: "top", style: "NONE" },
    { updateBorders: { range: grid, top: { style: "NONE" } } },
  ),
  edit("cells_merge", { range: "Data!A2:C5" }, { mergeCells: { range: grid, mergeType: "MERGE_ALL" } }),
  edit("cells_unmerge", { range: "Data!A2:C5" }, { unmergeCells: { range: grid } }),
];
