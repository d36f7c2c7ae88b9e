import type { Client } from "@modelcontextprotocol/client";
import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Upstream } from "@namepack/adapter-mcp/internal";
import { isRecord } from "@namepack/core/internal";
import { oneLineMessage } from "../command-error.js";
import { MAX_CALL_MS } from "../config/server-entry.js";
import { note } from "../terminal/output.js";

/** One slow server must not cost a host the lists of the others. */
const LIST_MS = 5000;

/** A server whose prompts and resources are served. */
export interface Relayed {
  readonly key: string;
  readonly upstream: Upstream;
}

type Request<Result> = (client: Client, options: { signal: AbortSignal; timeout: number }) => Promise<Result>;

/** Makes a request of a server. Only its own JSON-RPC error is passed on: any other may quote a URL or a header. */
export async function forward<Result>(
  { key, upstream }: Relayed,
  signal: AbortSignal,
  request: Request<Result>,
): Promise<Result> {
  try {
    return await upstream.use((client) => request(client, { signal, timeout: MAX_CALL_MS }), signal);
  } catch (error) {
    const { code, message } = isRecord(error) ? error : {};
    const isServersOwn = typeof code === "number" && code < 0;
    throw isServersOwn
      ? new ProtocolError(code, upstream.hide(String(message)))
      : new ProtocolError(ProtocolErrorCode.InternalError, `The server behind ${key} did not answer.`);
  }
}

/** Each server's list, in order. One that fails is logged, and lists nothing. */
export function gather<Item>(
  servers: readonly Relayed[],
  what: string,
  list: Request<Item[]>,
): Promise<(readonly [Relayed, Item[]])[]> {
  const listOf = (server: Relayed) =>
    forward(server, AbortSignal.timeout(LIST_MS), list).catch((error: unknown) => {
      const isLacking = isRecord(error) && error.code === ProtocolErrorCode.MethodNotFound;
      if (!isLacking) note(`${server.key}: its ${what} could not be listed: ${oneLineMessage(error)}`);
      return [];
    });
  return Promise.all(servers.map(async (server) => [server, await listOf(server)] as const));
}
