import { unescape } from "node:querystring";
import { ToolError } from "@namepack/core";
import { holdsSpelling, spellings } from "@namepack/core/internal";
import type { KnownSecrets } from "./known-secrets.js";
import type { WireRequest } from "./options.js";
import type { Outgoing } from "./send-request.js";
import { parseHttpUrl } from "./url.js";

const MAX_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** `fetch` drops only `Authorization` and cookies between origins, and a key may be in any header. */
const CROSS_ORIGIN_HEADERS = new Set(["accept", "content-type", "range", "user-agent"]);

export interface Redirects {
  readonly send: (request: Outgoing) => Promise<Response>;
  readonly secrets: KnownSecrets;
}

export function isRedirect(response: Response): boolean {
  return REDIRECTS.has(response.status) && response.headers.has("location");
}

/** A host or a path may well hold a preset that is no credential, such as an owner's name. */
function carriesSecret({ hostname, pathname, search }: URL, secrets: KnownSecrets): boolean {
  const credentials = secrets.credentials();
  const inHostCase = credentials.map((credential) => credential.toLowerCase());
  // Decoding uncovers one that was escaped for JSON or HTML first.
  const holds = (part: string, among: string[]) =>
    holdsSpelling(`${part} ${unescape(part)}`, spellings(among));
  return (
    holds(search, secrets.all()) ||
    holds(pathname, credentials) ||
    holdsSpelling(hostname, spellings(inHostCase))
  );
}

/** Follows redirects as `fetch` would, but takes no credential to another origin. */
export async function followRedirects(
  first: { request: Outgoing; response: Response },
  wire: WireRequest,
  { send, secrets }: Redirects,
): Promise<{ response: Response; leftOrigin: boolean }> {
  let leftOrigin = false;
  let { request, response } = first;
  let { body } = wire;
  for (let count = 0; isRedirect(response); count++) {
    const { status } = response;
    const refuse = (problem: string) => new ToolError(`HTTP ${status}: the API ${problem}.`, { status });
    await response.body?.cancel();
    if (count === MAX_REDIRECTS) throw refuse(`redirected more than ${MAX_REDIRECTS} times`);
    const url = parseHttpUrl(response.headers.get("location"), request.url);
    if (!url) throw refuse("redirected to an address that cannot be followed");

    let { method } = request;
    // As a GET it would succeed with nothing written. A 302 or 303 is how a write that was done gives its result.
    if (status === 301 && method === "POST")
      throw refuse("says that this address has moved. Fix baseUrl or the path");
    let headers = new Headers(request.headers);
    if (status === 303 ? method !== "HEAD" : status < 303 && method === "POST") {
      method = "GET";
      body = undefined;
    }
    if (body === undefined) headers.delete("content-type");
    if (url.origin !== new URL(request.url).origin) {
      if (carriesSecret(url, secrets) || (body !== undefined && wire.secrets?.length)) {
        throw refuse("redirected to another origin, which would have been sent a secret");
      }
      leftOrigin = true;
      headers = new Headers([...headers].filter(([name]) => CROSS_ORIGIN_HEADERS.has(name)));
    }
    request = { url: url.href, method, headers, body };
    response = await send(request);
  }
  return { response, leftOrigin };
}
