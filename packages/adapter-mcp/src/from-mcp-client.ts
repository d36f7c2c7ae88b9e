import { type AdoptOptions, type DeclarationIssue, type Pack, adoptPack } from "@namepack/core";
import { throwIfAny, unknownOptions } from "@namepack/core/internal";
import { callTool, progressListener } from "./call-tool.js";
import { type CallListed, foreignTool } from "./foreign-tool.js";
import { listAllTools } from "./list-all-tools.js";
import type { McpClient } from "./mcp-client.js";
import { adoptError, adoptResult, withoutRoundedIntegers } from "./upstream-answer.js";

export interface McpAdoptOptions<Key extends string = string> extends AdoptOptions<Key> {
  /** Which tools change nothing, given upstream's name and hint. Without it, none: a hint is not believed. */
  readonly readOnly?: (tool: { readonly name: string; readonly hint: boolean }) => boolean;
  /** How long a call may take. The SDK's own limit, 60 s, by default. */
  readonly timeoutMs?: number;
}

const OPTIONS = [
  "key",
  "title",
  "description",
  "id",
  "provider",
  "rename",
  "hostPrefix",
  "onSkip",
  "readOnly",
  "timeoutMs",
];
/** Timers overflow past this, and fire at once. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

function caller(client: McpClient, { timeoutMs }: McpAdoptOptions): CallListed {
  return async (listed, input, { signal, progress }) => {
    const options = { signal, timeout: timeoutMs, onprogress: progressListener(progress) };
    let answer: unknown;
    try {
      answer = await callTool(
        (work) => work(client),
        listed,
        { name: listed.name, arguments: input },
        options,
      );
    } catch (error) {
      signal?.throwIfAborted();
      throw adoptError(error);
    }
    return adoptResult(withoutRoundedIntegers(answer));
  };
}

function setupIssues(client: McpClient, { key, readOnly, timeoutMs }: McpAdoptOptions): DeclarationIssue[] {
  const problems: string[] = [];
  if (typeof client?.listTools !== "function" || typeof client.callTool !== "function") {
    problems.push("fromMcpClient takes a connected MCP client, which has listTools and callTool");
  } else if ("transport" in client && client.transport === undefined) {
    // The SDK answers with an empty list before it is connected, which would make an empty pack in silence.
    problems.push("the MCP client is not connected. Await its connect() first");
  }
  if (readOnly !== undefined && typeof readOnly !== "function") {
    problems.push("readOnly must be a function, such as ({ hint }) => hint");
  }
  if (timeoutMs !== undefined && !(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    problems.push(`timeoutMs must be from 1 to ${MAX_TIMEOUT_MS}, or left out`);
  }
  return problems.map((problem) => ({ code: "unsupported", name: key, message: `${key}: ${problem}.` }));
}

/**
 * Adopts the tools that a connected client's server lists now. Each call gives a `toolResult`, or throws
 * a `ToolError`. The client stays the application's to close.
 */
export async function fromMcpClient<const Key extends string>(
  client: McpClient,
  options: McpAdoptOptions<Key>,
): Promise<Pack<Key>> {
  throwIfAny([...unknownOptions(options, OPTIONS), ...setupIssues(client, { ...options })]);
  const { readOnly: _readOnly, timeoutMs: _timeoutMs, ...adoption } = options;
  const listed = await listAllTools(client, options.key);
  const call = caller(client, options);
  return adoptPack({ ...adoption, tools: listed.map((tool) => foreignTool(tool, options.readOnly, call)) });
}
