import { setTimeout as sleep } from "node:timers/promises";
import type { McpSubscription } from "@modelcontextprotocol/client";
import { ProtocolError, ProtocolErrorCode, type Server } from "@modelcontextprotocol/server";
import { type Relayed, forward } from "./forward.js";
import type { Resources } from "./resources.js";

/** How long after a server of 2026 ends a subscription's stream it is opened again. */
const REOPEN_MS = 1000;

/** One resource of one server, and the hosts that want to hear of it, each under the URIs that it wrote. */
interface Watched {
  readonly server: Relayed;
  readonly uri: string;
  hosts: { readonly host: Server; readonly published: string }[];
  /** In the protocol of 2026, a subscription is a request that stays open. */
  stream?: McpSubscription;
}

/** Which hosts of 2025 want to hear of which resources. Hosts share one subscription at a server. */
export interface Subscriptions {
  serve(host: Server): void;
  forget(host: Server): void;
  updated(key: string, uri: string): void;
  /** Subscribes again, at a server that has reconnected. */
  renew(key: string): void;
}

const idOf = (key: string, uri: string): string => `${key} ${uri}`;

/** Opens the subscription in whichever protocol the server speaks, in place of any that there was. */
function subscribe(watched: Watched, signal: AbortSignal): Promise<unknown> {
  const { server, uri } = watched;
  return forward(server, signal, async (client, options) => {
    if (client.getProtocolEra() !== "modern") return client.subscribeResource({ uri }, options);
    // The signal is left out: it would end the stream when the host's request ends.
    const stream = await client.listen({ resourceSubscriptions: [uri] });
    const old = watched.stream;
    watched.stream = stream;
    await old?.close();
    if (watched.hosts.length === 0) return stream.close();
    if (!stream.honoredFilter.resourceSubscriptions?.includes(uri)) {
      await stream.close();
      throw new ProtocolError(
        ProtocolErrorCode.MethodNotFound,
        "The server offers no subscription to this resource.",
      );
    }
    void reopenIfLost(watched, stream);
    return undefined;
  });
}

const subscribeAgain = (watched: Watched) => subscribe(watched, new AbortController().signal).catch(() => {});

async function reopenIfLost(watched: Watched, stream: McpSubscription): Promise<void> {
  if ((await stream.closed) === "local") return;
  await sleep(REOPEN_MS, undefined, { ref: false });
  if (watched.stream === stream && watched.hosts.length > 0) await subscribeAgain(watched);
}

function unsubscribe({ server, uri, stream }: Watched, signal: AbortSignal): Promise<unknown> {
  return (
    stream?.close() ??
    forward(server, signal, (client, options) => client.unsubscribeResource({ uri }, options))
  );
}

export function createSubscriptions(resources: Resources): Subscriptions {
  const all = new Map<string, Watched>();

  /** Takes a host off a resource, and says whether that left it with none. */
  function leave(watched: Watched, host: Server, published?: string): boolean {
    watched.hosts = watched.hosts.filter(
      (one) => one.host !== host || (published ?? one.published) !== one.published,
    );
    return watched.hosts.length === 0 && all.delete(idOf(watched.server.key, watched.uri));
  }

  return {
    serve(host) {
      host.setRequestHandler("resources/subscribe", async ({ params }, { mcpReq }) => {
        const { server, uri } = await resources.find(params.uri);
        const watched = all.get(idOf(server.key, uri)) ?? { server, uri, hosts: [] };
        leave(watched, host, params.uri);
        watched.hosts.push({ host, published: params.uri });
        all.set(idOf(server.key, uri), watched);
        await subscribe(watched, mcpReq.signal).catch((error: unknown) => {
          leave(watched, host, params.uri);
          throw error;
        });
        return {};
      });
      host.setRequestHandler("resources/unsubscribe", async ({ params }, { mcpReq }) => {
        const { server, uri } = await resources.find(params.uri);
        const watched = all.get(idOf(server.key, uri));
        if (watched && leave(watched, host, params.uri)) await unsubscribe(watched, mcpReq.signal);
        return {};
      });
    },
    forget(host) {
      for (const watched of all.values()) if (leave(watched, host)) void watched.stream?.close();
    },
    updated(key, uri) {
      for (const { host, published } of all.get(idOf(key, uri))?.hosts ?? [])
        host.sendResourceUpdated({ uri: published }).catch(() => {});
    },
    renew(key) {
      for (const watched of all.values()) if (watched.server.key === key) void subscribeAgain(watched);
    },
  };
}
