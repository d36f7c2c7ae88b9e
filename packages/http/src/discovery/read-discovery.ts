import { getOwn, quote } from "@namepack/core/internal";
import type { Description } from "../import/import-pack.js";
import type { Route } from "../import/import-routes.js";
import {
  type Node,
  asBoolean,
  asList,
  asRecord,
  asText,
  asTexts,
  described,
  paragraphs,
} from "../import/loose-values.js";
import { type Body, type Operation, type Parameter, Refusal } from "../import/operation.js";
import type { ImportOptions } from "../import/options.js";
import { matchPath } from "../import/path-template.js";
import type { FindPreset } from "../import/presets.js";
import { PLACEHOLDER } from "../request/routes.js";
import { parseBaseUrl } from "../request/url.js";
import { type Entry, listMethods } from "./list-methods.js";
import { quotaRetry } from "./quota.js";
import { anyScope } from "./scopes.js";
import { readUpload } from "./upload.js";

/** Offered on a method that gives either a resource or its content. */
const ALT: Node = {
  type: "string",
  location: "query",
  enum: ["json", "media"],
  description: 'Give "media" to download the content in place of the metadata.',
};

function parameterSchema(node: Node): Node {
  const meanings = asList(node.enum).flatMap((member, at) => {
    const meaning = asText(asList(node.enumDescriptions)[at]);
    return meaning ? `${asText(member)}: ${meaning}` : [];
  });
  const text = paragraphs(node.description, meanings.join("\n"));
  const schema = { ...node, required: undefined, description: text };
  if (!asBoolean(node.repeated)) return schema;
  return {
    type: "array",
    description: text,
    items: { ...schema, description: undefined, default: undefined },
  };
}

function readParameter(name: string, node: Node, hidden: boolean, findPreset: FindPreset): Parameter {
  const place = node.location ?? "query";
  if (place !== "path" && place !== "query") {
    throw new Refusal(`the parameter ${quote(name)} is in ${quote(place)}, not in path or query`);
  }
  return {
    name,
    in: place,
    style: place === "path" ? "simple" : "form",
    explode: place === "query",
    required: asBoolean(node.required) === true,
    hidden,
    preset: findPreset(name),
    schema: hidden ? undefined : parameterSchema(node),
  };
}

/** Of the parameters that every method takes, a model gets `fields`. The rest are for presets. */
function readParameters(document: Node, method: Node, findPreset: FindPreset): Parameter[] {
  const downloads = asBoolean(method.supportsMediaDownload) && method.response !== undefined;
  const own = { ...asRecord(method.parameters), ...(downloads && { alt: ALT }) };
  const common = Object.entries(asRecord(document.parameters)).filter(([name]) => !Object.hasOwn(own, name));
  for (const name of Object.keys(own)) findPreset(name);
  return [
    ...common.map(([name, node]) => readParameter(name, asRecord(node), name !== "fields", findPreset)),
    ...Object.entries(own).map(([name, node]) => readParameter(name, asRecord(node), false, findPreset)),
  ].sort((a, b) => Number(b.required) - Number(a.required));
}

function readBody(request: unknown, isPatch: boolean): Body {
  const note = paragraphs(
    asRecord(request).description,
    "Only the fields given change. Give null to clear one.",
  );
  const schema = isPatch ? described(request, note) : request;
  return { kind: "json", contentType: "application/json", required: false, schema, clearable: isPatch };
}

/** A base URL stands for the document's `rootUrl`. One that ends with the service's path is not given it twice. */
function rootFinder(servicePath: string): Operation["server"] {
  if (servicePath === "") return undefined;
  return (baseUrl) => {
    const url = baseUrl.replace(/\/?$/, "/");
    return new URL(url).pathname.endsWith(`/${servicePath}`) ? url.slice(0, -servicePath.length) : baseUrl;
  };
}

export function readDiscovery(document: Node, options: ImportOptions): Description<Entry> {
  const servicePath = asText(document.servicePath ?? document.basePath)?.replace(/^\/|\/$/g, "") ?? "";
  const prefix = servicePath && `${servicePath}/`;
  const server = rootFinder(prefix);
  const baseUrl = options.baseUrl ?? parseBaseUrl(asText(document.rootUrl ?? document.baseUrl));
  const named = asRecord(document.schemas);
  const entries = listMethods(document);
  const fullPath = (own: string) => (own.startsWith("/") ? own : prefix + own);

  function flatPathOf({ path, flatPath }: Node): string | undefined {
    return typeof flatPath === "string" && asText(path)?.includes("{+") ? fullPath(flatPath) : undefined;
  }

  function routesOf({ method: given }: Entry): Route[] {
    const method = asText(given.httpMethod)?.toUpperCase() ?? "";
    const uploads = Object.values(asRecord(asRecord(given.mediaUpload).protocols));
    return [
      ...asTexts(given.path).map((path) => ({ method, path: fullPath(path), flatPath: flatPathOf(given) })),
      ...uploads.flatMap((protocol) => asTexts(asRecord(protocol).path)).map((path) => ({ method, path })),
    ];
  }

  function read({ method, route }: Entry, findPreset: FindPreset): Operation {
    const parameters = readParameters(document, method, findPreset);
    const [httpMethod, own] = [asText(method.httpMethod), method.path];
    if (httpMethod === undefined || typeof own !== "string")
      throw new Refusal("it has no `httpMethod` or no `path`");
    const path = fullPath(own);
    const upload = readUpload(method);
    const names = (template: string) =>
      Array.from(template.matchAll(PLACEHOLDER), ([, , name]) => name).join();
    if (upload && names(upload.path) !== names(path)) {
      throw new Refusal("its upload path has other parameters than its path");
    }
    const onlyContent = asBoolean(method.supportsMediaDownload) && method.response === undefined;
    const text = asText(method.description) ?? route;
    return {
      method: httpMethod.toUpperCase(),
      path: onlyContent ? `${path}?alt=media` : path,
      description: asBoolean(method.deprecated) ? `Deprecated. ${text}` : text,
      parameters: matchPath(path, parameters, findPreset),
      flatPath: flatPathOf(method),
      body: method.request ? readBody(method.request, httpMethod.toUpperCase() === "PATCH") : undefined,
      upload,
      scopes: asTexts(method.scopes),
      server,
    };
  }

  return {
    title: asText(document.title),
    renamer: "suggestDiscoveryRenames",
    baseUrl,
    needsBaseUrl: baseUrl === undefined ? "the document's `rootUrl` is missing or relative" : undefined,
    schemas: { named, resolve: (ref) => getOwn(named, ref), refSiblings: false },
    entries,
    routes: entries.flatMap(routesOf),
    shouldRetry: quotaRetry,
    needsOf: anyScope,
    read,
  };
}
