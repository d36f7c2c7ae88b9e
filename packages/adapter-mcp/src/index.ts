export { type McpServerOptions, createMcpServer } from "./create-mcp-server.js";
export { type McpAdoptOptions, fromMcpClient } from "./from-mcp-client.js";
export type { McpClient } from "./mcp-client.js";
