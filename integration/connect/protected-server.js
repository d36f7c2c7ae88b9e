// An MCP server of the real SDK behind OAuth, with its authorization server, on one port of loopback.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer, createMcpHandler } from "@modelcontextprotocol/server";

function tracker(user, listChanged) {
  const server = new McpServer(
    { name: "tracker", version: "1" },
    { capabilities: { tools: { listChanged } } },
  );
  server.registerTool("whoami", {}, () => ({ content: [{ type: "text", text: user }] }));
  server.registerTool("purge", {}, () => ({ content: [{ type: "text", text: "purged" }] }));
  return server;
}

/** With `origin`, it goes by that address, and is reached only through `world.fetch`. */
export async function protectedServer(origin) {
  const [clients, codes, accessTokens, refreshTokens] = [new Set(), new Map(), new Map(), new Map()];
  const world = {
    clients,
    codes,
    accessTokens,
    refreshTokens,
    refreshes: 0,
    calls: [],
    expiresIn: 3600,
    isTokenServerDown: false,
    announcesChanges: true,
    /** How many of the next tokens to be used have just been withdrawn. */
    withdrawals: 0,
    /** Each request to the token endpoint, as its form and its Authorization header. */
    tokenRequests: [],
    /** These replace what the server would say. */
    metadata: {},
    tokenReply: undefined,
    challenge: "",
  };
  const mcp = toNodeHandler(
    createMcpHandler(({ authInfo }) => tracker(authInfo.extra.user, world.announcesChanges)),
  );

  function token(form, { authorization }) {
    world.tokenRequests.push({ ...Object.fromEntries(form), authorization });
    if (world.tokenReply) return world.tokenReply;
    const [basicId] = atob(authorization?.slice("Basic ".length) ?? "").split(":");
    if (world.isTokenServerDown) return [503, { error: "temporarily_unavailable" }];
    if (!clients.has(form.get("client_id") ?? basicId)) return [401, { error: "invalid_client" }];
    const isRefresh = form.get("grant_type") === "refresh_token";
    const [known, key] = isRefresh ? [refreshTokens, form.get("refresh_token")] : [codes, form.get("code")];
    const grant = known.get(key);
    known.delete(key);
    if (isRefresh) world.refreshes++;
    const proof = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    if (
      !grant ||
      (!isRefresh && proof !== grant.challenge) ||
      form.get("resource") !== (world.refusesResource ? null : world.url)
    ) {
      return [400, { error: "invalid_grant", error_description: `no such grant: ${key}` }];
    }
    const [access_token, refresh_token] = [`secret-${randomUUID()}`, `secret-${randomUUID()}`];
    accessTokens.set(access_token, grant);
    refreshTokens.set(refresh_token, grant);
    return [200, { access_token, refresh_token, token_type: "Bearer", expires_in: world.expiresIn }];
  }

  const routes = {
    "/metadata": () => [
      200,
      {
        resource: world.url,
        authorization_servers: [world.authorizationServer ?? world.origin + (world.tenant ?? "")],
        scopes_supported: ["read"],
      },
    ],
    "/.well-known/oauth-authorization-server": () => [
      200,
      {
        issuer: world.issuer ?? world.origin,
        ...Object.fromEntries(
          ["authorization", "token", "registration", "revocation"].map((name) => [
            `${name}_endpoint`,
            `${world.origin}/${name}`,
          ]),
        ),
        response_types_supported: ["code"],
        code_challenge_methods_supported: ["S256"],
        authorization_response_iss_parameter_supported: true,
        ...world.metadata,
      },
    ],
    "/registration"(body) {
      const client_id = randomUUID();
      clients.add(client_id);
      return [201, { ...JSON.parse(body), client_id }];
    },
    "/token": (body, headers) => token(new URLSearchParams(body), headers),
    "/revocation": (body) => [200, refreshTokens.delete(new URLSearchParams(body).get("token"))],
  };

  async function answer(request, response) {
    const { pathname } = new URL(request.url, world.origin);
    if (pathname !== "/mcp") {
      const [status, body] = routes[pathname.replace(world.tenant, "")]?.(
        await text(request),
        request.headers,
      ) ?? [404, {}];
      return void response
        .writeHead(status, { "content-type": "application/json" })
        .end(JSON.stringify(body));
    }
    const refuse = (status, more = "") =>
      void response
        .writeHead(status, {
          "www-authenticate": `Bearer resource_metadata="${world.origin}/metadata"${more}`,
        })
        .end();
    const sent = request.headers.authorization?.slice("Bearer ".length);
    if (world.withdrawals > 0 && accessTokens.delete(sent)) world.withdrawals--;
    const grant = accessTokens.get(sent);
    if (!grant) return refuse(401, world.challenge);
    const tool = request.headers["mcp-name"];
    if (tool === "purge" && !grant.scopes.includes("admin"))
      return refuse(403, ', error="insufficient_scope", scope="admin"');
    if (tool) world.calls.push(`${grant.user}: ${tool}`);
    request.auth = { token: "", clientId: "", scopes: grant.scopes, extra: { user: grant.user } };
    await mcp(request, response);
  }

  const server = createServer((request, response) => void answer(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}`;
  world.origin = origin ?? address;
  world.fetch = (url, init) => fetch(address + new URL(url).pathname, init);
  world.url = `${world.origin}/mcp`;
  world.close = () => (server.close(), server.closeAllConnections());
  /** What the consent page does: gives the URL that `user` is sent back to. */
  world.consent = (page, user) => {
    const query = Object.fromEntries(new URL(page).searchParams);
    const code = `secret-${randomUUID()}`;
    codes.set(code, { user, challenge: query.code_challenge, scopes: query.scope.split(" ") });
    return `${query.redirect_uri}?${new URLSearchParams({ code, state: query.state, iss: world.origin }).toString()}`;
  };
  return world;
}
