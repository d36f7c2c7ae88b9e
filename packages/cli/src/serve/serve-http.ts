import { createServer } from "node:http";
import {
  localhostHostValidation,
  localhostOriginValidation,
  toNodeHandler,
} from "@modelcontextprotocol/node";
import { type McpServerFactory, createMcpHandler } from "@modelcontextprotocol/server";
import { MAX_MESSAGE_BYTES } from "./limits.js";
import { listen } from "./listen.js";

const PATH = "/mcp";

/** Serves both generations of the protocol, and gives the URL. */
export async function serveHttp(factory: McpServerFactory, port: number): Promise<string> {
  const limit = { maxRequestBodySize: MAX_MESSAGE_BYTES };
  const handle = toNodeHandler(createMcpHandler(factory, limit), limit);
  // A web page can reach loopback through the user's browser. Each check answers 403 itself.
  const checks = [localhostHostValidation(), localhostOriginValidation()];
  const server = createServer((request, response) => {
    if (!checks.every((passes) => passes(request, response))) return;
    const path = request.url?.replace(/\/?(?:\?.*)?$/, "");
    if (path === PATH) handle(request, response).catch(() => response.destroy());
    else response.writeHead(404, { "content-type": "text/plain" }).end(`The MCP server is at ${PATH}\n`);
  });
  return (await listen(server, port)) + PATH;
}
