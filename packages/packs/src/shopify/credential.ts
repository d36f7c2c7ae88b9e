import { type CallOptions, ToolError } from "@namepack/core";
import { throwIfAny } from "@namepack/core/internal";
import type { Credential } from "@namepack/http";
import type { TransportOptions } from "../shared/pack-options.js";
import type { Settings } from "../shared/settings.js";
import { grantedTokens } from "./granted-tokens.js";
import { installedShops } from "./install.js";

const HEADER = "X-Shopify-Access-Token";

type Options = TransportOptions & { readonly credential?: Credential | undefined };

/** The application's own credential, under Shopify's header. */
function givenCredential(
  options: Options,
  settings: Settings,
  originFor: (call: CallOptions) => Promise<string>,
): Credential {
  const { credential } = options;
  const problems = ["accessToken", "clientId", "clientSecret"]
    .filter((option) => option in options)
    .map((option) => `\`${option}\` would not be used beside \`credential\`. Give one of them`);
  if (credential && typeof credential.token !== "function") {
    problems.push("`credential` must have a `token` method, as the result of oauthCredential has");
  }
  throwIfAny(
    problems.map((problem) => ({ code: "unsupported", name: "credential", message: `shopify: ${problem}.` })),
  );
  return {
    header: HEADER,
    account: (call) => credential?.account?.(call),
    oauth: credential?.oauth,
    async token(call, rejected) {
      if (!credential) throw settings.missing("credential", "SHOPIFY_ACCESS_TOKEN");
      const installedAt = await installedShops.get(credential)?.(call);
      if (installedAt && installedAt !== (await originFor(call)))
        throw new ToolError("the pack and its credential name different shops. Give both the same `shop`.");
      return credential.token(call, rejected);
    },
  };
}

/** Uses the credential or the access token if there is one, and otherwise a token granted for the client id and secret. */
export function shopCredential(
  options: Options,
  settings: Settings,
  originFor: (call: CallOptions) => Promise<string>,
): Credential {
  if ("credential" in options) return givenCredential(options, settings, originFor);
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
  return { header: HEADER, token };
}
