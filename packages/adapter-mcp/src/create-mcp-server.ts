import { McpServer, ResourceTemplate, type ServerContext } from "@modelcontextprotocol/server";
import { type Surface, type ToolSource, type Toolbox, createSurface } from "@namepack/core";
import {
  type SchemaOptions,
  isOpenToolbox,
  isToolbox,
  openSession,
  schemaPublisher,
} from "@namepack/core/adapter";
import { throwIfAny, unknownOptions } from "@namepack/core/internal";
import { KEPT_SCHEME, readKept } from "./serve/kept-files.js";
import { type Hooks, type Serving, serveTools, sessionOrError } from "./serve/serve-tools.js";

export interface McpServerOptions extends SchemaOptions {
  /** The name that the server reports. Defaults to `namepack`. */
  readonly name?: string;
  /** The version that the server reports. */
  readonly version?: string;
  /** What a host tells its model about the server as a whole. */
  readonly instructions?: string;
  /** Gives each call its `context`, from the SDK's view of the request: `request.http?.authInfo`, say. */
  readonly context?: (request: ServerContext) => unknown;
  /** Receives what a tool throws that is not a `ToolError`, since no model may read it. Defaults to `console.error`. */
  readonly onError?: (error: unknown, call: { readonly name: string; readonly callId: string }) => void;
}

const OPTIONS = ["name", "version", "instructions", "schema", "context", "onError"];

/** `createMcpServer`, with the command's own steps. */
export function createServerWith(
  served: Surface | Toolbox,
  options: McpServerOptions,
  hooks: Hooks,
): McpServer {
  throwIfAny(unknownOptions(options, OPTIONS));
  const { name = "namepack", version = "0.0.0", instructions, context, onError } = options;
  const serving: Serving = {
    contextOf: (request) => context?.(request),
    open: (call) => openSession(served, call),
    publish: schemaPublisher(options),
    onError,
    ...hooks,
  };

  const mcp = new McpServer({ name, version }, { instructions });
  serveTools(mcp.server, serving, !isToolbox(served));
  if (isToolbox(served) || isOpenToolbox(served)) {
    const template = new ResourceTemplate(`${KEPT_SCHEME}ref_{id}`, { list: undefined });
    const description = "A file or long result that a tool gave by reference.";
    mcp.registerResource("kept", template, { description }, async (uri, _, request) =>
      readKept((await sessionOrError(serving, request)).surface, uri.href),
    );
  }
  return mcp;
}

/**
 * An MCP server that publishes `source` under qualified names. A toolbox is opened for each request, with that
 * request's `context`. Given a toolbox or a surface, the cost of this does not grow with the number of tools, so it
 * suits a factory that is called for each request.
 */
export function createMcpServer(source: ToolSource | Toolbox, options: McpServerOptions = {}): McpServer {
  return createServerWith(isToolbox(source) ? source : createSurface(source), options, {});
}
