import { inspect } from "node:util";
import { apiKeyToolFactory, oauthToolFactory } from "@namepack/http";
import { serve } from "./server.js";

export const KEY = "sk-live/9f8e+7d6c";
const ENDPOINT = {
  name: "books",
  description: "Books.",
  method: "GET",
  path: "books",
  input: { type: "object" },
};

/** One tool on a server of its own. */
export async function toolOn(answer, endpoint = {}, options = {}) {
  const { baseUrl, requests } = await serve(answer);
  const factory = apiKeyToolFactory({ pack: "shelf", baseUrl, headers: { "x-api-key": KEY }, ...options });
  return { tool: factory({ ...ENDPOINT, ...endpoint }), requests, baseUrl };
}

export function oauthTool(baseUrl, credential, endpoint = {}, options = {}) {
  const factory = oauthToolFactory({ pack: "shelf", provider: "shelf", baseUrl, credential, ...options });
  return factory({ ...ENDPOINT, ...endpoint });
}

/** All that a log or a trace could show of a value. */
export function everythingIn(value) {
  return inspect(value, { depth: null, showHidden: true, getters: true }) + JSON.stringify(value);
}
