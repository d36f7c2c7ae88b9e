import type { QualifiedTool, Surface } from "./surface.js";

/** One pack's part of a surface. All users who have the pack share this object, so its `tools` can key an index. */
export interface PackTools {
  readonly key: string;
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  /** Why the pack has no tools just now. */
  readonly unavailable?: string | undefined;
  /** Frozen. It is empty only if the pack is `unavailable`. */
  readonly tools: readonly QualifiedTool[];
}

const known = new WeakMap<Pick<Surface, "tools">, readonly PackTools[]>();

/** Tools by their pack, in the order in which the packs first appear. */
export function groupByPack(tools: readonly QualifiedTool[]): PackTools[] {
  const lists = new Map<string, QualifiedTool[]>();
  for (const tool of tools) if (!lists.get(tool.pack)?.push(tool)) lists.set(tool.pack, [tool]);
  return Array.from(lists, ([key, list]) => ({
    key,
    description: list[0]?.packDescription,
    tools: Object.freeze(list),
  }));
}

/** Says which packs a surface was made of, so that `packsOf` need not read its `tools`. */
export function setPacks(surface: Surface, packs: readonly PackTools[]): void {
  known.set(surface, packs);
}

/** A surface's packs, the same list each time. For a toolbox's catalog this costs nothing, unlike `surface.tools`. */
export function packsOf(surface: Pick<Surface, "tools">): readonly PackTools[] {
  if (!known.has(surface)) known.set(surface, groupByPack(surface.tools));
  return known.get(surface) as readonly PackTools[];
}
