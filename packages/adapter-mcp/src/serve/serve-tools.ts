import {
  type CallToolRequestParams,
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type CallOptions, type JsonSchema, ToolError } from "@namepack/core";
import { type Runtime, type Session, failureText } from "@namepack/core/adapter";
import { digest } from "@namepack/core/internal";
import { failure, resultOf } from "./answer.js";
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
  readonly open: (call: CallOptions) => Promise<Session>;
  readonly publish: (schema: JsonSchema) => JsonSchema;
  readonly onError: Runtime["onError"];
}

/** The signal is left out, since a call may outlive the request that opened it. */
async function sessionFor({ contextOf, open }: Serving, request: ServerContext) {
  const context = await contextOf(request);
  return { context, session: await open({ context }) };
}

/** What a client may read of an exception that was thrown outside any tool. */
function shown({ onError }: Serving, error: unknown, name: string, { mcpReq }: ServerContext): ToolError {
  if (ToolError.isInstance(error)) return error;
  if (onError) onError(error, { name, callId: String(mcpReq.id) });
  else console.error(`namepack: ${name} threw:`, error);
  return new ToolError("an unexpected error occurred.");
}

/** For a request that has no error result. The SDK would send any exception's message to the client. */
export async function sessionOrError(serving: Serving, request: ServerContext): Promise<Session> {
  try {
    return (await sessionFor(serving, request)).session;
  } catch (error) {
    const { message } = shown(serving, error, request.mcpReq.method, request);
    throw new ProtocolError(
      ProtocolErrorCode.InternalError,
      ToolError.isInstance(error) ? message : "An unexpected error occurred.",
    );
  }
}

/** Stands for a tool as a person was asked about it. */
function fingerprintOf(session: Session, name: string): string | undefined {
  const tool = session.tool(name);
  return tool && digest(tool.packId, tool.description, tool.inputSchema, tool.baseUrl);
}

async function callTool(
  server: Server,
  serving: Serving,
  params: CallToolRequestParams,
  request: ServerContext,
) {
  const { name, arguments: args } = params;
  function refusal(thrown: unknown): CallToolResult {
    const error = shown(serving, thrown, name, request);
    return failure(failureText(name, error), error);
  }
  let session: Session, context: unknown;
  try {
    ({ session, context } = await sessionFor(serving, request));
  } catch (error) {
    return refusal(error);
  }

  async function work(peer: Peer): Promise<CallToolResult> {
    const { signal } = peer;
    const host = elicitingHost(peer, async (asked) => {
      const now = fingerprintOf((await sessionFor(serving, peer.request())).session, asked);
      return now !== undefined && now === fingerprintOf(session, asked);
    });
    const options = {
      signal,
      callId: String(request.mcpReq.id),
      context,
      progress: progressSender(peer),
      host,
    };
    try {
      if (serving.beforeCall) await serving.beforeCall(peer);
      return await resultOf(
        server,
        session,
        name,
        await session.call({ name, args, options }, { onError: serving.onError }),
      );
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof ProtocolError) throw error;
      return refusal(error);
    }
  }

  const capabilities = capabilitiesOf(server, request);
  if (!asksByRetry(server)) return work(directPeer(request, capabilities));
  // Where no toolbox says who the user is, the caller's token stands in.
  const claim = { owner: session.user ?? request.http?.authInfo?.token, call: () => digest(name, args) };
  const state = request.mcpReq.requestState<string>();
  return state === undefined
    ? startCall(request, capabilities, claim, work)
    : resumeCall(state, request, claim);
}

/** The SDK's own registry would cost a step for each tool, and validate each call a second time. */
export function serveTools(server: Server, serving: Serving, isFixed: boolean): void {
  server.registerCapabilities({ tools: isFixed ? {} : { listChanged: true } });
  server.setRequestHandler("tools/list", async (_, request) => {
    await serving.beforeList?.();
    const session = await (isFixed ? serving.open({}) : sessionOrError(serving, request));
    return { tools: session.offered.map((tool) => describe(session, tool, serving.publish)) };
  });
  server.setRequestHandler("tools/call", ({ params }, request) => callTool(server, serving, params, request));
}
