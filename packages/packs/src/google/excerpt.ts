import { z } from "zod";
import { invalidInput } from "./fields.js";

export const USUAL_CHARS = 20_000;

/** The fields of a tool that returns a text of any length. */
export const excerptFields = {
  offset: z.int().min(0).max(1e9).default(0).describe("next_offset of a text that was cut"),
  max_chars: z.int().min(2).max(200_000).default(USUAL_CHARS),
};

export interface Bounds {
  readonly offset: number;
  readonly max_chars: number;
}

export interface Excerpt {
  readonly text: string;
  /** These two are present only if there is more. */
  readonly truncated?: string;
  readonly next_offset?: number;
}

/** A part of a text, never ending in half a character. `reader` is the tool that gives the rest, if not this one. */
export function excerpt(whole: string, { offset, max_chars }: Bounds, reader = "again"): Excerpt {
  if (offset > whole.length)
    throw invalidInput(`offset is past the end: the text has ${whole.length} characters.`);
  if (offset + max_chars >= whole.length) return { text: whole.slice(offset) };
  const text = whole.slice(offset, offset + max_chars).replace(/[\ud800-\udbff]$/, "");
  const next = offset + text.length;
  const truncated = `Cut at character ${next} of ${whole.length}. For more, call ${reader} with offset ${next}.`;
  return { text, truncated, next_offset: next };
}
