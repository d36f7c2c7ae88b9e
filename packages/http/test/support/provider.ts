import { createServer } from "node:http";
import Provider from "oidc-provider";
import { vi } from "vitest";
import { listen, serve } from "./server.js";

export const CLIENT = { clientId: "agent", clientSecret: "s3cret: a+b/c" };
const SCOPE = "openid offline_access";

/**
 * A real OpenID provider whose refresh tokens work once (a second use revokes the whole sign-in), and an
 * API that takes its access tokens. No refresh is answered before `held` settles.
 */
export async function startProvider({ held = Promise.resolve(), clientAuth = "post" } = {}) {
  const server = createServer();
  const issuer = await listen(server);
  // It warns that its storage and keys are only fit for development.
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: CLIENT.clientId,
        client_secret: CLIENT.clientSecret,
        token_endpoint_auth_method: `client_secret_${clientAuth}`,
        grant_types: ["authorization_code", "refresh_token"],
        redirect_uris: ["http://127.0.0.1/callback"],
      },
    ],
    rotateRefreshToken: true,
    features: { devInteractions: { enabled: false } },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: { AccessToken: 3600, IdToken: 3600, RefreshToken: 3600, Grant: 3600 },
  });
  warn.mockRestore();
  const seen = { refreshes: 0 };
  provider.use(async (_, next) => {
    seen.refreshes++;
    await next();
    await held;
  });
  server.on("request", provider.callback());

  const api = await serve(async ({ headers }) => {
    const token = await provider.AccessToken.find(headers.authorization.replace("Bearer ", ""));
    return token ? { json: { user: token.accountId } } : { status: 401, json: { message: "bad token" } };
  });

  /** A sign-in whose access token has expired. */
  async function signIn(accountId) {
    const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId });
    grant.addOIDCScope(SCOPE);
    const client = await provider.Client.find(CLIENT.clientId);
    const token = { accountId, client, grantId: await grant.save(), scope: SCOPE, gty: "authorization_code" };
    return {
      accessToken: "expired",
      expiresAt: 1,
      refreshToken: await new provider.RefreshToken(token).save(),
    };
  }
  return { ...api, seen, signIn, client: { ...CLIENT, clientAuth, tokenUrl: `${issuer}/token` } };
}
