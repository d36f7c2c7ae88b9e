import type { Lock } from "@namepack/adapter-mcp/internal";
import { SEPARATOR, splitName } from "@namepack/core";
import { getOwn } from "@namepack/core/internal";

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

/** The qualified names of the tools that both locks define, and define differently. */
export function redefinedNames(before: Lock | undefined, after: Lock): string[] {
  const at = (packs: Lock["definitions"], key: string, tool: string) =>
    getOwn(getOwn(packs ?? {}, key) ?? {}, tool);
  return Object.entries(after.definitions ?? {})
    .flatMap(([key, digests]) =>
      Object.entries(digests)
        .filter(([tool, digest]) => (at(before?.definitions, key, tool) ?? digest) !== digest)
        .map(([tool]) => key + SEPARATOR + (at(after.renames, key, tool) ?? tool)),
    )
    .toSorted();
}
