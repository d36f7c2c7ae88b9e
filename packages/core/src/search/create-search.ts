import { foldName } from "../names/grammar.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import { parseQuery } from "./query.js";
import { type Ranker, indexTools } from "./tool-index.js";

const DEFAULT_LIMIT = 5;

/** What search needs of a surface's routing table. */
interface Lookup {
  readonly find: (name: string) => QualifiedTool | undefined;
  readonly hasPack: (key: string) => boolean;
}

/** `Surface.search` over these tools. The index is built on first use. */
export function createSearch(tools: readonly QualifiedTool[], { find, hasPack }: Lookup): Surface["search"] {
  let rank: Ranker | undefined;
  const named = (names: readonly string[]) => names.map(find).filter((tool) => tool !== undefined);

  return (text, { limit } = {}) => {
    if (limit !== undefined && !(limit >= 0))
      throw new RangeError(`search: limit must be 0 or more, not ${limit}.`);
    const query = parseQuery(typeof text === "string" ? text : "");
    if ("select" in query) return named(query.select).slice(0, limit);

    const packs = query.required.filter(hasPack);
    const parts = query.required.filter((term) => !hasPack(term)).map(foldName);
    const allowed = (tool: QualifiedTool) =>
      (packs.length === 0 || packs.includes(tool.pack)) &&
      parts.every((part) => foldName(tool.qualifiedName).includes(part));

    const keywords = [query.keywords, ...parts].join(" ");
    const hasWords = /[\p{L}\p{N}]/u.test(keywords);
    const ranked = hasWords ? (rank ??= indexTools(tools))(keywords, allowed) : [];
    // A required term is a match in itself, even where it is no whole word.
    const unranked = parts.length > 0 || (packs.length > 0 && !hasWords) ? tools : [];

    const found = new Set<QualifiedTool>();
    for (const candidates of [named(query.keywords.match(/[\w-]+/g) ?? []), ranked, unranked]) {
      for (const tool of candidates) {
        if (found.size + 1 > (limit ?? DEFAULT_LIMIT)) break;
        if (allowed(tool)) found.add(tool);
      }
    }
    return [...found];
  };
}
