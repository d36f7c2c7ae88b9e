import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { vi } from "vitest";
import { CLIENT } from "./application.js";

async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => (server.close(), server.closeAllConnections()),
  };
}

/** A real authorization server that requires PKCE and rotates refresh tokens, and an API that takes its tokens. */
export async function authority(scopes) {
  const seen = { secrets: [], calls: [], grants: new Map() };
  const server = await listen(async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return provider.callback()(request, response);
    const accountId = request.headers["x-user"];
    if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId });
    grant.addOIDCScope((await provider.interactionDetails(request, response)).params.scope);
    const grantId = await grant.save();
    seen.grants.set(accountId, grantId);
    return provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId } });
  });
  // It warns that its storage and keys are only fit for development.
  const quiet = ["warn", "info"].map((level) => vi.spyOn(console, level).mockImplementation(() => {}));
  const provider = new Provider(server.origin, {
    clients: [
      {
        client_id: CLIENT.clientId,
        client_secret: CLIENT.clientSecret,
        redirect_uris: [CLIENT.redirectUrl],
        grant_types: ["authorization_code", "refresh_token"],
        token_endpoint_auth_method: "client_secret_post",
      },
    ],
    scopes: [...scopes, "offline_access"],
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    issueRefreshToken: () => true,
    expiresWithSession: () => false,
    rotateRefreshToken: true,
    ttl: { AccessToken: 3600, RefreshToken: 3600, Grant: 3600, Interaction: 3600, Session: 3600 },
  });
  for (const spy of quiet) spy.mockRestore();
  for (const kind of ["authorization_code", "access_token", "refresh_token"]) {
    provider.on(`${kind}.saved`, ({ jti }) => seen.secrets.push(jti));
  }

  const api = await listen(async (request, response) => {
    const token = await provider.AccessToken.find(request.headers.authorization.replace("Bearer ", ""));
    const isGranted = token && (await provider.Grant.find(token.grantId));
    if (isGranted) seen.calls.push({ user: token.accountId, method: request.method, url: request.url });
    response.writeHead(isGranted ? 200 : 401, { "content-type": "application/json" });
    const own = [{ id: token?.accountId, name: token?.accountId, summary: token?.accountId }];
    response.end(JSON.stringify({ labels: own, items: own, files: own }));
  });

  /** Follows the consent page's redirects as a browser does, and gives the callback. With no `user`, they decline. */
  async function consent(page, user = "") {
    const cookies = new Map();
    let url = new URL(page);
    while (url.origin === server.origin) {
      const headers = { cookie: [...cookies.values()].join("; "), "x-user": user };
      const response = await fetch(url, { redirect: "manual", headers });
      for (const cookie of response.headers.getSetCookie())
        cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
      const text = await response.text();
      if (!response.headers.has("location")) throw new Error(text);
      url = new URL(response.headers.get("location"), url);
    }
    return url.href;
  }

  return {
    ...seen,
    addresses: { issuer: server.origin, api: api.origin },
    consent,
    revoke: async (user) => (await provider.Grant.find(seen.grants.get(user))).destroy(),
    close: () => [server, api].forEach(({ close }) => close()),
  };
}
