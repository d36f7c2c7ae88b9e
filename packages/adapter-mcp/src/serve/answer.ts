import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
} from "@modelcontextprotocol/server";
import { type QualifiedTool, type Surface, type ToolError, isToolResult } from "@namepack/core";
import { type Renderer, dataText, isFileLink, shownParts, withFileContents } from "@namepack/core/internal";
import { mcpOriginOf } from "../origin.js";
import { hasBudget, listedOutputSchema } from "./describe.js";
import { withReadableLink } from "./kept-files.js";

/** A budget does not reach an error result. Its message holds this much of it. */
const MAX_ERROR_CHARS = 4000;

function mcpResult(content: readonly unknown[], structuredContent?: unknown): CallToolResult {
  return { content, ...(structuredContent !== undefined && { structuredContent }) } as CallToolResult;
}

function success(result: unknown): CallToolResult {
  if (!isToolResult(result)) return mcpResult([{ type: "text", text: dataText(result) }]);
  // What cannot be written as JSON must fail here: in the transport, it would leave the call unanswered.
  if (result.structured !== undefined) dataText(result.structured);
  return mcpResult(shownParts(result).map(withReadableLink), result.structured);
}

/** An adopted server's error result is passed on as it came, unless it is longer than `maxChars`. */
export function failure(text: string, error: ToolError, maxChars = Infinity): CallToolResult {
  const { result } = mcpOriginOf(error);
  const fits = result && (maxChars === Infinity || JSON.stringify(result).length <= maxChars);
  const shown = fits
    ? mcpResult(result.content, result.structuredContent)
    : mcpResult([{ type: "text", text }]);
  return { ...shown, isError: true };
}

/** Few hosts follow a link by themselves, so what a model can see or hear comes along with its link. */
const isMedia = (type: string): boolean => /^(?:image|audio)\//.test(type);

export function renderer(
  server: Server,
  surface: Surface,
  unexpected: (error: unknown) => ToolError,
): Renderer<CallToolResult> {
  const project = (result: CallToolResult, tool: QualifiedTool) =>
    server.projectCallToolResult(result, listedOutputSchema(surface, tool));
  return {
    result(output, tool) {
      if (!isToolResult(output) || !output.content.some(isFileLink)) return project(success(output), tool);
      return withFileContents(surface, output, isMedia).then((shown) => project(success(shown), tool));
    },
    failure(text, error, tool) {
      if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, error.message);
      return project(failure(text, error, hasBudget(surface) ? MAX_ERROR_CHARS : Infinity), tool);
    },
    unexpected,
  };
}
