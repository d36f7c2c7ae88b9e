// Finds an MCP server's authorization server, checks it, and settles which client signs in there.
import {
  type FetchLike,
  type OAuthDiscoveryState,
  assertSecureTokenEndpoint,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  registerClient,
  resolveClientMetadata,
  resourceUrlFromServerUrl,
} from "@modelcontextprotocol/client";
import { type Consent, SignInError } from "@namepack/http/internal";
import type { OAuthSettings } from "../config/read-oauth.js";
import { PrivateAddressError } from "../session/failures.js";
import { isPrivateHost } from "../session/private-address.js";
import { type Network, requestReason, tokenUrlOf, withFetch } from "./oauth-client.js";
import type { Registration } from "./records.js";

export interface ClientSettings {
  /** Where the authorization server sends the user back. The application calls `finishSignIn` there. */
  readonly redirectUrl: string | URL;
  /** What the consent page calls the application. Defaults to `namepack`. */
  readonly clientName?: string;
  /** The HTTPS address of the application's client metadata document. Servers that take one need no registration. */
  readonly clientMetadataUrl?: string;
}

interface Request {
  readonly url: URL;
  /** Whether the entry itself may only reach public addresses. */
  readonly publicOnly: boolean | undefined;
  readonly oauth: OAuthSettings;
  /** With none, those that the server says it supports. */
  readonly scopes: readonly string[];
  readonly resourceMetadataUrl: URL | undefined;
  /** The user's earlier registration, if it may be used again. */
  readonly known: Registration | undefined;
  /** Gives the authorization server that the entry's client belongs to, which is this one if it has met no other. */
  readonly bindIssuer: (issuer: string) => Promise<string>;
}

function refusal(reason: string): SignInError {
  return new SignInError("failed", `The sign-in could not be started: ${reason}.`);
}

function sameAddress(a: string | undefined, b: string): boolean {
  return a?.replace(/\/$/, "") === b.replace(/\/$/, "");
}

/**
 * The issuer is the address that its metadata was found by, or for a tenant's address, a path above it. A server of
 * 2025-03-26 names no authorization server: its own origin has the metadata, whose issuer may be any path there.
 */
function isOwnIssuer(
  { authorizationServerUrl, resourceMetadata }: OAuthDiscoveryState,
  issuer: string,
): boolean {
  const [address, named] = [new URL(authorizationServerUrl), URL.parse(issuer)];
  if (named?.origin !== address.origin) return false;
  return !resourceMetadata || `${address.pathname}/`.startsWith(named.pathname.replace(/\/?$/, "/"));
}

async function checkServer(
  discovery: OAuthDiscoveryState,
  { url, oauth, bindIssuer }: Request,
): Promise<void> {
  const {
    authorizationServerUrl: address,
    authorizationServerMetadata: metadata,
    resourceMetadata,
  } = discovery;
  const isExpected = ({ issuer } = oauth) =>
    issuer === undefined || sameAddress(issuer, address) || sameAddress(metadata?.issuer, issuer);
  if ((metadata && !isOwnIssuer(discovery, metadata.issuer)) || !isExpected()) {
    throw refusal("the authorization server is not the one that was expected");
  }
  const requestedResource = resourceUrlFromServerUrl(url);
  if (
    resourceMetadata &&
    !checkResourceAllowed({ requestedResource, configuredResource: resourceMetadata.resource })
  ) {
    throw refusal("the server's metadata is for another resource");
  }
  if (
    metadata &&
    oauth.requirePkce !== false &&
    !metadata.code_challenge_methods_supported?.includes("S256")
  ) {
    throw refusal(
      "the authorization server does not list PKCE with S256, which MCP requires. To go on, give the entry oauth.requirePkce: false",
    );
  }
  assertSecureTokenEndpoint(tokenUrlOf(discovery));
  if (oauth.clientId && !oauth.issuer && !sameAddress(await bindIssuer(address), address)) {
    throw refusal(
      "the server names another authorization server than the one that oauth.clientId belongs to. If it has moved, name it in the entry's oauth.issuer",
    );
  }
}

function isReusable(
  { client, discovery, redirectUrl }: Registration,
  address: string,
  settings: ClientSettings,
): boolean {
  const expiresAt = client.client_secret_expires_at;
  const isExpired = !!expiresAt && expiresAt * 1000 < Date.now();
  return (
    !isExpired && redirectUrl === String(settings.redirectUrl) && discovery.authorizationServerUrl === address
  );
}

async function clientFor(
  { authorizationServerUrl: address, authorizationServerMetadata: metadata }: OAuthDiscoveryState,
  { oauth, known, scopes }: Request,
  settings: ClientSettings,
  fetchFn: FetchLike,
): Promise<Registration["client"]> {
  if (oauth.clientId) return { client_id: oauth.clientId, client_secret: oauth.clientSecret };
  if (known && isReusable(known, address, settings)) return known.client;
  const { clientMetadataUrl, clientName = "namepack" } = settings;
  if (clientMetadataUrl && metadata?.client_id_metadata_document_supported)
    return { client_id: clientMetadataUrl };
  if (metadata && !metadata.registration_endpoint) {
    throw refusal("the authorization server registers no clients. Give the entry oauth.clientId");
  }
  const redirectUrl = String(settings.redirectUrl);
  const clientMetadata = resolveClientMetadata({
    redirectUrl,
    clientMetadata: { client_name: clientName, redirect_uris: [redirectUrl], response_types: ["code"] },
  });
  return registerClient(address, { metadata, clientMetadata, scope: scopes.join(" ") || undefined, fetchFn });
}

function scopesFor(
  { resourceMetadata, authorizationServerMetadata }: OAuthDiscoveryState,
  wanted: readonly string[],
): string[] {
  const scopes = wanted.length > 0 ? wanted : (resourceMetadata?.scopes_supported ?? []);
  const offline =
    scopes.length > 0 && authorizationServerMetadata?.scopes_supported?.includes("offline_access");
  return [...new Set([...scopes, ...(offline ? ["offline_access"] : [])])];
}

/** Gives what the consent page's address needs, and what must be stored. Throws a `SignInError`. */
export async function register(
  request: Request,
  settings: ClientSettings,
  network: Network,
): Promise<{ consent: Consent; registration: Registration }> {
  const { url, oauth, known } = request;
  const remembered = known?.discovery.resourceMetadataUrl;
  const resourceMetadataUrl = request.resourceMetadataUrl ?? (remembered ? new URL(remembered) : undefined);
  const publicOnly = !network.local && (request.publicOnly === true || !(await isPrivateHost(url)));

  async function work(fetchFn: FetchLike) {
    const found = await discoverOAuthServerInfo(url, {
      resourceMetadataUrl,
      fetchFn,
      skipIssuerMetadataValidation: true,
    });
    const discovery = { ...found, resourceMetadataUrl: resourceMetadataUrl?.href };
    const { authorizationServerMetadata: metadata, authorizationServerUrl } = discovery;
    const authorizeUrl =
      metadata?.authorization_endpoint ?? new URL("/authorize", authorizationServerUrl).href;
    if (!/^https?:/i.test(authorizeUrl)) throw refusal("the sign-in page is not on the web");
    if (publicOnly && (await isPrivateHost(tokenUrlOf(discovery)))) throw new PrivateAddressError();
    await checkServer(discovery, request);

    const scopes = scopesFor(discovery, request.scopes);
    const client = await clientFor(discovery, { ...request, scopes }, settings, fetchFn);
    const resource =
      oauth.resource === false ? undefined : (oauth.resource ?? discovery.resourceMetadata?.resource);
    const redirectUrl = String(settings.redirectUrl);
    const { authorizeParams, clientId } = oauth;
    return {
      consent: { authorizeUrl, clientId: client.client_id, redirectUrl, scopes, resource, authorizeParams },
      registration: { discovery, client, redirectUrl, resource, byHand: clientId !== undefined, publicOnly },
    };
  }
  return withFetch(network.fetch, publicOnly, work).catch((error: unknown) => {
    throw error instanceof SignInError ? error : refusal(requestReason(error));
  });
}
