import type { CallOptions } from "@namepack/core";
import { digest } from "@namepack/core/internal";
import { valueFor } from "../request/options.js";
import { parseHttpUrl } from "../request/url.js";
import type { Tokens } from "../stores/token-store.js";
import { type OAuthCredentialOptions, type Provider, unauthorized } from "./options.js";
import { declaredId, ownId, signInUsers } from "./sign-in-users.js";
import { storeFailure } from "./token-keeper.js";

/** Decides whose sign-in a call uses. */
export interface Accounts {
  /** Names the call's account without reading the store. */
  readonly idFor: (call: CallOptions) => Promise<string>;
  /** Where the call's sign-in is stored, and its tokens if the call may use them. */
  readonly find: (call: CallOptions) => Promise<{ id: string; stored: Tokens | undefined }>;
  /** Runs `save` under the lock of the id at which a new sign-in belongs. */
  readonly enter: (
    id: string,
    user: string | undefined,
    save: (id: string) => Promise<void>,
  ) => Promise<void>;
  /** Runs `forget` under the lock of the user's sign-in, so that no refresh stores it again, unless others use it. */
  readonly leave: (
    id: string,
    user: string | undefined,
    forget: (id: string) => Promise<Tokens | undefined>,
  ) => Promise<Tokens | undefined>;
}

/** Tells one API's credential from another's, by what is the same in every process and for every call. */
function clientOf({ tokenUrl, clientId }: OAuthCredentialOptions): string {
  const server = typeof tokenUrl === "string" ? parseHttpUrl(tokenUrl)?.origin : undefined;
  return digest(server, typeof clientId === "string" ? clientId : undefined);
}

/**
 * A fixed `id` is kept for each user. What a function gives is the first user's, and anyone else for whom it gives
 * the same gets a sign-in of their own, or joins that one if the provider has no second.
 */
export function accounts(
  options: OAuthCredentialOptions,
  { hasOneGrant }: Provider,
  read: (id: string) => Promise<Tokens | undefined>,
): Accounts {
  const { store } = options;
  const client = clientOf(options);
  const users = signInUsers(store, client);
  const isPersonal = (user: string | undefined): user is string =>
    user !== undefined && options.redirectUrl !== undefined && !options.shared;
  const isComputed = typeof options.id === "function";

  async function idFor(call: CallOptions): Promise<string> {
    const id = await valueFor(options.id, call);
    if (typeof id !== "string" || id === "")
      throw unauthorized("there is no account for this call: the credential's `id` gave no string.");
    return isPersonal(call.user) && !isComputed ? ownId(id, call.user, client) : id;
  }

  return {
    idFor,
    async find(call) {
      const id = await idFor(call);
      // Tokens are saved after their user and read before, so they are never seen without one.
      const stored = await read(id);
      if (!isPersonal(call.user) || !isComputed) return { id, stored };
      const { isFirst, isListed } = await users.standing(id, call.user).catch((error: unknown) => {
        throw storeFailure(error);
      });
      if (isFirst) return { id, stored };
      if (hasOneGrant) return { id, stored: isListed ? stored : undefined };
      const own = ownId(id, call.user, client);
      return { id: own, stored: await read(own) };
    },
    async enter(place, user, save) {
      if (!isPersonal(user) || !isComputed) return store.withLock(place, () => save(place));
      const id = declaredId(place);
      const isSaved = await store.withLock(id, async () => {
        await users.add(id, user);
        const isTheirs = hasOneGrant || (await users.standing(id, user)).isFirst;
        if (isTheirs) await save(id);
        return isTheirs;
      });
      const own = ownId(id, user, client);
      if (!isSaved) await store.withLock(own, () => save(own));
    },
    async leave(id, user, forget) {
      if (!isPersonal(user) || !isComputed) return store.withLock(id, () => forget(id));
      const own = ownId(id, user, client);
      const apart = await store.withLock(own, () => forget(own));
      return store.withLock(id, async () => {
        // A list that cannot be read goes with its tokens, or nobody could sign in again.
        const { isFirst = true, hasOthers } = (await users.standing(id, user).catch(() => undefined)) ?? {};
        const held = (hasOneGrant ? !hasOthers : isFirst) ? await forget(id) : apart;
        if (!hasOthers) await users.clear(id);
        // The first user keeps that place, or the next one's tokens would be looked for in it.
        else if (hasOneGrant || !isFirst) await users.remove(id, user);
        return held;
      });
    },
  };
}
