// Recall on two public sets, beside MiniSearch's defaults, and how the index grows.
import { readFileSync } from "node:fs";
import { type Surface, adoptPack, createSurface } from "@namepack/core";
import MiniSearch from "minisearch";
import { corpusFile, report, reportGrowth } from "./measure.js";
import { samplePacks } from "./sample-tools.js";

interface SearchSet {
  readonly tools: { name: string; description: string }[];
  readonly queries: { query: string; tools: string[] }[];
}

/** The share of a request's tools among the first five results, averaged over requests. */
function recall({ queries }: SearchSet, search: (query: string) => string[]): number {
  const shares = queries.map(({ query, tools }) => {
    const found = search(query).slice(0, 5);
    return tools.filter((name) => found.includes(name)).length / tools.length;
  });
  return shares.reduce((sum, share) => sum + share) / shares.length;
}

for (const [key, name] of [
  ["spotify", "restbench-spotify"],
  ["plugins", "metatool"],
] as const) {
  const file = corpusFile(`search/${name}.json`);
  if (!file) continue;
  const set: SearchSet = JSON.parse(readFileSync(file, "utf8"));
  const surface = createSurface(
    adoptPack({ key, tools: set.tools.map((tool) => ({ ...tool, inputSchema: {}, call: async () => "" })) }),
  );
  const upstream = new Map(surface.tools.map((tool, place) => [tool, set.tools[place]?.name as string]));
  const peer = new MiniSearch({ idField: "name", fields: ["name", "description"] });
  peer.addAll(set.tools);
  report({
    measure: `Recall@5 on ${name}`,
    value: recall(set, (query) => surface.search(query).map((tool) => upstream.get(tool) as string)),
    unit: "",
    atLeast: 0.6,
    detail: `MiniSearch's defaults: ${recall(set, (query) => peer.search(query).map(({ id }) => id)).toFixed(3)}`,
  });
}

/** A selection shares its tools with its surface, and has an index of its own. */
const indexed = (surface: Surface) => () => {
  const fresh = surface.select({});
  if (fresh.search("service7 invoices").length === 0) throw new Error("The index found nothing.");
  return fresh;
};
await reportGrowth(
  "the index",
  indexed(createSurface(samplePacks(10_000))),
  indexed(createSurface(samplePacks(100_000))),
  3,
);
