import { RUN_NAME, scriptTool } from "../code/run-tool.js";
import { signatures } from "../code/signatures.js";
import { SEPARATOR } from "../names/grammar.js";
import { READ_NAME, readTool } from "../results/read-tool.js";
import { SEARCH_NAME, type SearchToolOptions, searchTool } from "../search/search-tool.js";
import { describeTool } from "../surface/describe-tool.js";
import type { QualifiedTool } from "../surface/surface.js";
import { defineTool } from "../tools/define-tool.js";
import type { Tool } from "../tools/tool.js";
import type { Session } from "./session.js";

export const CALL_NAME = "tools__call";

const DISPATCH_INTRO = `Finds tools and gives their input schemas, so that you can call them through ${CALL_NAME}.`;
const CODE_INTRO = `Finds tools and gives their signatures, so that you can call them from a script in ${RUN_NAME}.`;

/** The `tools` key is reserved, so no pack can hold these names. */
function qualified(tool: Tool): QualifiedTool {
  return {
    ...tool,
    pack: "tools",
    qualifiedName: `tools${SEPARATOR}${tool.name}`,
    label: `Tools · ${tool.name}`,
  };
}

/** Its `execute` only hands back the inner call, which the pipeline then makes as if it had come directly. */
function callTool(): Tool {
  return defineTool({
    name: "call",
    description: `Calls a tool that ${SEARCH_NAME} found.`,
    input: {
      type: "object",
      properties: {
        name: { type: "string", description: "The tool's exact name, such as stripe__invoices_list." },
        args: { type: "object", description: "Its arguments, as its input schema describes them." },
      },
      required: ["name"],
      additionalProperties: false,
    },
    execute: (input) => input,
  });
}

/** Each tool on one line, so that no description can pass for another tool's entry. */
function withSchemas(found: readonly QualifiedTool[]): string {
  const entry = (tool: QualifiedTool) =>
    `- ${tool.qualifiedName}: ${describeTool(tool).replace(/\s+/g, " ")}\n  args: ${JSON.stringify(tool.inputSchema)}`;
  return [...found.map(entry), `Call them through ${CALL_NAME}({ name, args }).`].join("\n");
}

function withSignatures(loads: boolean): SearchToolOptions {
  const singly = loads ? "directly" : `through ${CALL_NAME}({ name, args })`;
  const advice = `Call them in ${RUN_NAME}, or one at a time ${singly}, named <pack>__<tool>.`;
  return {
    intro: CODE_INTRO,
    shortens: true,
    describe: (found, full) => ["```ts", signatures(found, full), "```", advice].join("\n"),
  };
}

/** The `tools__` tools that a session has, in the order in which they are offered. */
export function ownNames({ settings, loads }: Session): string[] {
  const { search, maxResultChars } = settings;
  return [
    ...(search ? [SEARCH_NAME] : []),
    ...(search && !loads ? [CALL_NAME] : []),
    ...(settings.options.code ? [RUN_NAME] : []),
    ...(maxResultChars < Infinity ? [READ_NAME] : []),
  ];
}

function makeTool({ settings, catalog, loads }: Session, name: string): QualifiedTool {
  if (name === CALL_NAME) return qualified(callTool());
  if (name === READ_NAME) return qualified(readTool(settings));
  const { code } = settings.options;
  if (code && name === RUN_NAME)
    return qualified(scriptTool(code, (call) => settings.scriptToolsOf(catalog, call)));
  const dispatch = loads ? {} : { describe: withSchemas, intro: DISPATCH_INTRO };
  return searchTool(catalog.surface, { find: settings.find, ...(code ? withSignatures(loads) : dispatch) });
}

const made = new WeakMap<object, Map<string, QualifiedTool>>();

/** One of `ownNames`. It is made once for all who share the catalog, so it takes its user from the call. */
export function ownTool(session: Session, name: string): QualifiedTool {
  const own = made.get(session.catalog) ?? new Map<string, QualifiedTool>();
  made.set(session.catalog, own);
  const key = `${name} ${session.loads}`;
  if (!own.has(key)) own.set(key, makeTool(session, name));
  return own.get(key) as QualifiedTool;
}
