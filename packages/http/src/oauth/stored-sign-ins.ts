import { type CallOptions, ToolError } from "@namepack/core";
import { digest } from "@namepack/core/internal";
import { LRUCache } from "lru-cache";
import type { OAuthAddresses } from "../request/options.js";
import { parseHttpUrl } from "../request/url.js";
import type { Tokens } from "../stores/token-store.js";
import { type OAuthCredentialOptions, URL_RULE, unauthorized, valueForSignIn } from "./options.js";
import { tokenKeeper } from "./token-keeper.js";
import { type OAuthClient, TokenError, refreshTokens } from "./token-request.js";

/** A finding only has to last until the call that made it asks for a sign-in. */
const FINDINGS = { max: 10_000, ttl: 600_000 };

/** What a call found out about a stored sign-in, which the store itself does not show. */
type Finding = "ended" | readonly string[];

/** The sign-ins of one credential. */
export interface StoredSignIns {
  readonly addressFor: (name: keyof OAuthAddresses, call: CallOptions, id: string) => Promise<string>;
  readonly clientFor: (call: CallOptions, id: string) => Promise<OAuthClient>;
  readonly read: (id: string) => Promise<Tokens | undefined>;
  readonly token: (
    call: CallOptions,
    id: string,
    stored: Tokens | undefined,
    rejected?: string,
  ) => Promise<string>;
  /** Notes that these very tokens have ended, or that the API refused them to a tool with these scopes. */
  readonly note: (id: string, stored: Tokens, finding: Finding) => void;
  readonly hasNoted: (id: string, stored: Tokens, finding: Finding) => boolean;
}

function toolError({ fault, message, said, status }: TokenError, howToSignIn: string): ToolError {
  if (fault === "grant") {
    const problem = said ? `the sign-in has expired or was revoked (${said})` : message;
    return unauthorized(`${problem}. The user must sign in again.${howToSignIn}`, status);
  }
  if (fault === "client") {
    const fix = "Check clientId, clientSecret and clientAuth.";
    return unauthorized(`the token server refused this application (${said}). ${fix}`, status);
  }
  const problem = said ? `the token server gave no token (${said})` : message;
  return new ToolError(`${problem}. The sign-in is kept: try again later.`, { status });
}

/** `imported` has the addresses from an API's description, once one has been given the credential. */
export function storedSignIns(
  options: OAuthCredentialOptions,
  imported: OAuthAddresses,
  howToSignIn: string,
): StoredSignIns {
  const keeper = tokenKeeper(options.store);
  let findings: LRUCache<string, true> | undefined;
  const keyOf = (id: string, { accessToken, refreshToken }: Tokens, finding: Finding) =>
    digest(id, accessToken, refreshToken, finding);

  const note: StoredSignIns["note"] = (...found) =>
    void (findings ??= new LRUCache(FINDINGS)).set(keyOf(...found), true);

  const addressFor: StoredSignIns["addressFor"] = async (name, call, id) => {
    const url = await valueForSignIn(options[name] ?? imported[name], call, id);
    if (url && parseHttpUrl(url)) return url;
    throw unauthorized(`the sign-in cannot be made or refreshed: \`${name}\` must give ${URL_RULE}.`);
  };

  const clientFor: StoredSignIns["clientFor"] = async (call, id) => {
    const [clientId, clientSecret] = await Promise.all(
      [options.clientId, options.clientSecret].map((option) => valueForSignIn(option, call, id)),
    );
    if (!clientId) throw unauthorized("the sign-in cannot be made or refreshed: there is no `clientId`.");
    const { clientAuth, resource, fetch } = options;
    return {
      tokenUrl: await addressFor("tokenUrl", call, id),
      clientId,
      clientSecret,
      clientAuth,
      resource,
      fetch,
    };
  };

  return {
    addressFor,
    clientFor,
    read: keeper.read,
    async token(call, id, stored, rejected) {
      if (!stored)
        throw unauthorized(`there is no sign-in for this account. The user must sign in.${howToSignIn}`);
      const renew = (old: Tokens) => refreshTokens(() => clientFor(call, id), old);
      return keeper.token(id, stored, renew, rejected).catch((error: unknown) => {
        if (!(error instanceof TokenError)) throw error;
        if (error.fault === "grant") note(id, stored, "ended");
        throw toolError(error, howToSignIn);
      });
    },
    note,
    hasNoted: (...found) => findings?.has(keyOf(...found)) === true,
  };
}
