import { DeclarationError, type DeclarationIssue, throwIfAny } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import type { ToolSource } from "../surface/surface.js";
import { answerQuery } from "./answer.js";
import type { FinderOptions } from "./options.js";
import { type Trial, startTrial } from "./trial.js";

/** A query, and the tools that it should find. */
export interface SearchCase {
  readonly query: string;
  /** Qualified names. Of a list among them, any one will do. */
  readonly tools: readonly (string | readonly string[])[];
}

export interface SearchScore {
  /** The share of a query's tools that its search loads, averaged over the queries. */
  readonly loaded: number;
  /** The same for the tools that it loads or names. */
  readonly named: number;
  /** Each wanted tool that was not loaded, with its place from 1 if it was named. */
  readonly misses: readonly {
    readonly query: string;
    readonly tool: string;
    readonly rank: number | undefined;
  }[];
}

const isNames = (need: unknown) =>
  [need].flat().length > 0 && [need].flat().every((name) => typeof name === "string");

/** What is wrong with a case. A mistyped name would otherwise pass for a fault of the search. */
function faultsOf({ surface }: Trial, each: SearchCase | undefined): string[] {
  if (typeof each?.query !== "string") return ["it needs a `query`, as text."];
  if (!Array.isArray(each.tools) || each.tools.length === 0 || !each.tools.every(isNames))
    return ["it needs `tools`, a list of the names that it should find."];
  return each.tools.flat().flatMap((name) => {
    try {
      surface.resolve(name);
      return [];
    } catch (error) {
      return (error as Error).message;
    }
  });
}

function issueOf(at: number, query: unknown, fault: string): DeclarationIssue {
  const name = typeof query === "string" ? query : "";
  return { code: "unsupported", name, message: `Query ${at + 1}${name && `, ${quote(name)}`}: ${fault}` };
}

/** Measures a search on your own queries. `limit`, `embeddings` and `rank` are those of a toolbox's `search`. */
export async function scoreSearch(
  source: ToolSource,
  cases: readonly SearchCase[],
  options: FinderOptions = {},
): Promise<SearchScore> {
  if (!Array.isArray(cases) || cases.length === 0)
    throwIfAny([
      {
        code: "unsupported",
        name: "",
        message: "There are no queries to score. Give a list of { query, tools }.",
      },
    ]);
  const trial = startTrial(source, options);
  throwIfAny(
    cases.flatMap((each, at) => faultsOf(trial, each).map((fault) => issueOf(at, each?.query, fault))),
  );

  const sums = { loaded: 0, named: 0 };
  const misses: SearchScore["misses"][number][] = [];
  for (const [at, { query, tools: needs }] of cases.entries()) {
    const { tools, more } = await answerQuery(trial.packs, query, trial.find, {}).catch((error) => {
      throw error instanceof ToolError ? new DeclarationError([issueOf(at, query, error.message)]) : error;
    });
    const shown = [...tools, ...more].map((tool) => tool.qualifiedName);
    for (const need of needs) {
      const names = [need].flat();
      const place = shown.findIndex((name) => names.includes(name));
      if (place >= 0) sums.named += 1 / needs.length;
      if (place >= 0 && place < tools.length) sums.loaded += 1 / needs.length;
      else misses.push({ query, tool: shown[place] ?? (names[0] as string), rank: place + 1 || undefined });
    }
  }
  return { loaded: sums.loaded / cases.length, named: sums.named / cases.length, misses };
}
