import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { SEPARATOR, isPackKey } from "../names/grammar.js";
import { matchPatterns, wildcard } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { CatalogOptions } from "./rules.js";
import { unusedPresets } from "./presets.js";

/** The pack that a pattern names outright, or `*` if it could be any. Nothing if no tool can have such a name. */
export function packOf(pattern: string): string | undefined {
  const [key = "", ...rest] = pattern.split(SEPARATOR);
  if (key.includes("*")) return "*";
  return rest.length > 0 && isPackKey(key) ? key : undefined;
}

/** The options' patterns that should match one of `tools` and do not. `isDue` says which should. */
export function patternIssues(
  { patterns, preset = {}, alwaysVisible }: CatalogOptions,
  tools: readonly QualifiedTool[],
  isDue: (pattern: string) => boolean,
): DeclarationIssue[] {
  const issues: DeclarationIssue[] = [];
  for (const option of new Set(patterns.map((each) => each.option))) {
    const named = patterns.filter((each) => each.option === option).map(({ pattern }) => pattern);
    matchPatterns(option, named.filter(isDue), tools, issues);
  }
  matchPatterns("alwaysVisible", alwaysVisible.filter(isDue), tools, issues);
  for (const [pattern, values] of Object.entries(preset)) {
    const matched = isDue(pattern) ? [...matchPatterns("preset", [pattern], tools, issues)] : [];
    if (matched.length > 0) issues.push(...unusedPresets(pattern, values, matched));
  }
  return issues;
}

/** The keys that `key` would be with one letter fewer, or two letters swapped. Its first letter stays. */
function slipsOf(key: string): string[] {
  return Array.from(key.matchAll(/(?<=.)[a-z]/g)).flatMap(({ index: at }) => [
    key.slice(0, at) + key.slice(at + 1),
    key.slice(0, at) + key.charAt(at + 1) + key.charAt(at) + key.slice(at + 2),
  ]);
}

/**
 * The rules and presets for an absent pack that would match a tool but for a slip in the key.
 * Keys that differ in any other way, such as `shop_a` and `shop_b`, are likely to be two users' packs.
 */
export function mistypedKeys(
  { patterns: named, preset = {} }: CatalogOptions,
  tools: readonly QualifiedTool[],
  packs: ReadonlySet<string>,
): DeclarationIssue[] {
  const patterns = [...new Set([...named.map(({ pattern }) => pattern), ...Object.keys(preset)])];
  const absent = patterns.filter((pattern) => packOf(pattern) !== "*" && !packs.has(packOf(pattern) ?? ""));
  if (absent.length === 0) return [];
  const shortened = new Map([...packs].flatMap((key) => slipsOf(key).map((slip) => [slip, key] as const)));
  return absent.flatMap((pattern): DeclarationIssue[] => {
    const key = packOf(pattern) ?? "";
    const meant = shortened.get(key) ?? slipsOf(key).find((slip) => packs.has(slip));
    const mended = `${meant}${pattern.slice(key.length)}`;
    if (meant === undefined || patterns.includes(mended)) return [];
    const matches = wildcard(mended);
    if (!tools.some(({ qualifiedName }) => matches(qualifiedName))) return [];
    const message = `${quote(pattern)} is ignored, since no pack is called ${quote(key)}. Did you mean ${quote(mended)}?`;
    return [{ code: "unmatched_pattern", name: pattern, message }];
  });
}
