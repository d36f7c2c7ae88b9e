import { type Node, asList, asRecord, asText, asTexts } from "../import/loose-values.js";
import type { SchemaSource } from "../import/schema-source.js";
import { isPlace, parameterKey } from "./parameters.js";

export interface Security {
  /** Whether a parameter is where one of the document's API keys goes. */
  readonly isKey: (parameter: Node) => boolean;
  /** The API keys that an operation takes, as parameters for a preset to fill. */
  readonly keysFor: (operation: Node) => Node[];
  /** The OAuth scopes of the first way to authorise an operation that has any. */
  readonly scopesFor: (operation: Node) => string[];
}

export function readSecurity(document: Node, { resolve }: SchemaSource): Security {
  const schemes = asRecord(asRecord(document.components).securitySchemes ?? document.securityDefinitions);
  const keys = new Map<string, Node>();
  const places = new Set<string>();
  const withoutScopes = new Set<string>();
  for (const [id, given] of Object.entries(schemes)) {
    const { $ref: ref } = asRecord(given);
    const { type, name, in: place } = asRecord(typeof ref === "string" ? resolve(ref) : given);
    if (type !== "oauth2" && type !== "openIdConnect") withoutScopes.add(id);
    if (type !== "apiKey" || typeof name !== "string" || !isPlace(place) || place === "path") continue;
    if (!/^\S+$/.test(name)) continue;
    keys.set(id, { name, in: place });
    places.add(parameterKey(name, place));
  }
  const ways = (operation: Node) => asList(operation.security ?? document.security).map(asRecord);

  return {
    isKey: ({ name, in: place }) => places.size > 0 && places.has(parameterKey(asText(name) ?? "", place)),
    keysFor(operation) {
      // Some documents define a key, and never say where it applies.
      if ((operation.security ?? document.security) === undefined) return [...keys.values()];
      return ways(operation)
        .flatMap((way) => Object.keys(way).map((id) => keys.get(id)))
        .filter((key) => key !== undefined);
    },
    scopesFor(operation) {
      const lists = ways(operation).map((way) =>
        Object.entries(way).flatMap(([id, scopes]) => (withoutScopes.has(id) ? [] : asTexts(scopes))),
      );
      return [...new Set(lists.find((scopes) => scopes.length > 0))];
    },
  };
}
