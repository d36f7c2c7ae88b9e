import {
  type CallToolRequestParams,
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type CallOptions, type JsonSchema, type Surface, ToolError } from "@namepack/core";
import { answerCall, digest, failureText, isOpenToolbox, offeredTools } from "@namepack/core/internal";
import { failure, renderer } from "./answer.js";
import { describe } from "./describe.js";
import { elicitingHost } from "./elicitation.js";
import { type Peer, asksByRetry, capabilitiesOf, directPeer, progressSender } from "./peer.js";
import { resumeCall, startCall } from "./waiting-calls.js";

/** Steps of the command's own. */
export interface Hooks {
  /** It may put questions of its own to the client. */
  readonly beforeCall?: (peer: Peer) => Promise<void> | undefined;
  readonly beforeList?: () => Promise<unknown>;
}

export interface Serving extends Hooks {
  readonly contextOf: (request: ServerContext) => unknown;
  readonly open: (call: CallOptions) => Surface | Promise<Surface>;
  readonly publish: (schema: JsonSchema) => JsonSchema;
  /** Gives what a client may read of an exception. */
  readonly shown: (error: unknown, name: string, request: ServerContext) => ToolError;
}

/** The signal is left out, since a call may outlive the request that opened it. */
async function openFor({ contextOf, open }: Serving, request: ServerContext) {
  const context = await contextOf(request);
  return { context, surface: await open({ context }) };
}

/** For a request that has no error result. The SDK would send any exception's message to the client. */
export async function surfaceFor(serving: Serving, request: ServerContext): Promise<Surface> {
  try {
    return (await openFor(serving, request)).surface;
  } catch (error) {
    const shown = serving.shown(error, request.mcpReq.method, request);
    const message = shown === error ? shown.message : "An unexpected error occurred.";
    throw new ProtocolError(ProtocolErrorCode.InternalError, message);
  }
}

function packIdOf(surface: Surface, name: string): { id: string | undefined } | undefined {
  try {
    return { id: surface.resolve(name).packId };
  } catch (error) {
    if (ToolError.isInstance(error)) return undefined;
    throw error;
  }
}

/** Where no toolbox says who the user is, the caller's token stands in. */
function ownerOf(surface: Surface, request: ServerContext): string | undefined {
  return (isOpenToolbox(surface) ? surface.user : undefined) ?? request.http?.authInfo?.token;
}

async function callTool(
  server: Server,
  serving: Serving,
  params: CallToolRequestParams,
  request: ServerContext,
) {
  const { name, arguments: args } = params;
  const unexpected = (error: unknown) => serving.shown(error, name, request);
  function refusal(error: unknown): CallToolResult {
    const shown = unexpected(error);
    return failure(failureText(name, shown), shown);
  }
  let surface: Surface, context: unknown;
  try {
    ({ surface, context } = await openFor(serving, request));
  } catch (error) {
    return refusal(error);
  }

  async function work(peer: Peer): Promise<CallToolResult> {
    const { signal } = peer;
    try {
      if (serving.beforeCall) await serving.beforeCall(peer);
    } catch (error) {
      signal.throwIfAborted();
      return refusal(error);
    }
    const host = elicitingHost(peer, async (asked) => {
      const now = packIdOf((await openFor(serving, peer.request())).surface, asked);
      return now !== undefined && now.id === packIdOf(surface, asked)?.id;
    });
    const call = { signal, callId: String(request.mcpReq.id), context, progress: progressSender(peer), host };
    return answerCall(surface, { name, args: () => args }, call, renderer(server, surface, unexpected));
  }

  const capabilities = capabilitiesOf(server, request);
  if (!asksByRetry(server)) return work(directPeer(request, capabilities));
  const claim = { owner: ownerOf(surface, request), call: () => digest(name, args) };
  const state = request.mcpReq.requestState<string>();
  return state === undefined
    ? startCall(request, capabilities, claim, work)
    : resumeCall(state, request, claim);
}

/** The SDK's own registry would cost a step for each tool, and validate each call a second time. */
export function serveTools(server: Server, serving: Serving, fixed: Surface | undefined): void {
  server.registerCapabilities({ tools: fixed ? {} : { listChanged: true } });
  server.setRequestHandler("tools/list", async (_, request) => {
    await serving.beforeList?.();
    const surface = fixed ?? (await surfaceFor(serving, request));
    return { tools: offeredTools(surface).map((tool) => describe(surface, tool, serving.publish)) };
  });
  server.setRequestHandler("tools/call", ({ params }, request) => callTool(server, serving, params, request));
}
