import { splitName } from "../names/grammar.js";
import type { PackTools } from "../surface/pack-tools.js";
import type { QualifiedTool } from "../surface/surface.js";

/** Finds what stands at a place in some lists, counting on from one list to the next. */
export function placesIn<T>(lists: readonly (readonly T[])[]): (place: number) => T {
  let count = 0;
  const ends = lists.map(({ length }) => (count += length));
  return (place) => {
    const at = ends.findIndex((end) => place < end);
    return lists[at]?.[place - (ends[at - 1] ?? 0)] as T;
  };
}

/** The tools that have these qualified names, in the names' order. */
export function toolsNamed(packs: readonly PackTools[], names: readonly string[]): QualifiedTool[] {
  return names.flatMap((name) => {
    const key = splitName(name)?.pack;
    const pack = key === undefined ? undefined : packs.find((each) => each.key === key);
    return pack?.tools.find((tool) => tool.qualifiedName === name) ?? [];
  });
}
