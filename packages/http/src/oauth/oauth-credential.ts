import { listOf } from "@namepack/core/internal";
import type { OAuthAddresses, OAuthLink, ScopeChoices } from "../request/options.js";
import { accounts } from "./accounts.js";
import { consents } from "./consents.js";
import { type OAuthCredential, type OAuthCredentialOptions, type Provider, checkOptions } from "./options.js";
import { storedSignIns } from "./stored-sign-ins.js";

const HOW_TO_SIGN_IN = " The application gets the address from the credential's startSignIn.";

/** As `oauthCredential`, for a provider whose ways are known. */
export function providerCredential(given: OAuthCredentialOptions, provider: Provider): OAuthCredential {
  const options = { ...given };
  checkOptions(options);
  const asksConsent = options.redirectUrl !== undefined;
  const imported: { -readonly [Name in keyof OAuthAddresses]: string | undefined } = {};
  const signIns = storedSignIns(options, imported, asksConsent ? HOW_TO_SIGN_IN : "");
  const account = accounts(options, provider, signIns.read);
  const consent = consents(options, provider, signIns, account);
  /** What the tools that use this credential need, once for each distinct need. */
  const declared = new Map<string, ScopeChoices>();

  const takeAddresses: OAuthLink["takeAddresses"] = (described = {}) => {
    const names = asksConsent ? (["authorizeUrl", "tokenUrl"] as const) : (["tokenUrl"] as const);
    const unset = names.filter((name) => options[name] === undefined);
    const lacking = unset.filter((name) => !(imported[name] ?? described[name]));
    if (lacking.length > 0)
      return `give the credential ${listOf(lacking, "and")}, which no API's description has given it`;
    // One API's tokens, and the client's secret, must not go to another's server.
    if (unset.some((name) => imported[name] && described[name] && imported[name] !== described[name])) {
      return "the credential already signs in to another API. Give each its own";
    }
    for (const name of unset) imported[name] ??= described[name];
    return undefined;
  };

  const signIn: OAuthLink["signIn"] = {
    addTool: (needs) => void declared.set(String(needs[0]), needs),
    addressFor: consent.addressFor,
    async onMissingScope(call, scopes) {
      const { id, stored } = await account.find(call);
      if (stored) signIns.note(id, stored, scopes.toSorted());
      return HOW_TO_SIGN_IN;
    },
  };

  return {
    async token(call, rejected) {
      const { id, stored } = await account.find(call);
      return signIns.token(call, id, stored, rejected);
    },
    account: account.idFor,
    oauth: { takeAddresses, signIn: asksConsent ? signIn : undefined },
    startSignIn: (call = {}, { scopes } = {}) =>
      consent.start(call, scopes ? [[scopes]] : [...declared.values()]),
    finishSignIn: consent.finish,
    signOut: consent.signOut,
  };
}

/**
 * Gives the access token that is stored under `id`, and refreshes it when it expires: once, however many calls,
 * packs and processes share the store. With `redirectUrl`, a call that needs a sign-in pauses for one.
 */
export function oauthCredential(options: OAuthCredentialOptions): OAuthCredential {
  return providerCredential(options, {});
}
