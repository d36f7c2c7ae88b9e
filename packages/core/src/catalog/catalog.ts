import { SEPARATOR } from "../names/grammar.js";
import { surfaceOfPacks } from "../surface/create-surface.js";
import type { PackTools } from "../surface/pack-tools.js";
import { matchingTools } from "../surface/patterns.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import type { Entry } from "./entry.js";
import type { ShapedPack } from "./shape-pack.js";

export { type Entry, NO_PRESETS, changedTool } from "./entry.js";

/** One user's packs under a toolbox's rules. It holds nothing for each tool: all who have a pack share that. */
export interface Catalog {
  /** What is not hidden, as a model sees it. These tools are never handed out to be called. */
  readonly surface: Surface;
  /** The surface by pack, with the packs that are unavailable. */
  readonly packs: readonly PackTools[];
  entry(name: string): Entry | undefined;
  /** A tool that is hidden or withheld, so that an audit log can tell a call of it from a mistyped name. */
  hidden(name: string): QualifiedTool | undefined;
  names(): readonly string[];
  /** True also for a pack whose tools are all hidden. */
  hasPack(key: string): boolean;
  readonly alwaysVisible: readonly QualifiedTool[];
}

export function createCatalog(shaped: readonly ShapedPack[], alwaysVisible: readonly string[]): Catalog {
  const byKey = new Map(shaped.map((pack) => [pack.shown.key, pack]));
  const packFor = (name: string) =>
    typeof name === "string" ? byKey.get(name.split(SEPARATOR, 1)[0] ?? "") : undefined;
  const entry = (name: string) => packFor(name)?.entries.get(name);
  const packs = shaped
    .filter(({ shown, entries, hidden }) => entries.size > 0 || (shown.unavailable && !hidden))
    .map(({ shown }) => shown);
  return {
    surface: surfaceOfPacks(packs, (name) => entry(name)?.shown),
    packs,
    entry,
    hidden: (name) => packFor(name)?.hidden?.get(name),
    names: () => shaped.flatMap(({ entries }) => [...entries.keys()]),
    hasPack(key) {
      const pack = byKey.get(key);
      return pack !== undefined && (pack.entries.size > 0 || pack.hidden !== undefined);
    },
    alwaysVisible: matchingTools(
      alwaysVisible,
      shaped.flatMap(({ pinned }) => pinned),
    ),
  };
}
