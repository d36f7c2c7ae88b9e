import { listOf } from "@namepack/core/internal";
import type { Credential } from "@namepack/http";
import type { Settings } from "../shared/settings.js";
import { VARIABLES, googleCredential } from "./credential.js";

/**
 * Packs that read the same variables must share one refresh, and have no object in common to do it with.
 * An entry serves only the exact values that it was made from, and only the `fetch` that it went through.
 */
const signIns = new WeakMap<object, { readonly values: string; readonly credential: Credential }>();

/** The sign-in that the environment holds at the time of each call. */
export function environmentCredential(
  settings: Settings,
  fetch: typeof globalThis.fetch | undefined,
): Credential {
  const variables = Object.values(VARIABLES);
  return {
    account: (call) => settings.find("credential", VARIABLES.refreshToken, call),
    async token(call, rejected) {
      const found = await Promise.all(
        variables.map((variable) => settings.find("credential", variable, call)),
      );
      const unset = variables.filter((_, place) => !found[place]);
      if (unset.length > 0) throw settings.missing("credential", listOf(unset, "and"));

      const [clientId, clientSecret, refreshToken] = found;
      const values = JSON.stringify(found);
      const route = fetch ?? globalThis.fetch;
      let signIn = signIns.get(route);
      if (signIn?.values !== values) {
        signIn = { values, credential: googleCredential({ clientId, clientSecret, refreshToken, fetch }) };
        signIns.set(route, signIn);
      }
      return signIn.credential.token(call, rejected);
    },
  };
}
