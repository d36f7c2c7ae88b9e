import { type ContentPart, ToolError, type ToolResult, toolResult } from "@namepack/core";
import { dataText, partText } from "@namepack/core/adapter";
import { clip, digest, isRecord, longIntegers } from "@namepack/core/internal";

const MAX_MESSAGE_LENGTH = 4000;

/** A server's result as ours. An error result is thrown, with the original attached. */
export function adoptResult(answer: unknown): ToolResult {
  if (!isRecord(answer))
    throw new ToolError("the MCP server's answer is not a result.", { effect: "unknown" });
  const content: ContentPart[] = Array.isArray(answer.content) ? answer.content : [];
  const { structuredContent } = answer;
  if (answer.isError !== true) return toolResult({ content, structured: structuredContent });

  const fallback =
    structuredContent === undefined ? "the MCP server gave no reason." : dataText(structuredContent);
  const message = clip(content.map(partText).join("\n") || fallback, MAX_MESSAGE_LENGTH);
  throw new ToolError(message, { origin: { mcp: { result: { content, structuredContent } } } });
}

/** The data of a text part that says the same as `json` does, with every digit. */
function exactCopy(part: unknown, json: string): unknown[] {
  try {
    const { text } = part as { text: string };
    return digest(JSON.parse(text)) === digest(JSON.parse(json)) ? [longIntegers.parse(text)] : [];
  } catch {
    return [];
  }
}

/**
 * A client that is not ours has rounded any 64-bit id in a result's data, which may now name another record.
 * Most servers repeat the data as text, which has the digits. Failing that, the id is made one that no tool takes.
 */
export function withoutRoundedIntegers(answer: unknown): unknown {
  if (!isRecord(answer) || answer.structuredContent === undefined) return answer;
  const json = JSON.stringify(answer.structuredContent);
  if (!longIntegers.mayBeIn(json)) return answer;
  const [exact] = [answer.content].flat().flatMap((part) => exactCopy(part, json));
  const blur = (_key: string, value: unknown) =>
    longIntegers.isRounded(value) ? `about ${Number(value).toExponential(14)}` : value;
  return { ...answer, structuredContent: exact ?? JSON.parse(json, blur) };
}

/**
 * What a client threw, as something that a model may read. Only a JSON-RPC error's message is the
 * server's word to its caller: any other may hold a URL, a header or a whole response body.
 */
export function adoptError(cause: unknown, hide = (text: string) => text): ToolError {
  if (ToolError.isInstance(cause)) return cause;
  const { code, name, message, status: given } = isRecord(cause) ? cause : ({} as Record<string, unknown>);
  // Version 1 of the SDK puts an HTTP status, and its own two codes below, where JSON-RPC's code goes.
  const status = [given, code].find((value) => typeof value === "number" && value >= 300 && value < 600) as
    | number
    | undefined;
  const isOld = name === "McpError";
  if (code === "REQUEST_TIMEOUT" || (isOld && code === -32001)) {
    return new ToolError("the MCP server did not answer in time.", {
      code: "timeout",
      cause,
    });
  }
  const isClosed = isOld && code === -32000 && String(message).endsWith("Connection closed");
  if (!isClosed && typeof code === "number" && (code < 0 || isOld || name === "ProtocolError")) {
    return new ToolError(clip(hide(String(message)), MAX_MESSAGE_LENGTH), { cause });
  }
  if (status === 401 || status === 403 || name === "UnauthorizedError") {
    return new ToolError("the MCP server refused the credentials.", { code: "unauthorized", status, cause });
  }
  if (status !== undefined) {
    // A proxy answers so when the server behind it ends or is slow.
    const effect = status >= 500 ? "unknown" : "none";
    return new ToolError(`the MCP server answered with HTTP ${status}.`, { effect, status, cause });
  }
  if (code === "INVALID_RESULT" || code === "UNSUPPORTED_RESULT_TYPE") {
    return new ToolError("the MCP server's answer could not be read.", { effect: "unknown", cause });
  }
  return new ToolError("the connection to the MCP server is closed or broken.", { effect: "unknown", cause });
}
