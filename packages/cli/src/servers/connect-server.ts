import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  ProtocolError,
  SSEClientTransport,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
  StreamableHTTPClientTransport,
  type Tool,
  type Transport,
} from "@modelcontextprotocol/client";
import { untilAborted } from "@namepack/core/internal";
import { safeText } from "@namepack/http/internal";
import { systemReason } from "../command-error.js";
import { SELF_START } from "../config/self-start.js";
import { type LocalServer, NEEDS_OAUTH, type RemoteServer } from "../config/server-entry.js";
import { beforeEnd } from "../end.js";
import { VERSION } from "../version.js";
import { startChild } from "./start-child.js";

const MAX_PAGES = 1000;
const GOODBYE_MS = 700;

export interface Connection {
  readonly client: Client;
  readonly tools: readonly Tool[];
}

export type Outcome = Connection | { readonly skipped: string } | { readonly failed: string };

export interface ConnectOptions {
  readonly timeoutSeconds: number;
  /** Receives each line of a local server's stderr, without its secrets. */
  readonly onLog: (line: string) => void;
  /** Called if a server ends, or can no longer be reached, after it has listed its tools. */
  readonly onDeath: (reason: string) => void;
}

/**
 * The handshake of 2025 is tried first: nearly every server takes it, and some old ones exit at the
 * question that the protocol of 2026 opens with.
 */
type Era = "legacy" | "auto";

async function handshake(transport: Transport, mode: Era, signal: AbortSignal): Promise<Connection> {
  const client = new Client(
    { name: "namepack", version: VERSION },
    { versionNegotiation: { mode }, listMaxPages: MAX_PAGES, logger: {} },
  );
  // The signal is the only time limit.
  const options = { timeout: 2 ** 31 - 1 };
  try {
    await untilAborted(client.connect(transport, options), signal);
    const { tools } = await untilAborted(client.listTools(undefined, options), signal);
    return { client, tools };
  } catch (error) {
    await transport.close();
    throw error;
  }
}

function statusOf(error: unknown): number | undefined {
  if (error instanceof SdkHttpError) return error.status;
  return error instanceof SseError ? error.code : undefined;
}

/** The reasons that do not depend on the transport. Other errors' messages may quote a URL or a response. */
function protocolReason(error: unknown, secrets: readonly string[], { timeoutSeconds }: ConnectOptions) {
  if (error instanceof Error && error.name === "TimeoutError") {
    return `it did not list its tools within ${timeoutSeconds} s. To wait longer, use --start-timeout`;
  }
  if (error instanceof ProtocolError) return `it answered with an error: ${safeText(error.message, secrets)}`;
  if (!(error instanceof SdkError)) return undefined;
  if (error.code === SdkErrorCode.ListPaginationExceeded)
    return `its list of tools goes on past ${MAX_PAGES} pages`;
  return error.code === SdkErrorCode.InvalidResult ? safeText(error.message, secrets) : undefined;
}

async function connectLocal(
  server: LocalServer,
  options: ConnectOptions,
  signal: AbortSignal,
  era: Era,
): Promise<Outcome> {
  const { transport, stop } = startChild(server, options.onLog);
  try {
    const connection = await handshake(transport, era, signal);
    connection.client.onclose = () => void stop().then(options.onDeath);
    return connection;
  } catch (error) {
    const ending = await stop();
    if (ending.includes(SELF_START)) return { skipped: SELF_START };
    if (era === "legacy" && error instanceof ProtocolError)
      return connectLocal(server, options, signal, "auto");
    return { failed: protocolReason(error, server.secrets, options) ?? ending };
  }
}

function remoteFailure(error: unknown, server: RemoteServer, options: ConnectOptions): Outcome {
  const status = statusOf(error);
  const hasCredential = Object.keys(server.headers).some((name) => /auth|key|token|cookie/i.test(name));
  if (status === 401 && !hasCredential) return { skipped: NEEDS_OAUTH };
  if (status !== undefined && status >= 300) return { failed: `it answered with HTTP ${status}` };
  const reason = protocolReason(error, server.secrets, options);
  const cause = error instanceof SdkError ? undefined : systemReason(error);
  return {
    failed: reason ?? (cause ? `it could not be reached: ${cause}` : "no MCP server answered at its url"),
  };
}

/** A remote server is found dead only when a request to it breaks. Each outage is told once. */
function watchForOutage({ client }: Connection, onDeath: ConnectOptions["onDeath"]): void {
  const transport = client.transport as Transport;
  const send = transport.send.bind(transport);
  let down = false;
  transport.send = async (...message) => {
    try {
      await send(...message);
      down = false;
    } catch (error) {
      // This is how `fetch` fails when nothing answers.
      if (!(error instanceof TypeError)) throw error;
      if (!down) onDeath(`it could not be reached: ${systemReason(error) ?? "the connection broke"}`);
      down = true;
      throw error;
    }
  };
}

async function connectRemote(
  server: RemoteServer,
  options: ConnectOptions,
  signal: AbortSignal,
): Promise<Outcome> {
  const settings = { requestInit: { headers: server.headers } };
  const streamable = (era: Era) => async () => {
    const transport = new StreamableHTTPClientTransport(server.url, settings);
    const connection = await handshake(transport, era, signal);
    beforeEnd(() => Promise.race([transport.terminateSession(), sleep(GOODBYE_MS)]));
    return connection;
  };
  const sse = () => handshake(new SSEClientTransport(server.url, settings), "legacy", signal);
  // Hosts fall back to SSE, so their files have entries of type http that speak nothing else.
  const attempts = server.transport === "sse" ? [sse] : [streamable("legacy"), streamable("auto"), sse];

  const errors: unknown[] = [];
  for (const attempt of attempts) {
    try {
      const connection = await attempt();
      watchForOutage(connection, options.onDeath);
      return connection;
    } catch (error) {
      const mayBeWrongProtocol =
        error instanceof ProtocolError || [400, 404, 405].includes(statusOf(error) ?? 0);
      errors.push(error);
      if (statusOf(error) === 401 || signal.aborted) return remoteFailure(error, server, options);
      if (!mayBeWrongProtocol) break;
    }
  }
  return remoteFailure(errors[0], server, options);
}

/** Starts or reaches a server, and lists its tools. What it leaves open is closed when the command ends. */
export function connectServer(server: LocalServer | RemoteServer, options: ConnectOptions): Promise<Outcome> {
  const signal = AbortSignal.timeout(Math.ceil(options.timeoutSeconds * 1000));
  return "command" in server
    ? connectLocal(server, options, signal, "legacy")
    : connectRemote(server, options, signal);
}
