import { listOf, quote } from "@namepack/core/internal";
import type { HttpCall } from "@namepack/http";
import { z } from "zod";
import { id, invalidInput } from "../google/fields.js";
import { type Resource, pick } from "../google/results.js";
import { scopes } from "../google/scopes.js";
import { type Cells, parseRange } from "./a1.js";

export const SPREADSHEET = "v4/spreadsheets/{spreadsheet_id}";
export const READ = scopes("spreadsheets.readonly");
export const WRITE = scopes("spreadsheets");

export const range = z.string().min(1).describe("A1 notation: 'Sheet 1'!A1:C9, Data!B:B, or a sheet's title");
export const inRange = { spreadsheet_id: id, range };
export const onSheet = { spreadsheet_id: id, sheet: z.string().min(1).describe("The sheet's title") };

export const formulas = z
  .boolean()
  .default(false)
  .describe(
    "Read text as if typed in, so that formulas, dates and percentages are parsed. Otherwise it stays text",
  );

export interface SheetProperties {
  readonly sheetId?: number;
  readonly title?: string;
  readonly index?: number;
  readonly hidden?: boolean;
  readonly gridProperties?: Resource;
}

export interface GridRange extends Cells {
  readonly sheetId: number;
}

export function sheetView(sheet: SheetProperties = {}): Resource {
  return {
    ...pick(sheet, ["sheetId", "title", "index", "hidden"]),
    ...pick(sheet.gridProperties ?? {}, ["rowCount", "columnCount", "frozenRowCount", "frozenColumnCount"]),
  };
}

/** Finds a sheet as Sheets does: by its title in any case, or with no title the first that is visible. */
export async function findSheet(
  call: HttpCall,
  spreadsheet_id: string,
  title: string | undefined,
): Promise<{ sheetId: number; index: number }> {
  const { sheets = [] } = await call.send<{ sheets?: { properties: SheetProperties }[] }>({
    method: "GET",
    path: SPREADSHEET,
    params: { spreadsheet_id },
    query: { fields: "sheets.properties(sheetId,title,index,hidden)" },
  });
  const all = sheets.map(({ properties }) => properties);
  const found = all.find((sheet) =>
    title === undefined ? !sheet.hidden : sheet.title?.toLowerCase() === title.toLowerCase(),
  );
  if (found) return { sheetId: found.sheetId ?? 0, index: found.index ?? 0 };
  const titles = all.slice(0, 50).map((sheet) => quote(sheet.title));
  throw invalidInput(`no sheet is titled ${quote(title)}. The spreadsheet has ${listOf(titles, "and")}.`);
}

/** A model names a range in A1 notation, where edits of structure take a sheet's id and indexes. */
export async function gridRange(
  call: HttpCall,
  input: { spreadsheet_id: string; range: string },
): Promise<GridRange> {
  const { sheet, cells } = parseRange(input.range);
  const { sheetId } = await findSheet(call, input.spreadsheet_id, sheet);
  return { sheetId, ...cells };
}

/** Makes one edit, and gives Sheets' reply to it, which for most is empty. */
export async function edit<Reply = unknown>(
  call: HttpCall,
  { spreadsheet_id }: { spreadsheet_id: string },
  request: Resource,
): Promise<Partial<Reply>> {
  const { replies } = await call.send<{ replies?: Reply[] }>({
    method: "POST",
    path: `${SPREADSHEET}:batchUpdate`,
    params: { spreadsheet_id },
    body: { requests: [request] },
  });
  return replies?.[0] ?? {};
}

export const updated = (): { updated: true } => ({ updated: true });
