import type { Entry } from "../config/read-entry.js";
import type { OAuthSettings } from "../config/read-oauth.js";

/** Whose sign-in, to which server. One with no user serves everyone. */
export interface Account {
  readonly url: URL;
  readonly oauth: OAuthSettings;
  readonly user: string | undefined;
  /** Whether the entry may only reach public addresses. */
  readonly publicOnly: boolean | undefined;
}

/** A local server has no account to sign in to, and nor has an entry with a credential of its own. */
export function signInAccount({ launch, oauth }: Entry, user: string | undefined): Account | undefined {
  if (!("url" in launch) || oauth === false) return undefined;
  if (Object.keys(launch.headers).some((name) => /^authorization$/i.test(name))) return undefined;
  return { url: launch.url, oauth, user, publicOnly: launch.publicOnly };
}
