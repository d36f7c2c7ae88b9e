import { surfaceLine, surfaceTable } from "../display/surface-view.js";
import { withNotebookView, withTerminalView } from "../display/views.js";
import { throwIfAny } from "../errors/declaration-error.js";
import { unknownOptions } from "../errors/unknown-options.js";
import { splitName } from "../names/grammar.js";
import { createSearch } from "../search/create-search.js";
import { gatherTools } from "./gather-tools.js";
import { type PackTools, packsOf, setPacks } from "./pack-tools.js";
import { matchedPlaces } from "./patterns.js";
import type { QualifiedName, QualifiedTool, Selection, Surface, ToolSource } from "./surface.js";
import { unknownTool } from "./unknown-tool.js";

function selectTools(tools: readonly QualifiedTool[], selection: Selection = {}): QualifiedTool[] {
  const { include, exclude = [], readOnly } = selection;
  const issues = unknownOptions(selection, ["include", "exclude", "readOnly"]);
  const kept = new Uint8Array(tools.length).fill(include === undefined ? 1 : 0);
  const mark = (option: string, patterns: readonly string[], value: number) => {
    for (const places of matchedPlaces(option, patterns, tools, issues))
      for (const place of places) kept[place] = value;
  };
  if (include !== undefined) mark("include", include, 1);
  mark("exclude", exclude, 0);
  throwIfAny(issues);
  return tools.filter((tool, place) => kept[place] === 1 && (!readOnly || tool.readOnly));
}

function byPackAndName(tools: readonly QualifiedTool[]): Map<string, Map<string, QualifiedTool>> {
  const packs = new Map<string, Map<string, QualifiedTool>>();
  for (const tool of tools) packs.set(tool.pack, (packs.get(tool.pack) ?? new Map()).set(tool.name, tool));
  return packs;
}

type Find = (name: string) => QualifiedTool | undefined;

/** The surface of tools that are qualified and checked already. One that is only listed or searched builds no routes. */
export function surfaceOf(tools: readonly QualifiedTool[]): Surface {
  let packs: ReturnType<typeof byPackAndName> | undefined;
  Object.freeze(tools);
  return assemble(
    () => tools,
    (name) => {
      const parts = splitName(name);
      return parts && (packs ??= byPackAndName(tools)).get(parts.pack)?.get(parts.tool);
    },
  );
}

/** The surface of packs that others share. It lists its tools only if they are asked for. */
export function surfaceOfPacks(packs: readonly PackTools[], find: Find): Surface {
  let tools: readonly QualifiedTool[] | undefined;
  const surface = assemble(() => (tools ??= Object.freeze(packs.flatMap((pack) => pack.tools))), find);
  setPacks(surface, packs);
  return surface;
}

function assemble(listed: () => readonly QualifiedTool[], find: Find): Surface {
  const surface: Surface = {
    get tools() {
      return listed();
    },
    resolve(name: string) {
      const tool = find(name);
      if (tool) return tool;
      throw unknownTool(
        name,
        listed().map((each) => each.qualifiedName),
      );
    },
    select: (selection: Selection) => surfaceOf(selectTools(listed(), selection)),
    search: createSearch(() => packsOf(surface)),
  };
  withNotebookView(surface, () => ({
    "text/html": surfaceTable(surface),
    "text/plain": surfaceLine(surface),
  }));
  return Object.freeze(withTerminalView(surface, surfaceLine));
}

/** By shape, so that a surface from another copy of this package is one too. */
export function isSurface(source: unknown): source is Surface {
  // An open toolbox makes its list only when it is read.
  return (
    typeof (source as Partial<Surface> | undefined)?.resolve === "function" && "tools" in (source as object)
  );
}

/**
 * Publishes every tool of `source` as `<pack>__<tool>`, or throws one `DeclarationError` with all
 * that stands in the way. A surface is returned as it is.
 */
export function createSurface<const Source extends ToolSource>(
  source: Source,
): Surface<QualifiedName<Source>> {
  return (isSurface(source) ? source : surfaceOf(gatherTools(source))) as Surface<QualifiedName<Source>>;
}

/** A map whose keys are known, and which can still be asked about any string. */
export interface NameMap<Name extends string = string> extends ReadonlyMap<Name, QualifiedTool<Name>> {
  get(name: string): QualifiedTool<Name> | undefined;
  has(name: string): boolean;
}

/** Every tool of `source` by its qualified name, in the order given. */
export function qualifiedNames<const Source extends ToolSource>(
  source: Source,
): NameMap<QualifiedName<Source>> {
  return new Map(createSurface(source).tools.map((tool) => [tool.qualifiedName, tool]));
}
