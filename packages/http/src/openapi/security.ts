import { type Node, asList, asRecord, asTexts } from "../import/loose-values.js";
import type { SchemaSource } from "../import/schema-source.js";
import { HEADER_NAME, isPlace, keyOf } from "./parameters.js";

export interface Security {
  /** Whether a parameter is where one of the document's API keys goes. */
  readonly isKey: (parameter: Node) => boolean;
  /** The API keys that an operation takes and does not declare, as parameters for a preset to fill. */
  readonly keysFor: (operation: Node, declared: readonly Node[]) => Node[];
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
    if (place === "header" ? !HEADER_NAME.test(name) : name.trim() === "") continue;
    keys.set(id, { name, in: place });
    places.add(keyOf({ name, in: place }));
  }
  const ways = (operation: Node) => asList(operation.security ?? document.security).map(asRecord);

  return {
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
