import { extractWWWAuthenticateParams } from "@modelcontextprotocol/client";
import { ToolError } from "@namepack/core";
import type { TokenStore, Tokens } from "@namepack/http";
import { TokenError, type TokenKeeper, refreshTokens, storeFailure } from "@namepack/http/internal";
import type { Authorizer } from "../upstream/upstream.js";
import { type Network, clientOf } from "./oauth-client.js";
import { type SignInKey, migrate, readRegistration, storeId } from "./records.js";

/** For one request. A renewed token is shared with parallel calls, so it too may be withdrawn before it is sent. */
const MAX_RENEWALS = 2;

/** One user's sign-in to one server. */
export interface Grant {
  readonly store: TokenStore;
  readonly keeper: TokenKeeper;
  readonly network: Network;
  readonly key: SignInKey;
  /** The entry's `oauth.clientSecret`. */
  readonly secret: string | undefined;
}

/** What the server said when it refused requests. */
export interface Challenge {
  readonly resourceMetadataUrl?: URL | undefined;
  /** What it asks of anyone who is not signed in. */
  readonly scopes?: readonly string[] | undefined;
  /** What it refused a call for want of. */
  readonly missing?: readonly string[] | undefined;
}

export interface WatchingAuthorizer extends Authorizer {
  readonly challenge: () => Challenge;
}

async function refresh({ store, network, key, secret }: Grant, old: Tokens) {
  async function client() {
    const registration = await readRegistration(store, key);
    if (!registration) throw new TokenError("grant", "the client is no longer registered");
    return clientOf(registration, network, key.clientId && secret);
  }
  return refreshTokens(client, old).catch(async (error: unknown) => {
    // The next sign-in then registers anew.
    if (error instanceof TokenError && error.fault === "client") await store.delete(storeId("client", key));
    throw error;
  });
}

/** With no `cause`, since a store's own message may name a path. */
function unavailable(error: unknown): never {
  const { message } = error instanceof TokenError ? error : storeFailure(error);
  const reason = message.replace(/\.$/, "");
  throw new ToolError(`the sign-in could not be read or renewed, so the request did not run: ${reason}.`);
}

export function createAuthorizer(grant: Grant): WatchingAuthorizer {
  const { store, keeper, key } = grant;
  const id = storeId("tokens", key);
  let isMigrated = false;
  let challenge: Challenge = {};
  let lastSent: string | undefined;
  let lastRefused: string | undefined;
  let scopeRefused: { readonly token: string | undefined } | undefined;

  async function read(): Promise<Tokens | undefined> {
    if (!isMigrated) await migrate(store, key).catch(unavailable);
    isMigrated = true;
    return keeper.read(id).catch(unavailable);
  }

  /** Gives nothing if the user must sign in again. */
  async function tokenOf(stored: Tokens | undefined, rejected?: string): Promise<string | undefined> {
    if (!stored) return undefined;
    return keeper
      .token(id, stored, (old) => refresh(grant, old), rejected)
      .catch((error: unknown) =>
        error instanceof TokenError && error.fault !== "server" ? undefined : unavailable(error),
      );
  }

  function note(response: Response, token: string | undefined): void {
    if (response.status !== 401 && response.status !== 403) return;
    const { resourceMetadataUrl, scope, error } = extractWWWAuthenticateParams(response);
    if (response.status === 403 && error !== "insufficient_scope") return;
    lastRefused = token;
    if (response.status === 403) scopeRefused = { token };
    const field = response.status === 403 ? "missing" : "scopes";
    challenge = {
      ...challenge,
      resourceMetadataUrl: resourceMetadataUrl ?? challenge.resourceMetadataUrl,
      [field]: [...new Set([...(challenge[field] ?? []), ...(scope?.split(" ").filter(Boolean) ?? [])])],
    };
  }

  return {
    challenge: () => challenge,
    lacksScope: () => scopeRefused !== undefined && scopeRefused.token === lastSent,
    async hasChanged(wasRefused = false) {
      const before = wasRefused ? lastRefused : lastSent;
      // A store that fails is reported by the next request.
      const stored = await read().catch(() => null);
      if (stored === null) return false;
      lastSent = stored?.accessToken;
      return lastSent !== before;
    },
    authorize: (send, onToken) => async (url, init) => {
      const stored = await read();
      async function attempt(token: string | undefined): Promise<Response> {
        const headers = new Headers(init?.headers);
        if (token !== undefined) {
          onToken(token);
          headers.set("authorization", `Bearer ${token}`);
        }
        // A sign-in that has ended stays in the store, and must not pass for a new one at the next look.
        const held = token ?? stored?.accessToken;
        lastSent = held;
        const response = await send(url, { ...init, headers });
        note(response, held);
        return response;
      }
      // Ending a session is not worth a refresh.
      if (init?.method === "DELETE") return attempt(stored?.accessToken);
      let token = await tokenOf(stored);
      for (let times = Number(token !== stored?.accessToken); ; times++) {
        const response = await attempt(token);
        if (response.status !== 401 || token === undefined || times === MAX_RENEWALS) return response;
        // A request that was refused for its token has not run, so it may be sent again.
        await response.body?.cancel();
        token = await tokenOf(await read(), token);
        if (token === undefined) return new Response(null, { status: 401, headers: response.headers });
      }
    },
  };
}
