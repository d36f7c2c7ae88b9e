import { listOf, quote } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import { nearMisses } from "../names/near-misses.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import { unknownTool } from "../surface/unknown-tool.js";
import { defineTool } from "../tools/define-tool.js";
import { toolResult } from "../tools/tool-result.js";
import type { Find } from "./finder.js";
import { SUMMARY_LENGTH, type SearchMode, wordingOf } from "./modes.js";
import { type PackNotes, describedPackList, oneLine, packList, packNotes } from "./pack-list.js";
import { MAX_QUERY_LENGTH, hasWords, parseQuery } from "./query.js";

export const SEARCH_NAME = "tools__search";

/** Some providers allow a description no more characters than this. */
const DESCRIPTION_LENGTH = 1_024;
const MAX_SELECTED = 20;
const MAX_HINTS = 3;

/** What the found tools' packs say of themselves, which tells two accounts of one service apart. */
function packLines(found: readonly QualifiedTool[]): string[] {
  return [...packNotes(found)].flatMap(([key, { description }]) =>
    description ? [`Pack ${key}: ${oneLine(description, SUMMARY_LENGTH)}`] : [],
  );
}

/** What kept a query from finding all that it asked for, and how to ask again. */
function queryHints(
  surface: Surface,
  text: string,
  found: readonly QualifiedTool[],
  packs: PackNotes,
): string[] {
  const query = parseQuery(text);
  if ("select" in query) {
    const wrong = query.select.filter((name) => !found.some((tool) => tool.qualifiedName === name));
    const names = () => surface.tools.map((tool) => tool.qualifiedName);
    const lines = wrong
      .slice(0, MAX_HINTS)
      .map((name) => `Not loaded: ${unknownTool(name, names()).message}`);
    return wrong.length > lines.length
      ? [...lines, `${wrong.length - lines.length} more names are unknown too.`]
      : lines;
  }
  if (found.length > 0) return [];
  const strange = query.required.find((term) => !packs.has(term) && surface.search(`+${term}`).length === 0);
  if (!strange)
    return [
      `No tool matches. Try other words for the action and its object. Packs: ${packList(packs, 200)}.`,
    ];
  const likely = nearMisses(strange, packs.keys()).map((key) => `+${key}`);
  const hint =
    likely.length > 0 ? `Did you mean ${listOf(likely, "or")}?` : `Packs: ${packList(packs, 200)}.`;
  return [`No pack is called ${quote(strange)}, and no tool's name holds it. ${hint}`];
}

function refusal(text: string): string | undefined {
  if (text.length > MAX_QUERY_LENGTH)
    return `the query is longer than ${MAX_QUERY_LENGTH} characters. Send a few keywords.`;
  const query = parseQuery(text);
  if (!("select" in query)) {
    return hasWords(text)
      ? undefined
      : 'the query has no words. Send a few keywords, such as "list invoices".';
  }
  const count = query.select.length;
  return count > 0 && count <= MAX_SELECTED
    ? undefined
    : `"select:" takes 1 to ${MAX_SELECTED} exact names, with commas between.`;
}

export interface SearchToolOptions {
  /** Replaces `surface.search`. */
  readonly find?: Find | undefined;
  readonly mode?: SearchMode | undefined;
}

/** The tool by which a model finds the others. Its pack's key is reserved, so no surface holds its name. */
export function searchTool(
  catalog: { readonly surface: Surface } | Surface,
  options: SearchToolOptions = {},
): QualifiedTool {
  const { find, mode = { loads: true, scripts: false } } = options;
  const surface = "surface" in catalog ? catalog.surface : catalog;
  const { intro, describe } = wordingOf(mode);
  const packs = packNotes(surface.tools);
  const opening = `${intro} Search before deciding that a job has no tool. Tools are named <pack>__<tool>. Packs: `;
  const tool = defineTool({
    name: "search",
    description: `${opening}${describedPackList(packs, DESCRIPTION_LENGTH - opening.length - 1)}.`,
    readOnly: true,
    input: {
      type: "object",
      properties: {
        query: {
          type: "string",
          description:
            'Keywords for one job, such as "list invoices". Add "+<pack>" to search that pack alone. ' +
            '"select:<name>,<name>" loads tools by their exact names.',
        },
        ...(mode.scripts && {
          full: { type: "boolean", description: "Gives whole the descriptions that are otherwise cut at …" },
        }),
      },
      required: ["query"],
    },
    async execute(input, call) {
      const query = input.query as string;
      const refused = refusal(query);
      if (refused) throw new ToolError(refused, { code: "invalid_input" });
      const found = find ? await find(surface, query, call) : surface.search(query);
      const loaded =
        found.length > 0
          ? ["Loaded, and ready to call:", describe(found, input.full === true), ...packLines(found)]
          : [];
      const text = [...loaded, ...queryHints(surface, query, found, packs)].join("\n");
      return toolResult({
        content: [{ type: "text", text }],
        structured: { tools: found.map((each) => each.qualifiedName) },
      });
    },
  });
  return { ...tool, pack: "tools", qualifiedName: SEARCH_NAME, label: "Tools · search" };
}
