import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id } from "../google/fields.js";
import { type Resource, pick } from "../google/results.js";
import { READ, SPREADSHEET, type SheetProperties, WRITE, sheetView } from "./api.js";
import { ordinary, titled } from "../shared/preview.js";

const FIELDS =
  "spreadsheetId,spreadsheetUrl,properties(title,locale,timeZone),sheets.properties,namedRanges.name";

interface Spreadsheet {
  readonly properties?: Resource;
  readonly sheets?: readonly { readonly properties?: SheetProperties }[];
  readonly namedRanges?: readonly { readonly name: string }[];
}

function response(data: Spreadsheet): Resource {
  return {
    ...pick(data, ["spreadsheetId", "spreadsheetUrl"]),
    ...pick(data.properties ?? {}, ["title", "locale", "timeZone"]),
    sheets: data.sheets?.map(({ properties }) => sheetView(properties)),
    named_ranges: data.namedRanges?.map(({ name }) => name),
  };
}

export const spreadsheetTools = (tool: ToolFactory) => [
  tool({
    name: "spreadsheets_create",
    description: "Create a new, empty spreadsheet.",
    examples: ["start a new Google Sheet", "make a workbook for the budget"],
    method: "POST",
    path: "v4/spreadsheets",
    input: z.strictObject({
      title: z.string().min(1),
      sheets: z.array(z.string().min(1)).optional().describe("Titles of its sheets (tabs)"),
    }),
    scopes: WRITE,
    request: ({ title, sheets }) => ({
      body: { properties: { title }, sheets: sheets?.map((title) => ({ properties: { title } })) },
    }),
    response,
    preview: ({ title }) => ordinary(`Create the spreadsheet ${titled(title)}`),
  }),
  tool({
    name: "spreadsheets_get",
    description:
      "Get a spreadsheet's title, its sheets with their sizes, and its named ranges. For cells, use values_get.",
    examples: ["which tabs does this workbook have", "how big is each worksheet"],
    method: "GET",
    path: SPREADSHEET,
    input: z.strictObject({ spreadsheet_id: id.describe("In its address, after /d/") }),
    readOnly: true,
    scopes: READ,
    request: () => ({ query: { fields: FIELDS } }),
    response,
  }),
];
