import { type Pack, definePack } from "@namepack/core";
import { type HttpReply, type PerCall, apiKeyToolFactory } from "@namepack/http";
import { TRANSPORT_OPTIONS, type TransportOptions, packTitle, transport } from "../shared/pack-options.js";
import { packSettings } from "../shared/settings.js";
import { balanceTools } from "./tools/balance.js";
import { catalogueTools } from "./tools/catalogue.js";
import { checkoutTools } from "./tools/checkout.js";
import { customerTools } from "./tools/customers.js";
import { discountTools } from "./tools/discounts.js";
import { disputeTools } from "./tools/disputes.js";
import { invoiceTools } from "./tools/invoices.js";
import { paymentTools } from "./tools/payments.js";
import { subscriptionTools } from "./tools/subscriptions.js";

/** Pinned, so that an account's own default version changes no request or result. */
const API_VERSION = "2026-12-16.endive";

const TOOLS = [
  ...customerTools,
  ...catalogueTools,
  ...paymentTools,
  ...invoiceTools,
  ...subscriptionTools,
  ...checkoutTools,
  ...discountTools,
  ...disputeTools,
  ...balanceTools,
];

export interface StripeOptions<Key extends string = "stripe"> extends TransportOptions {
  /** A secret or restricted key. Without this option and `key`, STRIPE_API_KEY is read at each call. */
  readonly apiKey?: PerCall<string>;
  /** `stripe` by default. A second account takes a second key. */
  readonly key?: Key;
  /** Replaces `https://api.stripe.com`. */
  readonly baseUrl?: PerCall<string>;
}

/** A 409 means that another request holds the same object or idempotency key for now. */
function shouldRetry({ status, headers }: HttpReply): boolean | undefined {
  if (status < 400) return false;
  const advice = headers.get("stripe-should-retry");
  if (advice === "true" || advice === "false") return advice === "true";
  return status === 409 ? true : undefined;
}

/** The tools of one Stripe account. */
export function stripe<const Key extends string = "stripe">(
  options: StripeOptions<Key> = {},
): Pack<NoInfer<Key>, (typeof TOOLS)[number]["name"]> {
  const settings = packSettings(options, {
    defaultKey: "stripe",
    account: ["apiKey"],
    others: ["baseUrl", ...TRANSPORT_OPTIONS],
  });
  const { key = "stripe" as Key, baseUrl = "https://api.stripe.com" } = options;
  const declare = apiKeyToolFactory({
    pack: key,
    provider: "stripe",
    baseUrl,
    headers: async (call) => ({
      authorization: `Bearer ${await settings.need("apiKey", "STRIPE_API_KEY", call)}`,
      "stripe-version": API_VERSION,
    }),
    bodyFormat: "form",
    idempotencyHeader: "Idempotency-Key",
    shouldRetry,
    ...transport(options),
  });
  const title = packTitle("Stripe", key, "stripe");
  return definePack({ key, title, tools: TOOLS.map((tool) => declare(tool)) });
}
