import { type CallOptions, ToolError } from "@namepack/core";
import { throwIfAny } from "@namepack/core/internal";
import { safeText } from "../request/failures.js";
import { type Credential, type PerCall, valueFor } from "../request/options.js";
import { optionIssue } from "../request/sender.js";
import { parseHttpUrl } from "../request/url.js";
import { StoreError, type TokenStore, type Tokens } from "../stores/token-store.js";
import { type OAuthClient, refreshGrant } from "./refresh-grant.js";

/** A token is renewed this long before it expires, or at half its life if that is later. */
const EARLY_MS = 30_000;
/** How long calls wait for a refresh while the old token still works. */
const PATIENCE_MS = 1000;
const TOKEN_URL_RULE = "an http or https URL with no user name";

/** A value, or a function that gives it for the call that needs a refresh and the id of its sign-in. */
type PerSignIn =
  string | ((call: CallOptions, id: string) => string | undefined | PromiseLike<string | undefined>);

interface Renewal {
  readonly token: Promise<string>;
  /** By `performance.now()`. */
  readonly startedAt: number;
}

export interface OAuthCredentialOptions extends Pick<OAuthClient, "clientAuth" | "fetch"> {
  readonly tokenUrl: PerSignIn;
  readonly clientId: PerSignIn;
  /** Left out for a public client. */
  readonly clientSecret?: PerSignIn;
  /** What the sign-in is stored under. It must never change, so it is not a pack's key or title. */
  readonly id: PerCall<string>;
  readonly store: TokenStore;
}

function unauthorized(message: string): ToolError {
  return new ToolError(message, { code: "unauthorized" });
}

function checkOptions({ tokenUrl, store, clientAuth = "post" }: OAuthCredentialOptions): void {
  const rules: [holds: unknown, option: string, rule: string][] = [
    [typeof tokenUrl === "function" || parseHttpUrl(tokenUrl), "tokenUrl", TOKEN_URL_RULE],
    [clientAuth === "post" || clientAuth === "basic", "clientAuth", '"post" or "basic"'],
    [typeof store?.withLock === "function", "store", "a token store, such as memoryTokenStore()"],
  ];
  throwIfAny(
    rules
      .filter(([holds]) => !holds)
      .map(([, option, rule]) => optionIssue("oauthCredential", option, `${option} must be ${rule}`)),
  );
}

/** A database's error may quote the row, so only its message is kept, and that as the cause. */
function storeFailure(error: unknown, tokens?: Tokens): ToolError {
  if (ToolError.isInstance(error)) return error;
  if (error instanceof StoreError) return new ToolError(error.summary, { cause: error });
  const secrets = [tokens?.accessToken ?? "", tokens?.refreshToken ?? ""];
  const cause = new Error(safeText(error instanceof Error ? error.message : String(error), secrets));
  return new ToolError("the token store failed. Try again later.", { cause });
}

function liveToken(tokens: Tokens | undefined, marginMs = 0): string | undefined {
  return (tokens?.expiresAt ?? Infinity) - marginMs > Date.now() ? tokens?.accessToken : undefined;
}

async function clientFor(
  options: OAuthCredentialOptions,
  call: CallOptions,
  id: string,
): Promise<OAuthClient> {
  const [tokenUrl, clientId, clientSecret] = await Promise.all(
    [options.tokenUrl, options.clientId, options.clientSecret].map(async (option) =>
      typeof option === "function" ? option(call, id) : option,
    ),
  );
  if (!clientId) throw unauthorized("the sign-in cannot be refreshed: there is no `clientId`.");
  if (!tokenUrl || !parseHttpUrl(tokenUrl)) {
    throw unauthorized(`the sign-in cannot be refreshed: \`tokenUrl\` must give ${TOKEN_URL_RULE}.`);
  }
  return { tokenUrl, clientId, clientSecret, clientAuth: options.clientAuth, fetch: options.fetch };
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

/**
 * Gives the access token that is stored under `id`, and refreshes it when it expires: once, however many
 * calls, packs and processes share the store. It never deletes a sign-in.
 */
export function oauthCredential(given: OAuthCredentialOptions): Credential {
  const options = { ...given };
  checkOptions(options);
  const { id: idOption, store } = options;
  const renewals = new Map<string, Renewal>();
  /** Refreshes that the store failed to take. The token that they replace may be spent, so they are kept. */
  const unsaved = new Map<string, { replaces: string; tokens: Tokens }>();
  let earlyMs = EARLY_MS;

  /** The current sign-in, after saving its refresh. A sign-out or a new sign-in since then wins over that. */
  async function saveAndRead(id: string): Promise<Tokens | undefined> {
    const pending = unsaved.get(id);
    try {
      const stored = await store.get(id);
      const applies = pending !== undefined && pending.replaces === stored?.refreshToken;
      if (applies) await store.set(id, pending.tokens);
      unsaved.delete(id);
      return applies ? pending.tokens : stored;
    } catch (error) {
      throw storeFailure(error, pending?.tokens);
    }
  }

  /** Runs under the id's lock. `stale` is the access token that was found wanting. */
  async function renew(call: CallOptions, id: string, stale: string | undefined): Promise<string> {
    const stored = await saveAndRead(id);
    const current = liveToken(stored);
    if (current && current !== stale) return current;
    if (!stored?.refreshToken) {
      throw unauthorized("the sign-in has ended, and has no refresh token. The user must sign in again.");
    }

    const client = await clientFor(options, call, id);
    const { refreshToken } = stored;
    const tokens = await refreshGrant(client, { ...stored, refreshToken });
    earlyMs = Math.min(EARLY_MS, ((tokens.expiresAt ?? Infinity) - Date.now()) / 2);
    unsaved.set(id, { replaces: refreshToken, tokens });
    return (await saveAndRead(id)) === tokens ? tokens.accessToken : renew(call, id, stale);
  }

  /** Callers share the outcome, so that a failing token server is asked once and not once by each. */
  function sharedRenewal(call: CallOptions, id: string, stale: string | undefined): Renewal {
    const key = JSON.stringify([id, stale]);
    let renewal = renewals.get(key);
    if (!renewal) {
      const token = store.withLock(id, () => renew(call, id, stale)).finally(() => renewals.delete(key));
      renewal = { token, startedAt: performance.now() };
      renewals.set(key, renewal);
    }
    return renewal;
  }

  async function tokenFor(call: CallOptions, id: string, rejected: string | undefined): Promise<string> {
    const stored = await store.get(id);
    if (!stored) throw unauthorized("there is no sign-in for this account. The user must sign in.");
    const fresh = liveToken(stored, earlyMs);
    if (fresh && fresh !== rejected && !unsaved.has(id)) return fresh;
    const renewal = sharedRenewal(call, id, stored.accessToken);
    // An early refresh that fails or hangs leaves a token that still works.
    const usable = () => (stored.accessToken === rejected || unsaved.has(id) ? undefined : liveToken(stored));
    return (usable() && ((await ifPrompt(renewal)) ?? usable())) || renewal.token;
  }

  return {
    account: (call) => valueFor(idOption, call),
    async token(call, rejected) {
      const id = await valueFor(idOption, call);
      if (typeof id !== "string" || id === "") {
        throw unauthorized("there is no account for this call: the credential's `id` gave no string.");
      }
      return tokenFor(call, id, rejected).catch((error: unknown) => {
        throw storeFailure(error);
      });
    },
  };
}
