import { surfaceOf } from "../surface/create-surface.js";
import { matchPatterns } from "../surface/patterns.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import { copyTool } from "../tools/tool.js";
import { type Preset, type ToolPresets, compilePresets } from "./presets.js";
import type { CatalogRules } from "./rules.js";

/** One set of tools under a toolbox's rules. Users who have the same packs share it, and so its search index. */
export interface Catalog {
  /** What is not hidden, with the presets taken out of its schemas. These tools are never handed out to be called. */
  readonly surface: Surface;
  entry(name: string): Entry | undefined;
  /** A tool that is hidden or withheld, so that an audit log can tell a call of it from a mistyped name. */
  hidden(name: string): QualifiedTool | undefined;
  names(): readonly string[];
  /** True also for a pack whose tools are all hidden. */
  hasPack(key: string): boolean;
  readonly alwaysVisible: readonly QualifiedTool[];
}

export interface Entry {
  /** As a model sees it. */
  readonly shown: QualifiedTool;
  /** As it was declared. */
  readonly tool: QualifiedTool;
  readonly presets: readonly Preset[];
}

export const NO_PRESETS: readonly Preset[] = [];

/** A frozen copy of a qualified tool, with some fields changed. */
export function changedTool(tool: QualifiedTool, changes: Partial<QualifiedTool>): QualifiedTool {
  const { qualifiedName, label, packId, packDescription } = tool;
  const copy = Object.assign(copyTool(tool, tool.pack, undefined), {
    qualifiedName,
    label,
    packId,
    packDescription,
  });
  // A getter among the changes stays one. Plain assignment is several times faster, and every call makes a copy.
  const changed =
    "inputSchema" in changes
      ? Object.defineProperties(copy, Object.getOwnPropertyDescriptors(changes))
      : Object.assign(copy, changes);
  return Object.freeze(changed);
}

/** Reads nothing of `found` until it is needed. */
function presetEntry(tool: QualifiedTool, found: ToolPresets): Entry {
  const lazily = {
    get inputSchema() {
      return found.schema;
    },
  };
  return {
    shown: changedTool(tool, tool.outline ? lazily : { ...lazily }),
    tool,
    get presets() {
      return found.presets;
    },
  };
}

export function createCatalog(tools: readonly QualifiedTool[], { hides, options }: CatalogRules): Catalog {
  const presetsOf = compilePresets(options.preset);
  const hidden = new Map<string, QualifiedTool>();
  const entries = new Map<string, Entry>();
  for (const tool of tools) {
    if (hides(tool)) {
      hidden.set(tool.qualifiedName, tool);
      continue;
    }
    const found = presetsOf(tool);
    entries.set(
      tool.qualifiedName,
      found ? presetEntry(tool, found) : { shown: tool, tool, presets: NO_PRESETS },
    );
  }
  const surface = surfaceOf(Array.from(entries.values(), ({ shown }) => shown));
  // Patterns that match nothing are reported elsewhere.
  const pinned = matchPatterns("alwaysVisible", options.alwaysVisible, surface.tools, []);
  const packs = new Set(tools.map(({ pack }) => pack));
  return {
    surface,
    entry: (name) => entries.get(name),
    hidden: (name) => hidden.get(name),
    names: () => [...entries.keys()],
    hasPack: (key) => packs.has(key),
    alwaysVisible: [...pinned],
  };
}
