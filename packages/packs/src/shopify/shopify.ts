import { type Pack, definePack } from "@namepack/core";
import { type Credential, type PerCall, type Procedure, oauthToolFactory } from "@namepack/http";
import {
  COMMON_OPTIONS,
  type IdentityOptions,
  type TransportOptions,
  packIdentity,
  transport,
} from "../shared/pack-options.js";
import type { ProcedureInputs } from "../shared/procedures.js";
import { packSettings } from "../shared/settings.js";
import { shopCredential } from "./credential.js";
import { isInProgress, throttleWait } from "./replies.js";
import { shopOrigin, shopResolver } from "./shop.js";
import { customerTools } from "./tools/customers.js";
import { discountTools } from "./tools/discounts.js";
import { draftOrderTools } from "./tools/draft-orders.js";
import { fulfillmentTools } from "./tools/fulfillments.js";
import { inventoryTools } from "./tools/inventory.js";
import { orderTools } from "./tools/orders.js";
import { productTools } from "./tools/products.js";
import { refundTools } from "./tools/refunds.js";
import { storeTools } from "./tools/store.js";
import { variantTools } from "./tools/variants.js";

const TOOLS = [
  ...productTools,
  ...variantTools,
  ...customerTools,
  ...orderTools,
  ...fulfillmentTools,
  ...refundTools,
  ...draftOrderTools,
  ...discountTools,
  ...inventoryTools,
  ...storeTools,
];

type Member = (typeof TOOLS)[number];

/** Each tool's input type, by name. */
export interface ShopifyInputs extends ProcedureInputs<Member> {}

/** Given no key, shop or secret, the pack reads the SHOPIFY_ variables at each call. */
export interface ShopifyOptions<Key extends string = "shopify"> extends IdentityOptions, TransportOptions {
  /** The shop's name, or its `myshopify.com` address. */
  readonly shop?: PerCall<string>;
  /** An Admin API token. If this option is present, `clientId` and `clientSecret` are not used. */
  readonly accessToken?: PerCall<string>;
  /** With `clientSecret`, gets each shop's token by the client credentials grant. */
  readonly clientId?: PerCall<string>;
  readonly clientSecret?: PerCall<string>;
  /** In place of the three above, for tokens that expire: `oauthCredential`, with an `id` and `tokenUrl` for each shop. */
  readonly credential?: Credential | undefined;
  /** `shopify` by default. A second shop takes a second key. */
  readonly key?: Key;
}

/** The tools of a Shopify shop, on the Admin GraphQL API. */
export function shopify<const Key extends string = "shopify">(
  options: ShopifyOptions<Key> = {},
): Pack<NoInfer<Key>, Member["name"], ShopifyInputs> {
  const settings = packSettings(options, {
    defaultKey: "shopify",
    account: ["shop", "accessToken", "clientId", "clientSecret", "credential"],
    others: COMMON_OPTIONS,
  });
  const identity = packIdentity({ defaultKey: "shopify", title: "Shopify" }, options);
  const { shop } = options;
  const originFor = shopResolver(settings);
  const declare = oauthToolFactory({
    pack: identity.key,
    provider: "shopify",
    baseUrl: (typeof shop === "string" && shopOrigin(shop)) || originFor,
    credential: shopCredential(options, settings, originFor),
    idempotencyWindowMs: 24 * 60 * 60 * 1000,
    shouldRetry: (reply) => (isInProgress(reply) ? "in_progress" : throttleWait(reply)),
    ...transport(options),
  });
  const pack: Pack<Key> = definePack({ ...identity, tools: TOOLS.map((tool: Procedure) => declare(tool)) });
  return pack as Pack<Key, Member["name"], ShopifyInputs>;
}
