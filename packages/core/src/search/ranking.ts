import type { PackTools } from "../surface/pack-tools.js";
import type { QualifiedTool } from "../surface/surface.js";
import { bestPlaces } from "./best-places.js";
import { placesIn, toolsNamed } from "./lookup.js";
import { priorsOf, requirementsOf } from "./priors.js";
import { type Job, hasWords } from "./query.js";
import { type WordIndex, wordIndexOf } from "./word-index.js";
import { scoreWords } from "./word-scores.js";

/** Gives new scores for the words' scores. A tool's prior is 0 if the job rules it out. */
export type Rescore = (scores: Float32Array, priors: Float32Array) => Float32Array;

/** A tool that a job found. */
export interface Hit {
  readonly tool: QualifiedTool;
  readonly job: Job;
  /** Its score, with any meaning, as a share of the job's best. */
  readonly share: number;
}

/** One job's tools, best first. */
export interface Ranking {
  readonly hits: readonly Hit[];
  /** The best score by words, which tells a job from a sentence that only goes with one. */
  readonly strength: number;
}

/** The words that a job is scored by. A `+term` that is no pack's key is one of them. */
export function keywordsOf(packs: readonly PackTools[], job: Job): string {
  return [job.keywords, ...requirementsOf(packs, job).parts].join(" ");
}

/** Each pack's index. One that a `+pack` rules out has no words, so it costs nothing, and makes no word common. */
export function indexesFor(packs: readonly PackTools[], job: Job): WordIndex[] {
  const { keys } = requirementsOf(packs, job);
  return packs.map(({ key, tools }) =>
    keys.length === 0 || keys.includes(key) ? wordIndexOf(tools) : { ...wordIndexOf(tools), entries: [] },
  );
}

/** The best `count` tools for one job: any that it names in full, and then by score. */
export function rankJob(packs: readonly PackTools[], job: Job, count: number, rescore?: Rescore): Ranking {
  const { keys, parts, allows } = requirementsOf(packs, job);
  const hits = new Map<QualifiedTool, Hit>();
  const add = (tool: QualifiedTool, share: number) => {
    if (hits.size < count && !hits.has(tool) && allows(tool)) hits.set(tool, { tool, job, share });
  };
  for (const tool of toolsNamed(packs, job.keywords.match(/[\w-]+/g) ?? [])) add(tool, 1);
  let strength = 0;

  const keywords = keywordsOf(packs, job);
  if (hasWords(keywords)) {
    const priors = priorsOf(packs, job);
    const lists = packs.map(({ tools }) => tools);
    const words = scoreWords(indexesFor(packs, job), keywords);
    for (let place = 0; place < words.length; place++) {
      (words[place] as number) *= priors[place] as number;
      if ((words[place] as number) > strength) strength = words[place] as number;
    }
    const scores = rescore?.(words, priors) ?? words;
    const toolAt = placesIn(lists);
    const best = bestPlaces(scores, count);
    for (const place of best)
      add(toolAt(place), (scores[place] as number) / (scores[best[0] as number] as number));
  }
  // A required term is a match in itself, even where it is no whole word.
  if (parts.length > 0 || (keys.length > 0 && !hasWords(keywords)))
    for (const { tools } of packs) for (const tool of tools) add(tool, 0);
  return { hits: [...hits.values()], strength };
}

/**
 * One list for several jobs. Each job's best tool comes first, and then the others take turns, a strong
 * job's and a close second's sooner.
 */
export function interleave(rankings: readonly Ranking[], count: number): Hit[] {
  if (rankings.length === 1) return (rankings[0] as Ranking).hits.slice(0, count);
  const turns = rankings.flatMap(({ hits, strength }) =>
    hits.map((hit, at) => ({
      hit,
      isLater: Number(at > 0),
      claim: ((1 + strength) * hit.share ** 2) / (1 + at),
    })),
  );
  turns.sort((a, b) => a.isLater - b.isLater || b.claim - a.claim);
  const hits = new Map<QualifiedTool, Hit>();
  for (const { hit } of turns) if (hits.size < count && !hits.has(hit.tool)) hits.set(hit.tool, hit);
  return [...hits.values()];
}
