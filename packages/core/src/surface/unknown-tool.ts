import { listOf, quote } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import { nearMisses } from "../names/near-misses.js";

/** The answer to a name that is not among `names`: the likely ones, and never the whole list. */
export function unknownTool(name: unknown, names: Iterable<string>): ToolError {
  const suggestions = typeof name === "string" ? nearMisses(name, names) : [];
  const shown = typeof name === "string" && /^[\w.:-]{1,128}$/.test(name) ? name : quote(name);
  const hint =
    suggestions.length > 0 ? `Did you mean ${listOf(suggestions, "or")}?` : "Use a tool's exact name.";
  return new ToolError(`no tool is named ${shown}. ${hint}`, { code: "unknown_tool", suggestions });
}
