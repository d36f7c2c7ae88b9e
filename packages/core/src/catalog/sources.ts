import { LRUCache } from "lru-cache";
import { type DeclarationIssue, throwIfAny } from "../errors/declaration-error.js";
import type { Report } from "../errors/report.js";
import { checkToolCount } from "../packs/pack.js";
import { gatherTools } from "../surface/gather-tools.js";
import { groupByPack } from "../surface/pack-tools.js";
import { packOf } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { CallOptions } from "../tools/tool.js";
import { type Catalog, createCatalog } from "./catalog.js";
import { type Part, byKey, membersOf, packFrom, partsNamer, partsOf } from "./members.js";
import { openPattern } from "./open-patterns.js";
import { patternsOf, staticIssues, unknownKeyIssues } from "./pattern-issues.js";
import { preparedPacks } from "./prepared-packs.js";
import type { CatalogRules, DynamicSource } from "./rules.js";

/** A catalog is quick to make again from its packs, so only those of the latest users are kept. */
const KEPT_CATALOGS = 100;
const REMEMBERED_ISSUES = 1_000;

export interface Sources {
  /** The static tools, as a model would be shown them. */
  staticTools(): readonly QualifiedTool[];
  /** The one catalog that all users have, where no source is a function. */
  readonly fixed: Catalog | undefined;
  /** Asks the function sources, each time, so that a revocation holds at once. */
  catalogFor(call: CallOptions): Promise<Catalog>;
}

const isDynamic = (member: unknown): member is DynamicSource => typeof member === "function";

/** Many users and calls meet the same fault in the options, and the application hears of it once. */
function once(report: Report): Report {
  const reported = new LRUCache<string, true>({ maxSize: REMEMBERED_ISSUES, sizeCalculation: () => 1 });
  return (issue) => {
    if (reported.get(issue.message)) return;
    reported.set(issue.message, true);
    report(issue);
  };
}

/** Checks what can be known of the sources now, and throws it together with `issues`. */
export function createSources(
  source: unknown,
  rules: CatalogRules,
  issues: readonly DeclarationIssue[],
): Sources {
  const { options } = rules;
  const members = membersOf(source);
  const dynamic = members.filter(isDynamic);
  const declaredParts = members.map((member) => (isDynamic(member) ? [] : partsOf(member)));
  const staticTools = gatherTools(declaredParts.flat().flatMap(({ items }) => items));
  const staticKeys = new Set(staticTools.map(({ pack }) => pack));

  const patterns = patternsOf(options);
  const isStatic = ({ pattern }: { pattern: string }) => {
    const key = packOf(pattern);
    return dynamic.length === 0 || key === undefined || staticKeys.has(key);
  };
  const others = patterns.filter((each) => !isStatic(each));
  const knownKeys = new Set([...staticKeys, ...dynamic.flatMap(({ keys = [] }) => keys)]);
  const open = others.map((each) => openPattern(each, patterns, knownKeys));
  const packs = preparedPacks({ ...rules, report: once(rules.report) }, open);

  // Each static pack becomes one part that stands for itself, where its key first appears.
  const qualified = new Map(groupByPack(staticTools).map(({ key, tools }) => [key, tools]));
  const statics = new Map(
    byKey(declaredParts.flat()).map((parts) => {
      const declared = packFrom(parts, qualified.get(parts[0]?.key as string) ?? []);
      const part: Part = {
        key: declared.key,
        items: parts.flatMap(({ items }) => items),
        identity: declared,
      };
      return [parts[0], { part, pack: packs.of([part], declared) }];
    }),
  );
  const staticParts = declaredParts.map((parts) => parts.flatMap((part) => statics.get(part)?.part ?? []));
  const staticPacks = Array.from(statics.values(), ({ pack }) => pack);

  throwIfAny([
    ...issues,
    ...staticIssues(patterns.filter(isStatic), options, staticTools),
    ...(dynamic.every(({ keys }) => keys) ? unknownKeyIssues(others, [...knownKeys]) : []),
    ...staticPacks.flatMap(({ faults }) => faults.filter(({ fatal }) => fatal).map(({ issue }) => issue)),
  ]);

  const build = (given: readonly Part[][]): Catalog => {
    const parts = members.flatMap(
      (member, at) => (isDynamic(member) ? given[dynamic.indexOf(member)] : staticParts[at]) ?? [],
    );
    const prepared = byKey(parts).map((group) => packs.of(group));
    checkToolCount(prepared.reduce((count, { declared }) => count + declared.tools.length, 0));
    return createCatalog(packs.shapesFor(prepared), options.alwaysVisible);
  };
  const nameOf = partsNamer();
  const kept = new LRUCache<string, Catalog>({ max: KEPT_CATALOGS });
  if (dynamic.length === 0) kept.set("", build([]));

  return {
    staticTools: () => staticPacks.flatMap(({ shaped }) => shaped.shown.tools),
    fixed: dynamic.length === 0 ? kept.get("") : undefined,
    async catalogFor(call) {
      const given = await Promise.all(
        dynamic.map(async (give) => membersOf(await give(call)).flatMap(partsOf)),
      );
      const names = given.map(nameOf);
      if (names.includes(undefined)) return build(given);
      const name = names.join(";");
      const catalog = kept.get(name) ?? build(given);
      kept.set(name, catalog);
      return catalog;
    },
  };
}
