import { isRecord, listOf, quote } from "@namepack/core/internal";
import { MalformedEntry, flagField, listField, pairsField, textField } from "./entry-problem.js";

/** How an entry's users sign in. */
export interface OAuthSettings {
  /** A client that was registered by hand. */
  readonly clientId?: string | undefined;
  readonly clientSecret?: string | undefined;
  /** What to ask for, in place of the scopes that the server lists. */
  readonly scopes?: readonly string[] | undefined;
  /** The only authorization server to sign in at. By default a `clientId` is tied to the first that the server names. */
  readonly issuer?: string | undefined;
  /** Added to the consent page's address, such as `{ access_type: "offline" }`. */
  readonly authorizeParams?: Readonly<Record<string, string>> | undefined;
  /** Replaces the `resource` parameter. `false` leaves it out, for a provider that refuses it. */
  readonly resource?: string | false | undefined;
  /** `false` allows an authorization server whose metadata does not list PKCE. */
  readonly requirePkce?: boolean | undefined;
}

/** `false` never signs in. */
export type OAuthField = boolean | OAuthSettings;

export type EntryOAuth = OAuthSettings | false;

const FIELDS = ["clientId", "clientSecret", "scopes", "issuer", "authorizeParams", "resource", "requirePkce"];
/** Other hosts' spellings. */
const ALIASES = ["enabled", "scope", "CLIENT_ID", "CLIENT_SECRET"];

/** Claude Code and Gemini CLI write `oauth`, and Cursor `auth`. */
export function readOAuth(
  { oauth, auth }: Readonly<Record<string, unknown>>,
  expand: (text: string) => string,
  onIgnored: (message: string) => void,
): EntryOAuth {
  const given = oauth ?? auth;
  if (given === false || (isRecord(given) && given.enabled === false)) return false;
  if (!isRecord(given)) return {};
  for (const [field, value] of Object.entries(given)) {
    if (value === undefined || field.startsWith("//") || FIELDS.includes(field) || ALIASES.includes(field))
      continue;
    onIgnored(`${quote(field)} in its oauth is not one of ${listOf(FIELDS, "or")}`);
  }
  const scopes = given.scopes ?? given.scope;
  const text = (value: unknown, field: string) =>
    expand(textField(value, `oauth.${field}`) ?? "") || undefined;
  if (given.resource === true) throw new MalformedEntry("oauth.resource", "must be a URL, or false");
  const parameters = pairsField(given.authorizeParams, "oauth.authorizeParams");
  return {
    clientId: text(given.clientId ?? given.CLIENT_ID, "clientId"),
    clientSecret: text(given.clientSecret ?? given.CLIENT_SECRET, "clientSecret"),
    scopes:
      typeof scopes === "string" ? scopes.split(" ").filter(Boolean) : listField(scopes, "oauth.scopes"),
    issuer: text(given.issuer, "issuer"),
    authorizeParams: Object.fromEntries(parameters.map(([name, value]) => [name, expand(value)])),
    resource: given.resource === false ? false : text(given.resource, "resource"),
    requirePkce: flagField(given.requirePkce, "oauth.requirePkce"),
  };
}
