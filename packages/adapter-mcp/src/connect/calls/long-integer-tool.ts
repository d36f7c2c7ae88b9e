import type { ForeignTool } from "@namepack/core";
import { type DeferredTool, longIntegers } from "@namepack/core/internal";
import { portableForm } from "../../foreign-tool.js";
import type { ListedTool } from "../../mcp-client.js";
import type { McpOrigin } from "../../origin.js";
import { markBigInts } from "../session/exact-json.js";

/** A host that the tool is served to checks each result against this, and would fail one with an id as a string. */
function withLooserOutput(tool: ForeignTool): ForeignTool {
  const mcp: McpOrigin | undefined = tool.origin?.mcp;
  if (!mcp?.outputSchema) return tool;
  return {
    ...tool,
    origin: { mcp: { ...mcp, outputSchema: longIntegers.allow(mcp.outputSchema, "integer") } },
  };
}

/** Lets an integer argument be a string of more digits than a number holds, and sends it as that integer. */
export function takingLongIntegers(
  given: ForeignTool,
  { inputSchema }: ListedTool,
): ForeignTool | DeferredTool {
  const tool = withLooserOutput(given);
  // A schema that cannot be published is left for the adoption to report.
  const portable = /"(?:integer|number)"/.test(JSON.stringify(inputSchema)) && portableForm(inputSchema);
  if (!portable || !longIntegers.fitIn(inputSchema)) return tool;
  return {
    ...tool,
    inputSchema: portable,
    deferred: {
      load: () => inputSchema,
      optional: [],
      looser: { isNeeded: longIntegers.areIn, of: longIntegers.allow },
    },
    call: (input, call) =>
      tool.call(
        longIntegers.areIn(input) ? markBigInts(longIntegers.restore(input, inputSchema)) : input,
        call,
      ),
  };
}
