import { quote } from "@namepack/core/internal";
import { invalidInput } from "../google/fields.js";

/** Counted from 0, with the ends excluded. A side that is not given is open. */
export interface Cells {
  readonly startRowIndex?: number;
  readonly endRowIndex?: number;
  readonly startColumnIndex?: number;
  readonly endColumnIndex?: number;
}

const CORNER = /^\$?(?=.)([A-Z]{1,3})?(?:\$?([1-9]\d{0,7}))?$/i;

/** A is 0, and AA is 26. */
export function columnIndex(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1;
}

function parseCorner(text: string): { column?: number; row?: number } | undefined {
  const [matched, letters, digits] = CORNER.exec(text.trim()) ?? [];
  if (!matched) return undefined;
  return { column: letters ? columnIndex(letters) : undefined, row: digits ? Number(digits) - 1 : undefined };
}

/** Corners may come in either order, and one alone leaves the far side open, as in A2:C. */
function span(from: number | undefined, to: number | undefined): [number | undefined, number | undefined] {
  if (from === undefined || to === undefined) return [from ?? to, undefined];
  return [Math.min(from, to), Math.max(from, to) + 1];
}

function parseCells(text: string): Cells | undefined {
  const corners = text.split(":");
  const [from, to] = [corners[0], corners.at(-1)].map((corner) => parseCorner(corner ?? ""));
  if (!from || !to || corners.length > 2) return undefined;
  const [startRowIndex, endRowIndex] = span(from.row, to.row);
  const [startColumnIndex, endColumnIndex] = span(from.column, to.column);
  const isRange = corners.length === 2 ? (endRowIndex ?? endColumnIndex) : endRowIndex && endColumnIndex;
  return isRange ? { startRowIndex, endRowIndex, startColumnIndex, endColumnIndex } : undefined;
}

function unquoted(title: string): string {
  return /^'.*'$/s.test(title) ? title.slice(1, -1).replaceAll("''", "'") : title;
}

/** As in Sheets, a bare Q1 is a cell of the first sheet, and 'Q1' is the sheet of that title. */
export function parseRange(given: string): { sheet: string | undefined; cells: Cells } {
  const text = given.trim();
  const mark = text.endsWith("'") ? -1 : text.lastIndexOf("!");
  const cells = parseCells(text.slice(mark + 1));
  if (mark < 0) return cells ? { sheet: undefined, cells } : { sheet: unquoted(text), cells: {} };
  if (cells) return { sheet: unquoted(text.slice(0, mark)), cells };
  throw invalidInput(`${quote(given)} is not a range. Write it as 'Sheet 1'!A1:C9, Data!B:D or Data!2:5.`);
}

/** The rest of a range that Sheets has spelled out, after its first `rows` rows. */
export function rangeAfter(range: string, rows: number): string {
  return range.replace(/(?<=![A-Z]+)\d+(?=:[A-Z]+\d+$)/, (first) => String(Number(first) + rows));
}
