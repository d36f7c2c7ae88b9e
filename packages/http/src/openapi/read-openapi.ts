import type { Description } from "../import/import-pack.js";
import { type Node, asBoolean, asRecord, asText, paragraphs } from "../import/loose-values.js";
import type { Operation } from "../import/operation.js";
import type { ImportOptions } from "../import/options.js";
import { matchPath } from "../import/path-template.js";
import type { FindPreset } from "../import/presets.js";
import type { SchemaSource } from "../import/schema-source.js";
import { type Entry, isSwagger, listOperations } from "./list-operations.js";
import { JSON_TYPE, declaredParameters, parameterKey, readParameter } from "./parameters.js";
import { dereference, schemaSource } from "./references.js";
import { readBody } from "./request-body.js";
import { readSecurity } from "./security.js";
import { readServers } from "./servers.js";
import { swaggerServers, upgradeOperation } from "./swagger.js";

/** A longer summary is a sentence, and makes a poor label. */
const MAX_TITLE_LENGTH = 80;

function replyTypes({ resolve }: SchemaSource, { responses }: Node): string[] {
  return Object.entries(asRecord(responses)).flatMap(([status, given]) => {
    if (!status.startsWith("2")) return [];
    const { $ref: ref } = asRecord(given);
    return Object.keys(asRecord(asRecord(typeof ref === "string" ? resolve(ref) : given).content));
  });
}

/** Asks for JSON where it is on offer, since some servers would choose XML. */
function acceptFor(types: readonly string[]): string | undefined {
  if (types.includes("application/json")) return "application/json";
  return types.find((type) => JSON_TYPE.test(type) && /^[ -)+-~]+$/.test(type));
}

function wording({ operation, item, route }: Entry): Pick<Operation, "title" | "description"> {
  const summary = asText(operation.summary)?.trim();
  const text =
    paragraphs(summary, operation.description) || paragraphs(item.summary, item.description) || route;
  return {
    title: summary && summary.length <= MAX_TITLE_LENGTH && !summary.includes("\n") ? summary : undefined,
    description: asBoolean(operation.deprecated) ? `Deprecated. ${text}` : text,
  };
}

export function readOpenApi(document: Node, options: ImportOptions): Description<Entry> {
  const source = schemaSource(document);
  const entries = listOperations(document, source);
  const swagger = isSwagger(document);
  const servers = readServers(swagger ? { servers: swaggerServers(document) } : document, entries, options);
  const security = readSecurity(document, source);

  function read(entry: Entry, findPreset: FindPreset): Operation {
    const { method, operation, refusal } = entry;
    if (refusal) throw refusal;
    const declared = declaredParameters(source, entry);
    const byKey = new Map<string, Node>();
    for (const node of [...declared, ...security.keysFor(operation)]) {
      const name = asText(node.name) ?? "";
      // Matched first, so that a preset is not taken for a misspelling when its operation is refused.
      const isPreset = node.in !== "body" && findPreset(name, node.in === "header" ? "header" : undefined);
      const key = parameterKey(name, node.in);
      if (!byKey.has(key) && (isPreset || node.in !== "header" || declared.includes(node)))
        byKey.set(key, node);
    }
    const nodes = [...byKey.values()];
    const { parameters, requestBody, produces } = swagger
      ? upgradeOperation(document, operation, nodes)
      : { parameters: nodes, requestBody: operation.requestBody, produces: replyTypes(source, operation) };
    const bodyNode = dereference(source, requestBody ?? {}, "its request body");
    const body = readBody(source, bodyNode, method, findPreset);
    // Documents add a fragment to list one path twice. It is never sent.
    const path = entry.path.replace(/(?<!\{)#.*/s, "");
    const stated = parameters.map((node) => readParameter(node, findPreset, security.isKey(node)));
    return {
      method,
      path,
      ...wording(entry),
      parameters: matchPath(path, stated, findPreset),
      body,
      scopes: security.scopesFor(operation),
      accept: acceptFor(produces),
      rebase: servers.rebaseFor(entry),
    };
  }

  const { baseUrl, needsBaseUrl } = servers;
  return {
    title: asText(asRecord(document.info).title),
    baseUrl,
    needsBaseUrl,
    schemas: source,
    entries,
    read,
  };
}
