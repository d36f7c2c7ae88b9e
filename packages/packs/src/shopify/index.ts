export { type ShopifyCredentialOptions, shopifyCredential } from "./install.js";
export { type ShopifyInputs, type ShopifyOptions, shopify } from "./shopify.js";
