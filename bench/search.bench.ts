// Recall by words and with a real model's embeddings, beside plain BM25, and what a search costs in tokens.
import { type Surface, createToolbox, explainSearch } from "@namepack/core";
import { countTokens } from "gpt-tokenizer";
import { report } from "./measure.js";
import { localEmbeddings } from "./search-model.js";
import {
  type Answer,
  type Search,
  type SearchSet,
  jobSets,
  liveSets,
  publicSet,
  recall,
  toolboxSearch,
} from "./search-sets.js";

const termsOf = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Okapi BM25 over each tool's name and description, with Lucene's constants, and no stems or stop words. */
function plainBm25({ tools }: Surface): Search {
  const [k1, b] = [1.2, 0.75];
  const texts = tools.map((tool) => termsOf(`${tool.qualifiedName} ${tool.description}`));
  const usual = texts.flat().length / texts.length;
  const postings = new Map<string, Map<number, number>>();
  for (const [place, terms] of texts.entries()) {
    for (const term of terms) {
      const counts = postings.get(term) ?? new Map<number, number>();
      postings.set(term, counts.set(place, (counts.get(place) ?? 0) + 1));
    }
  }
  return (query) => {
    const scores = new Map<number, number>();
    for (const term of termsOf(query)) {
      const counts = postings.get(term) ?? new Map<number, number>();
      const rarity = Math.log(1 + (texts.length - counts.size + 0.5) / (counts.size + 0.5));
      for (const [place, count] of counts) {
        const dilution = 1 - b + (b * (texts[place]?.length as number)) / usual;
        scores.set(place, (scores.get(place) ?? 0) + (rarity * count) / (count + k1 * dilution));
      }
    }
    return [...scores].sort((x, y) => y[1] - x[1]).map(([place]) => tools[place]?.qualifiedName as string);
  };
}

async function reportRecall(
  set: SearchSet | undefined,
  targets: { loaded?: number; named?: number; both?: number },
): Promise<void> {
  if (!set) return;
  const model = localEmbeddings();
  // This waits for every tool's vector, and leaves it on disk, so that no search below falls back to words.
  await explainSearch(set.surface, "anything", { embeddings: model });
  const peer = await recall(set, plainBm25(set.surface));
  const words = await recall(set, toolboxSearch(set.surface));
  const both = await recall(set, toolboxSearch(set.surface, model));
  for (const kind of ["loaded", "named"] as const) {
    const detail = `plain BM25: ${peer[kind].toFixed(3)}`;
    report({
      measure: `${set.name}: ${kind}, by words`,
      value: words[kind],
      unit: "",
      atLeast: targets[kind],
      detail,
    });
    const floor = Math.max(Number((words[kind] - 0.02).toFixed(3)), (kind === "loaded" && targets.both) || 0);
    report({ measure: `${set.name}: ${kind}, with embeddings`, value: both[kind], unit: "", atLeast: floor });
  }
}

/** A search costs its answer and the definitions that it loads. Under dispatch, the answer holds both. */
async function reportTokens(set: SearchSet | undefined): Promise<void> {
  if (!set) return;
  const open = await createToolbox(set.surface, { search: true, otherwise: "allow" }).open();
  const sums = { names: 0, all: 0 };
  const queries = set.tasks.flatMap((task) => task.queries);
  for (const query of queries) {
    const [part] = ((await open.resolve("tools__search").call({ query })) as Answer).content;
    const text = part?.type === "text" ? part.text : "";
    sums.all += countTokens(text);
    sums.names += countTokens(/^To load with.*/m.exec(text)?.[0] ?? "");
  }
  const each = (sum: number) => Math.round(sum / queries.length);
  report({
    measure: `${set.name}: a search's tokens, over those without the further names`,
    value: sums.all / (sums.all - sums.names),
    atMost: 1.15,
    detail: `${each(sums.names)} on top of ${each(sums.all - sums.names)}`,
  });
  const definitions = open.offered.map(({ qualifiedName: name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  report({
    measure: `${set.name}: tokens of the first definitions`,
    value: countTokens(JSON.stringify(definitions)),
    unit: "",
    atMost: 600,
  });
}

const [haiku, sonnet, whole] = liveSets();
const [keywords, requests] = jobSets(process.env.NAMEPACK_TUNING ? "tuning" : "held-out");
for (const set of [sonnet, keywords]) await reportTokens(set);
await reportRecall(haiku, { loaded: 0.7, named: 0.85 });
await reportRecall(sonnet, { named: 0.8 });
await reportRecall(whole, {});
await reportRecall(publicSet("seal", "seal-tools"), { loaded: 0.9 });
await reportRecall(publicSet("spotify", "restbench-spotify"), { loaded: 0.65 });
await reportRecall(publicSet("plugins", "metatool"), { loaded: 0.63, both: 0.76 });
await reportRecall(keywords, { loaded: 0.91 });
await reportRecall(requests, { loaded: 0.47, both: 0.7 });
