import { isRecord, quote } from "@namepack/core/internal";
import { documentError } from "../import/import-pack.js";
import { type Node, asRecord, asText } from "../import/loose-values.js";
import type { Identity } from "../import/names.js";
import { Refusal } from "../import/operation.js";
import type { SchemaSource } from "../import/schema-source.js";
import { dereference } from "./references.js";

/** An operation as the document has it. */
export interface Entry extends Identity {
  readonly method: string;
  readonly path: string;
  readonly item: Node;
  readonly operation: Node;
  /** Why it cannot even be read. */
  readonly refusal?: Refusal;
}

const METHOD = /^(?:get|put|post|delete|options|head|patch|trace|query)$/i;

export function isSwagger(document: Node): boolean {
  return document.openapi === undefined && /^2(?:\.|$)/.test(asText(document.swagger) ?? "");
}

export function checkDocument(key: string, document: unknown): Node {
  if (!isRecord(document) || typeof document.then === "function") {
    throw documentError(key, "the document must be an object. Read and parse its JSON or YAML first");
  }
  if (isSwagger(document) || /^3(?:\.|$)/.test(asText(document.openapi) ?? "")) {
    if (isRecord(document.paths ?? {})) return document;
    throw documentError(key, "the document's `paths` must be an object");
  }
  if (document.discoveryVersion !== undefined) {
    throw documentError(key, "this is a Google Discovery document. Import it with fromDiscovery");
  }
  const version = asText(document.openapi ?? document.swagger ?? document.swaggerVersion);
  const found = version ? `its version is ${quote(version)}` : "it has no `openapi` or `swagger` field";
  throw documentError(key, `the document is not OpenAPI 3 or Swagger 2: ${found}`);
}

function entriesOf(source: SchemaSource, path: string, given: unknown): Entry[] {
  let item: Node;
  try {
    item = dereference(source, given ?? {}, "the path item");
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return [
      { given: undefined, stem: undefined, route: path, method: "", path, item: {}, operation: {}, refusal },
    ];
  }
  return [
    ...Object.entries(item).filter(([name]) => METHOD.test(name)),
    ...Object.entries(asRecord(item.additionalOperations)),
  ].map(([name, node]) => {
    const method = name.toUpperCase();
    const operation = asRecord(node);
    const id = asText(operation.operationId);
    let refusal: Refusal | undefined;
    if (!isRecord(node)) refusal = new Refusal(`it is ${quote(node)}, and must be an object`);
    else if (typeof node.$ref === "string") {
      refusal = new Refusal("it is a $ref, which OpenAPI does not allow there. Bundle the document first");
    }
    return { given: id, stem: id, route: `${method} ${path}`, method, path, item, operation, refusal };
  });
}

/** The operations under `paths`, in the document's order. Webhooks and callbacks are the API's calls, not ours. */
export function listOperations(document: Node, source: SchemaSource): Entry[] {
  return Object.entries(asRecord(document.paths))
    .filter(([path]) => !path.startsWith("x-"))
    .flatMap(([path, item]) => entriesOf(source, path, item));
}
