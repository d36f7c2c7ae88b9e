/** Cuts text that comes from outside, so that a message stays short whatever it quotes. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** Shows a name in a message: quoted, on one line, of bounded length. Takes any value. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(clip(value, 160));
  return value === undefined || value === null ? String(value) : `a value of type ${typeof value}`;
}

/** "a", "a or b", "a, b or c". */
export function listOf(items: readonly string[], word: "and" | "or"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}` : items.join("");
}
