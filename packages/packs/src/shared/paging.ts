import { z } from "zod";

/** What every list returns. */
export interface Page<Item> {
  readonly items: Item[];
  /** `null` on the last page. */
  readonly next_cursor: string | null;
}

/** The fields that every list takes. */
export function pagingFields(
  max: number,
  usual = Math.min(20, max),
): { limit: z.ZodDefault<z.ZodInt>; cursor: z.ZodOptional<z.ZodString> } {
  return {
    limit: z.int().min(1).max(max).default(usual),
    cursor: z.string().optional().describe("next_cursor of the previous page"),
  };
}

export function page<Item>(items: Item[] | null | undefined, next: string | null | undefined): Page<Item> {
  return { items: items ?? [], next_cursor: next || null };
}
