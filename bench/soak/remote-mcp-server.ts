// An MCP server behind OAuth, with what a client needs to discover how to sign in.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { itemsServer } from "./items-server.js";
import { type Plan, REMOTE_PACK, plannedCall, plannedFault } from "./plan.js";
import type { Recorder, SoakEvent } from "./records.js";
import { type AccessToken, type TokenServer, sendJson } from "./token-server.js";

/** What the servers share. */
export interface World {
  readonly plan: Plan;
  readonly tokens: TokenServer;
  readonly record: Recorder;
  /** Hears of a write that has been applied, and not yet answered. */
  readonly onWrite: (call: number, pack: string) => void;
  /** Starts a second run on the call's thread, and settles when that has ended. */
  readonly overlap: (call: number) => Promise<unknown>;
  /** Cancels the call's run, and records `event` when the client hangs up. */
  readonly cancel: (call: number, response: ServerResponse, event: SoakEvent) => void;
}

type Answer = (request: IncomingMessage, body: string, response: ServerResponse) => void;

function discovery(origin: string, path: string | undefined, body: string): object | undefined {
  if (path === "/metadata") return { resource: `${origin}/mcp`, authorization_servers: [origin] };
  if (path === "/registration") return { ...JSON.parse(body), client_id: randomUUID() };
  if (path !== "/.well-known/oauth-authorization-server") return undefined;
  return {
    issuer: origin,
    authorization_endpoint: `${origin}/authorization`,
    token_endpoint: `${origin}/token`,
    registration_endpoint: `${origin}/registration`,
    response_types_supported: ["code"],
    code_challenge_methods_supported: ["S256"],
  };
}

export function remoteMcpServer({ plan, tokens, record, onWrite, cancel }: World): Answer {
  const seen = new Set<number>();

  const handler = createMcpHandler(({ authInfo }) => {
    const { token, response } = (authInfo?.extra ?? {}) as { token: AccessToken; response: ServerResponse };
    async function applied(call: number, isWrite: boolean): Promise<void> {
      if (isWrite) onWrite(call, REMOTE_PACK);
      if (seen.has(call)) return;
      seen.add(call);
      if (plannedCall(plan, call).cancels) {
        cancel(call, response, "MCP cancellation");
        return void (await once(response, "close"));
      }
      const fault = plannedFault(plan, call, 0);
      if (fault === "revoked token" || fault === "429") token.expiresAt = 0;
      if (!fault?.endsWith("applying")) return;
      record({ kind: "event", event: "MCP connection reset" });
      response.socket?.resetAndDestroy();
    }
    return itemsServer({ pack: REMOTE_PACK, signIn: token.signIn, record, applied });
  });
  const serve = toNodeHandler(handler);

  return (request, body, response) => {
    const origin = `http://${request.headers.host}`;
    if (request.url !== "/mcp") {
      const found = discovery(origin, request.url, body);
      return sendJson(response, found ? 200 : 404, found ?? {});
    }
    const token = tokens.find(request.headers.authorization?.replace("Bearer ", "") ?? "");
    if (!token || token.expiresAt <= Date.now()) {
      const challenge = `Bearer resource_metadata="${origin}/metadata"`;
      return void response.writeHead(401, { "www-authenticate": challenge }).end();
    }
    const auth = { token: "", clientId: "", scopes: [], extra: { token, response } };
    void serve(Object.assign(request, { auth }), response, body ? JSON.parse(body) : undefined);
  };
}
