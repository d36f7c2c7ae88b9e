import { type CallOptions, ToolError } from "@namepack/core";
import type { Settings } from "../shared/settings.js";

const NAME = /^([a-z0-9][a-z0-9-]{0,62})$/i;
const ADDRESS = /^(?:https?:\/\/)?([a-z0-9][a-z0-9-]{0,62})\.myshopify\.com(?:\/|\/admin\/?)?$/i;

/** Built anew from the name alone, so that no value can lead to another host. */
export function shopOrigin(shop: string): string | undefined {
  const name = (NAME.exec(shop.trim()) ?? ADDRESS.exec(shop.trim()))?.[1];
  return name && `https://${name.toLowerCase()}.myshopify.com`;
}

/** Reads `shop` once for each call, so that the token and the request are always for the same shop. */
export function shopResolver(settings: Settings): (call: CallOptions) => Promise<string> {
  const origins = new WeakMap<CallOptions, Promise<string>>();

  async function read(call: CallOptions): Promise<string> {
    const origin = shopOrigin(await settings.need("shop", "SHOPIFY_SHOP", call));
    if (origin) return origin;
    const source = settings.fromEnvironment ? "SHOPIFY_SHOP" : "the option `shop`";
    const message = `${source} must be a shop's name or its myshopify.com address, such as acme or acme.myshopify.com.`;
    throw new ToolError(message, { code: "unauthorized" });
  }

  return (call) => {
    const origin = origins.get(call) ?? read(call);
    origins.set(call, origin);
    return origin;
  };
}
