import { type CallToolResult, type Client, specTypeSchemas } from "@modelcontextprotocol/client";
import type { McpClient } from "@namepack/adapter-mcp";
import { isRecord } from "@namepack/core/internal";
import { redact } from "@namepack/http/internal";
import type { Connection } from "./connect-server.js";

/** The fields of a part that the protocol gives a form. Blanking a word in one would void the whole result. */
const FORMAL_FIELDS = new Set(["type", "mimeType", "data", "blob", "annotations"]);

/**
 * The SDK's `callTool` builds and discards an error at each call, to find the schema of the result. Only the
 * protocol of 2026 needs the rest of what it does; checking a result against `outputSchema` is the host's part.
 */
function relay(client: Client, ...[params, options]: Parameters<Client["callTool"]>) {
  if (client.getProtocolEra() === "modern") return client.callTool(params, options);
  return client.request({ method: "tools/call", params }, specTypeSchemas.CallToolResult, options);
}

function hideIn(value: unknown, secrets: readonly string[], spared?: ReadonlySet<string>): unknown {
  if (typeof value === "string") return redact(value, secrets);
  if (Array.isArray(value)) return value.map((item) => hideIn(item, secrets, spared));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [
      key,
      spared?.has(key) ? field : hideIn(field, secrets, spared),
    ]),
  );
}

function discreetError({ content, structuredContent }: CallToolResult, secrets: readonly string[]) {
  return {
    isError: true,
    content: hideIn(content, secrets, FORMAL_FIELDS),
    structuredContent: hideIn(structuredContent, secrets),
  };
}

/** The server's tools as first listed, with no secret of its entry in a title or an error. */
export function discreetClient({ client, tools }: Connection, secrets: readonly string[]): McpClient {
  const listed = tools.map((tool) => {
    const title = tool.title ?? tool.annotations?.title ?? "";
    // With no title, the label is made of the name.
    return redact(title, secrets) !== title ? { ...tool, title: "" } : tool;
  });
  return {
    listTools: () => Promise.resolve({ tools: listed }),
    async callTool(...request: Parameters<Client["callTool"]>) {
      try {
        const result = await relay(client, ...request);
        return result.isError ? discreetError(result, secrets) : result;
      } catch (error) {
        if (isRecord(error) && typeof error.message === "string")
          error.message = redact(error.message, secrets);
        throw error;
      }
    },
  };
}
