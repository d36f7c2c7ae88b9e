import { digest } from "@namepack/core/internal";
import type { TokenStore, Tokens } from "@namepack/http";
import { SignInError, codeGrants, revokeTokens, storeFailure, tokenKeeper } from "@namepack/http/internal";
import type { OAuthSettings } from "../config/read-oauth.js";
import type { Account } from "./account.js";
import { type Challenge, type WatchingAuthorizer, createAuthorizer } from "./authorizer.js";
import { type Network, clientOf } from "./oauth-client.js";
import {
  PREFIX,
  type Registration,
  type SignInKey,
  bindIssuer,
  configuredClient,
  migrate,
  readRegistration,
  storeId,
  writeRegistration,
} from "./records.js";
import type { ClientSettings } from "./register.js";

export interface SignInOptions extends ClientSettings {
  readonly store: TokenStore;
}

export interface SignInStart {
  /** Who must finish it. For a shared sign-in, that is not the account's user. */
  readonly startedBy?: string | undefined;
  readonly thread?: string | undefined;
  readonly challenge?: Challenge | undefined;
}

export interface SignIn {
  readonly authorizer: (account: Account) => WatchingAuthorizer;
  readonly start: (account: Account, details?: SignInStart) => Promise<URL>;
  readonly finish: (callbackUrl: string | URL, user: string | undefined) => Promise<{ thread?: string }>;
  readonly signOut: (account: Account, startedBy?: string) => Promise<void>;
}

interface Details extends Registration {
  /** Whether its tokens will serve every user. */
  readonly isShared: boolean;
}

let registering: Promise<typeof import("./register.js")> | undefined;

function keyOf({ url, oauth, user }: Account): SignInKey {
  return { server: digest(url.href), clientId: oauth.clientId, user };
}

/** An entry's own scopes replace those of a 401, which may list all that there are. No consent loses a granted one. */
function scopesFor({ scopes = [] }: OAuthSettings, challenge: Challenge, held: Tokens | undefined): string[] {
  const asked = [...(scopes.length > 0 ? scopes : (challenge.scopes ?? [])), ...(challenge.missing ?? [])];
  return asked.length > 0 ? [...new Set([...(held?.scopes ?? []), ...asked])] : [];
}

function notStarted(error: unknown): never {
  if (error instanceof SignInError) throw error;
  const { message, cause } = storeFailure(error);
  throw Object.assign(new SignInError("failed", `The sign-in could not be started: ${message}`), { cause });
}

/** The OAuth sign-ins of any number of users. All their state is in the store, so any process can go on with one. */
export function createSignIn(options: SignInOptions, network: Network = {}): SignIn {
  const { store } = options;
  const grants = codeGrants<Details>(store, PREFIX);
  const keeper = tokenKeeper(store);

  async function start(account: Account, details: SignInStart = {}): Promise<URL> {
    const { url, oauth, user, publicOnly } = account;
    const { startedBy = user, thread, challenge = {} } = details;
    const key = keyOf(account);
    const isShared = user === undefined;
    await migrate(store, key);
    return grants.start({
      slot: key.server,
      user: startedBy,
      thread,
      wanted: digest(oauth, String(options.redirectUrl), isShared),
      scopes: scopesFor(oauth, challenge, await store.get(storeId("tokens", key))),
      async prepare(scopes, hasUnfinished) {
        const { register } = await (registering ??= import("./register.js"));
        // A registration whose sign-in was never finished may be one that the server has forgotten.
        const known = hasUnfinished ? undefined : await readRegistration(store, key);
        const { resourceMetadataUrl } = challenge;
        const bind = (issuer: string) => bindIssuer(store, key, issuer).catch(notStarted);
        const request = { url, oauth, publicOnly, scopes, resourceMetadataUrl, known, bindIssuer: bind };
        const { consent, registration } = await register(request, options, network);
        return { consent, details: { ...registration, isShared } };
      },
    });
  }

  const finish: SignIn["finish"] = (callbackUrl, user) =>
    grants.finish(callbackUrl, user, async (pending) => {
      const [server = ""] = pending.state.split(".");
      const key = { server, clientId: configuredClient(pending), user: pending.isShared ? undefined : user };
      const id = storeId("tokens", key);
      const metadata = pending.discovery.authorizationServerMetadata;
      const isSent = metadata?.authorization_response_iss_parameter_supported === true;
      return {
        client: clientOf(pending, network),
        issuer: metadata && { name: metadata.issuer, isSent },
        onClientRefused: () => store.delete(storeId("client", key)),
        save: (tokens) =>
          store.withLock(id, async () => {
            // In this order, a crash never leaves one authorization server's tokens beside another's address.
            await store.delete(id);
            await writeRegistration(store, key, pending);
            await store.set(id, tokens);
          }),
      };
    });

  const signOut: SignIn["signOut"] = async (account, startedBy = account.user) => {
    const key = keyOf(account);
    const id = storeId("tokens", key);
    // What cannot be read is deleted all the same.
    const unreadable = () => undefined;
    const place = { slot: key.server, user: startedBy };
    await grants
      .cancel(place, (pending) => configuredClient(pending) === key.clientId)
      .catch(() => grants.cancel(place));
    await migrate(store, key).catch(unreadable);
    // Under the lock, so that a refresh that is under way cannot store its tokens afterwards.
    const { tokens, registration } = await store.withLock(id, async () => {
      const held = {
        tokens: await store.get(id).catch(unreadable),
        registration: await readRegistration(store, key).catch(unreadable),
      };
      await store.delete(id);
      await store.delete(storeId("client", key));
      return held;
    });
    if (tokens && registration)
      await revokeTokens(clientOf(registration, network, account.oauth.clientSecret), tokens);
  };

  return {
    authorizer: (account) =>
      createAuthorizer({ store, keeper, network, key: keyOf(account), secret: account.oauth.clientSecret }),
    start: (account, details) => start(account, details).catch(notStarted),
    finish,
    signOut,
  };
}
