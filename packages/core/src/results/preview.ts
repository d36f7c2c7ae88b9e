import { isRecord } from "../schema/json-schema.js";
import { parseJson } from "./json-text.js";

/** The fields by which a list goes on. They are kept whole, since half a cursor is of no use. */
const PAGING =
  /cursor|token|next|page|paging|pagination|more|offset|continuation|marker|^after$|meta(data)?$|links?$/i;
const MAX_PAGING_CHARS = 2_000;
/** Each level writes its values out to size them, so the depth bounds the cost. */
const MAX_DEPTH = 8;
/** The room for a note of what was left out, and the least that is worth giving to a value. */
const NOTE = 50;
/** Parts that would each get less room than this are shown as one text. */
const LEAST_PART = 200;

const count = (number: number): string => number.toLocaleString("en");

/** At most `length` code units from `start`, never ending inside a character. */
export function piece(text: string, start: number, length: number): string {
  const end = start + Math.max(0, length);
  const splits = /^[\ud800-\udbff][\udc00-\udfff]$/.test(text.slice(Math.max(0, end - 1), end + 1));
  return text.slice(start, splits ? end - 1 : end);
}

function shortText(text: string, room: number): string {
  let start = piece(text, 0, room - NOTE);
  // Escapes make a text longer as JSON.
  while (start !== "" && JSON.stringify(start).length > room - NOTE + 2)
    start = piece(start, 0, Math.floor(start.length * 0.8));
  return JSON.stringify(`${start}… (${count(text.length)} characters)`);
}

function shortList(list: readonly unknown[], room: number, depth: number): string {
  const items: string[] = [];
  let left = room - NOTE;
  for (const item of list) {
    const whole = JSON.stringify(item);
    if (whole.length >= left) break;
    items.push(whole);
    left -= whole.length + 1;
  }
  if (items.length === 0 && left > NOTE) items.push(shorten(list[0], left, depth + 1));
  const more = list.length - items.length;
  if (more > 0) items.push(`"… ${count(more)} more, of ${list.length} items"`);
  return `[${items.join(",")}]`;
}

/** Small fields stay whole, and the large ones share what is left. */
function shortObject(object: Record<string, unknown>, room: number, depth: number): string {
  const fields = Object.entries(object).map(([key, value]) => {
    const head = `${JSON.stringify(key)}:`;
    const size = head.length + JSON.stringify(value).length + 1;
    return { head, value, size, paging: size <= MAX_PAGING_CHARS && PAGING.test(key), text: "" };
  });
  const others = fields.filter(({ paging }) => !paging).slice(0, Math.max(1, room / NOTE));
  const order = [...fields.filter(({ paging }) => paging), ...others].sort(
    (a, b) => Number(b.paging) - Number(a.paging) || a.size - b.size,
  );
  let left = room - NOTE;
  order.forEach((field, at) => {
    const share = field.paging ? left : Math.max(NOTE, left / (order.length - at));
    const text = field.head + shorten(field.value, Math.floor(share) - field.head.length - 1, depth + 1);
    if (text.length >= left) return;
    field.text = text;
    left -= text.length + 1;
  });
  const kept = fields.filter(({ text }) => text !== "").map(({ text }) => text);
  const more = fields.length - kept.length;
  return `{${[...kept, ...(more > 0 ? [`"…":"${count(more)} more, of ${fields.length} fields"`] : [])].join(",")}}`;
}

function shorten(value: unknown, room: number, depth: number): string {
  const whole = JSON.stringify(value);
  if (whole.length <= Math.max(room, NOTE / 2)) return whole;
  if (typeof value === "string") return shortText(value, room);
  const inner = depth < MAX_DEPTH ? room : 0;
  if (Array.isArray(value)) return shortList(value, inner, depth);
  if (!isRecord(value)) return whole;
  return inner > 2 * NOTE ? shortObject(value, inner, depth) : `{"…":"${Object.keys(value).length} fields"}`;
}

/**
 * The start of a long text, in at most `room` characters. JSON keeps its shape, the lengths of its lists,
 * their first items whole, and its paging fields.
 */
function previewOf(text: string, room: number): string {
  if (!/^\s*[[{]/.test(text)) return piece(text, 0, room);
  try {
    return piece(shorten(parseJson(text), room, 0), 0, room);
  } catch {
    // It only began like JSON, or nests too deeply to be written out again.
    return piece(text, 0, room);
  }
}

/** The parts of a long result, in at most `room` characters. Short ones stay whole, and the long ones share the rest. */
export function preview(texts: readonly string[], room: number): string {
  if (texts.length * LEAST_PART > room) return previewOf(texts.join("\n"), room);
  const parts = texts.map((text) => ({ text }));
  let left = room - (parts.length - 1);
  [...parts]
    .sort((a, b) => a.text.length - b.text.length)
    .forEach((part, at) => {
      const share = Math.floor(left / (parts.length - at));
      if (part.text.length > share) part.text = previewOf(part.text, share);
      left -= part.text.length;
    });
  return parts.map(({ text }) => text).join("\n");
}
