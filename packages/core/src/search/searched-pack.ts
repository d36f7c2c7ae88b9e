import type { QualifiedTool } from "../surface/surface.js";

/** What a search knows of a pack. */
export interface SearchedPack {
  readonly key: string;
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  /** Why it has no tools just now. */
  readonly unavailable?: string | undefined;
  /** Its index is kept by this array's identity, so all who share the array share the index. */
  readonly tools: readonly QualifiedTool[];
}

/** Sorts a flat list into its packs, in the order in which they first appear. */
export function packsOf(tools: readonly QualifiedTool[]): SearchedPack[] {
  const packs = new Map<string, SearchedPack & { readonly tools: QualifiedTool[] }>();
  for (const tool of tools) {
    const pack = packs.get(tool.pack);
    if (pack) pack.tools.push(tool);
    else packs.set(tool.pack, { key: tool.pack, description: tool.packDescription, tools: [tool] });
  }
  return [...packs.values()];
}
