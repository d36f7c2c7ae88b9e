import { quote } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import type { PackTools } from "../surface/pack-tools.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { CallOptions } from "../tools/call-options.js";
import { listedTools, namesLine, packContents, pathOf, toolContents } from "./contents.js";
import type { Find } from "./finder.js";
import { jobHints, packHint, selectHints, unavailableLines } from "./hints.js";
import { toolsNamed } from "./lookup.js";
import { MAX_QUERY_LENGTH, hasWords, parseQuery } from "./query.js";

const MAX_SELECTED = 20;

/** What a query loads, what it only names, and the lines that say the rest. */
export interface Answer {
  readonly tools: readonly QualifiedTool[];
  readonly more: readonly QualifiedTool[];
  readonly lines: readonly string[];
}

const refusal = (problem: string) => new ToolError(problem, { code: "invalid_input" });

function selected(packs: readonly PackTools[], names: readonly string[]): Answer {
  if (names.length === 0 || names.length > MAX_SELECTED)
    throw refusal(`"select:" takes 1 to ${MAX_SELECTED} exact names, with commas between.`);
  const tools = toolsNamed(packs, names);
  const missed = names.filter((name) => !tools.some((tool) => tool.qualifiedName === name));
  return { tools, more: [], lines: selectHints(packs, missed) };
}

function listed(packs: readonly PackTools[], path: string): Answer {
  const say = (...lines: string[]): Answer => ({ tools: [], more: [], lines });
  const { key, group } = pathOf(path);
  if (key === "") return say(packContents(packs), ...unavailableLines(packs));
  const pack = packs.find((each) => each.key === key);
  if (!pack) return say(`No pack is called ${quote(key)}. ${packHint(packs, key, "list:")}`);
  if (pack.tools.length === 0) return say(...unavailableLines([pack]));
  const tools = listedTools(packs, path);
  if (tools.length === 0)
    return say(`Pack ${key} has no group ${quote(group)}.`, toolContents(pack.tools, true).text);
  const { text, named } = toolContents(tools, group === "");
  return { tools: [], more: named, lines: [text] };
}

/** Answers a model's query, or refuses one that cannot be read. */
export async function answerQuery(
  packs: readonly PackTools[],
  text: string,
  find: Find,
  call: CallOptions,
): Promise<Answer> {
  if (text.length > MAX_QUERY_LENGTH)
    throw refusal(`the query is longer than ${MAX_QUERY_LENGTH} characters. Send a few keywords.`);
  if (!hasWords(text)) throw refusal('the query has no words. Send a few keywords, such as "list invoices".');
  const query = parseQuery(text);
  if ("select" in query) return selected(packs, query.select);
  if ("list" in query) return listed(packs, query.list);
  const found = await find(packs, query.jobs, call);
  const [tools = [], more = []] = [found.tools, found.more].map((hits) => hits.map(({ tool }) => tool));
  const lines = jobHints(packs, query.jobs, tools.length > 0);
  return { tools, more, lines: more.length > 0 ? [namesLine(more), ...lines] : lines };
}
