import type { Description } from "../import/import-pack.js";
import { type Node, asBoolean, asRecord, asText, paragraphs } from "../import/loose-values.js";
import type { Operation, Parameter } from "../import/operation.js";
import type { ImportOptions } from "../import/options.js";
import { matchPath } from "../import/path-template.js";
import type { FindPreset } from "../import/presets.js";
import type { SchemaSource } from "../import/schema-source.js";
import { JSON_TYPE } from "../request/reply.js";
import { type Entry, isSwagger, listOperations } from "./list-operations.js";
import { declaredParameters, isPlace, readParameter } from "./parameters.js";
import { dereference, schemaSource } from "./references.js";
import { readBody } from "./request-body.js";
import { readSecurity } from "./security.js";
import { readServers } from "./servers.js";
import { swaggerServers, upgradeOperation } from "./swagger.js";

/** A longer summary is a sentence, and makes a poor label. */
const MAX_TITLE_LENGTH = 80;

function replyTypes({ resolve }: SchemaSource, { responses }: Node): string[] {
  const replies = asRecord(responses);
  const types: string[] = [];
  for (const status of Object.keys(replies)) {
    if (!status.startsWith("2")) continue;
    const given = asRecord(replies[status]);
    const reply = typeof given.$ref === "string" ? asRecord(resolve(given.$ref)) : given;
    types.push(...Object.keys(asRecord(reply.content)));
  }
  return types;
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
  const known = new Map<Node, Parameter>();

  function read(entry: Entry, findPreset: FindPreset): Operation {
    const { method, operation, refusal } = entry;
    if (refusal) throw refusal;
    const declared = declaredParameters(source, entry);
    // Matched first, so that a preset is not taken for a misspelling when its operation is refused.
    for (const { name, in: place } of declared) {
      if (isPlace(place) || place === "formData")
        findPreset(asText(name) ?? "", isPlace(place) ? place : undefined);
    }
    const nodes = [...declared, ...security.keysFor(operation, declared)];
    const { parameters, requestBody, produces } = swagger
      ? upgradeOperation(document, operation, nodes)
      : { parameters: nodes, requestBody: operation.requestBody, produces: replyTypes(source, operation) };
    const bodyNode = dereference(source, requestBody ?? {}, "its request body");
    const body = readBody(source, bodyNode, method, findPreset);
    // Documents add a fragment to list one path twice. It is never sent.
    const path = entry.path.replace(/(?<!\{)#.*/s, "");
    const stated = parameters.map((node) => {
      const parameter = known.get(node) ?? readParameter(node, findPreset, security.isKey(node));
      known.set(node, parameter);
      return parameter;
    });
    const { title, description } = wording(entry);
    return {
      method,
      path,
      title,
      description,
      parameters: matchPath(path, stated, findPreset),
      body,
      scopes: security.scopesFor(operation),
      accept: acceptFor(produces),
      server: servers.serverFor(entry),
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
