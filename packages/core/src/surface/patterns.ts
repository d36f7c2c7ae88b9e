import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { SEPARATOR } from "../names/grammar.js";
import { nearMisses } from "../names/near-misses.js";
import type { QualifiedTool } from "./surface.js";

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

function unmatched(option: string, pattern: string, tools: readonly QualifiedTool[]): DeclarationIssue {
  const suggestion = pattern.includes("*")
    ? likelyWildcard(pattern, tools)
    : (likelyWildcard(
        `${pattern}__*`,
        tools.filter((tool) => tool.pack === pattern),
      ) ??
      nearMisses(
        pattern,
        tools.map((tool) => tool.qualifiedName),
      )[0]);
  const keys = [...new Set(tools.map((tool) => tool.pack))];
  const known = `The packs are: ${keys.slice(0, 12).join(", ") || "none"}${keys.length > 12 ? ", …" : "."}`;
  const message = `${option}: ${quote(pattern)} matches no tool. ${suggestion ? `Did you mean ${quote(suggestion)}?` : known}`;
  return { code: "unmatched_pattern", name: pattern, message, ...(suggestion && { suggestion }) };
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
    if (found.length === 0) issues.push(unmatched(option, pattern, tools));
    for (const tool of found) matched.add(tool);
  }
  return matched;
}

/** A misspelt option would otherwise leave an allow-list or an approval rule off, in silence. */
export function unknownOptions(given: object, known: readonly string[]): DeclarationIssue[] {
  if (Array.isArray(given)) {
    return [{ code: "unsupported", name: "", message: "Give the patterns by name: { include: [ … ] }." }];
  }
  return Object.keys(given)
    .filter((name) => !known.includes(name))
    .map((name) => ({
      code: "unsupported",
      name,
      message: `${quote(name)} is not an option. Use ${known.join(", ")}.`,
    }));
}
