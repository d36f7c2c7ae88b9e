import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, noBody } from "../google/fields.js";
import { type Resource, pick } from "../google/results.js";
import { rangeAfter } from "./a1.js";
import { READ, SPREADSHEET, WRITE, formulas, inRange, range } from "./api.js";
import { counted, some } from "../shared/preview.js";
import { previewEdit, previewRemoval } from "./previews.js";

const VALUES = `${SPREADSHEET}/values`;
const RENDER = { formatted: "FORMATTED_VALUE", unformatted: "UNFORMATTED_VALUE", formula: "FORMULA" };

const ranges = z.array(z.string().min(1)).min(1).max(100).describe("Each in A1 notation: 'Sheet 1'!A1:C9");
const values = z
  .array(z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])))
  .min(1)
  .describe('Rows of cells. null leaves a cell as it is, and "" empties it');
const reading = {
  render: z
    .enum(["formatted", "unformatted", "formula"])
    .default("formatted")
    .describe("Cells as shown, as plain numbers, or with their formulas"),
  max_chars: z
    .int()
    .min(1)
    .max(1_000_000)
    .default(40_000)
    .describe("Rows past this size are left for another call"),
};

interface ValueRange {
  readonly range?: string;
  readonly values?: readonly unknown[][];
}

function renderQuery(render: keyof typeof RENDER): Record<string, string> {
  // A date would otherwise come as a count of days.
  return { valueRenderOption: RENDER[render], dateTimeRenderOption: "FORMATTED_STRING" };
}

function inputOption(input: { formulas: boolean }): { valueInputOption: string } {
  return { valueInputOption: input.formulas ? "USER_ENTERED" : "RAW" };
}

/** As many whole rows as fit, and always one, so that a reader gets on. */
function firstRows({ range = "", values = [] }: ValueRange, maxChars: number): Resource {
  let size = 0;
  const fit = values.findIndex((row, place) => (size += JSON.stringify(row).length) > maxChars && place > 0);
  if (fit < 0) return { range, values };
  const truncated = `Cut after ${fit} of ${values.length} rows. For more, read next_range.`;
  return { range, values: values.slice(0, fit), truncated, next_range: rangeAfter(range, fit) };
}

function written(data: Resource): Resource {
  return pick(data, ["updatedRange", "updatedRows", "updatedCells"]);
}

export const valueTools = (tool: ToolFactory) => [
  tool({
    name: "values_get",
    description:
      "Read the data in a spreadsheet: the cells of a range, as rows. Empty cells at the end of a row, and empty last rows, are left out.",
    examples: ["what is in this sheet", "look up numbers in a table", "show a column's contents"],
    method: "GET",
    path: `${VALUES}/{range}`,
    input: z.strictObject({ ...inRange, ...reading }),
    readOnly: true,
    scopes: READ,
    request: ({ render }) => ({ query: renderQuery(render) }),
    response: (data: ValueRange, { max_chars }) => firstRows(data, max_chars),
  }),
  tool({
    name: "values_batch_get",
    description: "Read the cells of several ranges at once.",
    examples: ["fetch data from multiple tabs", "read two tables together"],
    method: "GET",
    path: `${VALUES}:batchGet`,
    input: z.strictObject({ spreadsheet_id: id, ranges, ...reading }),
    readOnly: true,
    scopes: READ,
    request: ({ ranges, render }) => ({ query: { ranges, ...renderQuery(render) } }),
    response: ({ valueRanges = [] }: { valueRanges?: ValueRange[] }, { max_chars }) => ({
      value_ranges: valueRanges.map((one) => firstRows(one, max_chars / valueRanges.length)),
    }),
  }),
  tool({
    name: "values_update",
    description:
      "Write values or formulas in a spreadsheet's cells, starting at a range's top left and replacing what is there.",
    examples: ["edit a cell", "fill in the table", "enter a formula", "correct a number in the sheet"],
    method: "PUT",
    path: `${VALUES}/{range}`,
    input: z.strictObject({ ...inRange, values, formulas }),
    scopes: WRITE,
    idempotent: true,
    request: (input) => ({ query: inputOption(input), body: { values: input.values } }),
    response: written,
    preview: (input, call) =>
      previewEdit(`Write ${counted(input.values.length, "row")} over ${input.range}`, input, call),
  }),
  tool({
    name: "values_batch_update",
    description: "Write the cells of several ranges at once.",
    examples: ["edit cells in multiple places", "fill in several tabs together"],
    method: "POST",
    path: `${VALUES}:batchUpdate`,
    input: z.strictObject({
      spreadsheet_id: id,
      data: z.array(z.strictObject({ range, values })).min(1),
      formulas,
    }),
    scopes: WRITE,
    idempotent: true,
    request: (input) => ({ body: { ...inputOption(input), data: input.data } }),
    response: (data: Resource) => pick(data, ["totalUpdatedRows", "totalUpdatedCells"]),
    preview: (input, call) =>
      previewEdit(`Write over ${some(input.data.map(({ range }) => range))}`, input, call),
  }),
  tool({
    name: "values_append",
    description:
      "Add rows at the bottom of a spreadsheet's table, as to log a new entry. Nothing is overwritten.",
    examples: ["add a row to the tracker", "record an expense in the sheet", "log a new lead"],
    method: "POST",
    path: `${VALUES}/{range}:append`,
    input: z.strictObject({ ...inRange, values, formulas }),
    scopes: WRITE,
    request: (input) => ({
      query: { ...inputOption(input), insertDataOption: "INSERT_ROWS" },
      body: { values: input.values },
    }),
    response: ({ updates = {} }: { updates?: Resource }) => written(updates),
    preview: (input, call) =>
      previewEdit(`Add ${counted(input.values.length, "row")} to ${input.range}`, input, call),
  }),
  tool({
    name: "values_clear",
    description: "Clear the cells of a range. Their formatting stays.",
    examples: ["erase these cells", "wipe a table's contents"],
    method: "POST",
    path: `${VALUES}/{range}:clear`,
    input: z.strictObject(inRange),
    scopes: WRITE,
    idempotent: true,
    request: noBody,
    response: (data: Resource) => pick(data, ["clearedRange"]),
    preview: (input, call) => previewRemoval(`Clear ${input.range}`, input, call),
  }),
  tool({
    name: "values_batch_clear",
    description: "Clear the cells of several ranges at once.",
    examples: ["erase multiple areas", "empty several tabs together"],
    method: "POST",
    path: `${VALUES}:batchClear`,
    input: z.strictObject({ spreadsheet_id: id, ranges }),
    scopes: WRITE,
    idempotent: true,
    response: (data: Resource) => pick(data, ["clearedRanges"]),
    preview: (input, call) => previewRemoval(`Clear ${some(input.ranges)}`, input, call),
  }),
];
