import {
  type CallToolResult,
  type Tool as McpTool,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from "@modelcontextprotocol/server";
import {
  type JsonSchema,
  type QualifiedTool,
  type Surface,
  ToolError,
  type ToolSource,
  createSurface,
} from "@namepack/core";
import {
  type SchemaOptions,
  dataText,
  failureText,
  isToolResult,
  schemaPublisher,
  shownError,
  throwIfAny,
  unknownOptions,
} from "@namepack/core/internal";
import { originOf } from "./origin.js";

export interface McpServerOptions extends SchemaOptions {
  /** The name that the server reports. Defaults to `namepack`. */
  readonly name?: string;
  /** The version that the server reports. */
  readonly version?: string;
  /** Gives each call its `context`, from the SDK's view of the request: `request.http?.authInfo`, say. */
  readonly context?: (request: ServerContext) => unknown;
  /** Receives what a tool throws that is not a `ToolError`, since no model may read it. Defaults to `console.error`. */
  readonly onError?: (error: unknown, call: { readonly name: string; readonly callId: string }) => void;
}

function describe(tool: QualifiedTool, publish: (schema: JsonSchema) => JsonSchema): McpTool {
  const { outputSchema } = originOf(tool);
  return {
    name: tool.qualifiedName,
    title: tool.label,
    description: tool.description,
    inputSchema: publish(tool.inputSchema) as McpTool["inputSchema"],
    ...(outputSchema && { outputSchema }),
    // Hosts from before `title` existed look for it here.
    annotations: { title: tool.label, readOnlyHint: tool.readOnly },
  };
}

function resolve(surface: Surface, name: string): QualifiedTool {
  try {
    return surface.resolve(name);
  } catch (error) {
    if (!ToolError.isInstance(error)) throw error;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, error.message);
  }
}

function mcpResult(content: readonly unknown[], structuredContent?: unknown): CallToolResult {
  return { content, ...(structuredContent !== undefined && { structuredContent }) } as CallToolResult;
}

function success(result: unknown): CallToolResult {
  if (!isToolResult(result)) return mcpResult([{ type: "text", text: dataText(result) }]);
  // What cannot be written as JSON must fail here: in the transport, it would leave the call unanswered.
  if (result.structured !== undefined) dataText(result.structured);
  return mcpResult(result.content, result.structured);
}

function failure(name: string, error: ToolError): CallToolResult {
  const { result } = originOf(error);
  const content = result?.content ?? [{ type: "text", text: failureText(name, error) }];
  return { ...mcpResult(content, result?.structuredContent), isError: true };
}

/**
 * An MCP server that publishes `source` under qualified names. Given a surface, its cost does not grow
 * with the number of tools, so it suits a factory that is called for each request.
 */
export function createMcpServer(source: ToolSource, options: McpServerOptions = {}): McpServer {
  throwIfAny(unknownOptions(options, ["name", "version", "schema", "context", "onError"]));
  const { name = "namepack", version = "0.0.0", context, onError } = options;
  const surface = createSurface(source);
  const publish = schemaPublisher(options);

  const mcp = new McpServer({ name, version });
  // The SDK's own registry would cost a step for each tool, and validate each call a second time.
  const { server } = mcp;
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler("tools/list", () => ({
    tools: surface.tools.map((tool) => describe(tool, publish)),
  }));
  server.setRequestHandler("tools/call", async ({ params }, request) => {
    const tool = resolve(surface, params.name);
    const { id, signal } = request.mcpReq;
    const callId = String(id);
    let result: CallToolResult;
    try {
      result = success(
        await tool.call(params.arguments, { signal, callId, context: await context?.(request) }),
      );
    } catch (error) {
      signal.throwIfAborted();
      result = failure(params.name, shownError(error, { name: params.name, callId }, onError));
    }
    return server.projectCallToolResult(result, originOf(tool).outputSchema);
  });
  return mcp;
}
