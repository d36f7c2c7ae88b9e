import type { ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import type { ToolRunnableConfig } from "@langchain/core/tools";
import type { Command } from "@langchain/langgraph";
import { type QualifiedTool, ToolError, type ToolSource, createSurface } from "@namepack/core";
import { errorMessage } from "./messages.js";
import { PackTool } from "./pack-tool.js";

/**
 * Runs one of a model's calls, for a loop or a graph node of your own. An unknown name, bad arguments
 * and a `ToolError` come back as an error message. Pass a surface to have the names checked only once.
 */
export async function routeToolCall(
  source: ToolSource,
  toolCall: Pick<ToolCall, "id" | "name"> & { readonly args?: unknown },
  config?: ToolRunnableConfig,
): Promise<ToolMessage | Command> {
  const surface = createSurface(source);
  let tool: QualifiedTool;
  try {
    tool = surface.resolve(toolCall.name);
  } catch (error) {
    if (!ToolError.isInstance(error)) throw error;
    return errorMessage(error, toolCall);
  }
  const call = { ...toolCall, args: toolCall.args, type: "tool_call" };
  return new PackTool(tool, tool.inputSchema, () => tool).invoke(call, config);
}
