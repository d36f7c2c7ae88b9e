import type { Preview } from "@namepack/core";
import { clip } from "@namepack/core/internal";
import { NOBODY, type Reach } from "./reach.js";

export type Amount = NonNullable<Preview["amount"]>;

/** Line breaks and the marks that reorder text, with which a stranger's words could pose as ours. */
const LAYOUT = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;
/** How many of a list a summary names. */
export const MAX_LISTED = 5;

/** A title or name for a summary: short, and in quotes that it cannot close. */
export function titled(text: string | null | undefined, fallback = "(untitled)"): string {
  return text ? `"${clip(text.replaceAll('"', "'"), 80)}"` : fallback;
}

/** The first few of a list, for a summary. */
export function some(items: readonly string[]): string {
  const more = items.length - MAX_LISTED;
  return items.slice(0, MAX_LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The names of the arguments that are given, for a summary of an edit. */
export function changed(fields: object): string {
  const names = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  return names.join(", ").replaceAll("_", " ") || "nothing";
}

/** A write that destroys nothing, spends nothing and changes nobody's access. */
export function ordinary(summary: string, { targets, others }: Reach = NOBODY, amount?: Amount): Preview {
  const caveat = others.length > 0 ? `. It may reach ${some([...new Set(others)])}` : "";
  return {
    summary: (summary + caveat).replace(LAYOUT, " "),
    ...(amount && { amount }),
    targets: [...new Set(targets)],
    ...(others.length > 0 && { incomplete: true }),
  };
}

/**
 * A write that destroys, spends or changes access. What it acts on is given by id, and never by name: an
 * ordinary write could first rename it to any word that the user typed.
 */
export function severe(
  summary: string,
  ids: readonly (string | undefined)[],
  { targets, others }: Reach = NOBODY,
  amount?: Amount,
): Preview {
  const all = [...targets, ...ids.filter((id) => id !== undefined)];
  return { ...ordinary(summary, { targets: all, others }, amount), severe: true };
}
