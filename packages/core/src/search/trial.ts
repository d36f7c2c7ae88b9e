import { throwIfAny } from "../errors/declaration-error.js";
import { createSurface } from "../surface/create-surface.js";
import { type PackTools, packsOf } from "../surface/pack-tools.js";
import type { Surface, ToolSource } from "../surface/surface.js";
import { type Find, createFinder } from "./finder.js";
import { type FinderOptions, searchOptionIssues } from "./options.js";

/** No model is waiting for the answer, so thousands of tools have time to be embedded. */
const PATIENCE_MS = 3_600_000;

/** A search for a developer to examine. It is a toolbox's own, but it never falls back to words. */
export interface Trial {
  readonly surface: Surface;
  readonly packs: readonly PackTools[];
  readonly find: Find;
}

export function startTrial(source: ToolSource, options: FinderOptions): Trial {
  throwIfAny(searchOptionIssues(options));
  const surface = createSurface(source);
  const failures: string[] = [];
  const finder = createFinder(options, ({ message }) => failures.push(message), { waitMs: PATIENCE_MS });
  const find: Find = async (...args) => {
    const found = await finder(...args);
    if (failures.length > 0) throw new Error(failures[0]);
    return found;
  };
  return { surface, packs: packsOf(surface), find };
}
