export { type ShopifyOptions, shopify } from "./shopify.js";
