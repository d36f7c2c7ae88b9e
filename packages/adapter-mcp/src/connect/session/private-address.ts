import dns, { type LookupAddress } from "node:dns";
import type { LookupFunction } from "node:net";
import type { FetchLike } from "@modelcontextprotocol/client";
import ipaddr from "ipaddr.js";
import { PrivateAddressError } from "./failures.js";

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

/** Anything but the public internet: loopback, private and link-local networks, and the reserved ranges. */
function isPrivateAddress({ address }: Pick<LookupAddress, "address">): boolean {
  const parsed = ipaddr.process(address);
  // On a network with only IPv6, every IPv4 host is reached under this prefix.
  const isTranslated = parsed.range() === "rfc6052";
  return (isTranslated ? ipaddr.fromByteArray(parsed.toByteArray().slice(-4)) : parsed).range() !== "unicast";
}

/** Whether any address of the URL's host is private. A host that cannot be looked up has none. */
export async function isPrivateHost(url: string | URL): Promise<boolean> {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, "");
  if (ipaddr.isValid(host)) return isPrivateAddress({ address: host });
  if (/(?:^|\.)localhost\.?$/.test(host)) return true;
  return new Promise((resolve) =>
    dns.lookup(host, { all: true }, (error, found) => resolve(!error && found.some(isPrivateAddress))),
  );
}

/** A socket's own look-up, so that a name cannot pass the check with one address and be reached at another. */
export const publicLookup: LookupFunction = (host, options, callback) =>
  dns.lookup(host, options, (error, found, family) => {
    const isRefused = !error && (Array.isArray(found) ? found : [{ address: found }]).some(isPrivateAddress);
    callback(isRefused ? new PrivateAddressError() : error, found, family);
  });

/** A `fetch` that throws a `PrivateAddressError` in place of a request to a private address, redirects included. */
export function publicFetch(send: FetchLike): FetchLike {
  return async (first, init) => {
    const mayFollow = (init?.redirect ?? "follow") === "follow" && (init?.method ?? "GET") === "GET";
    for (let url = first, redirects = 0; ; redirects++) {
      if (await isPrivateHost(url)) throw new PrivateAddressError();
      const response = await send(url, { ...init, redirect: "manual" }).catch((error: Error) => {
        throw error?.cause instanceof PrivateAddressError ? error.cause : error;
      });
      const location = REDIRECTS.includes(response.status) && response.headers.get("location");
      const hasCredential = new Headers(init?.headers).has("authorization");
      if (!location || !mayFollow || hasCredential || redirects === MAX_REDIRECTS) return response;
      await response.body?.cancel();
      url = new URL(location, url);
    }
  };
}
