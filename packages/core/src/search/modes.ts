import { signatures } from "../code/signatures.js";
import { describeTool } from "../surface/describe-tool.js";
import type { QualifiedTool } from "../surface/surface.js";
import { oneLine } from "./pack-list.js";

export const SUMMARY_LENGTH = 160;

/** How the model calls a tool that it has found. */
export interface SearchMode {
  /** The adapter declares found tools to the provider. Otherwise they are called through `tools__call`. */
  readonly loads: boolean;
  /** A script in `tools__run` can call them too. */
  readonly scripts: boolean;
}

/** What the search tool says in one mode. */
export interface Wording {
  /** The first sentence of its description. */
  readonly intro: string;
  /** Writes an answer's found tools, of which there is at least one. `full` shortens no description. */
  describe(this: void, found: readonly QualifiedTool[], full: boolean): string;
}

const DISPATCH = "through tools__call({ name, args })";

const WITH_SUMMARIES: Wording = {
  intro: "Finds tools and loads them, so that you can call them from your next step on.",
  describe: (found) =>
    found.map((tool) => `- ${tool.qualifiedName}: ${oneLine(tool.description, SUMMARY_LENGTH)}`).join("\n"),
};

const WITH_SCHEMAS: Wording = {
  intro: "Finds tools and gives their input schemas, so that you can call them through tools__call.",
  describe(found) {
    // A description stays on one line, so that it cannot pass for another tool's entry.
    const entry = (tool: QualifiedTool) =>
      `- ${tool.qualifiedName}: ${describeTool(tool).replace(/\s+/g, " ")}\n  args: ${JSON.stringify(tool.inputSchema)}`;
    return [...found.map(entry), `Call them ${DISPATCH}.`].join("\n");
  },
};

function withSignatures(singly: string): Wording {
  const advice = `Call them in tools__run, or one at a time ${singly}, named <pack>__<tool>.`;
  return {
    intro: "Finds tools and gives their signatures, so that you can call them from a script in tools__run.",
    describe: (found, full) => ["```ts", signatures(found, full), "```", advice].join("\n"),
  };
}

export function wordingOf({ loads, scripts }: SearchMode): Wording {
  if (scripts) return withSignatures(loads ? "directly" : DISPATCH);
  return loads ? WITH_SUMMARIES : WITH_SCHEMAS;
}
