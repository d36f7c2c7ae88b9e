export type { SignInRequest } from "@namepack/core";
export { SignInError } from "@namepack/http/internal";
export { connectMcp } from "./connect-mcp.js";
export type { ConnectOptions, Connections, McpEvent, ServerEntry, Servers } from "./options.js";
