// Requests to the authorization server that an MCP server names.
import {
  type FetchLike,
  RegistrationRejectedError,
  selectClientAuthMethod,
} from "@modelcontextprotocol/client";
import { type OAuthClient, TokenError } from "@namepack/http/internal";
import { boundedFetch } from "../session/bounded-fetch.js";
import { PrivateAddressError, systemReason } from "../session/failures.js";
import type { Registration } from "./records.js";

/** For all the requests of one step of a sign-in. Shorter than others wait for the store's lock. */
const TIMEOUT_MS = 30_000;
const MAX_REDIRECTS = 3;

export interface Network {
  readonly fetch?: FetchLike | undefined;
  /** Lets a public server name an authorization server on a private address. */
  readonly local?: boolean | undefined;
}

let owned: Promise<typeof import("../session/owned-fetch.js")> | undefined;

/** Runs requests to an authorization server within a time limit, and leaves no socket behind. */
export async function withFetch<T>(
  given: FetchLike | undefined,
  publicOnly: boolean,
  work: (fetch: FetchLike) => Promise<T>,
): Promise<T> {
  const sockets = (await (owned ??= import("../session/owned-fetch.js"))).ownedFetch(given, publicOnly);
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), TIMEOUT_MS);
  try {
    return await work(boundedFetch((url, init) => sockets.fetch(url, { ...init, signal: limit.signal })));
  } finally {
    clearTimeout(timer);
    await sockets.close();
  }
}

/** Why a request failed. The SDK's messages quote URLs and responses, so none is passed on. */
export function requestReason(error: unknown): string {
  if (error instanceof PrivateAddressError) {
    return "the authorization server is on a private network. To allow that, give connectMcp { local: true }, or `namepack login` --local";
  }
  if (error instanceof RegistrationRejectedError) {
    return "the authorization server refused to register this client. Give the entry oauth.clientId";
  }
  const { name } = error instanceof Error ? error : { name: "" };
  if (name === "AbortError") return `the authorization server did not answer within ${TIMEOUT_MS / 1000} s`;
  if (name === "InsecureTokenEndpointError") return "the authorization server does not use https";
  const cause = systemReason(error);
  return `the authorization server${cause ? ` could not be reached: ${cause}` : "'s answer could not be used"}`;
}

/** Posts a form, and reads the whole reply. As in the SDK, a redirect is followed only within the origin. */
async function post(request: Request, send: FetchLike): Promise<Response> {
  const { method, headers } = request;
  const body = new URLSearchParams(await request.text());
  for (let url = new URL(request.url), redirects = 0; ; redirects++) {
    const response = await send(url, { method, headers, body, redirect: "manual" });
    const { status } = response;
    const text = await response.text();
    const next =
      status === 307 || status === 308 ? URL.parse(response.headers.get("location") ?? "", url.href) : null;
    if (next?.origin !== url.origin || redirects === MAX_REDIRECTS)
      return new Response(text || null, { status });
    url = next;
  }
}

export function tokenUrlOf({
  authorizationServerUrl,
  authorizationServerMetadata,
}: Registration["discovery"]): string {
  return authorizationServerMetadata?.token_endpoint ?? new URL("/token", authorizationServerUrl).href;
}

/** The client that a registration stands for. `secret` is the entry's, which may have been changed since. */
export function clientOf(registration: Registration, network: Network, secret?: string): OAuthClient {
  const { discovery, client, resource } = registration;
  const metadata = discovery.authorizationServerMetadata;
  const method = selectClientAuthMethod(client, metadata?.token_endpoint_auth_methods_supported ?? []);
  const tokenUrl = tokenUrlOf(discovery);
  const revokeUrl = metadata && "revocation_endpoint" in metadata ? metadata.revocation_endpoint : undefined;
  const isSecure = (url: unknown) =>
    typeof url === "string" &&
    (url.startsWith("https:") || URL.parse(url)?.origin === new URL(tokenUrl).origin);
  const publicOnly = registration.publicOnly === true && !network.local;
  return {
    tokenUrl,
    revokeUrl: isSecure(revokeUrl) ? String(revokeUrl) : undefined,
    clientId: client.client_id,
    clientSecret: method === "none" ? undefined : (secret ?? client.client_secret),
    clientAuth: method === "client_secret_basic" ? "raw-basic" : "post",
    resource,
    fetch: (request) =>
      withFetch(network.fetch, publicOnly, (send) => post(request as Request, send)).catch(
        (error: unknown) => {
          throw new TokenError("server", requestReason(error));
        },
      ),
  };
}
