import { isRecord } from "@namepack/core/internal";
import * as oauth from "oauth4webapi";
import { networkReason, safeText } from "../request/failures.js";
import { headerSecrets } from "../request/find-credentials.js";
import { readBody } from "../request/reply.js";
import { type Outgoing, sendRequest } from "../request/send-request.js";
import type { Tokens } from "../stores/token-store.js";

const TIMEOUT_MS = 30_000;
const MAX_REPLY_BYTES = 1_000_000;
const TEMPORARY = /server_error|internal_error|unavailable|slow_down|rate_?limit|timeout/i;
/** What a token server answers when it has read the request and refuses it. GitHub and Slack do so under a 200. */
const REFUSALS = [400, 401, 403];

/** An application, as one authorization server knows it. */
export interface OAuthClient {
  readonly tokenUrl: string;
  readonly revokeUrl?: string | undefined;
  readonly clientId: string;
  /** Left out for a public client. */
  readonly clientSecret?: string | undefined;
  /** Where the secret goes. `raw-basic` does not form-encode it first, as MCP's own clients do not. */
  readonly clientAuth?: "post" | "basic" | "raw-basic" | undefined;
  /** The API that the tokens are for (RFC 8707). */
  readonly resource?: string | undefined;
  /** Is given a `Request`, and follows no redirect. */
  readonly fetch?: typeof fetch | undefined;
}

export type GrantedTokens = Tokens & { readonly accessToken: string };

/** Why no token came. The message is a clause that quotes no more of the reply than an error code. */
export class TokenError extends Error {
  /** `grant`: the user must sign in again. `client`: the application was refused. `server`: it may work later. */
  readonly fault: "grant" | "client" | "server";
  readonly status: number | undefined;
  /** The server's own words, without secrets, if it answered. */
  readonly said: string | undefined;

  constructor(fault: TokenError["fault"], message: string, reply?: { status: number; said: string }) {
    super(message);
    this.fault = fault;
    this.status = reply?.status;
    this.said = reply?.said;
  }
}

/** An OAuth error's code, if it is no more than a code. */
export function errorCode(code: unknown): string | undefined {
  return typeof code === "string" && /^[a-z_]{1,40}$/.test(code) ? code : undefined;
}

export function splitScopes(scope: string | null | undefined): string[] | undefined {
  return scope?.split(/[\s,]+/).filter(Boolean);
}

function text(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

function parseFields(body: Buffer | undefined): Record<string, unknown> {
  try {
    const fields: unknown = JSON.parse(new TextDecoder().decode(body));
    return isRecord(fields) ? fields : {};
  } catch {
    return {};
  }
}

function authentication({ clientId, clientSecret, clientAuth = "post" }: OAuthClient): oauth.ClientAuth {
  if (!clientSecret) return oauth.None();
  if (clientAuth === "post") return oauth.ClientSecretPost(clientSecret);
  if (clientAuth === "basic") return oauth.ClientSecretBasic(clientSecret);
  const pair = Buffer.from(`${clientId}:${clientSecret}`).toString("base64");
  return (_server, _client, _body, headers) => headers.set("authorization", `Basic ${pair}`);
}

/** The arguments that the library's requests share. `secrets` gains the Basic header, if one is sent. */
function requestParts(client: OAuthClient, signal: AbortSignal, secrets: string[] = []) {
  const { tokenUrl, revokeUrl, clientId } = client;
  const send = (url: string, init: { method: string; headers: Record<string, string>; body: unknown }) => {
    secrets.push(...headerSecrets("authorization", init.headers.authorization ?? ""));
    const request: Outgoing = { ...init, url, headers: new Headers(init.headers), body: String(init.body) };
    return sendRequest(request, signal, client.fetch);
  };
  const server = { issuer: tokenUrl, token_endpoint: tokenUrl, revocation_endpoint: revokeUrl };
  return {
    parties: [server, { client_id: clientId }, authentication(client)] as const,
    options: { [oauth.allowInsecureRequests]: true, [oauth.customFetch]: send },
  };
}

/** Providers agree on no code for a dead grant, so any refusal is one unless it names the client or an outage. */
function refusal(status: number, fields: Record<string, unknown>, secrets: readonly string[]): TokenError {
  const error = text(fields.error);
  const words = [`HTTP ${status}`, error, text(fields.error_description)].filter(Boolean).join(": ");
  const isRefusal = REFUSALS.includes(status) || (status < 300 && Boolean(fields.error));
  const refused = /client/i.test(error ?? "") ? "client" : "grant";
  return new TokenError(
    isRefusal && !TEMPORARY.test(error ?? "") ? refused : "server",
    `the authorization server answered with ${errorCode(error) ?? `HTTP ${status} and no token`}`,
    { status, said: safeText(words, secrets) },
  );
}

/**
 * Asks for tokens, or throws a `TokenError`. What the reply leaves out is taken from `earlier`. It is read leniently,
 * since refusing it over an `id_token` or a `token_type` that is never used would lose a rotated token.
 */
export async function requestTokens(
  client: OAuthClient,
  grantType: "authorization_code" | "refresh_token" | "client_credentials",
  parameters: Readonly<Record<string, string>>,
  earlier: Tokens = {},
): Promise<GrantedTokens> {
  const { clientSecret, resource } = client;
  const { code, code_verifier } = parameters;
  const secrets = [clientSecret, earlier.accessToken, earlier.refreshToken, code, code_verifier].map(
    (secret) => secret ?? "",
  );
  // No caller's signal: once the request is out, its reply may hold the only copy of the next refresh token.
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const { parties, options } = requestParts(client, signal, secrets);
  const form = { ...parameters, ...(resource && { resource }) };
  const { status, fields } = await oauth
    .genericTokenEndpointRequest(...parties, grantType, form, options)
    .then(async (reply) => ({
      status: reply.status,
      fields: parseFields(await readBody(reply, MAX_REPLY_BYTES)),
    }))
    .catch((error: unknown) => {
      if (error instanceof TokenError) throw error;
      const reason = signal.aborted ? `no reply within ${TIMEOUT_MS / 1000} s` : networkReason(error);
      throw new TokenError("server", `the authorization server could not be reached (${reason})`);
    });
  const accessToken = text(fields.access_token);
  if (status >= 300 || !accessToken) throw refusal(status, fields, secrets);
  const lifetimeMs = Math.round(Number(fields.expires_in) * 1000);
  return {
    accessToken,
    refreshToken: text(fields.refresh_token) ?? earlier.refreshToken,
    expiresAt: lifetimeMs > 0 && Number.isFinite(lifetimeMs) ? Date.now() + lifetimeMs : undefined,
    scopes: splitScopes(text(fields.scope)) ?? earlier.scopes,
  };
}

/** Spends a sign-in's refresh token. `clientFor` is asked only if there is one. */
export async function refreshTokens(
  clientFor: () => Promise<OAuthClient>,
  old: Tokens,
): Promise<GrantedTokens> {
  if (!old.refreshToken) throw new TokenError("grant", "the sign-in has ended, and has no refresh token");
  return requestTokens(await clientFor(), "refresh_token", { refresh_token: old.refreshToken }, old);
}

/** Ends a grant at its server (RFC 7009), if that has an endpoint for it. A sign-out stands whatever it answers. */
export async function revokeTokens(client: OAuthClient, tokens: Tokens): Promise<void> {
  const token = tokens.refreshToken ?? tokens.accessToken;
  if (!client.revokeUrl || !token) return;
  const { parties, options } = requestParts(client, AbortSignal.timeout(TIMEOUT_MS));
  await oauth
    .revocationRequest(...parties, token, options)
    .then((response) => response.body?.cancel())
    .catch(() => undefined);
}
