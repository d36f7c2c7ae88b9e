import { type DeclarationIssue, throwIfAny } from "../errors/declaration-error.js";
import { isSurface } from "../surface/create-surface.js";
import { gatherTools } from "../surface/gather-tools.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { CallOptions } from "../tools/tool.js";
import { type Catalog, createCatalog } from "./catalog.js";
import { mistypedKeys, packOf, patternIssues } from "./pattern-issues.js";
import type { CatalogRules, DynamicSource } from "./rules.js";

/** The sets of tools that are kept ready, with their indexes. The least recently used go first. */
const KEPT = { catalogs: 1_000, tools: 100_000 };

export interface Sources {
  /** The static tools that pass a test, as a model would be shown them. */
  staticTools(test: (tool: QualifiedTool) => boolean): readonly QualifiedTool[];
  /** Asks the function sources, each time, so that a revocation holds at once. */
  catalogFor(call: CallOptions): Promise<Catalog>;
}

/** Packs, tools, surfaces and functions, however they were put in lists. */
function membersOf(source: unknown): unknown[] {
  const isList = typeof source === "object" && source !== null && Symbol.iterator in source;
  return isList ? Array.from(source as Iterable<unknown>).flatMap(membersOf) : [source];
}

function toolsOf(members: readonly unknown[]): QualifiedTool[] {
  return gatherTools(members.flatMap<unknown>((member) => (isSurface(member) ? member.tools : [member])));
}

/** Names a list by its members' identities. One that could change under the same identity has no name. */
function listNamer(): (lists: readonly unknown[][]) => string | undefined {
  const ids = new WeakMap<object, number>();
  let count = 0;
  const idOf = (member: object): number => ids.get(member) ?? (ids.set(member, ++count), count);
  const isFixed = (member: unknown) =>
    typeof member === "object" && member !== null && Object.isFrozen(member);
  return (lists) =>
    lists.every((list) => list.every(isFixed))
      ? lists.map((list) => (list as object[]).map(idOf).join()).join(";")
      : undefined;
}

/** Checks what can be known of the sources now, and throws it together with `issues`. */
export function createSources(
  source: unknown,
  rules: CatalogRules,
  issues: readonly DeclarationIssue[],
): Sources {
  const members = membersOf(source);
  const dynamic = members.filter((member): member is DynamicSource => typeof member === "function");
  const staticTools = toolsOf(members.filter((member) => typeof member !== "function"));
  const staticPacks = new Set(staticTools.map(({ pack }) => pack));
  const isKnownNow = (pattern: string) => {
    const pack = packOf(pattern);
    return dynamic.length === 0 || pack === undefined || staticPacks.has(pack);
  };
  throwIfAny([...issues, ...patternIssues(rules.options, staticTools, isKnownNow)]);

  const reported = new Set<string>();
  const build = (given: readonly unknown[][]): Catalog => {
    if (dynamic.length === 0) return createCatalog(staticTools, rules);
    const tools = toolsOf(
      members.flatMap((member) => given[dynamic.indexOf(member as DynamicSource)] ?? [member]),
    );
    // A server that waits for a sign-in has not listed its tools yet.
    const waiting = new Set(tools.filter(({ origin }) => origin?.signIn).map(({ pack }) => pack));
    const catalog = createCatalog(tools, rules);
    const isDue = (pattern: string) => {
      const pack = packOf(pattern) ?? "";
      return !isKnownNow(pattern) && !reported.has(pattern) && catalog.hasPack(pack) && !waiting.has(pack);
    };
    const mistyped = mistypedKeys(rules.options, tools, new Set(tools.map(({ pack }) => pack))).filter(
      ({ name }) => !reported.has(name),
    );
    for (const issue of [...patternIssues(rules.options, tools, isDue), ...mistyped]) {
      reported.add(issue.name);
      rules.report(issue);
    }
    return catalog;
  };

  const nameOf = listNamer();
  const kept = new Map<string, Catalog>();
  let keptTools = 0;
  const keep = (name: string, catalog: Catalog): void => {
    if (!kept.delete(name)) keptTools += catalog.surface.tools.length;
    kept.set(name, catalog);
    for (const [oldest, { surface }] of kept) {
      if (oldest === name || (kept.size <= KEPT.catalogs && keptTools <= KEPT.tools)) break;
      kept.delete(oldest);
      keptTools -= surface.tools.length;
    }
  };

  return {
    staticTools: (test) => createCatalog(staticTools.filter(test), rules).surface.tools,
    async catalogFor(call) {
      const given = await Promise.all(dynamic.map(async (give) => membersOf(await give(call))));
      const name = nameOf(given);
      if (name === undefined) return build(given);
      const catalog = kept.get(name) ?? build(given);
      keep(name, catalog);
      return catalog;
    },
  };
}
