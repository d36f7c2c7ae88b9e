import { type Pack, definePack } from "@namepack/core";
import { type PerCall, oauthToolFactory } from "@namepack/http";
import { TRANSPORT_OPTIONS, type TransportOptions, packTitle, transport } from "../shared/pack-options.js";
import { packSettings } from "../shared/settings.js";
import { shopCredential } from "./credential.js";
import { throttleWait } from "./replies.js";
import { shopOrigin, shopResolver } from "./shop.js";
import { customerTools } from "./tools/customers.js";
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
  ...inventoryTools,
  ...storeTools,
];

/** Given none of these but the transport's, the pack reads the SHOPIFY_ variables at each call. */
export interface ShopifyOptions<Key extends string = "shopify"> extends TransportOptions {
  /** The shop's name, or its `myshopify.com` address. */
  readonly shop?: PerCall<string>;
  /** An Admin API token. If this option is present, `clientId` and `clientSecret` are not used. */
  readonly accessToken?: PerCall<string>;
  /** With `clientSecret`, gets each shop's token by the client credentials grant. */
  readonly clientId?: PerCall<string>;
  readonly clientSecret?: PerCall<string>;
  /** `shopify` by default. A second shop takes a second key. */
  readonly key?: Key;
}

/** The tools of a Shopify shop, on the Admin GraphQL API. */
export function shopify<const Key extends string = "shopify">(
  options: ShopifyOptions<Key> = {},
): Pack<NoInfer<Key>, (typeof TOOLS)[number]["name"]> {
  const settings = packSettings(options, {
    defaultKey: "shopify",
    account: ["shop", "accessToken", "clientId", "clientSecret"],
    others: TRANSPORT_OPTIONS,
  });
  const { key = "shopify" as Key, shop } = options;
  const originFor = shopResolver(settings);
  const declare = oauthToolFactory({
    pack: key,
    provider: "shopify",
    baseUrl: (typeof shop === "string" && shopOrigin(shop)) || originFor,
    credential: shopCredential(options, settings, originFor),
    shouldRetry: throttleWait,
    ...transport(options),
  });
  const title = packTitle("Shopify", key, "shopify");
  return definePack({ key, title, tools: TOOLS.map((tool) => declare(tool)) });
}
