import {
  type FetchLike,
  InsufficientScopeError,
  ProtocolError,
  SSEClientTransport,
  SdkHttpError,
  SseError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { untilAborted } from "@namepack/core/internal";
import { boundedFetch } from "./bounded-fetch.js";
import { exactFetch } from "./exact-json.js";
import { PrivateAddressError, ServerFailure, remoteFailure, statusOf, unreachable } from "./failures.js";
import type { RemoteServer } from "./launch.js";
import { TOO_LARGE } from "./limits.js";
import { ownedFetch } from "./owned-fetch.js";
import { isPrivateHost } from "./private-address.js";
import { type ProtocolVersion, type Session, type SessionHooks, handshake } from "./session.js";
import { watchedTransport } from "./watched-transport.js";
import { within } from "./within.js";

const GOODBYE_MS = 700;
/** A stream that can be resumed gets three tries in under two seconds, unless the server names its own pace. */
const RESUMING = {
  initialReconnectionDelay: 250,
  reconnectionDelayGrowFactor: 2,
  maxReconnectionDelay: 1000,
  maxRetries: 3,
};

export interface RemoteHooks extends SessionHooks {
  /** Replaces the built-in `fetch`. */
  readonly fetch: FetchLike | undefined;
  /** Adds a sign-in's token to each request. */
  readonly authorize: ((send: FetchLike) => FetchLike) | undefined;
}

type Way = ProtocolVersion | "sse";

async function open(
  server: RemoteServer,
  way: Way,
  hooks: RemoteHooks,
  signal: AbortSignal,
): Promise<Session> {
  const sockets = ownedFetch(hooks.fetch, server.publicOnly);
  const timers = new Set<NodeJS.Timeout>();
  let hasOverflowed = false;
  // The session ends, as a local server's does: a stream that was only broken off would be resumed, and sent again.
  const send = exactFetch(
    boundedFetch(sockets.fetch, () => {
      hasOverflowed = true;
      void transport.close();
    }),
  );
  const settings = { requestInit: { headers: server.headers }, fetch: hooks.authorize?.(send) ?? send };
  const streamable =
    way === "sse"
      ? undefined
      : new StreamableHTTPClientTransport(server.url, {
          ...settings,
          reconnectionOptions: RESUMING,
          // On closing, the SDK clears only the last of its timers.
          reconnectionScheduler(reconnect, delay) {
            const timer = setTimeout(() => timers.delete(timer) && reconnect(), delay);
            timers.add(timer);
          },
        });
  let isOpen = false;
  const inner = streamable ?? new SSEClientTransport(server.url, settings);
  const transport = watchedTransport(inner, (error) => {
    if (!isOpen) return;
    hooks.onOutage(unreachable(error));
    // A session over SSE lives only as long as its stream, which is about to break too.
    if (!streamable) void transport.close();
  });
  transport.onerror = (error) => {
    if (!isOpen) return;
    if (error instanceof SseError) void transport.close();
    else if (/^(?:SSE stream disconnected|Maximum reconnection)/.test(error.message)) hooks.onNoticesLost();
  };

  async function close(): Promise<string> {
    isOpen = false;
    if (streamable?.sessionId) await within(streamable.terminateSession(), GOODBYE_MS);
    await transport.close();
    for (const timer of timers) clearTimeout(timer);
    await sockets.close();
    return hasOverflowed ? TOO_LARGE : unreachable(undefined);
  }

  function isForgotten(error: unknown): boolean {
    if (streamable && !streamable.sessionId) return false;
    // The specification says 404. Servers that follow the SDK's examples say 400.
    const text = error instanceof SdkHttpError ? String(error.data.text) : "";
    return statusOf(error) === 404 || (statusOf(error) === 400 && /session|not initialized/i.test(text));
  }

  try {
    const opened = await handshake(transport, way === "sse" ? "legacy" : way, hooks, signal);
    isOpen = true;
    let closing: Promise<string> | undefined;
    return { ...opened, isForgotten, hasOverflowed: () => hasOverflowed, close: () => (closing ??= close()) };
  } catch (error) {
    await close();
    throw hasOverflowed ? new ServerFailure(TOO_LARGE) : error;
  }
}

/** Opens a session, in whichever way the server speaks. Throws a `ServerFailure`, or the signal's reason. */
export async function openRemote(
  server: RemoteServer,
  hooks: RemoteHooks,
  signal: AbortSignal,
): Promise<Session> {
  // Each request is checked too, but the SSE transport would hide why it failed.
  if (server.publicOnly && (await untilAborted(isPrivateHost(server.url), signal)))
    throw new PrivateAddressError();
  const other = hooks.prefer === "legacy" ? "modern" : "legacy";
  // Hosts fall back to SSE, so their files have entries of type http that speak nothing else.
  const ways: Way[] = server.transport === "sse" ? ["sse"] : [hooks.prefer, other, "sse"];
  const errors: unknown[] = [];
  for (const way of ways) {
    try {
      return await open(server, way, hooks, signal);
    } catch (error) {
      signal.throwIfAborted();
      const status = statusOf(error) ?? 0;
      if (status === 401 || error instanceof InsufficientScopeError)
        throw remoteFailure(error, hooks.redaction);
      errors.push(error);
      // An old server may answer the opening question of 2026 with any status.
      const mayBeWrongWay =
        error instanceof ProtocolError ||
        [400, 404, 405].includes(status) ||
        (way === "modern" && status > 0);
      if (!mayBeWrongWay) break;
    }
  }
  throw remoteFailure(errors[0], hooks.redaction);
}
