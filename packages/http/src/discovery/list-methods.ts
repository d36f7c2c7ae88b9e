import { isRecord } from "@namepack/core/internal";
import { documentError } from "../import/import-pack.js";
import { type Node, asRecord, asText } from "../import/loose-values.js";
import type { Identity } from "../import/names.js";

/** A method as the document has it. */
export interface Entry extends Identity {
  readonly method: Node;
}

export function checkDocument(key: string, document: unknown): Node {
  if (!isRecord(document) || typeof document.then === "function") {
    throw documentError(key, "the document must be an object. Read and parse its JSON first");
  }
  if (isRecord(document.resources) || isRecord(document.methods)) return document;
  if (document.openapi !== undefined || document.swagger !== undefined) {
    throw documentError(key, "this is an OpenAPI document. Import it with fromOpenApi");
  }
  throw documentError(key, "the document is not a Discovery document: it has no `resources` or `methods`");
}

/** The methods of the document and of its resources, level by level. */
export function listMethods(document: Node): Entry[] {
  const entries: Entry[] = [];
  const resources = new Set([document]);
  for (const resource of resources) {
    for (const [name, given] of Object.entries(asRecord(resource.methods))) {
      const method = asRecord(given);
      const id = asText(method.id);
      const route = `${asText(method.httpMethod)?.toUpperCase() ?? ""} ${asText(method.path) ?? name}`.trim();
      entries.push({ given: id, stem: id?.slice(id.indexOf(".") + 1), route, method });
    }
    for (const child of Object.values(asRecord(resource.resources)))
      if (isRecord(child)) resources.add(child);
  }
  return entries;
}
