import MiniSearch from "minisearch";
import type { QualifiedTool, Surface } from "../surface/surface.js";

/** Searches names and descriptions. The index is built on first use. */
export function createSearch(tools: readonly QualifiedTool[]): Surface["search"] {
  let index: MiniSearch | undefined;
  return (query, { limit = 5 } = {}) => {
    if (!index) {
      index = new MiniSearch({ fields: ["qualifiedName", "description"] });
      index.addAll(tools.map((tool, id) => ({ id, ...tool })));
    }
    return index
      .search(query)
      .slice(0, limit)
      .map(({ id }) => tools[id] as QualifiedTool);
  };
}
