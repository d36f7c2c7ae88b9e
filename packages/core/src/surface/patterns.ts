import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { SEPARATOR } from "../names/grammar.js";
import { nearMisses } from "../names/near-misses.js";
import type { QualifiedTool } from "./surface.js";

/** A suggestion looks at every tool, so a long list of stale patterns gets them for its first ones only. */
const MAX_COMPARISONS = 200_000;

/** Matches without a regular expression, so that no pattern can backtrack. */
function wildcard(pattern: string): (name: string) => boolean {
  const [head = "", ...middle] = pattern.split(/\*+/);
  const tail = middle.pop() ?? "";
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

function unmatched(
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

/**
 * The tools that any of the patterns match. A pattern that matches none is added to `issues`:
 * it is most likely a rule that a rename has left behind.
 */
export function matchPatterns(
  option: string,
  patterns: readonly string[],
  tools: readonly QualifiedTool[],
  issues: DeclarationIssue[],
): Set<QualifiedTool> {
  const matched = new Set<QualifiedTool>();
  if (!Array.isArray(patterns) || patterns.some((pattern) => typeof pattern !== "string")) {
    issues.push({
      code: "unsupported",
      name: option,
      message: `${option} must be a list of patterns, such as ["stripe__*"].`,
    });
    return matched;
  }
  const stale: string[] = [];
  let byName: Map<string, QualifiedTool> | undefined;
  for (const pattern of patterns) {
    let found: QualifiedTool[];
    if (pattern.includes("*")) {
      const matches = wildcard(pattern);
      found = tools.filter((tool) => matches(tool.qualifiedName));
    } else {
      byName ??= new Map(tools.map((tool) => [tool.qualifiedName, tool]));
      found = [byName.get(pattern)].filter((tool) => tool !== undefined);
    }
    if (found.length === 0) stale.push(pattern);
    for (const tool of found) matched.add(tool);
  }
  for (const issue of unmatched(option, stale, tools)) issues.push(issue);
  return matched;
}
