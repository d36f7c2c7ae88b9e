import { type DeclarationIssue, throwIfAny } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { SEPARATOR } from "../names/grammar.js";
import { joinLabel, nameInWords } from "../names/label.js";
import { keyIssues, nameIssues } from "../names/name-issues.js";
import { type Pack, checkToolCount, isCheckedPack, notATool } from "../packs/pack.js";
import { type Tool, type Unfrozen, copyTool, isTool } from "../tools/tool.js";
import type { QualifiedTool } from "./surface.js";

/** Everything that was given under one key. */
interface Group {
  readonly key: string;
  readonly packs: Pack[];
  readonly names: string[];
}

export function isPack(value: unknown): value is Pack {
  return (
    typeof value === "object" && value !== null && "key" in value && Array.isArray((value as Pack).tools)
  );
}

function missingPack(name: string): DeclarationIssue {
  const message = `${quote(name)} has no pack, and no tool is published under a bare name. Put it in definePack({ key, tools }), or give it \`pack\`.`;
  return { code: "missing_pack", name, message };
}

function duplicatePack({ key, packs }: Group): DeclarationIssue {
  const owners = packs.slice(0, 2).map(({ title, id }) => `${quote(title)}${id ? ` (id ${quote(id)})` : ""}`);
  const message = `${packs.length} packs have the key ${quote(key)}: ${owners.join(" and ")}. Give each a key of its own; assignPackKeys can choose them.`;
  return { code: "duplicate_pack", name: key, message };
}

function groupIssues(group: Group): DeclarationIssue[] {
  const { key, packs, names } = group;
  if (packs.length === 1 && isCheckedPack(packs[0]) && packs[0].tools.length === names.length) return [];
  return [...keyIssues(key), ...(packs.length > 1 ? [duplicatePack(group)] : nameIssues(key, names))];
}

function qualifyTool(tool: Tool, { key, packs: [pack] }: Group): QualifiedTool {
  const copy = copyTool(tool, key, pack?.provider) as Unfrozen<QualifiedTool>;
  copy.qualifiedName = key + SEPARATOR + tool.name;
  // A tool taken from another surface comes without its pack, and keeps what it had of it.
  const earlier = tool as Partial<QualifiedTool>;
  const kept = !pack && earlier.qualifiedName === copy.qualifiedName ? earlier : {};
  const declared = tool.origin?.pack?.key === key ? tool.origin.pack : undefined;
  const title = pack && pack.title !== key ? pack.title : declared?.title || key;
  copy.label = kept.label ?? joinLabel(title, tool.title ?? nameInWords(tool.name));
  const { id = kept.packId ?? declared?.id, description = kept.packDescription ?? declared?.description } =
    pack ?? {};
  if (id !== undefined) copy.packId = id;
  if (description) copy.packDescription = description;
  return Object.freeze(copy);
}

/** Qualifies every tool of a source, in order, or throws one `DeclarationError` with all that is wrong. */
export function gatherTools(source: unknown): QualifiedTool[] {
  const iterable = typeof source === "object" && source !== null && Symbol.iterator in source;
  const issues: DeclarationIssue[] = [];
  const groups = new Map<string, Group>();
  const members: Tool[] = [];
  const memberGroups: Group[] = [];

  const groupOf = (key: string): Group => {
    if (!groups.has(key)) groups.set(key, { key, packs: [], names: [] });
    return groups.get(key) as Group;
  };
  const add = (tool: Tool, group: Group) => {
    members.push(tool);
    memberGroups.push(group);
    group.names.push(tool.name);
  };

  let count = 0;
  let place = 0;
  for (const item of (iterable ? source : [source]) as Iterable<unknown>) {
    checkToolCount((count += isPack(item) ? item.tools.length : 1));
    if (isPack(item)) {
      const group = groupOf(item.key);
      group.packs.push(item);
      item.tools.forEach((tool, at) => {
        if (isTool(tool)) add(tool, group);
        else issues.push(notATool(`${item.key}: tools[${at}]`, tool));
      });
    } else if (!isTool(item))
      issues.push(notATool(iterable ? `Item ${place} of the list` : "The source", item));
    else if (item.pack === undefined) issues.push(missingPack(item.name));
    else add(item, groupOf(item.pack));
    place++;
  }

  throwIfAny([...issues, ...[...groups.values()].flatMap(groupIssues)]);
  return members.map((tool, at) => qualifyTool(tool, memberGroups[at] as Group));
}
