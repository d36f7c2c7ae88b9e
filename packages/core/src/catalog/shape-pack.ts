import type { PackTools } from "../surface/pack-tools.js";
import { matchingTools } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import { type Entry, entryOf } from "./entry.js";
import type { Fault } from "./fault.js";
import { compileOverrides } from "./overrides.js";
import { presetFaults } from "./preset-faults.js";
import { compilePresets } from "./presets.js";
import type { CatalogRules } from "./rules.js";

/** A pack under a toolbox's rules. */
export interface ShapedPack {
  readonly shown: PackTools;
  readonly entries: ReadonlyMap<string, Entry>;
  /** Absent if no tool is hidden or withheld. */
  readonly hidden: ReadonlyMap<string, QualifiedTool> | undefined;
  /** Those that `alwaysVisible` matches. */
  readonly pinned: readonly QualifiedTool[];
}

export type Shape = (
  pack: PackTools,
  withheld: readonly QualifiedTool[],
) => { readonly shaped: ShapedPack; readonly faults: readonly Fault[] };

/** Gives the way to apply a toolbox's presets, overrides and hiding rules to one pack. */
export function packShaper({ options, hides, report }: CatalogRules): Shape {
  const presetsOf = compilePresets(options.preset);
  const override = compileOverrides(options.overrides, report);

  return (pack, withheld) => {
    const visible = pack.tools.filter((tool) => !hides(tool));
    const overridden = override(visible.map((tool) => entryOf(tool, presetsOf(tool))));
    const faults = [...presetFaults(options.preset, pack, presetsOf, visible), ...overridden.faults];
    const unsafe = new Set(
      [...withheld, ...faults.flatMap((fault) => fault.withheld)].map((tool) => tool.qualifiedName),
    );

    const entries = new Map<string, Entry>();
    for (const entry of overridden.entries)
      if (!unsafe.has(entry.tool.qualifiedName)) entries.set(entry.tool.qualifiedName, entry);
    const hidden = pack.tools.filter((tool) => !entries.has(tool.qualifiedName));
    const tools = Object.freeze(Array.from(entries.values(), ({ shown }) => shown));
    const isUnchanged = pack.tools.every((tool, at) => tool === tools[at]);
    const shaped = {
      shown: isUnchanged ? pack : { ...pack, tools },
      entries,
      hidden: hidden.length > 0 ? new Map(hidden.map((tool) => [tool.qualifiedName, tool])) : undefined,
      pinned: matchingTools(options.alwaysVisible, tools),
    };
    return { shaped, faults };
  };
}
