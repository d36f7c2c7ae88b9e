import { type Client, specTypeSchemas } from "@modelcontextprotocol/client";
import { type McpClient, fromMcpClient } from "@namepack/adapter-mcp";
import { suggestRenames } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import { safeText } from "@namepack/http/internal";
import type { LocalServer, RemoteServer } from "../config/server-entry.js";
import { MAX_CALL_MS } from "../serve/limits.js";
import type { Opened } from "../sources/source.js";
import { type ConnectOptions, type Connection, connectServer } from "./connect-server.js";

/**
 * The SDK's `callTool` builds and discards an error at each call, to find the schema of the result. Only the
 * protocol of 2026 needs the rest of what it does; checking a result against `outputSchema` is the host's part.
 */
function relay(client: Client, ...[params, options]: Parameters<Client["callTool"]>) {
  if (client.getProtocolEra() === "modern") return client.callTool(params, options);
  return client.request({ method: "tools/call", params }, specTypeSchemas.CallToolResult, options);
}

/** The server's tools as first listed, and its errors without the secrets of its entry. */
function discreetClient({ client, tools }: Connection, secrets: readonly string[]): McpClient {
  const hide = (text: string) =>
    secrets.some((secret) => text.includes(secret)) ? safeText(text, secrets) : text;
  const hideAll = (_key: string, value: unknown) => (typeof value === "string" ? hide(value) : value);
  return {
    listTools: () => Promise.resolve({ tools }),
    async callTool(...request: Parameters<Client["callTool"]>) {
      try {
        const result = await relay(client, ...request);
        return result.isError ? JSON.parse(JSON.stringify(result), hideAll) : result;
      } catch (error) {
        if (isRecord(error) && typeof error.message === "string") error.message = hide(error.message);
        throw error;
      }
    },
  };
}

export interface ServerIdentity {
  readonly key: string;
  /** The name of its entry. */
  readonly name: string;
  readonly trustsHints: boolean;
}

export async function openServer(
  server: LocalServer | RemoteServer,
  { key, name, trustsHints }: ServerIdentity,
  options: ConnectOptions,
): Promise<Opened> {
  const outcome = await connectServer(server, options);
  if (!("client" in outcome)) return outcome;
  const client = discreetClient(outcome, server.secrets);
  const readOnly = ({ hint }: { hint: boolean }) => trustsHints && hint;
  const names = outcome.tools.map((tool) => tool.name);
  return {
    suggestRenames: (naming) => suggestRenames(names, { key, ...naming }),
    adopt({ onRead, ...naming }) {
      for (const upstream of names) onRead(upstream);
      return fromMcpClient(client, {
        key,
        id: name,
        title: name,
        readOnly,
        timeoutMs: MAX_CALL_MS,
        ...naming,
      });
    },
  };
}
