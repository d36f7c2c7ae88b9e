// The sets of tools and labelled queries that search is measured on.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  type Embeddings,
  type JsonSchema,
  type Pack,
  type Surface,
  type ToolResult,
  adoptPack,
  assignPackKeys,
  createSurface,
  createToolbox,
  suggestRenames,
} from "@namepack/core";
import { fromOpenApi, suggestOpenApiRenames } from "@namepack/http/openapi";
import { gcalendar } from "@namepack/packs/gcalendar";
import { gdocs } from "@namepack/packs/gdocs";
import { gdrive } from "@namepack/packs/gdrive";
import { gforms } from "@namepack/packs/gforms";
import { gmail } from "@namepack/packs/gmail";
import { gsheets } from "@namepack/packs/gsheets";
import { shopify } from "@namepack/packs/shopify";
import { stripe } from "@namepack/packs/stripe";
import { corpusFile } from "./measure.js";

/** One task: the searches made for it, and what it needs. Any one of a need's tools meets it. */
export interface Task {
  readonly queries: readonly string[];
  readonly needs: readonly (readonly string[])[];
}

export interface SearchSet {
  readonly name: string;
  readonly surface: Surface;
  readonly tasks: readonly Task[];
}

/** Gives qualified names, best first. */
export type Search = (query: string) => readonly string[] | Promise<readonly string[]>;

export type Answer = ToolResult<{ tools: string[]; more: string[] }>;

/** A toolbox's search. With `embeddings`, it fails the benchmark if it falls back to words. */
export function toolboxSearch(surface: Surface, embeddings?: Embeddings): Search {
  const issues: string[] = [];
  const opening = createToolbox(surface, {
    search: { embeddings },
    onIssue: ({ message }) => void issues.push(message),
  }).open();
  return async (query) => {
    const { structured } = (await (await opening).resolve("tools__search").call({ query })) as Answer;
    if (issues.length > 0) throw new Error(issues[0]);
    return structured ? [...structured.tools, ...structured.more] : [];
  };
}

/** The share of a task's needs that its searches load (the first 5) and name (the first 25), averaged over tasks. */
export async function recall(
  { tasks }: SearchSet,
  search: Search,
): Promise<{ loaded: number; named: number }> {
  const sums = { loaded: 0, named: 0 };
  for (const { queries, needs } of tasks) {
    const answers: (readonly string[])[] = [];
    for (const query of queries) answers.push(await search(query));
    const met = (count: number) => {
      const seen = new Set(answers.flatMap((names) => names.slice(0, count)));
      return needs.filter((need) => need.some((name) => seen.has(name))).length / needs.length;
    };
    sums.loaded += met(5);
    sums.named += met(25);
  }
  return { loaded: sums.loaded / tasks.length, named: sums.named / tasks.length };
}

interface PublicTool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema?: JsonSchema;
}

function readSet<Content>(name: string): Content | undefined {
  const file = corpusFile(`search/${name}.json`);
  return file && JSON.parse(readFileSync(file, "utf8"));
}

/** A pack of a set's tools, in their order. */
function packOf(
  identity: { key: string; title?: string; description?: string },
  tools: readonly PublicTool[],
): Pack {
  return adoptPack({
    ...identity,
    rename: suggestRenames(
      tools.map(({ name }) => name),
      { key: identity.key },
    ),
    tools: tools.map((tool) => ({ inputSchema: {}, ...tool, call: async () => "" })),
  });
}

/** One of the corpus's sets whose requests each need some tools, as the pack `key`. */
export function publicSet(key: string, name: string): SearchSet | undefined {
  const set = readSet<{ tools: PublicTool[]; queries: { query: string; tools: string[] }[] }>(name);
  if (!set) return undefined;
  const surface = createSurface(packOf({ key }, set.tools));
  const names = new Map(
    set.tools.map((tool, place) => [tool.name, surface.tools[place]?.qualifiedName as string]),
  );
  const tasks = set.queries.map(({ query, tools }) => ({
    queries: [query],
    needs: tools.map((tool) => [names.get(tool) as string]),
  }));
  return { name, surface, tasks };
}

interface LiveMcpBench {
  readonly packs: Record<string, string>;
  readonly tools: readonly (PublicTool & { readonly pack: string })[];
  readonly tasks: readonly { request: string; needs: string[][]; haiku?: string; sonnet?: string[] }[];
}

/** 70 real MCP servers, with real models' searches. Haiku's one search should find any tool that its task needs. */
export function liveSets(): [haiku: SearchSet, sonnet: SearchSet, requests: SearchSet] | [] {
  const set = readSet<LiveMcpBench>("livemcpbench");
  if (!set) return [];
  const keys = assignPackKeys(Object.keys(set.packs).map((name) => ({ id: name, name })));
  const names = new Map<string, string>();
  const packs = Object.entries(set.packs).map(([title, description]) => {
    const tools = set.tools.filter(({ pack }) => pack === title);
    const own = tools.map((tool) => ({ ...tool, name: tool.name.slice(title.length + 1) }));
    const pack = packOf({ key: keys[title] as string, title, description }, own);
    tools.forEach(({ name }, at) => names.set(name, `${pack.key}__${pack.tools[at]?.name}`));
    return pack;
  });
  const surface = createSurface(packs);
  const tasks = set.tasks.map((task) => ({
    ...task,
    needs: task.needs.map((need) => need.map((name) => names.get(name) as string)),
  }));
  const setOf = (name: string, all: Task[]): SearchSet => ({
    name: `LiveMCPBench, ${name}`,
    surface,
    tasks: all.filter(({ queries, needs }) => queries.length > 0 && needs.length > 0),
  });
  return [
    setOf(
      "Haiku's searches",
      tasks.map(({ haiku, needs }) => ({ queries: haiku ? [haiku] : [], needs: [needs.flat()] })),
    ),
    setOf(
      "Sonnet's searches",
      tasks.map(({ sonnet = [], needs }) => ({ queries: sonnet, needs })),
    ),
    setOf(
      "whole requests",
      tasks.map(({ request, needs }) => ({ queries: [request.slice(0, 2_000)], needs })),
    ),
  ];
}

export function githubPack(): Pack | undefined {
  const file = corpusFile("openapi/github.json");
  if (!file) return undefined;
  const document: unknown = JSON.parse(readFileSync(file, "utf8"));
  const rename = suggestOpenApiRenames(document, { key: "github" });
  return fromOpenApi(document, { key: "github", rename, onSkip() {} });
}

/**
 * Half of the model-labelled jobs over the eight packs and GitHub, as keywords and as plain requests.
 * The halves are fixed by the SHA-256 of each job's keywords. Tune on the first, and only report the second.
 */
export function jobSets(half: "tuning" | "held-out"): [keywords: SearchSet, requests: SearchSet] | [] {
  const github = githubPack();
  if (!github) return [];
  const shipped = [stripe(), shopify(), gmail(), gcalendar(), gsheets(), gdocs(), gdrive(), gforms()];
  const surface: Surface = createSurface([...shipped, github]);

  const [, ...rows] = readFileSync(new URL("search-jobs.tsv", import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/);
  const jobs = rows
    .map((row) => {
      const [names = "", keywords = "", requests = ""] = row.split("\t");
      const tools = names.split(" ").map((name) => surface.resolve(name).qualifiedName);
      return { tools, keywords, requests, hash: createHash("sha256").update(keywords).digest("hex") };
    })
    .sort((a, b) => (a.hash < b.hash ? -1 : 1))
    .filter((_, place) => place < rows.length / 2 === (half === "tuning"));
  const setOf = (form: "keywords" | "requests"): SearchSet => ({
    name: `${jobs.length} ${half} jobs as ${form}`,
    surface,
    tasks: jobs.map((job) => ({ queries: [job[form]], needs: [job.tools] })),
  });
  return [setOf("keywords"), setOf("requests")];
}
