import type { Tool as McpTool } from "@modelcontextprotocol/server";
import type { JsonSchema, QualifiedTool } from "@namepack/core";
import { type Session, describeTool } from "@namepack/core/adapter";
import { mcpOriginOf } from "../origin.js";

export function hasBudget(session: Session): boolean {
  return session.tool("tools__read") !== undefined;
}

/** A budget may put a reference in place of the data, and a client fails a result that does not fit its schema. */
export function listedOutputSchema(
  session: Session,
  tool: QualifiedTool,
): Record<string, unknown> | undefined {
  return hasBudget(session) ? undefined : mcpOriginOf(tool).outputSchema;
}

/** A host asks less often on the word of these, so those of a server that is not trusted stay behind. */
function trustedHints(tool: QualifiedTool): McpTool["annotations"] {
  const { annotations, trusted } = mcpOriginOf(tool);
  return trusted ? annotations : undefined;
}

export function describe(
  session: Session,
  tool: QualifiedTool,
  publish: (schema: JsonSchema) => JsonSchema,
): McpTool {
  const outputSchema = listedOutputSchema(session, tool);
  const { icons } = mcpOriginOf(tool);
  return {
    name: tool.qualifiedName,
    title: tool.label,
    description: describeTool(tool),
    inputSchema: publish(tool.inputSchema) as McpTool["inputSchema"],
    ...(outputSchema && { outputSchema }),
    ...(icons && { icons: icons as McpTool["icons"] }),
    // Hosts from before `title` existed look for it here.
    annotations: { ...trustedHints(tool), title: tool.label, readOnlyHint: tool.readOnly },
  };
}
