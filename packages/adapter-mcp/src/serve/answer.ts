import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
} from "@modelcontextprotocol/server";
import { type ToolError, isToolResult } from "@namepack/core";
import {
  type Outcome,
  type Session,
  dataText,
  isFileLink,
  shownParts,
  withFileContents,
} from "@namepack/core/adapter";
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

/** A call's outcome as a client gets it. An unknown name is an error of the protocol. */
export async function resultOf(
  server: Server,
  session: Session,
  name: string,
  outcome: Outcome,
): Promise<CallToolResult> {
  const { tool } = outcome;
  const project = (result: CallToolResult) =>
    server.projectCallToolResult(result, tool && listedOutputSchema(session, tool));
  if ("error" in outcome) {
    if (!session.tool(name) && outcome.error.code === "unknown_tool")
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, outcome.error.message);
    return project(failure(outcome.text, outcome.error, hasBudget(session) ? MAX_ERROR_CHARS : Infinity));
  }
  const hasFiles = isToolResult(outcome.result) && outcome.result.content.some(isFileLink);
  const result = success(
    hasFiles ? await withFileContents(session.surface, outcome.result, isMedia) : outcome.result,
  );
  return project(
    outcome.note ? { ...result, content: [...result.content, { type: "text", text: outcome.note }] } : result,
  );
}
