import type { QualifiedTool } from "../surface/surface.js";
import { copyTool } from "../tools/tool.js";
import type { Preset, ToolPresets } from "./presets.js";

export interface Entry {
  /** As a model sees it. */
  readonly shown: QualifiedTool;
  /** As it runs: with its overrides, and with the arguments that presets fill in. */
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
export function entryOf(tool: QualifiedTool, found: ToolPresets | undefined): Entry {
  if (!found) return { shown: tool, tool, presets: NO_PRESETS };
  const lazily = {
    get inputSchema() {
      return found.schema;
    },
  };
  return {
    shown: changedTool(tool, tool.rawSchema ? lazily : { ...lazily }),
    tool,
    get presets() {
      return found.presets;
    },
  };
}
