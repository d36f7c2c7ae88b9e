import { clip } from "../errors/quote.js";
import { invalidInput } from "../schema/input-problems.js";
import type { ResultSettings } from "./settings.js";
import { defineTool } from "../tools/define-tool.js";
import type { Tool } from "../tools/tool.js";
import { type ToolResult, toolResult } from "../tools/tool-result.js";
import { createPicker } from "./pick-fields.js";
import { piece } from "./preview.js";

export const READ_NAME = "tools__read";

/** The room for the line that says where a piece lies. */
const NOTE = 90;
const MAX_MATCHES = 20;
const CONTEXT = 200;
const MAX_FIELDS = 100;

interface ReadInput {
  readonly ref: string;
  readonly offset?: number;
  readonly find?: string;
  readonly fields?: readonly string[];
}

/** An offset that a model chose may lie inside a character. */
function boundary(text: string, offset: number): number {
  return offset > 0 && piece(text, offset - 1, 1) === "" ? offset - 1 : offset;
}

function answer(body: string, note: string, structured: object): ToolResult {
  const content = [body, note].filter(Boolean).map((text) => ({ type: "text" as const, text }));
  return toolResult({ content, structured });
}

function readFrom(text: string, offset: number, room: number): ToolResult {
  const body = piece(text, offset, room);
  const end = offset + body.length;
  const next = end < text.length ? end : undefined;
  const note = `[Characters ${offset} to ${end} of ${text.length}. ${next ? `Go on with offset ${next}.` : "That is the end."}]`;
  return answer(body, note, { version: 1, offset, end, chars: text.length, next });
}

function findFrom(text: string, offset: number, wanted: string, room: number): ToolResult {
  const search = new RegExp(wanted.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "gi");
  const context = Math.max(0, Math.min(CONTEXT, Math.floor((room - wanted.length - 30) / 2)));
  const lines: string[] = [];
  const matches: number[] = [];
  let next: number | undefined;
  let left = room;
  search.lastIndex = offset;
  for (const { index } of text.matchAll(search)) {
    const start = boundary(text, Math.max(0, index - context));
    const line = piece(
      `At offset ${index}: ${piece(text, start, index - start + wanted.length + context)}`,
      0,
      room - 1,
    );
    if (lines.length === MAX_MATCHES || (left -= line.length + 1) < 0) {
      next = index;
      break;
    }
    lines.push(line);
    matches.push(index);
  }
  const found = lines.length > 0 ? `${lines.length} found` : "Not found";
  const note = `[${found} in ${text.length} characters. ${next ? `There are more from offset ${next}.` : "There are no more."}]`;
  return answer(lines.join("\n"), note, { version: 1, matches, chars: text.length, next });
}

/** The text with its JSON cut down to `fields`, and a line on those that it does not have. */
function withFields(whole: string, fields: readonly string[]): { text: string; warning: string } {
  const picker = createPicker(fields);
  const text = picker.text(whole);
  if (text === undefined)
    throw invalidInput("this result is not JSON, so it has no fields. Use offset or find.");
  const unfit = picker.unfit();
  if (unfit.length === 0) return { text, warning: "" };
  const problem = `No field is at ${clip(unfit.join(", "), 100)}.`;
  if (unfit.length < new Set(fields).size) return { text, warning: `[${problem}]` };
  throw invalidInput(
    `${problem} Paths start at the top of the result, which begins: ${piece(whole, 0, 200)}`,
  );
}

/** The tool by which a model reads the rest of a long result. Its own answers are within the budget. */
export function readTool(settings: ResultSettings): Tool {
  return defineTool({
    name: "read",
    description: "Reads a shortened result or a text file by its reference, in pieces, or finds text in it.",
    readOnly: true,
    input: {
      type: "object",
      properties: {
        ref: { type: "string", description: "The reference, which starts with ref_." },
        offset: { type: "integer", minimum: 0, description: "The character to start at." },
        find: { type: "string", maxLength: 1_000, description: "Exact text to look for, in any case." },
        fields: {
          type: "array",
          items: { type: "string" },
          description: "Keeps only these fields of JSON, such as items.user.login.",
        },
      },
      required: ["ref"],
    },
    async execute(input, call) {
      const { ref, offset = 0, find, fields = [] } = input as unknown as ReadInput;
      if (fields.length > MAX_FIELDS) throw invalidInput(`fields takes at most ${MAX_FIELDS} paths.`);
      const whole = await settings.resultsOf(call).text(ref);
      const { text, warning } = fields.length > 0 ? withFields(whole, fields) : { text: whole, warning: "" };
      const room = Math.max(2, settings.maxResultChars - NOTE - warning.length);
      if (offset > text.length) throw invalidInput(`the offset is past the end, which is at ${text.length}.`);
      const start = offset < text.length ? boundary(text, offset) : offset;
      const { content, structured } = find ? findFrom(text, start, find, room) : readFrom(text, start, room);
      return toolResult({
        content: warning ? [...content, { type: "text", text: warning }] : content,
        structured,
      });
    },
  });
}
