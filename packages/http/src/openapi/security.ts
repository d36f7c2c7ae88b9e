import { type Node, asList, asRecord, asText, asTexts } from "../import/loose-values.js";
import type { SchemaSource } from "../import/schema-source.js";
import type { OAuthAddresses } from "../request/options.js";
import { parseHttpUrl } from "../request/url.js";
import { HEADER_NAME, isPlace, keyOf } from "./parameters.js";

export interface Security {
  /** Whether a parameter is where one of the document's API keys goes. */
  readonly isKey: (parameter: Node) => boolean;
  /** The API keys that an operation takes and does not declare, as parameters for a preset to fill. */
  readonly keysFor: (operation: Node, declared: readonly Node[]) => Node[];
  /** The OAuth scopes of the first way to authorise an operation that has any. */
  readonly scopesFor: (operation: Node) => string[];
  /** The addresses of the first authorization code flow. One that is relative is under `baseUrl`. */
  readonly addresses: (baseUrl: unknown) => OAuthAddresses;
}

/** The client's secret goes to an address that a document names, so it must be HTTPS, or on this machine. */
function secureAddress(given: unknown, baseUrl: unknown): string | undefined {
  const text = asText(given)?.trim();
  const url = text
    ? parseHttpUrl(text, typeof baseUrl === "string" && baseUrl ? baseUrl : undefined)
    : undefined;
  const isSecure =
    url?.protocol === "https:" || /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url?.hostname ?? "");
  return isSecure ? url?.href : undefined;
}

export function readSecurity(document: Node, { resolve }: SchemaSource): Security {
  const schemes = asRecord(asRecord(document.components).securitySchemes ?? document.securityDefinitions);
  const keys = new Map<string, Node>();
  const places = new Set<string>();
  const withoutScopes = new Set<string>();
  let codeFlow: Node | undefined;
  for (const [id, given] of Object.entries(schemes)) {
    const { $ref: ref } = asRecord(given);
    const scheme = asRecord(typeof ref === "string" ? resolve(ref) : given);
    const { type, name, in: place } = scheme;
    // Swagger 2 has one flow for each scheme, and another name for this one.
    const flow = scheme.flow === "accessCode" ? scheme : asRecord(scheme.flows).authorizationCode;
    if (type === "oauth2" && flow) codeFlow ??= asRecord(flow);
    if (type !== "oauth2" && type !== "openIdConnect") withoutScopes.add(id);
    if (type !== "apiKey" || typeof name !== "string" || !isPlace(place) || place === "path") continue;
    if (place === "header" ? !HEADER_NAME.test(name) : name.trim() === "") continue;
    keys.set(id, { name, in: place });
    places.add(keyOf({ name, in: place }));
  }
  const ways = (operation: Node) => asList(operation.security ?? document.security).map(asRecord);

  return {
    addresses: (baseUrl) => ({
      authorizeUrl: secureAddress(codeFlow?.authorizationUrl, baseUrl),
      tokenUrl: secureAddress(codeFlow?.tokenUrl, baseUrl),
    }),
    isKey: (parameter) => places.size > 0 && places.has(keyOf(parameter)),
    keysFor(operation, declared) {
      if (keys.size === 0) return [];
      const named = ways(operation).flatMap((way) => Object.keys(way));
      // Some documents define a key, and never say where it applies.
      const everywhere = (operation.security ?? document.security) === undefined;
      const taken = new Map<string, Node>();
      for (const [id, key] of keys) if (everywhere || named.includes(id)) taken.set(keyOf(key), key);
      for (const parameter of declared) taken.delete(keyOf(parameter));
      return [...taken.values()];
    },
    scopesFor(operation) {
      const lists = ways(operation).map((way) =>
        Object.entries(way).flatMap(([id, scopes]) => (withoutScopes.has(id) ? [] : asTexts(scopes))),
      );
      return [...new Set(lists.find((scopes) => scopes.length > 0))];
    },
  };
}
