import { isSurface } from "../surface/create-surface.js";
import { gatherTools, isPack } from "../surface/gather-tools.js";
import { type PackTools, groupByPack, packsOf } from "../surface/pack-tools.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { Tool } from "../tools/tool.js";

/** What one member of a source gives under one key: a pack, a loose tool, or a surface's tools of one pack. */
export interface Part {
  readonly key: string | undefined;
  readonly items: readonly unknown[];
  /** Stands for the items for as long as it lives. Absent if they could change. */
  readonly identity: object | undefined;
}

/** Packs, tools, surfaces and functions, however they were put in lists. */
export function membersOf(source: unknown): unknown[] {
  const isList = typeof source === "object" && source !== null && Symbol.iterator in source;
  return isList ? Array.from(source as Iterable<unknown>).flatMap(membersOf) : [source];
}

export function partsOf(member: unknown): Part[] {
  const isFixed = typeof member === "object" && member !== null && Object.isFrozen(member);
  if (isSurface(member)) {
    const packs = isFixed ? packsOf(member) : groupByPack(member.tools);
    return packs.map((pack) => ({ key: pack.key, items: pack.tools, identity: pack }));
  }
  const key = isPack(member) ? member.key : (member as Tool | undefined)?.pack;
  return [{ key, items: [member], identity: isFixed ? member : undefined }];
}

/** Parts by their key, in the order in which the keys first appear. */
export function byKey(parts: readonly Part[]): Part[][] {
  const groups = new Map<string | undefined, Part[]>();
  for (const part of parts) if (!groups.get(part.key)?.push(part)) groups.set(part.key, [part]);
  return [...groups.values()];
}

/** The pack of some parts with one key. Unless its `tools` are given, they are qualified and checked here. */
export function packFrom(parts: readonly Part[], tools?: readonly QualifiedTool[]): PackTools {
  const items = parts.flatMap((part) => part.items);
  const qualified = Object.freeze(tools ?? gatherTools(items));
  const { title, description = qualified[0]?.packDescription, unavailable } = items.find(isPack) ?? {};
  return { key: parts[0]?.key as string, title, description, unavailable, tools: qualified };
}

/** Names a list of parts by their identities. One that could change under the same identities has no name. */
export function partsNamer(): (parts: readonly Part[]) => string | undefined {
  const ids = new WeakMap<object, number>();
  let count = 0;
  const idOf = (identity: object): number => ids.get(identity) ?? (ids.set(identity, ++count), count);
  return (parts) =>
    parts.every(({ identity }) => identity)
      ? parts.map(({ identity }) => idOf(identity as object)).join()
      : undefined;
}
