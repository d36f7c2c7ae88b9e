import {
  DeclarationError,
  type SearchCase,
  type SearchExplanation,
  type Surface,
  explainSearch,
  scoreSearch,
} from "@namepack/core";
import { CommandError } from "../command-error.js";
import type { ExitCode } from "../end.js";
import { readJson } from "../files/json-file.js";
import { readLock } from "../lock/lock-file.js";
import type { SourceFlags, ToolboxFlags } from "../sources/flags.js";
import { liveTools } from "../sources/live-tools.js";
import { readSources } from "../sources/load-sources.js";
import { print, printJson, table } from "../terminal/output.js";
import { search as showAnswer } from "./call.js";

interface SearchFlags extends SourceFlags, ToolboxFlags {
  readonly json?: boolean;
  readonly explain?: boolean;
  readonly tool?: readonly string[];
  readonly queries?: string;
}

/** The tools that `serve` would search. */
async function searchedTools(flags: SearchFlags): Promise<Surface> {
  const sources = await readSources(flags, await readLock(flags), "search");
  const tools = await liveTools(sources, flags);
  await Promise.all(sources.servers.map((server) => server.start({})));
  tools.check();
  return tools.toolbox.open();
}

function explanationLines(each: SearchExplanation, query: string): string[] {
  const { name, rank, status, job, score, prior, matches, unmatched } = each;
  const place = rank === undefined ? "not found" : `place ${rank}, ${status}`;
  const rows = matches.map(({ asked, found, how, fields, score: part }) => [
    `  ${part.toFixed(2)}`,
    how === "word" ? asked : `${asked}, as "${found}" (${how})`,
    `in ${fields.join(", ")}`,
  ]);
  return [
    `${name}: ${place}, score ${score.toFixed(2)}, prior ${prior.toFixed(2)}`,
    ...(job === query ? [] : [`  for: ${job}`]),
    ...table(rows),
    ...(unmatched.length > 0 ? [`  nothing for: ${unmatched.join(", ")}`] : []),
  ];
}

async function explain(query: string, flags: SearchFlags): Promise<ExitCode> {
  const tools = flags.tool?.length ? flags.tool : undefined;
  const explained = await explainSearch(await searchedTools(flags), query, { tools });
  if (flags.json) printJson(explained);
  else
    print(
      explained.length > 0
        ? explained.flatMap((each) => explanationLines(each, query))
        : ["No tool matches."],
    );
  return 0;
}

async function score(path: string, flags: SearchFlags): Promise<ExitCode> {
  // `scoreSearch` checks each case.
  const cases = (await readJson(path)).value as SearchCase[];
  const scored = await scoreSearch(await searchedTools(flags), cases).catch((error) => {
    if (!DeclarationError.isInstance(error)) throw error;
    throw new CommandError(`${path}: ${error.issues.map(({ message }) => message).join(" ")}`);
  });
  const { loaded, named, misses } = scored;
  const rows = misses.map(({ query, tool, rank }) => [rank ? `place ${rank}` : "missed", tool, query]);
  const counted = `${cases.length} ${cases.length === 1 ? "query" : "queries"}`;
  if (flags.json) printJson(scored);
  else print([...table(rows), `${counted}: loaded ${loaded.toFixed(2)}, named ${named.toFixed(2)}`]);
  return 0;
}

export function search(words: readonly string[], flags: SearchFlags): Promise<ExitCode> {
  const explains = flags.explain || flags.tool?.length;
  if (flags.queries !== undefined) {
    if (words.length > 0 || explains)
      throw new CommandError(
        "--queries takes its queries from the file: give no query, --explain or --tool with it.",
      );
    return score(flags.queries, flags);
  }
  if (words.length === 0) throw new CommandError("give a query, or a file of them with --queries.");
  return explains ? explain(words.join(" "), flags) : showAnswer(words, flags);
}
