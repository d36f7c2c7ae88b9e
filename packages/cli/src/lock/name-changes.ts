import { splitName } from "@namepack/core";

export interface NameChanges {
  readonly went: readonly string[];
  readonly came: readonly string[];
  /** A tool that went from one pack and came in another, under the same name of its own. */
  readonly changed: readonly { readonly from: string; readonly to: string }[];
}

function only(names: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others);
  return [...new Set(names)].filter((name) => !known.has(name)).toSorted();
}

/** Each tool name to its qualified name, or to `undefined` if several packs have it. */
function byTool(names: readonly string[]): Map<string | undefined, string | undefined> {
  const found = new Map<string | undefined, string | undefined>();
  for (const name of names) {
    const tool = splitName(name)?.tool;
    found.set(tool, found.has(tool) ? undefined : name);
  }
  return found;
}

export function nameChanges(before: readonly string[], after: readonly string[]): NameChanges {
  const went = only(before, after);
  const came = only(after, before);
  const arrivals = byTool(came);
  const changed = [...byTool(went)].flatMap(([tool, from]) => {
    const to = arrivals.get(tool);
    return from && to ? [{ from, to }] : [];
  });
  const moved = changed.flatMap(({ from, to }) => [from, to]);
  return { went: only(went, moved), came: only(came, moved), changed };
}
