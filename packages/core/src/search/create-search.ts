import { foldName } from "../names/grammar.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import { bestPlaces } from "./best-places.js";
import { type Priors, priorsOf } from "./priors.js";
import { type KeywordQuery, hasWords, parseQuery } from "./query.js";
import { type WordIndex, indexWords } from "./word-index.js";
import { scoreWords } from "./word-scores.js";

export const DEFAULT_LIMIT = 5;

/** Gives new scores for the words' scores. A tool's prior is 0 if the query rules it out. */
export type Rescore = (scores: Float32Array, priors: Float32Array) => Float32Array;

interface Catalog {
  readonly named: ReadonlyMap<string, QualifiedTool>;
  /** The places of each pack's tools. */
  readonly packs: ReadonlyMap<string, readonly number[]>;
  words?: WordIndex;
  priors?: Priors;
}

const catalogs = new WeakMap<readonly QualifiedTool[], Catalog>();

function catalogOf(tools: readonly QualifiedTool[]): Catalog {
  let catalog = catalogs.get(tools);
  if (!catalog) {
    const named = new Map(tools.map((tool) => [tool.qualifiedName, tool]));
    const packs = new Map<string, number[]>();
    tools.forEach(({ pack }, place) => packs.get(pack)?.push(place) ?? packs.set(pack, [place]));
    catalogs.set(tools, (catalog = { named, packs }));
  }
  return catalog;
}

function toolsNamed(tools: readonly QualifiedTool[], names: readonly string[]): QualifiedTool[] {
  const { named } = catalogOf(tools);
  return names.flatMap((name) => named.get(name) ?? []);
}

/** The best of `tools` for a query: any that it names in full, and then by score. The index is built on first use. */
export function bestTools(
  tools: readonly QualifiedTool[],
  query: KeywordQuery,
  limit: number,
  rescore?: Rescore,
): QualifiedTool[] {
  const catalog = catalogOf(tools);
  const packs = query.required.filter((term) => catalog.packs.has(term));
  const parts = query.required.filter((term) => !catalog.packs.has(term)).map(foldName);
  const allowed = (tool: QualifiedTool) =>
    (packs.length === 0 || packs.includes(tool.pack)) &&
    parts.every((part) => foldName(tool.qualifiedName).includes(part));

  const keywords = [query.keywords, ...parts].join(" ");
  let ranked: QualifiedTool[] = [];
  if (hasWords(keywords)) {
    let priors = (catalog.priors ??= priorsOf(tools))(keywords);
    if (query.required.length > 0) {
      const places = packs.length > 0 ? packs.flatMap((pack) => catalog.packs.get(pack) ?? []) : tools.keys();
      const kept = new Float32Array(priors.length);
      for (const place of places)
        if (allowed(tools[place] as QualifiedTool)) kept[place] = priors[place] as number;
      priors = kept;
    }
    const scores = scoreWords((catalog.words ??= indexWords(tools)), keywords);
    for (let place = 0; place < scores.length; place++) (scores[place] as number) *= priors[place] as number;
    ranked = bestPlaces(rescore?.(scores, priors) ?? scores, limit).map(
      (place) => tools[place] as QualifiedTool,
    );
  }
  // A required term is a match in itself, even where it is no whole word.
  const unranked = parts.length > 0 || (packs.length > 0 && !hasWords(keywords)) ? tools : [];

  const found = new Set<QualifiedTool>();
  for (const candidates of [toolsNamed(tools, query.keywords.match(/[\w-]+/g) ?? []), ranked, unranked]) {
    for (const tool of candidates) {
      if (found.size >= limit) break;
      if (allowed(tool)) found.add(tool);
    }
  }
  return [...found];
}

/** `Surface.search` over these tools. */
export function createSearch(tools: readonly QualifiedTool[]): Surface["search"] {
  return (text, { limit } = {}) => {
    if (limit !== undefined && !(limit >= 0))
      throw new RangeError(`search: limit must be 0 or more, not ${limit}.`);
    const query = parseQuery(typeof text === "string" ? text : "");
    if ("select" in query) return toolsNamed(tools, query.select).slice(0, limit);
    return bestTools(tools, query, Math.floor(limit ?? DEFAULT_LIMIT));
  };
}
