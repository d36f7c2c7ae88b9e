import type { FetchLike } from "@modelcontextprotocol/client";
import { Agent } from "undici";
import { publicFetch, publicLookup } from "./private-address.js";

export interface OwnedFetch {
  readonly fetch: FetchLike;
  readonly close: () => Promise<void>;
}

function withOwnSockets(publicOnly: boolean): OwnedFetch {
  const connect = publicOnly ? { lookup: publicLookup } : undefined;
  const agent = new Agent({ headersTimeout: 0, bodyTimeout: 0, connect });
  // Node's types describe the copy of undici that it bundles.
  const dispatcher = agent as unknown as RequestInit["dispatcher"];
  return {
    fetch: (url, init) => fetch(url, { ...init, dispatcher }),
    // Bun replaces undici with a stub, whose agent has no sockets and no methods.
    close: async () => agent.destroy?.(),
  };
}

/**
 * A `fetch` with sockets of its own to close, and without the limit of 300 s on a quiet response.
 * With `publicOnly`, it throws a `PrivateAddressError` in place of a request to a private address.
 */
export function ownedFetch(given: FetchLike | undefined, publicOnly = false): OwnedFetch {
  const owned = given ? { fetch: given, close: async () => {} } : withOwnSockets(publicOnly);
  return publicOnly ? { ...owned, fetch: publicFetch(owned.fetch) } : owned;
}
