import type { PackTools } from "../surface/pack-tools.js";
import type { QualifiedTool, ToolSource } from "../surface/surface.js";
import { conceptsOf } from "./concepts.js";
import { FURTHER_NAMES } from "./finder.js";
import { toolsNamed } from "./lookup.js";
import type { FinderOptions } from "./options.js";
import { priorsOf } from "./priors.js";
import { type Job, parseQuery } from "./query.js";
import { indexesFor, keywordsOf, rankJob } from "./ranking.js";
import { startTrial } from "./trial.js";
import { FIELD_NAMES, type Field, type WordIndex, bitOf } from "./word-index.js";
import { type Tie, matchesOf } from "./word-matches.js";
import { scoreWords } from "./word-scores.js";

/** A word of the query, and the tool's word that fits it best. */
export interface WordMatch {
  readonly asked: string;
  readonly found: string;
  readonly how: Tie;
  /** The tool's texts that hold it. */
  readonly fields: readonly Field[];
  readonly score: number;
}

/** Why a tool ranked where it did. */
export interface SearchExplanation {
  readonly name: string;
  /** Its place in the answer, from 1. A tool that was not found has none. */
  readonly rank: number | undefined;
  /** Whether the model would get its definition, only its name, or neither. */
  readonly status: "loaded" | "named" | "missed";
  /** The line or sentence of the query that the rest is about: the one that found it, or else that fits it best. */
  readonly job: string;
  /** Its place for that job by words alone, before `embeddings` and `rank`. */
  readonly rankByWords: number | undefined;
  /** The sum of its matches, raised if most of its name or first sentence was asked for, times `prior`. */
  readonly score: number;
  /** Below 1 in a large pack or if deprecated, above 1 for a read if the job is a question, and 0 if a `+term` rules it out. */
  readonly prior: number;
  readonly matches: readonly WordMatch[];
  /** The words of the job that it has nothing for. */
  readonly unmatched: readonly string[];
}

export interface ExplainOptions extends FinderOptions {
  /** The qualified names of the tools to explain, wherever they rank. By default, those that the search loads. */
  readonly tools?: readonly string[] | undefined;
}

function explainWords(packs: readonly PackTools[], job: Job, tool: QualifiedTool) {
  const indexes = indexesFor(packs, job);
  const own = packs.findIndex(({ key }) => key === tool.pack);
  const placeInPack = packs[own]?.tools.indexOf(tool) as number;
  const place = packs.slice(0, own).reduce((sum, { tools }) => sum + tools.length, placeInPack);
  const { entries, starts, places, weights, fields } = indexes[own] as WordIndex;
  const priors = priorsOf(packs, job);
  const keywords = keywordsOf(packs, job);

  const matches: WordMatch[] = [];
  const unmatched: string[] = [];
  for (const concept of conceptsOf(keywords)) {
    const asked = concept.word.replace("_", " ");
    const held = matchesOf(concept, indexes).flatMap(({ pack, entry, tie, worth }) => {
      const at =
        pack === own ? places.subarray(0, starts[entry + 1]).indexOf(placeInPack, starts[entry]) : -1;
      if (at < 0) return [];
      return {
        asked,
        found: entries[entry]?.split(" ")[1] as string,
        how: tie,
        fields: FIELD_NAMES.filter((field) => (fields[at] as number) & bitOf(field)),
        score: worth * (weights[at] as number),
      };
    });
    const [best] = held.sort((a, b) => b.score - a.score);
    if (best) matches.push(best);
    else if (asked === concept.word) unmatched.push(asked);
  }
  const prior = priors[place] as number;
  return {
    job: job.keywords,
    rankByWords: rankJob(packs, job, Infinity).hits.findIndex((hit) => hit.tool === tool) + 1 || undefined,
    score: (scoreWords(indexes, keywords)[place] as number) * prior,
    prior,
    matches,
    unmatched,
  };
}

/** Says why a search ranks tools as it does. `limit`, `embeddings` and `rank` are those of a toolbox's `search`. */
export async function explainSearch(
  source: ToolSource,
  query: string,
  options: ExplainOptions = {},
): Promise<SearchExplanation[]> {
  const parsed = parseQuery(query);
  if (!("jobs" in parsed))
    throw new TypeError('explainSearch takes keywords: "select:" and "list:" rank nothing.');
  const { surface, packs, find } = startTrial(source, options);
  const asked =
    options.tools &&
    toolsNamed(
      packs,
      options.tools.map((name) => surface.resolve(name).qualifiedName),
    );
  const found = await find(packs, parsed.jobs, {}, Infinity);
  const hits = [...found.tools, ...found.more];
  const loaded = found.tools.length;

  return (asked ?? found.tools.map(({ tool }) => tool)).map((tool) => {
    const at = hits.findIndex((hit) => hit.tool === tool);
    const hit = hits[at];
    const words = (hit ? [hit.job] : parsed.jobs)
      .map((job) => explainWords(packs, job, tool))
      .reduce((best, other) => (other.matches.length > best.matches.length ? other : best));
    const status = !hit || at >= loaded + FURTHER_NAMES ? "missed" : at < loaded ? "loaded" : "named";
    return { name: tool.qualifiedName, rank: hit && at + 1, status, ...words };
  });
}
