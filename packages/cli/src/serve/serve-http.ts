import { createServer } from "node:http";
import {
  localhostHostValidation,
  localhostOriginValidation,
  toNodeHandler,
} from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { MAX_MESSAGE_BYTES } from "@namepack/adapter-mcp/internal";
import { bearerValidation, requiredToken } from "./bearer-token.js";
import type { Announce, Gateway } from "./gateway.js";
import { withSessions } from "./http-sessions.js";
import { listen } from "./listen.js";

const PATH = "/mcp";

/** Starts to serve both versions of the protocol. */
export async function serveOnHttp(
  gateway: Gateway,
  { port, needsToken }: { readonly port: number; readonly needsToken: boolean },
  announce: Announce,
): Promise<void> {
  const token = requiredToken(needsToken);
  // All hosts share the servers, so no host's roots can be theirs.
  const names = await gateway.start({ elicitation: true, roots: false });
  const limit = { maxRequestBodySize: MAX_MESSAGE_BYTES };
  const sessionless = createMcpHandler(
    ({ era }) => gateway.createServer({ protocol: era, isLasting: false }),
    limit,
  );
  gateway.onListChanged((list) => sessionless.notify[`${list}Changed`]());
  const handler = withSessions(sessionless, () =>
    gateway.createServer({ protocol: "legacy", isLasting: true }),
  );
  const handle = toNodeHandler(handler, limit);

  // A web page can reach loopback through the user's browser. Each check answers a refusal itself.
  const checks = [localhostHostValidation(), localhostOriginValidation()];
  if (token) checks.push(bearerValidation(token));
  const server = createServer((request, response) => {
    if (!checks.every((passes) => passes(request, response))) return;
    const path = request.url?.replace(/\/?(?:\?.*)?$/, "");
    if (path === PATH) handle(request, response).catch(() => response.destroy());
    else response.writeHead(404, { "content-type": "text/plain" }).end(`The MCP server is at ${PATH}\n`);
  });
  announce(names, `at ${await listen(server, port)}${PATH}`);
}
