import type { DeclarationIssue } from "../errors/declaration-error.js";
import { clip } from "../errors/quote.js";
import type { PackTools } from "../surface/pack-tools.js";
import type { QualifiedTool } from "../surface/surface.js";
import { untilAborted } from "../tools/abort.js";
import type { CallOptions } from "../tools/call-options.js";
import { DEFAULT_LIMIT } from "./create-search.js";
import { within } from "./deadline.js";
import { createMeaning } from "./meaning.js";
import type { FinderOptions } from "./options.js";
import { type Job, hasWords } from "./query.js";
import { type Hit, type Ranking, interleave, rankJob } from "./ranking.js";

/** How many tools an answer names, after those that it loads. */
export const FURTHER_NAMES = 20;
/** How long a search waits for a model. */
const WAIT_MS = 4_000;
/** `rank` is given at least this many candidates, and twice the limit. */
const MIN_CANDIDATES = 25;

/** The best tools for a query, and the next best. */
export interface Found {
  readonly tools: readonly Hit[];
  readonly more: readonly Hit[];
}

/** Finds the tools for a query's jobs. `further` is how many `more` may hold. */
export type Find = (
  packs: readonly PackTools[],
  jobs: readonly Job[],
  call: CallOptions,
  further?: number,
) => Promise<Found>;

/** The first `count` hits in the order that `rank` gives, and then all that it left out. Each place keeps its share. */
async function reranked(
  ranking: Ranking,
  count: number,
  rank: (keywords: string, tools: QualifiedTool[]) => Promise<unknown>,
): Promise<Ranking> {
  const { hits } = ranking;
  const keywords = hits[0]?.job.keywords ?? "";
  if (hits.length < 2 || !hasWords(keywords)) return ranking;
  const candidates = hits.slice(0, count);
  const ranked: unknown = await rank(
    keywords,
    candidates.map(({ tool }) => tool),
  );
  if (!Array.isArray(ranked) || !ranked.every((tool) => typeof tool?.qualifiedName === "string"))
    throw new TypeError("it did not return a list of tools");
  const named = new Map(candidates.map((hit) => [hit.tool.qualifiedName, hit]));
  const order = new Set([...ranked.flatMap((tool) => named.get(tool.qualifiedName) ?? []), ...hits]);
  return { ...ranking, hits: Array.from(order, (hit, at) => ({ ...hit, share: (hits[at] as Hit).share })) };
}

/** One finder serves every user of a toolbox. Check `options` with `searchOptionIssues` first. */
export function createFinder(
  { limit = DEFAULT_LIMIT, embeddings, rank }: FinderOptions,
  report: (issue: DeclarationIssue) => void,
  { waitMs = WAIT_MS } = {},
): Find {
  const reporter = (name: string, outcome: string) => (error: unknown) => {
    const reason = clip(error instanceof Error ? error.message : String(error), 300);
    report({ code: "search_degraded", name, message: `${name} failed, so ${outcome}: ${reason}` });
    return undefined;
  };
  const meaning =
    embeddings && createMeaning(embeddings, reporter("store", "tools may be embedded again"), waitMs);
  const candidates = Math.max(MIN_CANDIDATES, 2 * limit);

  const find: Find = async (packs, jobs, call, further = FURTHER_NAMES) => {
    const hasMeaning =
      packs.some(({ tools }) => tools.length > 0) && jobs.every((job) => hasWords(job.keywords));
    const rescores = hasMeaning
      ? await meaning?.(packs, jobs, call.host?.store).catch(
          reporter("search.embeddings", "this search went by words alone"),
        )
      : undefined;
    const count = limit + further;
    let rankings = jobs.map((job, at) => rankJob(packs, job, Math.max(count, candidates), rescores?.[at]));
    if (rank && !call.signal?.aborted) {
      const inTime = (keywords: string, tools: QualifiedTool[]) => within(waitMs, rank(keywords, tools));
      const reordered = Promise.all(rankings.map((ranking) => reranked(ranking, candidates, inTime)));
      rankings =
        (await reordered.catch(reporter("search.rank", "this search kept its own order"))) ?? rankings;
    }
    const hits = interleave(rankings, count);
    return { tools: hits.slice(0, limit), more: hits.slice(limit) };
  };
  return (packs, jobs, call, further) => {
    const finding = find(packs, jobs, call, further);
    return call.signal ? untilAborted(finding, call.signal) : finding;
  };
}
