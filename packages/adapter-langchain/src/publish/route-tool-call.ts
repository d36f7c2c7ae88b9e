import type { ToolMessage } from "@langchain/core/messages";
import type { ToolRunnableConfig } from "@langchain/core/tools";
import type { Command } from "@langchain/langgraph";
import { type QualifiedTool, ToolError, type ToolSource, createSurface } from "@namepack/core";
import { UnexpectedError } from "./answer.js";
import { errorMessage } from "./messages.js";
import { PackTool, routeOf } from "./pack-tool.js";

/**
 * Runs one of a model's calls, for a loop or a graph node of your own. An unknown name, bad arguments
 * and a failure come back as an error message. Pass a surface to have the names checked only once.
 */
export async function routeToolCall(
  source: ToolSource,
  toolCall: { readonly id?: string; readonly name?: string; readonly args?: unknown; readonly type?: string },
  config?: ToolRunnableConfig,
): Promise<ToolMessage | Command> {
  const surface = createSurface(source);
  const { id, name = "" } = toolCall;
  let tool: QualifiedTool;
  try {
    tool = surface.resolve(name);
  } catch (error) {
    if (!ToolError.isInstance(error)) throw error;
    return errorMessage(error, { id, name });
  }
  // Missing arguments count as none, unless the client found the call to be invalid.
  const args = toolCall.type === "invalid_tool_call" ? (toolCall.args ?? "") : toolCall.args;
  const published = new PackTool(tool, tool.inputSchema, routeOf(surface, tool));
  return published.invoke({ ...toolCall, args, type: "tool_call" }, config).catch((error: unknown) => {
    if (!(error instanceof UnexpectedError)) throw error;
    return errorMessage(error.original, { id, name }, published.metadata);
  });
}
