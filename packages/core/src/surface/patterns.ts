import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { SEPARATOR, isPackKey } from "../names/grammar.js";
import { nearMisses } from "../names/near-misses.js";
import type { QualifiedTool } from "./surface.js";

/** A suggestion looks at every tool, so a long list of stale patterns gets them for its first ones only. */
const MAX_COMPARISONS = 200_000;

/** Tests names against one pattern. It uses no regular expression, so that no pattern can backtrack. */
export function wildcard(pattern: string): (name: string) => boolean {
  const [head = "", ...middle] = pattern.split(/\*+/);
  const tail = middle.pop();
  if (tail === undefined) return (name) => name === pattern;
  return (name) => {
    if (!name.startsWith(head)) return false;
    let from = head.length;
    for (const part of middle) {
      const at = name.indexOf(part, from);
      if (at < 0) return false;
      from = at + part.length;
    }
    return name.length - tail.length >= from && name.endsWith(tail);
  };
}

/** The pattern under another pack's key, if that would match something. */
function likelyWildcard(pattern: string, tools: readonly QualifiedTool[]): string | undefined {
  const at = pattern.indexOf(SEPARATOR);
  const key = (at < 0 ? pattern : pattern.slice(0, at)).replace(/[^A-Za-z0-9]+$/, "");
  const rest = at < 0 ? "*" : pattern.slice(at + SEPARATOR.length);
  const packsMatching = (part: string) => {
    const matches = wildcard(part);
    return new Set(tools.filter((tool) => matches(tool.name)).map((tool) => tool.pack));
  };
  const packs = packsMatching(rest);
  const [pack] = rest !== "*" && packs.size === 1 ? packs : nearMisses(key, packs);
  if (pack) return pack + SEPARATOR + rest;
  return at < 0 && packsMatching(pattern).size > 0 ? `*${SEPARATOR}${pattern}` : undefined;
}

function likelyPattern(pattern: string, tools: readonly QualifiedTool[]): string | undefined {
  if (pattern.includes("*")) return likelyWildcard(pattern, tools);
  if (tools.some((tool) => tool.pack === pattern)) return `${pattern}${SEPARATOR}*`;
  const names = tools.map((tool) => tool.qualifiedName);
  return nearMisses(pattern, names)[0];
}

/** An issue for each of these patterns, which match no tool, with the likely fix. */
export function unmatched(
  option: string,
  patterns: readonly string[],
  tools: readonly QualifiedTool[],
): DeclarationIssue[] {
  if (patterns.length === 0) return [];
  const keys = [...new Set(tools.map((tool) => tool.pack))];
  const known = `The packs are: ${keys.slice(0, 12).join(", ") || "none"}${keys.length > 12 ? ", …" : "."}`;
  return patterns.map((pattern, at) => {
    const suggestion = at * tools.length < MAX_COMPARISONS ? likelyPattern(pattern, tools) : undefined;
    const message = `${option}: ${quote(pattern)} matches no tool. ${suggestion ? `Did you mean ${quote(suggestion)}?` : known}`;
    return { code: "unmatched_pattern", name: pattern, message, ...(suggestion && { suggestion }) };
  });
}

/** Up to this many patterns of one kind, to look at every tool costs less than to index them. */
const FEW_PATTERNS = 8;

/** A run of a pattern's own characters, and where it must stand in a name. */
interface Clue {
  readonly place: "pack" | "start" | "end" | "anywhere";
  readonly text: string;
}

/** Of a part that may stand anywhere, only so much is looked up, so that few lengths are. */
const MAX_INNER_CLUE = 12;

function clueOf(pattern: string): Clue {
  const [head = "", ...middle] = pattern.split(/\*+/);
  const tail = middle.pop() ?? "";
  const inner = middle.reduce((longest, part) => (part.length > longest.length ? part : longest), "");
  if (head === "" && tail === "" && inner !== "")
    return { place: "anywhere", text: inner.slice(-MAX_INNER_CLUE) };
  if (head.length < tail.length) return { place: "end", text: tail };
  return { place: head !== "" && packPrefix(head) === head ? "pack" : "start", text: head };
}

function packPrefix(name: string): string {
  const at = name.indexOf(SEPARATOR);
  return at < 0 ? "" : name.slice(0, at + SEPARATOR.length);
}

function piecesOf(name: string, { place, text: { length } }: Clue): Iterable<string> {
  if (place === "pack") return [packPrefix(name)];
  if (place !== "anywhere") return [place === "start" ? name.slice(0, length) : name.slice(-length)];
  return new Set(Array.from({ length: name.length - length + 1 }, (_, at) => name.slice(at, at + length)));
}

/**
 * The places of the names that each pattern matches, in order. Patterns that name a pack share a pass over the tools,
 * and so do others whose clues have one place and length.
 */
export function placesByPattern(patterns: Iterable<string>, names: readonly string[]): Map<string, number[]> {
  const found = new Map<string, number[]>();
  const passes = new Map<string, { pattern: string; clue: Clue }[]>();
  for (const pattern of patterns) {
    if (found.has(pattern)) continue;
    found.set(pattern, []);
    if (!pattern.includes("*")) continue;
    const clue = clueOf(pattern);
    const kind = clue.place === "pack" ? clue.place : `${clue.place} ${clue.text.length}`;
    if (!passes.get(kind)?.push({ pattern, clue })) passes.set(kind, [{ pattern, clue }]);
  }
  if ([...found.keys()].some((pattern) => !pattern.includes("*")))
    names.forEach((name, place) => found.get(name)?.push(place));

  for (const pass of passes.values()) {
    const candidates = new Map(pass.map(({ clue }): [string, number[]] => [clue.text, []]));
    const kind = pass.length > FEW_PATTERNS ? pass[0]?.clue : undefined;
    if (kind) {
      names.forEach((name, place) => {
        for (const piece of piecesOf(name, kind)) candidates.get(piece)?.push(place);
      });
    }
    for (const { pattern, clue } of pass) {
      const matches = wildcard(pattern);
      const likely = kind ? (candidates.get(clue.text) as number[]) : [...names.keys()];
      found.set(
        pattern,
        likely.filter((place) => matches(names[place] as string)),
      );
    }
  }
  return found;
}

/**
 * For each pattern, the places of the tools that it matches. A pattern that matches none is added to `issues`:
 * it is most likely a rule that a rename has left behind.
 */
export function matchedPlaces(
  option: string,
  patterns: readonly string[],
  tools: readonly QualifiedTool[],
  issues: DeclarationIssue[],
): number[][] {
  if (!Array.isArray(patterns) || patterns.some((pattern) => typeof pattern !== "string")) {
    issues.push({
      code: "unsupported",
      name: option,
      message: `${option} must be a list of patterns, such as ["stripe__*"].`,
    });
    return [];
  }
  if (patterns.length === 0) return [];
  const found = placesByPattern(
    patterns,
    tools.map(({ qualifiedName }) => qualifiedName),
  );
  const stale = [...found.keys()].filter((pattern) => found.get(pattern)?.length === 0);
  for (const issue of unmatched(option, stale, tools)) issues.push(issue);
  return [...found.values()];
}

/** The tools that any of the patterns match, in the patterns' order. See `matchedPlaces` for `issues`. */
export function matchPatterns(
  option: string,
  patterns: readonly string[],
  tools: readonly QualifiedTool[],
  issues: DeclarationIssue[],
): Set<QualifiedTool> {
  const matched = new Set<QualifiedTool>();
  for (const places of matchedPlaces(option, patterns, tools, issues))
    for (const place of places) matched.add(tools[place] as QualifiedTool);
  return matched;
}

/** Like `matchPatterns`, where a pattern need not match. */
export function matchingTools(patterns: readonly string[], tools: readonly QualifiedTool[]): QualifiedTool[] {
  if (patterns.length === 0) return [];
  const names = tools.map(({ qualifiedName }) => qualifiedName);
  const places = new Set([...placesByPattern(patterns, names).values()].flat());
  return Array.from(places, (place) => tools[place] as QualifiedTool);
}

/** The pack that a pattern names outright, or `*` if it could be any. Nothing if no tool can have such a name. */
export function packOf(pattern: string): string | undefined {
  const [key = "", ...rest] = pattern.split(SEPARATOR);
  if (key.includes("*")) return "*";
  return rest.length > 0 && isPackKey(key) ? key : undefined;
}
