import type { PackTools } from "../surface/pack-tools.js";
import type { Surface } from "../surface/surface.js";
import { listedTools } from "./contents.js";
import { toolsNamed } from "./lookup.js";
import { parseQuery } from "./query.js";
import { interleave, rankJob } from "./ranking.js";

export const DEFAULT_LIMIT = 5;

/** `Surface.search` over these packs. */
export function createSearch(packs: () => readonly PackTools[]): Surface["search"] {
  return (text, { limit } = {}) => {
    if (limit !== undefined && !(limit >= 0))
      throw new RangeError(`search: limit must be 0 or more, not ${limit}.`);
    const searched = packs();
    const query = parseQuery(typeof text === "string" ? text : "");
    if ("select" in query) return toolsNamed(searched, query.select).slice(0, limit);
    if ("list" in query) return listedTools(searched, query.list).slice(0, limit);
    const count = Math.floor(limit ?? DEFAULT_LIMIT);
    const rankings = query.jobs.map((job) => rankJob(searched, job, count));
    return interleave(rankings, count).map(({ tool }) => tool);
  };
}
