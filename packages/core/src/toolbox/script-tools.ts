import type { ScriptTools } from "../code/script-calls.js";
import { ToolError } from "../errors/tool-error.js";
import { SEPARATOR } from "../names/grammar.js";
import type { CallOptions } from "../tools/tool.js";
import type { Catalog } from "../catalog/catalog.js";
import { failureIssue } from "../errors/report.js";
import { runCall } from "./pipeline.js";
import type { Session } from "./session.js";
import type { Settings } from "./settings.js";

/** What the script of one call reaches: its user's tools, each by the whole pipeline, and none of the toolbox's own. */
export function scriptTools(settings: Settings, catalog: Catalog, opened: CallOptions): ScriptTools {
  const session: Session = { settings, catalog, opened, loads: true };
  return {
    names: catalog.names(),
    store: settings.recordsOf(opened),
    results: settings.resultsOf(opened),
    maxResultChars: settings.maxResultChars,
    find: (name) => catalog.entry(name)?.shown,
    async call(name, args, call) {
      if (!name.startsWith(`tools${SEPARATOR}`)) return runCall(session, name, args, call, true);
      throw new ToolError("a script cannot call the tools__ tools. Call them directly.", {
        code: "unknown_tool",
      });
    },
    onStoreError: (error) =>
      settings.report(failureIssue("store_failed", "store", "The store failed in a script", error)),
  };
}
