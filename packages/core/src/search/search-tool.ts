import { groupByPack, packsOf } from "../surface/pack-tools.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import { defineTool } from "../tools/define-tool.js";
import { toolResult } from "../tools/tool-result.js";
import { answerQuery } from "./answer.js";
import { type Find, createFinder } from "./finder.js";
import { SUMMARY_LENGTH, type SearchMode, wordingOf } from "./modes.js";
import { describedPackList, oneLine } from "./pack-list.js";

export const SEARCH_NAME = "tools__search";

/** Some providers allow a description no more characters than this. */
const DESCRIPTION_LENGTH = 1_024;

const query = {
  type: "string",
  description:
    'An action and its object, such as "list invoices", with a line for each job. Add "+<pack>" to search that pack alone. ' +
    '"select:<name>,<name>" loads tools by their exact names. "list:" shows every pack, and "list:<pack>" its tools.',
} as const;
const full = {
  type: "boolean",
  description: "Gives whole the descriptions that are otherwise cut at …",
} as const;
const INPUT = { type: "object", properties: { query }, required: ["query"] } as const;
const SCRIPTS_INPUT = { ...INPUT, properties: { query, full } } as const;

/** What the found tools' packs say of themselves, which tells two accounts of one service apart. */
function packLines(found: readonly QualifiedTool[]): string[] {
  return groupByPack(found).flatMap(({ key, description }) =>
    description ? [`Pack ${key}: ${oneLine(description, SUMMARY_LENGTH)}`] : [],
  );
}

const namesOf = (tools: readonly QualifiedTool[]) => tools.map((tool) => tool.qualifiedName);

export interface SearchToolOptions {
  /** By default, a search by words. */
  readonly find?: Find | undefined;
  readonly mode?: SearchMode | undefined;
}

/** The tool by which a model finds the others. Its pack's key is reserved, so no surface holds its name. */
export function searchTool(
  surface: Surface,
  { find = createFinder({}, () => {}), mode = { loads: true, scripts: false } }: SearchToolOptions = {},
): QualifiedTool {
  const packs = packsOf(surface);
  const { intro, describe } = wordingOf(mode);
  const opening = `${intro} Search before deciding that a job has no tool. Tools are named <pack>__<tool>. Packs: `;
  const tool = defineTool({
    name: "search",
    description: `${opening}${describedPackList(packs, DESCRIPTION_LENGTH - opening.length - 1)}.`,
    readOnly: true,
    input: mode.scripts ? SCRIPTS_INPUT : INPUT,
    async execute(input: { query: string; full?: boolean }, call) {
      const { tools, more, lines } = await answerQuery(packs, input.query, find, call);
      const loaded =
        tools.length > 0
          ? ["Loaded, and ready to call:", describe(tools, input.full === true), ...packLines(tools)]
          : [];
      return toolResult({
        content: [{ type: "text", text: [...loaded, ...lines].join("\n") }],
        structured: { tools: namesOf(tools), more: namesOf(more) },
      });
    },
  });
  return { ...tool, pack: "tools", qualifiedName: SEARCH_NAME, label: "Tools · search" };
}
