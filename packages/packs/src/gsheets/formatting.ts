import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { hexColor, maskOf, rgbColor } from "../google/fields.js";
import type { Resource } from "../google/results.js";
import { WRITE, edit, gridRange, inRange, updated } from "./api.js";
import { previewEdit, previewRemoval } from "./previews.js";

const formatInput = z.strictObject({
  ...inRange,
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  underline: z.boolean().optional(),
  strikethrough: z.boolean().optional(),
  font_size: z.int().min(1).max(400).optional(),
  font_family: z.string().optional(),
  text_color: hexColor.optional(),
  background_color: hexColor.optional(),
  horizontal_alignment: z.enum(["LEFT", "CENTER", "RIGHT"]).optional(),
  vertical_alignment: z.enum(["TOP", "MIDDLE", "BOTTOM"]).optional(),
  wrap: z.enum(["WRAP", "CLIP", "OVERFLOW_CELL"]).optional(),
  number_format: z
    .strictObject({
      type: z.enum(["TEXT", "NUMBER", "PERCENT", "CURRENCY", "DATE", "TIME", "DATE_TIME", "SCIENTIFIC"]),
      pattern: z.string().optional().describe("Such as #,##0.00 or yyyy-mm-dd"),
    })
    .optional(),
});

function cellFormat(input: z.output<typeof formatInput>): { cell: Resource; fields: string } {
  const { bold, italic, underline, strikethrough, text_color, background_color } = input;
  const textFormat = {
    bold,
    italic,
    underline,
    strikethrough,
    fontSize: input.font_size,
    fontFamily: input.font_family,
    foregroundColorStyle: text_color && rgbColor(text_color),
  };
  const format = {
    backgroundColorStyle: background_color && rgbColor(background_color),
    horizontalAlignment: input.horizontal_alignment,
    verticalAlignment: input.vertical_alignment,
    wrapStrategy: input.wrap,
    numberFormat: input.number_format,
  };
  const textPaths = Object.entries(textFormat).map(([name, value]) => [`textFormat.${name}`, value] as const);
  const mask = maskOf({ ...Object.fromEntries(textPaths), ...format });
  return { cell: { userEnteredFormat: { textFormat, ...format } }, fields: `userEnteredFormat(${mask})` };
}

const OUTER = ["top", "bottom", "left", "right"];
const INNER = ["innerHorizontal", "innerVertical"];
const SIDES: Readonly<Record<string, string[]>> = { all: [...OUTER, ...INNER], outer: OUTER, inner: INNER };

export const formattingTools = (tool: ToolFactory) => [
  tool({
    name: "cells_format",
    description:
      "Format cells: bold, font, text and background color, alignment, wrapping, and number format such as currency, percent or date. Only what is given changes.",
    examples: ["highlight a row in yellow", "make the header bold", "show numbers as dollars"],
    input: formatInput,
    scopes: WRITE,
    async execute(input, call) {
      const repeatCell = { ...cellFormat(input), range: await gridRange(call, input) };
      return edit(call, input, { repeatCell }).then(updated);
    },
    preview: (input, call) => previewEdit(`Format ${input.range}`, input, call),
  }),
  tool({
    name: "cells_set_borders",
    description: "Draw the borders of a range, or remove them with the style NONE.",
    examples: ["put lines around the table", "outline these cells"],
    input: z.strictObject({
      ...inRange,
      sides: z.enum(["all", "outer", "inner", "top", "bottom", "left", "right"]).default("all"),
      style: z
        .enum(["SOLID", "SOLID_MEDIUM", "SOLID_THICK", "DASHED", "DOTTED", "DOUBLE", "NONE"])
        .default("SOLID"),
      color: hexColor.optional(),
    }),
    scopes: WRITE,
    async execute(input, call) {
      const border = { style: input.style, colorStyle: input.color && rgbColor(input.color) };
      const borders = Object.fromEntries((SIDES[input.sides] ?? [input.sides]).map((side) => [side, border]));
      return edit(call, input, { updateBorders: { range: await gridRange(call, input), ...borders } }).then(
        updated,
      );
    },
    preview: (input, call) => previewEdit(`Set the borders of ${input.range}`, input, call),
  }),
  tool({
    name: "cells_merge",
    description: "Merge the cells of a range into one. Only the top left value is kept.",
    examples: ["combine cells", "span a title across columns"],
    input: z.strictObject(inRange),
    scopes: WRITE,
    execute: async (input, call) =>
      edit(call, input, { mergeCells: { range: await gridRange(call, input), mergeType: "MERGE_ALL" } }).then(
        updated,
      ),
    preview: (input, call) =>
      previewRemoval(`Merge ${input.range}, keeping only its first value,`, input, call),
  }),
  tool({
    name: "cells_unmerge",
    description: "Split the merged cells in a range.",
    examples: ["separate combined cells", "undo a merge"],
    input: z.strictObject(inRange),
    scopes: WRITE,
    execute: async (input, call) =>
      edit(call, input, { unmergeCells: { range: await gridRange(call, input) } }).then(updated),
    preview: (input, call) => previewEdit(`Split the merged cells of ${input.range}`, input, call),
  }),
];
