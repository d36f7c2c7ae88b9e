import { randomUUID } from "node:crypto";
import {
  type McpHttpHandler,
  type McpServer,
  WebStandardStreamableHTTPServerTransport,
  isInitializeRequest,
  isLegacyRequest,
} from "@modelcontextprotocol/server";
import { MAX_MESSAGE_BYTES } from "@namepack/adapter-mcp/internal";
import { LRUCache } from "lru-cache";

/** Hosts seldom end their sessions. */
const MAX_SESSIONS = 1000;
const UNKNOWN_SESSION = { jsonrpc: "2.0", id: null, error: { code: -32001, message: "Session not found" } };

/**
 * Gives each host of 2025 a session, without which it could not be asked a question, be told of a change, or
 * cancel a call. A session that is not known, as after a restart, gets 404, which tells its host to open another.
 */
export function withSessions(
  sessionless: McpHttpHandler,
  createServer: () => Promise<McpServer>,
): Pick<McpHttpHandler, "fetch"> {
  const sessions = new LRUCache<string, WebStandardStreamableHTTPServerTransport>({
    max: MAX_SESSIONS,
    disposeAfter: (transport, _id, reason) => void (reason === "evict" && transport.close()),
  });

  async function open(request: Request, parsedBody: unknown): Promise<Response> {
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      maxRequestBodySize: MAX_MESSAGE_BYTES,
      onsessioninitialized: (id): void => void sessions.set(id, transport),
    });
    transport.onclose = () => void sessions.delete(transport.sessionId ?? "");
    await (await createServer()).connect(transport);
    const response = await transport.handleRequest(request, { parsedBody });
    if (transport.sessionId === undefined) await transport.close();
    return response;
  }

  return {
    async fetch(request) {
      const id = request.headers.get("mcp-session-id") ?? "";
      const session = sessions.get(id);
      if (session) return session.handleRequest(request);
      const parsedBody: unknown = await request
        .clone()
        .json()
        .catch(() => undefined);
      const opens = isInitializeRequest(parsedBody);
      if ((opens || id !== "") && (await isLegacyRequest(request, parsedBody)))
        return opens ? open(request, parsedBody) : Response.json(UNKNOWN_SESSION, { status: 404 });
      return sessionless.fetch(request, { parsedBody });
    },
  };
}
