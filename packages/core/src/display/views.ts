/** What a Deno notebook may show of a value, by media type. */
type Bundle = Readonly<Record<string, string>>;

/** Gives `value` a short form for `console.log`. It is hidden from spreads and from JSON. */
export function withTerminalView<T extends object>(value: T, view: (value: T) => string): T {
  return Object.defineProperty(value, Symbol.for("nodejs.util.inspect.custom"), { value: () => view(value) });
}

/** Gives `value` a form for notebooks, hidden in the same way. */
export function withNotebookView<T extends object>(value: T, view: (value: T) => Bundle): T {
  return Object.defineProperty(value, Symbol.for("Jupyter.display"), { value: () => view(value) });
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few of a list, and how many are left. */
export function firstOf(items: readonly string[], most: number): string {
  const rest = items.length > most ? [`… ${(items.length - most).toLocaleString("en")} more`] : [];
  return [...items.slice(0, most), ...rest].join(", ");
}
