import { ToolError } from "@namepack/core";
import { safeText } from "../request/failures.js";
import { StoreError, type TokenStore, type Tokens } from "../stores/token-store.js";
import { type GrantedTokens, TokenError } from "./token-request.js";

/** A token is renewed this long before it expires, or at half its life if that is later. */
const EARLY_MS = 30_000;
/** How long calls wait for a refresh while the old token still works. */
const PATIENCE_MS = 1000;
const SAVE_AGAIN_MS = 5000;

/** Gets the tokens that follow the stored ones. It runs under the sign-in's lock. */
export type Renew = (stored: Tokens) => Promise<GrantedTokens>;

export interface TokenKeeper {
  /** What is stored under `id`. */
  readonly read: (id: string) => Promise<Tokens | undefined>;
  /**
   * The access token of a sign-in that was just read, renewed if it has expired or is `rejected`. Throws a
   * `TokenError`, or a `ToolError` if the store fails.
   */
  readonly token: (id: string, stored: Tokens, renew: Renew, rejected?: string) => Promise<string>;
}

interface Renewal {
  readonly token: Promise<string>;
  /** By `performance.now()`. */
  readonly startedAt: number;
}

/** A database's error may quote the row, so only its message is kept, and that as the cause. */
export function storeFailure(error: unknown, tokens?: Tokens): ToolError {
  if (ToolError.isInstance(error)) return error;
  if (error instanceof StoreError) return new ToolError(error.summary, { cause: error });
  const secrets = [tokens?.accessToken ?? "", tokens?.refreshToken ?? ""];
  const cause = new Error(safeText(error instanceof Error ? error.message : String(error), secrets));
  return new ToolError("the token store failed. Try again later.", { cause });
}

function fail(error: unknown): never {
  throw error instanceof TokenError ? error : storeFailure(error);
}

function liveToken(tokens: Tokens | undefined, marginMs = 0): string | undefined {
  return (tokens?.expiresAt ?? Infinity) - marginMs > Date.now() ? tokens?.accessToken : undefined;
}

/** The renewed token, or nothing if the renewal fails or takes longer than calls should wait. */
function ifPrompt({ token, startedAt }: Renewal): Promise<string | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(
      () => resolve(undefined),
      Math.max(startedAt + PATIENCE_MS - performance.now(), 0),
    );
    void token.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

/** Renews each stored token once, however many calls and processes find it expired. It never deletes a sign-in. */
export function tokenKeeper(store: TokenStore): TokenKeeper {
  const renewals = new Map<string, Renewal>();
  /** Renewals that the store failed to take. The token that they replace may be spent, so they are kept. */
  const unsaved = new Map<string, { replaces: string | undefined; tokens: Tokens }>();
  let savingAgain: NodeJS.Timeout | undefined;
  let earlyMs = EARLY_MS;

  /** Other processes need the rotated token too, and this one may get no further call for it. */
  function saveAgainLater(): void {
    savingAgain ??= setTimeout(() => {
      savingAgain = undefined;
      for (const id of unsaved.keys()) void store.withLock(id, () => saveAndRead(id)).catch(saveAgainLater);
    }, SAVE_AGAIN_MS).unref();
  }

  /** The current sign-in, after saving its renewal. A sign-out or a new sign-in since then wins over that. */
  async function saveAndRead(id: string): Promise<Tokens | undefined> {
    const pending = unsaved.get(id);
    try {
      const stored = await store.get(id);
      const applies = pending && stored && pending.replaces === stored.refreshToken;
      if (applies) await store.set(id, pending.tokens);
      unsaved.delete(id);
      return applies ? pending.tokens : stored;
    } catch (error) {
      if (pending) saveAgainLater();
      throw storeFailure(error, pending?.tokens);
    }
  }

  /** Runs under the id's lock. `stale` is the access token that was found wanting. */
  async function replace(id: string, stale: string | undefined, renew: Renew): Promise<string> {
    const stored = await saveAndRead(id);
    if (!stored) throw new TokenError("grant", "the user has signed out");
    const current = liveToken(stored);
    if (current && current !== stale) return current;

    const tokens = await renew(stored);
    earlyMs = Math.min(EARLY_MS, ((tokens.expiresAt ?? Infinity) - Date.now()) / 2);
    unsaved.set(id, { replaces: stored.refreshToken, tokens });
    return (await saveAndRead(id)) === tokens ? tokens.accessToken : replace(id, stale, renew);
  }

  /** Callers share the outcome, so that a failing token server is asked once and not once by each. */
  function sharedRenewal(id: string, stale: string | undefined, renew: Renew): Renewal {
    const key = JSON.stringify([id, stale]);
    let renewal = renewals.get(key);
    if (!renewal) {
      const token = store
        .withLock(id, () => replace(id, stale, renew))
        .catch(fail)
        .finally(() => renewals.delete(key));
      renewal = { token, startedAt: performance.now() };
      renewals.set(key, renewal);
    }
    return renewal;
  }

  return {
    read: async (id) => store.get(id).catch(fail),
    async token(id, stored, renew, rejected) {
      const fresh = liveToken(stored, earlyMs);
      if (fresh && fresh !== rejected && !unsaved.has(id)) return fresh;
      const renewal = sharedRenewal(id, stored.accessToken, renew);
      // An early renewal that fails or hangs leaves a token that still works.
      const usable = () =>
        stored.accessToken === rejected || unsaved.has(id) ? undefined : liveToken(stored);
      return (usable() && ((await ifPrompt(renewal)) ?? usable())) || renewal.token;
    },
  };
}
