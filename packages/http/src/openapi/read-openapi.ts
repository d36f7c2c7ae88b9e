import type { Description } from "../import/import-pack.js";
import {
  type Node,
  asBoolean,
  asList,
  asRecord,
  asText,
  asTexts,
  paragraphs,
} from "../import/loose-values.js";
import type { Route } from "../import/import-routes.js";
import { type Operation, type Parameter, Refusal } from "../import/operation.js";
import type { ImportOptions } from "../import/options.js";
import { matchPath } from "../import/path-template.js";
import type { FindPreset } from "../import/presets.js";
import { ALL_OF, type SchemaSource, partsOf } from "../import/schema-source.js";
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

function successes({ resolve }: SchemaSource, { responses }: Node): Node[] {
  const replies = asRecord(responses);
  return Object.keys(replies)
    .filter((status) => status.startsWith("2"))
    .map((status) => asRecord(replies[status]))
    .map((reply) => (typeof reply.$ref === "string" ? asRecord(resolve(reply.$ref)) : reply));
}

function replyTypes(replies: readonly Node[]): string[] {
  return replies.flatMap(({ content }) => Object.keys(asRecord(content)));
}

function givesFile(source: SchemaSource, replies: readonly Node[], types: readonly string[]): boolean {
  const isFile = (holder: unknown) =>
    partsOf(source, asRecord(holder).schema, ALL_OF).some(
      ({ type, format }) => type === "file" || format === "binary",
    );
  // Swagger 2 has the schema on the reply itself.
  const holders = (reply: Node) => (reply.content ? Object.values(asRecord(reply.content)) : [reply]);
  return (
    types.length > 0 &&
    !types.some((type) => JSON_TYPE.test(type)) &&
    replies.length > 0 &&
    replies.flatMap(holders).every(isFile)
  );
}

/** Asks for JSON where it is on offer, since some servers would choose XML. */
function acceptFor(types: readonly string[]): string | undefined {
  if (types.includes("application/json")) return "application/json";
  return types.find((type) => JSON_TYPE.test(type) && /^[ -)+-~]+$/.test(type));
}

/** The one value of a required header that no model is offered. Some APIs pick their version by it. */
function requiredHeader(
  source: SchemaSource,
  parameters: readonly Parameter[],
  header: string,
): string | undefined {
  const found = parameters.find(
    ({ name, required, in: place }) => place === "header" && required && name.toLowerCase() === header,
  );
  return partsOf(source, found?.schema, ALL_OF)
    .map((part) =>
      asText(
        part.default ?? part.const ?? (asList(part.enum).length === 1 ? asList(part.enum)[0] : undefined),
      ),
    )
    .find((value) => value !== undefined && /^[ -~]+$/.test(value));
}

/** Documents add a fragment to list one path twice. It is never sent. */
function pathOf({ path }: Entry): string {
  return path.replace(/(?<!\{)#.*/s, "");
}

function routeOf(source: SchemaSource, entry: Entry, basePath: string): Route {
  let path = pathOf(entry).replace(/^\/?/, "/");
  try {
    for (const parameter of path.includes("{") ? declaredParameters(source, entry) : []) {
      const name = asBoolean(parameter["x-multi-segment"]) ? asText(parameter.name) : undefined;
      if (name !== undefined) path = path.replace(`{${name}}`, () => `{+${name}}`);
    }
  } catch (error) {
    // An operation that cannot be read still has its route.
    if (!(error instanceof Refusal)) throw error;
  }
  return { method: entry.method, path: basePath + path };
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
  const bodies = new Map<Node, ReturnType<typeof readBody>>();

  /** Many operations may refer to one body, which is then read once. */
  function sharedBody(given: unknown, method: string, findPreset: FindPreset): ReturnType<typeof readBody> {
    const node = dereference(source, given ?? {}, "its request body");
    if (method === "GET" || method === "HEAD") return readBody(source, node, method, findPreset);
    if (!bodies.has(node)) bodies.set(node, readBody(source, node, method, findPreset));
    return bodies.get(node);
  }

  function read(entry: Entry, findPreset: FindPreset): Operation {
    const { method, operation, refusal } = entry;
    if (refusal) throw refusal;
    const declared = declaredParameters(source, entry);
    // Matched first, so that a preset is not taken for a misspelling when its operation is refused.
    for (const { name, in: place } of declared) {
      if (isPlace(place) || place === "formData")
        findPreset(asText(name) ?? "", isPlace(place) ? place : undefined);
    }
    const replies = successes(source, operation);
    const nodes = [...declared, ...security.keysFor(operation, declared)];
    const { parameters, requestBody, produces } = swagger
      ? upgradeOperation(document, operation, nodes)
      : { parameters: nodes, requestBody: operation.requestBody, produces: replyTypes(replies) };
    const body = requestBody === undefined ? undefined : sharedBody(requestBody, method, findPreset);
    const path = pathOf(entry);
    const stated = parameters.map((node) => {
      const parameter = known.get(node) ?? readParameter(node, findPreset, security.isKey(node));
      known.set(node, parameter);
      return parameter;
    });
    const { title, description } = wording(entry);
    const matched = matchPath(path, stated, findPreset);
    const { server, yields } = servers.serverFor(entry);
    const contentType = body?.kind === "json" ? requiredHeader(source, stated, "content-type") : undefined;
    return {
      method,
      path,
      title,
      description,
      tags: asTexts(operation.tags),
      basePath: servers.basePathOf(entry),
      parameters: matched,
      body: body && contentType && JSON_TYPE.test(contentType) ? { ...body, contentType } : body,
      scopes: security.scopesFor(operation),
      accept: requiredHeader(source, stated, "accept") ?? acceptFor(produces),
      givesFile: givesFile(source, replies, produces),
      server,
      yields: yields || body?.isUpload,
    };
  }

  const { baseUrl, needsBaseUrl } = servers;
  return {
    title: asText(asRecord(document.info).title),
    renamer: "suggestOpenApiRenames",
    baseUrl,
    needsBaseUrl,
    addresses: security.addresses(baseUrl),
    schemas: source,
    entries,
    routes: entries.map((entry) => routeOf(source, entry, servers.basePathOf(entry))),
    read,
  };
}
