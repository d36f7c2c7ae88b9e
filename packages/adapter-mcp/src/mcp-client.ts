export interface ListedTool {
  readonly name: string;
  readonly title?: string;
  readonly description?: string;
  readonly inputSchema: Record<string, unknown>;
  readonly outputSchema?: Record<string, unknown>;
  readonly annotations?: { readonly title?: string; readonly readOnlyHint?: boolean };
}

export interface ToolPage {
  readonly tools: readonly ListedTool[];
  readonly nextCursor?: string;
}

interface CallParams {
  name: string;
  arguments?: Record<string, unknown>;
}

interface RequestOptions {
  signal?: AbortSignal;
  timeout?: number;
}

type CallTool = (params: CallParams, options?: RequestOptions) => Promise<unknown>;
type OldCallTool = (
  params: CallParams,
  resultSchema: undefined,
  options?: RequestOptions,
) => Promise<unknown>;

/** What is needed of a connected client. The `Client` of the SDK fits, in version 2 and in version 1. */
export interface McpClient {
  listTools(params?: { cursor?: string }): Promise<ToolPage>;
  readonly callTool: CallTool | OldCallTool;
}

export function callTool(client: McpClient, params: CallParams, options: RequestOptions): Promise<unknown> {
  // Version 1 of the SDK, which knows one era of the protocol, takes a result schema before the options.
  const isOld = "getServerVersion" in client && !("getProtocolEra" in client);
  return isOld
    ? (client.callTool as OldCallTool)(params, undefined, options)
    : (client.callTool as CallTool)(params, options);
}
