import type { DeclarationIssue, JsonSchema } from "@namepack/core";
import { getOwn, isRecord, listOf, quote } from "@namepack/core/internal";
import type { Endpoint } from "./endpoint.js";
import { placeholders } from "./serialise.js";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

function issue(pack: string, { name }: Endpoint, problem: string): DeclarationIssue {
  return { code: "unsupported", name, message: `${pack}: ${quote(name)} cannot be published: ${problem}.` };
}

/** What is wrong with an endpoint's method, path and query list. */
export function routeIssues(pack: string, endpoint: Endpoint): DeclarationIssue[] {
  const { method, path, query = [] } = endpoint;
  const problems: string[] = [];
  if (!METHODS.includes(String(method).toUpperCase()))
    problems.push(`its method must be ${listOf(METHODS, "or")}`);
  if (typeof path !== "string" || /^(?:https?:)?\/\/|#|(?:^|\/)\.\.?(?:\/|$)/i.test(path)) {
    problems.push('its path must lie under baseUrl, as "v1/customers/{id}" does');
  } else if (/[{}]/.test(path.replace(/\{[^{}]+\}/g, ""))) {
    problems.push("its path has a brace that is not part of a {name}");
  }
  if (!Array.isArray(query))
    problems.push("`query` must be a list of field names. For values, use `request`");
  return problems.map((problem) => issue(pack, endpoint, problem));
}

/** Names in `path` and `query` that no input could fill. */
export function fieldIssues(pack: string, endpoint: Endpoint, schema: JsonSchema): DeclarationIssue[] {
  const { properties } = schema;
  if (endpoint.request || !isRecord(properties)) return [];
  // A key that providers refuse is published in another spelling, so it cannot be looked up here.
  const missing = (name: string) => /^[A-Za-z]\w{0,63}$/.test(name) && getOwn(properties, name) === undefined;
  return [...placeholders(endpoint.path), ...(endpoint.query ?? [])]
    .filter(missing)
    .map((name) =>
      issue(pack, endpoint, `its input has no field ${quote(name)}. Add it, or give it from \`request\``),
    );
}
