import { memoryTokenStore, oauthCredential } from "@namepack/http";
import { CLIENT } from "./provider.js";
import { inTurn, serve } from "./server.js";
import { oauthTool } from "./tools.js";

export const EXPIRED = {
  accessToken: "old-access",
  refreshToken: "old-refresh",
  expiresAt: 1,
  scopes: ["read"],
};
export const GRANTED = {
  json: { access_token: "new-access", refresh_token: "new-refresh", expires_in: 3600 },
};
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, place) => make(place)));

/** A tool for one signed-in user, with a scripted token server and API. */
export async function signedIn({
  tokens = EXPIRED,
  grant = inTurn(GRANTED),
  api,
  store = memoryTokenStore(),
  ...options
} = {}) {
  const tokenServer = await serve(grant);
  const { baseUrl, requests } = await serve(api);
  await store.set("ada", tokens);
  const credential = oauthCredential({
    id: "ada",
    tokenUrl: tokenServer.baseUrl,
    store,
    ...CLIENT,
    ...options,
  });
  const sent = () => requests.map(({ headers }) => headers.authorization.replace("Bearer ", ""));
  return {
    tool: oauthTool(baseUrl, credential),
    baseUrl,
    credential,
    store,
    sent,
    refreshes: tokenServer.requests,
  };
}
