import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { nearMisses } from "../names/near-misses.js";
import { matchPatterns, matchingTools, packOf } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import { unusedPresets } from "./preset-faults.js";
import type { CatalogOptions } from "./rules.js";

export type NamedPattern = CatalogOptions["patterns"][number];

/** The patterns of every option. */
export function patternsOf({
  patterns,
  alwaysVisible,
  preset = {},
  overrides = {},
}: CatalogOptions): NamedPattern[] {
  return [
    ...patterns,
    ...alwaysVisible.map((pattern) => ({ option: "alwaysVisible", pattern, restricts: false })),
    ...Object.keys(preset).map((pattern) => ({ option: "preset", pattern, restricts: true })),
    ...Object.entries(overrides).map(([pattern, { input, output, preview }]) => ({
      option: "overrides",
      pattern,
      restricts: Boolean(input ?? output ?? preview),
    })),
  ];
}

/** The issues of patterns that must each match one of `tools`, and of the presets under them. */
export function staticIssues(
  patterns: readonly NamedPattern[],
  { preset = {} }: CatalogOptions,
  tools: readonly QualifiedTool[],
): DeclarationIssue[] {
  const issues: DeclarationIssue[] = [];
  const under = (option: string) =>
    patterns.filter((each) => each.option === option).map(({ pattern }) => pattern);
  for (const option of new Set(patterns.map((each) => each.option)))
    matchPatterns(option, under(option), tools, issues);
  for (const pattern of under("preset")) {
    const matched = matchingTools([pattern], tools);
    if (matched.length > 0) issues.push(...unusedPresets(pattern, preset[pattern] ?? {}, matched));
  }
  return issues;
}

/** The restricting patterns that no pack with one of these keys could match. */
export function unknownKeyIssues(
  patterns: readonly NamedPattern[],
  keys: readonly string[],
): DeclarationIssue[] {
  return patterns.flatMap(({ option, pattern, restricts }): DeclarationIssue[] => {
    const key = packOf(pattern) ?? "";
    const [head = ""] = pattern.split("*");
    const fits = (each: string) => (key === "*" ? `${each}_`.startsWith(head) : each === key);
    if (!restricts || head === "" || keys.some(fits)) return [];
    const [likely] = key === "*" ? [] : nearMisses(key, keys);
    const suggestion = likely && likely + pattern.slice(key.length);
    const hint = suggestion
      ? `Did you mean ${quote(suggestion)}?`
      : `The packs are: ${keys.slice(0, 12).join(", ") || "none"}.`;
    const message = `${option}: ${quote(pattern)} matches no tool, since no source has such a pack. ${hint}`;
    return [{ code: "unmatched_pattern", name: pattern, message, ...(suggestion && { suggestion }) }];
  });
}
