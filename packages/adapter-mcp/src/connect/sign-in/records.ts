// What a token store holds of a sign-in to an MCP server, beside its tokens.
import type { OAuthClientInformationMixed, OAuthDiscoveryState } from "@modelcontextprotocol/client";
import { digest } from "@namepack/core/internal";
import type { TokenStore } from "@namepack/http";
import { readRecord, writeRecord } from "@namepack/http/internal";

export const PREFIX = "namepack:mcp";
const VERSION = 1;

/** Who we are to an authorization server, and where that is: all that a refresh needs beside its token. */
export interface Registration {
  readonly discovery: OAuthDiscoveryState;
  readonly client: OAuthClientInformationMixed;
  readonly redirectUrl: string;
  readonly resource?: string | undefined;
  /** Whether the client is an entry's `oauth.clientId`. A record without this was stored under the URL alone. */
  readonly byHand?: boolean | undefined;
  /** Whether requests to a private address are refused. */
  readonly publicOnly?: boolean | undefined;
}

/** One sign-in. `server` is a digest of the URL, since a URL may hold a secret, and no store encrypts its ids. */
export interface SignInKey {
  readonly server: string;
  /** Entries with one URL and different clients have a sign-in each. */
  readonly clientId: string | undefined;
  readonly user: string | undefined;
}

export function storeId(kind: "tokens" | "client", { server, clientId, user }: SignInKey): string {
  return `${PREFIX}:${kind}:${clientId === undefined ? server : digest(server, clientId)}:${JSON.stringify(user ?? null)}`;
}

export function readRegistration(store: TokenStore, key: SignInKey): Promise<Registration | undefined> {
  return readRecord<Registration>(store, storeId("client", key), VERSION);
}

export function writeRegistration(
  store: TokenStore,
  key: SignInKey,
  registration: Registration,
): Promise<void> {
  const { discovery, client, redirectUrl, resource, byHand, publicOnly } = registration;
  const record = { discovery, client, redirectUrl, resource, byHand, publicOnly };
  return writeRecord(store, storeId("client", key), VERSION, record);
}

/** The `oauth.clientId` that a registration was made with. Any other client has redirect URIs, or a URL as its id. */
export function configuredClient({ client, byHand }: Registration): string | undefined {
  const isConfigured = byHand ?? !("redirect_uris" in client || client.client_id.startsWith("https://"));
  return isConfigured ? client.client_id : undefined;
}

/** Ties a configured client, for all users, to the first authorization server that it meets, and gives that server. */
export function bindIssuer(
  store: TokenStore,
  { server, clientId }: SignInKey,
  issuer: string,
): Promise<string> {
  const id = `${PREFIX}:issuer:${digest(server, clientId)}`;
  return store.withLock(id, async () => {
    const bound = await readRecord<{ issuer: string }>(store, id, VERSION);
    if (!bound) await writeRecord(store, id, VERSION, { issuer });
    return bound?.issuer ?? issuer;
  });
}

/** Moves a sign-in that a configured client made, and that is stored under the URL alone, to that client. */
export async function migrate(store: TokenStore, key: SignInKey): Promise<void> {
  const from = { ...key, clientId: undefined };
  async function misplaced() {
    const old = await readRegistration(store, from);
    if (!old || old.byHand !== undefined) return undefined;
    const clientId = old.client.client_id === key.clientId ? key.clientId : configuredClient(old);
    return clientId === undefined ? undefined : { old, to: { ...key, clientId } };
  }
  if (!(await misplaced())) return;
  await store.withLock(storeId("tokens", from), async () => {
    const { old, to } = (await misplaced()) ?? {};
    if (!old || !to) return;
    await bindIssuer(store, to, old.discovery.authorizationServerUrl);
    const tokens = await store.get(storeId("tokens", from));
    if (tokens && !(await store.get(storeId("tokens", to)))) {
      await writeRegistration(store, to, { ...old, byHand: true });
      await store.set(storeId("tokens", to), tokens);
    }
    await store.delete(storeId("tokens", from));
    await store.delete(storeId("client", from));
  });
}
