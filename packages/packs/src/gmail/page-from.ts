import { invalidInput } from "../google/fields.js";
import { type Page, page } from "../shared/paging.js";

/** A page of a list that Gmail gives whole. The cursor is the id of the page's first entry. */
export function pageFrom<Entry extends { readonly id: string }>(
  all: readonly Entry[],
  { limit, cursor }: { limit: number; cursor?: string },
): Page<Entry> {
  const start = cursor ? all.findIndex(({ id }) => id === cursor) : 0;
  if (start < 0) throw invalidInput("cursor is not in this list. Start again without it.");
  return page(all.slice(start, start + limit), all[start + limit]?.id);
}
