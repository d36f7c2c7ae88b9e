import { SEPARATOR, foldName } from "../names/grammar.js";
import { splitWords } from "../names/words.js";
import type { PackTools } from "../surface/pack-tools.js";
import type { QualifiedTool } from "../surface/surface.js";
import { packEntry } from "./pack-list.js";

/** A pack with more tools than this is listed by its groups, and so is a group with more. */
const MOST_NAMES = { pack: 40, group: 250 };
/** Past this many, groups are gathered by their next letter. */
const MOST_GROUPS = 400;
/** Characters that the descriptions in a list of packs share, and the bounds of one. */
const DESCRIPTIONS = { all: 5_000, longest: 160, shortest: 30 };

/** What follows `list:`. A model may write "github/issues", "github issues" or "github__issues_*". */
export function pathOf(text: string): { readonly key: string; readonly group: string } {
  const [, key = "", rest = ""] = /^[+"'`]*([\w-]*?)(?:__|[^\w-]|$)(.*)/s.exec(text) ?? [];
  const group = splitWords(rest).join("_");
  return { key: foldName(key), group: group && /[A-Za-z0-9]\*/.test(rest) ? `${group}*` : group };
}

/** A tool's name with `_` after each word, however the name joins them. */
const wordsIn = ({ name }: QualifiedTool) => `${splitWords(name).join("_")}_`;
/** A group is some first words, or with `*` some first letters. */
const startOf = (group: string) => (group.endsWith("*") ? group.slice(0, -1) : group && `${group}_`);

/** The tools under what follows `list:`. */
export function listedTools(packs: readonly PackTools[], text: string): QualifiedTool[] {
  const { key, group } = pathOf(text);
  const tools = packs.find((pack) => pack.key === key)?.tools ?? [];
  return tools.filter((tool) => wordsIn(tool).startsWith(startOf(group)));
}

function countEach(labels: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}

const counted = (counts: ReadonlyMap<string, number>) =>
  Array.from(counts, ([label, count]) => `${label} (${count})`).join(", ");

/** Each name's group: its words up to the first in which the names differ, or else its letters up to there. */
function groupsOf(names: readonly string[]): string[] {
  const [first = "", ...others] = names;
  let shared = first.length;
  for (const name of others) while (!name.startsWith(first.slice(0, shared))) shared--;
  const byWord = names.map((name) => name.slice(0, name.indexOf("_", shared)));
  return new Set(byWord).size <= MOST_GROUPS
    ? byWord
    : names.map((name) => `${name.slice(0, shared + 1)}*`.replace(/_\*$/, ""));
}

/** Names with only a space between, which costs no token of its own. */
export function namesLine(tools: readonly QualifiedTool[]): string {
  return `To load with "select:": ${tools.map(({ qualifiedName }) => qualifiedName).join(" ")}`;
}

/** Some tools of one pack, by name if they are few and else by group. */
export function toolContents(
  tools: readonly QualifiedTool[],
  isWholePack: boolean,
): { readonly text: string; readonly named: readonly QualifiedTool[] } {
  if (tools.length <= MOST_NAMES[isWholePack ? "pack" : "group"])
    return { text: namesLine(tools), named: tools };
  const groups = groupsOf(tools.map(wordsIn));
  const sizes = countEach(groups);
  const alone = tools.filter((_, at) => sizes.get(groups[at] as string) === 1);
  const shown = new Map([...sizes].filter(([, size]) => size > 1));
  const ask = `"list:${tools[0]?.pack}${SEPARATOR}<group>"`;
  const lines = [
    ...(shown.size > 0 ? [`Groups, whose tools ${ask} names: ${counted(shown)}`] : []),
    ...(alone.length > 0 ? [namesLine(alone)] : []),
  ];
  return { text: lines.join("\n"), named: alone };
}

/** Every pack, with its description while there is room for that. */
export function packContents(packs: readonly PackTools[]): string {
  const share = Math.min(DESCRIPTIONS.longest, Math.floor(DESCRIPTIONS.all / packs.length));
  const entries = packs.map((pack) => packEntry(pack, share < DESCRIPTIONS.shortest ? 0 : share));
  return ['Packs, whose tools "list:<pack>" shows:', ...(entries.length > 0 ? entries : ["none"])].join("\n");
}
