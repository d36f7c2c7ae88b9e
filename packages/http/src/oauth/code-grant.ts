// The authorization code grant, with `state` and PKCE. All that it knows is in the token store, so any process can finish it.
import { timingSafeEqual } from "node:crypto";
import { randomKey } from "@namepack/core/internal";
import * as oauth from "oauth4webapi";
import type { TokenStore } from "../stores/token-store.js";
import { readRecord, writeRecord } from "./records.js";
import { SignInError } from "./sign-in-error.js";
import { storeFailure } from "./token-keeper.js";
import {
  type GrantedTokens,
  type OAuthClient,
  TokenError,
  errorCode,
  requestTokens,
  splitScopes,
} from "./token-request.js";

/** Version 1 held one sign-in, and not a list. */
const VERSION = 2;
/** How long a sign-in's address can be finished. For the first half of that, starting again gives the same one. */
const PENDING_MS = 3_600_000;
/** Sign-ins that one thread starts within this time are taken to be for parallel calls. */
const PARALLEL_MS = 3000;
const MAX_PENDING = 20;
const STATE = /^([0-9a-f]{32})\.[0-9a-f]{32}$/;

/** A sign-in that has been started. */
export interface Pending {
  readonly state: string;
  readonly verifier: string;
  readonly url: string;
  readonly redirectUrl: string;
  readonly wanted: string;
  readonly thread?: string | undefined;
  readonly startedAt: number;
  /** A consent to more scopes has been given since, and finishing this one would lose some. */
  readonly isCovered?: true;
}

/** Where sign-ins wait. `slot` is a digest, and begins the `state`, so that a callback finds its record. */
export interface Place {
  readonly slot: string;
  /** Who must finish it. */
  readonly user: string | undefined;
}

/** What goes into the address of the consent page. */
export interface Consent {
  readonly authorizeUrl: string;
  readonly clientId: string;
  readonly redirectUrl: string;
  readonly scopes: readonly string[];
  readonly scopeSeparator?: string | undefined;
  readonly resource?: string | undefined;
  readonly authorizeParams?: Readonly<Record<string, string>> | undefined;
}

export interface Start<Details> extends Place {
  readonly thread: string | undefined;
  /** A digest of all but the scopes that would make it another sign-in. */
  readonly wanted: string;
  readonly scopes: readonly string[];
  /** Runs only if no address can be given again. `details` are stored, for finishing it. */
  prepare(scopes: string[], hasUnfinished: boolean): Promise<{ consent: Consent; details: Details }>;
}

/** How to finish one sign-in. */
export interface Finisher {
  readonly client: OAuthClient;
  /** What the callback's `iss` must be (RFC 9207), and whether the server has promised to send one. */
  readonly issuer?: { readonly name: string; readonly isSent?: boolean | undefined } | undefined;
  readonly tokenParams?: Readonly<Record<string, string>> | undefined;
  save(tokens: GrantedTokens, asked: readonly string[]): Promise<void>;
  onClientRefused?(): Promise<void>;
}

export interface CodeGrants<Details> {
  readonly start: (start: Start<Details>) => Promise<URL>;
  /**
   * Throws a `SignInError`. `finisherFor` gives nothing for a sign-in that is not its caller's to finish. Neither
   * that nor its exception uses up the `state`.
   */
  readonly finish: (
    callbackUrl: string | URL,
    user: string | undefined,
    finisherFor: (pending: Pending & Details, query: URLSearchParams) => Promise<Finisher | undefined>,
  ) => Promise<{ thread?: string }>;
  readonly cancel: (place: Place, which?: (pending: Pending & Details) => boolean) => Promise<void>;
}

function scopesOf({ url }: Pending): string[] {
  return splitScopes(new URL(url).searchParams.get("scope")) ?? [];
}

function includesAll(scopes: readonly string[], some: readonly string[]): boolean {
  return some.every((scope) => scopes.includes(scope));
}

async function consentUrl(consent: Consent, state: string, verifier: string): Promise<string> {
  const url = new URL(consent.authorizeUrl);
  const parameters = {
    // An OpenID provider ignores `offline_access` without it.
    prompt: consent.scopes.includes("offline_access") ? "consent" : undefined,
    ...consent.authorizeParams,
    response_type: "code",
    client_id: consent.clientId,
    redirect_uri: consent.redirectUrl,
    scope: consent.scopes.join(consent.scopeSeparator ?? " "),
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
    ...(consent.resource && { resource: consent.resource }),
  };
  for (const [name, value] of Object.entries(parameters)) if (value) url.searchParams.set(name, value);
  return url.href;
}

/** A refusal with no `iss` is believed, since nothing is sent on its account. */
function checkIssuer(query: URLSearchParams, issuer: Finisher["issuer"]): void {
  const named = query.get("iss");
  if (!issuer || named === issuer.name || (named === null && !(issuer.isSent && query.has("code")))) return;
  const reason = "the authorization server is not the one that was expected";
  throw new SignInError("failed", `The sign-in could not be finished: ${reason}.`);
}

function failed(error: unknown, thread?: string): never {
  const { message, cause } = error instanceof TokenError ? error : storeFailure(error);
  const problem = `The sign-in could not be finished: ${message.replace(/\.$/, "")}.`;
  throw Object.assign(new SignInError("failed", problem, thread), cause ? { cause } : {});
}

function invalidState(): SignInError {
  const problem = "The callback's state is not that of a sign-in that this user has under way.";
  return new SignInError("invalid_state", `${problem} Start the sign-in again.`);
}

/** Sign-ins that are under way, each stored under `<prefix>:pending:<slot>:<user as JSON>`. */
export function codeGrants<Details>(store: TokenStore, prefix: string): CodeGrants<Details> {
  type Stored = Pending & Details;
  const idOf = ({ slot, user }: Place) => `${prefix}:pending:${slot}:${JSON.stringify(user ?? null)}`;

  async function read(place: Place): Promise<Stored[]> {
    const record = await readRecord<Stored & { pending?: Stored[] }>(store, idOf(place), VERSION);
    const all = record?.version === 1 ? [record] : (record?.pending ?? []);
    return all.filter(({ startedAt }) => Date.now() - startedAt < PENDING_MS);
  }

  function write(place: Place, pending: readonly Stored[]): Promise<void> {
    if (pending.length === 0) return store.delete(idOf(place));
    return writeRecord(store, idOf(place), VERSION, { pending: pending.slice(-MAX_PENDING) });
  }

  /** Gives the list as it was before the change. */
  function update(place: Place, change: (all: Stored[]) => Stored[]): Promise<Stored[]> {
    return store.withLock(idOf(place), async () => {
      const all = await read(place);
      await write(place, change(all));
      return all;
    });
  }

  const start: CodeGrants<Details>["start"] = (request) =>
    store.withLock(idOf(request), async () => {
      const { slot, thread, wanted } = request;
      const all = await read(request);
      const youngerThan = (ms: number) =>
        all.filter(
          (each) =>
            each.wanted === wanted &&
            each.thread === thread &&
            !each.isCovered &&
            Date.now() - each.startedAt < ms,
        );
      const same = youngerThan(PENDING_MS / 2).find((each) => includesAll(scopesOf(each), request.scopes));
      if (same) return new URL(same.url);

      // Parallel calls that each ask by themselves must not end with only the last one's scopes.
      const parallel = thread === undefined ? [] : youngerThan(PARALLEL_MS).flatMap(scopesOf);
      const scopes = [...new Set([...parallel, ...request.scopes])];
      const { consent, details } = await request.prepare(scopes, all.length > 0);
      const state = `${slot}.${randomKey()}`;
      const verifier = oauth.generateRandomCodeVerifier();
      const url = await consentUrl(consent, state, verifier);
      const { redirectUrl } = consent;
      await write(request, [
        ...all,
        { ...details, state, verifier, url, redirectUrl, wanted, thread, startedAt: Date.now() },
      ]);
      return new URL(url);
    });

  async function redeem(place: Place, pending: Stored, code: string, finisher: Finisher): Promise<void> {
    const asked = scopesOf(pending);
    const { redirectUrl, verifier, wanted } = pending;
    const form = { ...finisher.tokenParams, code, redirect_uri: redirectUrl, code_verifier: verifier };
    const tokens = await requestTokens(finisher.client, "authorization_code", form, {
      scopes: asked.length > 0 ? asked : undefined,
    }).catch(async (error: TokenError) => {
      if (error.fault === "client") await finisher.onClientRefused?.();
      throw error;
    });
    await finisher.save(tokens, asked).catch((error: unknown) => {
      throw storeFailure(error, tokens);
    });
    const isCovered = (other: Stored) =>
      other.wanted === wanted &&
      includesAll(tokens.scopes ?? [], scopesOf(other)) &&
      !includesAll(scopesOf(other), asked);
    // The user is signed in by now, whatever becomes of this.
    await update(place, (all) =>
      all.map((each) => (isCovered(each) ? { ...each, isCovered: true } : each)),
    ).catch(() => undefined);
  }

  const finish: CodeGrants<Details>["finish"] = async (callbackUrl, user, finisherFor) => {
    // Only the query counts: behind a proxy, the rest is not what the browser asked for.
    const query = URL.parse(String(callbackUrl), "http://localhost")?.searchParams ?? new URLSearchParams();
    const [state, slot] = STATE.exec(query.get("state") ?? "") ?? [];
    if (!state || !slot) throw invalidState();
    const place = { slot, user };
    const isIt = (each: Pending) => timingSafeEqual(Buffer.from(each.state), Buffer.from(state));

    const found = (await read(place).catch(failed)).find(isIt);
    const finisher = found && (await finisherFor(found, query));
    if (!finisher) throw invalidState();
    checkIssuer(query, finisher.issuer);
    const pending = (await update(place, (all) => all.filter((each) => !isIt(each))).catch(failed)).find(
      isIt,
    );
    if (!pending) throw invalidState();

    const { thread } = pending;
    const code = query.get("code");
    if (!code) {
      const reason = errorCode(query.get("error")) ?? "an error";
      throw new SignInError("refused", `The sign-in was refused, with ${reason}.`, thread);
    }
    if (!pending.isCovered)
      await redeem(place, pending, code, finisher).catch((error: unknown) => failed(error, thread));
    return thread === undefined ? {} : { thread };
  };

  return {
    start,
    finish,
    async cancel(place, which) {
      if (which) await update(place, (all) => all.filter((each) => !which(each)));
      else await store.withLock(idOf(place), () => write(place, []));
    },
  };
}
