import type { CallOptions } from "@namepack/core";
import type { Credential } from "@namepack/http";
import type { TransportOptions } from "../shared/pack-options.js";
import type { Settings } from "../shared/settings.js";
import { grantedTokens } from "./granted-tokens.js";

/** Gives the access token if there is one, and otherwise one granted for the client id and secret. */
export function shopCredential(
  options: TransportOptions,
  settings: Settings,
  originFor: (call: CallOptions) => Promise<string>,
): Credential {
  const grantedToken = grantedTokens(options);
  // A user's missing token must not fall back to the app's own, which may allow more.
  const tokenOnly = "accessToken" in options;

  async function token(call: CallOptions, rejected?: string): Promise<string> {
    const given = await settings.find("accessToken", "SHOPIFY_ACCESS_TOKEN", call);
    if (given) return given;
    if (tokenOnly) throw settings.missing("accessToken", "SHOPIFY_ACCESS_TOKEN");

    const clientId = await settings.find("clientId", "SHOPIFY_CLIENT_ID", call);
    const clientSecret = await settings.find("clientSecret", "SHOPIFY_CLIENT_SECRET", call);
    if (clientId && clientSecret) {
      return grantedToken({ origin: await originFor(call), clientId, clientSecret }, rejected);
    }
    if (clientId) throw settings.missing("clientSecret", "SHOPIFY_CLIENT_SECRET");
    if (clientSecret || "clientId" in options) throw settings.missing("clientId", "SHOPIFY_CLIENT_ID");
    throw settings.missing("accessToken", "SHOPIFY_ACCESS_TOKEN");
  }
  return { header: "X-Shopify-Access-Token", token };
}
