import type { CallOptions } from "@namepack/core";
import { digest } from "@namepack/core/internal";
import type { ScopeChoices } from "../request/options.js";
import type { Tokens } from "../stores/token-store.js";
import type { Accounts } from "./accounts.js";
import { codeGrants } from "./code-grant.js";
import {
  type OAuthCredential,
  type OAuthCredentialOptions,
  type Provider,
  valueForSignIn,
} from "./options.js";
import { declaredId } from "./sign-in-users.js";
import type { StoredSignIns } from "./stored-sign-ins.js";
import { storeFailure } from "./token-keeper.js";
import { revokeTokens } from "./token-request.js";

const PREFIX = "namepack:oauth";

/** What finishing a sign-in needs. The process that does so may have neither the call's context nor the import. */
interface Details {
  readonly id: string;
  readonly tokenUrl: string;
  readonly clientId: string;
  /** A salted digest of the client's secret, so that no other credential on the store sends its own to `tokenUrl`. */
  readonly secretDigest: string;
}

export interface Consents {
  /** Gives an address if the user must sign in, or grant more, before a tool with `needs` is called. */
  readonly addressFor: (
    call: CallOptions,
    needs: ScopeChoices,
    others: readonly ScopeChoices[],
  ) => Promise<URL | undefined>;
  readonly start: (call: CallOptions, needs: readonly ScopeChoices[]) => Promise<URL>;
  readonly finish: OAuthCredential["finishSignIn"];
  readonly signOut: OAuthCredential["signOut"];
}

function fail(error: unknown): never {
  throw storeFailure(error);
}

function slotOf(id: string): string {
  return digest(declaredId(id));
}

function sameScope(granted: string, needed: string): boolean {
  return granted.toLowerCase() === needed.toLowerCase();
}

/** Decides when a credential's user is asked for consent, and for which scopes. */
export function consents(
  options: OAuthCredentialOptions,
  provider: Provider,
  signIns: StoredSignIns,
  accounts: Accounts,
): Consents {
  const { store, redirectUrl, authorizeParams, scopeSeparator, resource } = options;
  const grants = codeGrants<Details>(store, PREFIX);
  const { covers = sameScope } = provider;
  /** Holds the scopes that the last consent asked for, if the provider's answer did not name them all. */
  const askedId = (id: string) => `${PREFIX}:asked:${digest(id)}`;

  const grantsAll = (granted: readonly string[], scopes: readonly string[]) =>
    scopes.every((needed) => granted.some((scope) => covers(scope, needed)));
  const satisfies = (granted: readonly string[], needs: ScopeChoices) =>
    needs.some((scopes) => grantsAll(granted, scopes));

  /** Whether another consent would bring the tool a scope that it lacks. */
  async function lacksScope(id: string, stored: Tokens, needs: ScopeChoices): Promise<boolean> {
    const isEnough = (granted: readonly string[]) =>
      satisfies(granted, needs) || (options.scopes !== undefined && grantsAll(granted, options.scopes));
    if (isEnough(stored.scopes ?? [])) return false;
    if (signIns.hasNoted(id, stored, needs.flat().sort())) return true;
    // Where the grant is not known, the API decides. Providers also rename and merge the scopes that they grant.
    if (!stored.scopes) return false;
    return !isEnough([...stored.scopes, ...((await signIns.read(askedId(id)))?.scopes ?? [])]);
  }

  async function scopesToAsk(id: string, needs: readonly ScopeChoices[]) {
    if (options.scopes) return options.scopes;
    const granted = (await signIns.read(id))?.scopes ?? [];
    const lacking = needs.flatMap((choices) => (satisfies(granted, choices) ? [] : (choices[0] ?? [])));
    // A provider need not name this one in its answer, and without it gives no refresh token.
    const offline = (await signIns.read(askedId(id)))?.scopes?.filter((scope) => scope === "offline_access");
    return [...new Set([...granted, ...(offline ?? []), ...lacking])].sort();
  }

  async function begin(call: CallOptions, id: string, needs: readonly ScopeChoices[]) {
    if (redirectUrl === undefined)
      throw new TypeError("To start a sign-in, give the credential a `redirectUrl`.");
    const { tokenUrl, clientId, clientSecret } = await signIns.clientFor(call, id);
    const authorizeUrl = await signIns.addressFor("authorizeUrl", call, id);
    const page = {
      authorizeUrl,
      clientId,
      redirectUrl: String(redirectUrl),
      authorizeParams,
      scopeSeparator,
      resource,
    };
    const details = { id, tokenUrl, clientId, secretDigest: digest(id, tokenUrl, clientSecret) };
    return grants
      .start({
        slot: slotOf(id),
        user: call.user,
        thread: call.host?.thread,
        wanted: digest(page, details),
        scopes: await scopesToAsk(id, needs),
        prepare: async (scopes) => ({ consent: { ...page, scopes }, details }),
      })
      .catch(fail);
  }

  async function hasEnded(call: CallOptions, id: string, stored: Tokens): Promise<boolean> {
    if (signIns.hasNoted(id, stored, "ended")) return true;
    // A token that has expired is refreshed now, so that nobody approves a call that would then need a sign-in.
    return signIns.token(call, id, stored).then(
      () => false,
      (error: unknown) => signIns.hasNoted(id, stored, "ended") || Promise.reject(error),
    );
  }

  async function save(id: string, tokens: Tokens, asked: readonly string[]): Promise<void> {
    await store.set(id, tokens);
    if (provider.covers) return;
    if (grantsAll(tokens.scopes ?? [], asked)) await store.delete(askedId(id));
    else await store.set(askedId(id), { scopes: asked });
  }

  async function forget(id: string): Promise<Tokens | undefined> {
    // What cannot be read is deleted all the same.
    const held = await store.get(id).catch(() => undefined);
    await store.delete(id);
    await store.delete(askedId(id));
    return held;
  }

  return {
    async addressFor(call, needs, others) {
      const { id, stored } = await accounts.find(call);
      const isNeeded = !stored || (await lacksScope(id, stored, needs)) || (await hasEnded(call, id, stored));
      return isNeeded ? begin(call, id, [needs, ...others]) : undefined;
    },
    start: async (call, needs) => begin(call, (await accounts.find(call)).id, needs),
    finish: (callbackUrl, call = {}) =>
      grants.finish(callbackUrl, call.user, async ({ id, tokenUrl, clientId, secretDigest }, query) => {
        // With no user to compare, only the account tells whose callback this is.
        if (call.user === undefined && (await accounts.idFor(call).catch(() => undefined)) !== id)
          return undefined;
        const clientSecret = await valueForSignIn(options.clientSecret, call, id);
        if (digest(id, tokenUrl, clientSecret) !== secretDigest) return undefined;
        const { clientAuth, fetch, issuer } = options;
        const client = { tokenUrl, clientId, clientSecret, clientAuth, resource, fetch };
        provider.checkCallback?.(query, client);
        return {
          client,
          issuer: issuer === undefined ? undefined : { name: issuer },
          tokenParams: provider.tokenParams,
          save: (tokens, asked) => accounts.enter(id, call.user, (place) => save(place, tokens, asked)),
        };
      }),
    async signOut(call = {}) {
      const id = await accounts.idFor(call);
      await grants.cancel({ slot: slotOf(id), user: call.user });
      const tokens = await accounts.leave(id, call.user, forget);
      const revokeUrl = tokens && (await valueForSignIn(options.revokeUrl, call, id));
      if (revokeUrl) await revokeTokens({ ...(await signIns.clientFor(call, id)), revokeUrl }, tokens);
    },
  };
}
