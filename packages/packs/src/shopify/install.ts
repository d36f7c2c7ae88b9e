import { createHmac, timingSafeEqual } from "node:crypto";
import { type CallOptions, ToolError } from "@namepack/core";
import { throwIfAny, unknownOptions } from "@namepack/core/internal";
import {
  type Credential,
  type OAuthCredential,
  type PerCall,
  SignInError,
  type TokenStore,
} from "@namepack/http";
import { providerCredential, valueFor } from "@namepack/http/internal";
import { TOKEN_PATH } from "./granted-tokens.js";
import { shopOrigin } from "./shop.js";

const OPTIONS = ["shop", "clientId", "clientSecret", "redirectUrl", "store", "scopes", "shared", "fetch"];
const ID_PREFIX = "shopify:";

export interface ShopifyCredentialOptions {
  /** The shop's name, or its `myshopify.com` address. Give the pack the same. */
  readonly shop: PerCall<string>;
  readonly clientId: string | undefined;
  readonly clientSecret: string | undefined;
  /** One of the app's allowed redirection URLs. The application calls `finishSignIn` there. */
  readonly redirectUrl: string | URL;
  /** Each shop's tokens are stored under `shopify:<name>`. */
  readonly store: TokenStore;
  /** What an install asks for, in place of the scopes of the tools that are called. */
  readonly scopes?: readonly string[];
  /** One install serves every user for whom `shop` gives that shop. By default each user signs in to it once. */
  readonly shared?: boolean;
  readonly fetch?: typeof fetch;
}

/** For each credential that was made here, the origin of the shop whose token it gives a call. */
export const installedShops = new WeakMap<Credential, (call: CallOptions) => Promise<string | undefined>>();

/** Shopify signs the rest of the query, sorted by name, with the app's secret. */
function isSigned(query: URLSearchParams, secret: string): boolean {
  const signed = new URLSearchParams(query);
  signed.delete("hmac");
  signed.sort();
  const expected = createHmac("sha256", secret).update(signed.toString()).digest();
  const given = Buffer.from(query.get("hmac") ?? "", "hex");
  return given.length === expected.length && timingSafeEqual(given, expected);
}

function checkCallback(
  query: URLSearchParams,
  { tokenUrl, clientSecret }: { readonly tokenUrl: string; readonly clientSecret?: string | undefined },
): void {
  if (!clientSecret || !isSigned(query, clientSecret)) {
    throw new SignInError("failed", "The callback is not signed by Shopify for this app.");
  }
  if (shopOrigin(query.get("shop") ?? "") !== new URL(tokenUrl).origin) {
    throw new SignInError(
      "failed",
      "The callback is for another shop than the one that the sign-in was started for.",
    );
  }
}

/** Installs an app on each shop that needs it, and keeps that shop's expiring tokens fresh. */
export function shopifyCredential(options: ShopifyCredentialOptions): OAuthCredential {
  const issues = unknownOptions(options, OPTIONS);
  if (options?.redirectUrl === undefined) {
    issues.push({
      code: "unsupported",
      name: "redirectUrl",
      message: "shopifyCredential: give it a `redirectUrl`.",
    });
  }
  throwIfAny(issues);
  const { shop, clientId, clientSecret, ...rest } = options;

  async function idFor(call: CallOptions): Promise<string> {
    const origin = shopOrigin((await valueFor(shop, call)) ?? "");
    if (origin) return ID_PREFIX + new URL(origin).hostname.split(".")[0];
    const message = "the credential's `shop` must give a shop's name or its myshopify.com address.";
    throw new ToolError(message, { code: "unauthorized" });
  }
  const address = (path: string) => (_call: CallOptions, id: string) =>
    `${shopOrigin(id.slice(ID_PREFIX.length))}${path}`;

  const credential = providerCredential(
    {
      ...rest,
      id: idFor,
      clientId: clientId ?? "",
      clientSecret,
      authorizeUrl: address("/admin/oauth/authorize"),
      tokenUrl: address(TOKEN_PATH),
      scopeSeparator: ",",
    },
    {
      covers: (granted, needed) => granted === needed || granted === needed.replace(/^read_/, "write_"),
      hasOneGrant: true,
      tokenParams: { expiring: "1" },
      checkCallback,
    },
  );
  installedShops.set(credential, async (call) => shopOrigin((await idFor(call)).slice(ID_PREFIX.length)));
  return credential;
}
