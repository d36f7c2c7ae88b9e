import { isRecord } from "@namepack/core/internal";
import type { OAuthClient } from "../sign-in/records.js";
import { listField, textField } from "./entry-problem.js";

/** A client that was registered by hand, and the scopes to ask for. `false` never signs in. */
export type OAuthField =
  | boolean
  | { readonly clientId?: string; readonly clientSecret?: string; readonly scopes?: readonly string[] };

/** `false` if the entry is never signed in to. */
export type EntryOAuth = OAuthClient | false;

/** Claude Code and Gemini CLI write `oauth`, and Cursor `auth`. */
export function readOAuth(
  { oauth, auth }: Readonly<Record<string, unknown>>,
  expand: (text: string) => string,
  _onIgnored: (message: string) => void = () => {},
): EntryOAuth {
  const given = oauth ?? auth;
  if (given === false || (isRecord(given) && given.enabled === false)) return false;
  if (!isRecord(given)) return {};
  const scopes = given.scopes ?? given.scope;
  const text = (value: unknown, field: string) => expand(textField(value, field) ?? "") || undefined;
  return {
    clientId: text(given.clientId ?? given.CLIENT_ID, "oauth.clientId"),
    clientSecret: text(given.clientSecret ?? given.CLIENT_SECRET, "oauth.clientSecret"),
    scopes: typeof scopes === "string" ? scopes.split(" ") : listField(scopes, "oauth.scopes"),
  };
}
