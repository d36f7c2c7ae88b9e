import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DeclarationError } from "@namepack/core";
import { fromOpenApi } from "@namepack/http/openapi";
import { serve } from "../support/server.js";

export const corpus = process.env.NAMEPACK_CORPUS;
export const corpusText = (path) => readFileSync(join(corpus, path), "utf8");

export const string = { type: "string" };
export const integer = { type: "integer" };
export const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const param = (name, place, rest = {}) => ({ name, in: place, schema: string, ...rest });
export const body = (schema, type = "application/json", media = {}) => ({
  requestBody: { required: true, content: { [type]: { schema, ...media } } },
});
export const FORM = "application/x-www-form-urlencoded";

function deepFreeze(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/** A frozen document, so that any test fails if the import writes to it. */
export function openApi(paths, rest = {}) {
  return deepFreeze({ openapi: "3.0.3", servers: [{ url: "https://api.example/v1" }], paths, ...rest });
}

export function toolsOf(pack) {
  return Object.fromEntries(pack.tools.map((tool) => [tool.name, tool]));
}

/** Imports a document onto a server of its own. `send` calls a tool, and gives the request that arrived. */
export async function imported(document, { answer, ...options } = {}, from: Function = fromOpenApi) {
  const { baseUrl, requests } = await serve(answer);
  const skipped = [];
  const pack = from(document, { key: "api", baseUrl, onSkip: (issue) => skipped.push(issue), ...options });
  const tools = toolsOf(pack);
  async function send(name, input, call?) {
    const count = requests.length;
    await tools[name].call(input, call);
    return requests[count];
  }
  return { pack, tools, skipped, send, requests, baseUrl };
}

/** One operation, `POST path`, with the id `run`. */
export async function operation(fields, { path = "/things", document = {}, ...options } = {}) {
  const api = await imported(
    openApi({ [path]: { post: { operationId: "run", ...fields } } }, document),
    options,
  );
  return { ...api, tool: api.tools.run, send: (input, call?) => api.send("run", input, call) };
}

export function issuesOf(declare) {
  try {
    declare();
  } catch (error) {
    if (DeclarationError.isInstance(error)) return error.issues;
    throw error;
  }
  throw new Error("Expected a DeclarationError");
}

/** A `fetch` that reaches nothing, for packs that are left on the document's own servers. */
export function recorder() {
  const urls = [];
  const fetch = async (request) => {
    urls.push(request.url);
    return Response.json({});
  };
  return { urls, fetch };
}
