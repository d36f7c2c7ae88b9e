import { RUN_NAME, scriptTool } from "../code/run-tool.js";
import { SEPARATOR } from "../names/grammar.js";
import { READ_NAME, readTool } from "../results/read-tool.js";
import { SEARCH_NAME, searchTool } from "../search/search-tool.js";
import type { QualifiedTool } from "../surface/surface.js";
import { defineTool } from "../tools/define-tool.js";
import type { Tool } from "../tools/tool.js";
import type { Scope } from "../call/call.js";
import { frameOf } from "../call/frames.js";

export const CALL_NAME = "tools__call";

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

/** The `tools__` tools that a scope has, in the order in which they are offered. */
export function builtinNames({ settings, loads }: Scope): string[] {
  const { search, maxResultChars } = settings;
  return [
    ...(search ? [SEARCH_NAME] : []),
    ...(search && !loads ? [CALL_NAME] : []),
    ...(settings.options.code ? [RUN_NAME] : []),
    ...(maxResultChars < Infinity ? [READ_NAME] : []),
  ];
}

function makeTool({ settings, catalog, loads }: Scope, name: string): QualifiedTool {
  if (name === CALL_NAME) return qualified(callTool());
  if (name === READ_NAME) return qualified(readTool(settings));
  const { code } = settings.options;
  if (code && name === RUN_NAME) return qualified(scriptTool(code, (call) => frameOf(call)?.scriptTools?.()));
  return searchTool(catalog.surface, { find: settings.find, mode: { loads, scripts: code !== undefined } });
}

const made = new WeakMap<object, Map<string, QualifiedTool>>();

/** One of `builtinNames`. It is made once for all who share the catalog, so it takes its user from the call. */
export function builtin(scope: Scope, name: string): QualifiedTool {
  const own = made.get(scope.catalog) ?? new Map<string, QualifiedTool>();
  made.set(scope.catalog, own);
  const key = `${name} ${scope.loads}`;
  if (!own.has(key)) own.set(key, makeTool(scope, name));
  return own.get(key) as QualifiedTool;
}
