import { existsSync, readFileSync, statSync } from "node:fs";
import { fileTokenStore } from "@namepack/http/file-store";
import { gcalendar } from "@namepack/packs/gcalendar";
import { googleScopes } from "@namepack/packs/google";
import Provider from "oidc-provider";
import { beforeEach, expect, test, vi } from "vitest";
import { inScratchFolder, loopback, namepack, start, write } from "./harness.js";
import { PATIENCE, serveOnStdio, textOf } from "./mcp-client.js";

inScratchFolder();

const CLIENT = { GOOGLE_CLIENT_ID: "desktop", GOOGLE_CLIENT_SECRET: "hunter2" };
const TOKEN_FILE = "home/.config/namepack/tokens.json";
const EARLIER = "https://www.googleapis.com/auth/gmail.readonly";
const NEEDED = googleScopes(gcalendar());

beforeEach(() => {
  for (const [name, value] of Object.entries(CLIENT)) vi.stubEnv(name, value);
});

/** A real authorization server, whose user signs in at once and grants what `grants` picks. */
async function authority(grants = (scopes) => scopes) {
  const issuer = await loopback(async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return provider.callback()(request, response);
    const asked = (await provider.interactionDetails(request, response)).params.scope.split(" ");
    const granted = grants(asked);
    if (granted.length === 0)
      return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId: "user", clientId: "desktop" });
    grant.addOIDCScope(granted.join(" "));
    grant.rejectOIDCScope(asked.filter((scope) => !granted.includes(scope)).join(" ") || "none");
    const result = { login: { accountId: "user" }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  });
  const quiet = ["warn", "info"].map((level) => vi.spyOn(console, level).mockImplementation(() => {}));
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "desktop",
        client_secret: "hunter2",
        application_type: "native",
        redirect_uris: ["http://127.0.0.1"],
        grant_types: ["authorization_code", "refresh_token"],
        token_endpoint_auth_method: "client_secret_post",
      },
    ],
    scopes: [EARLIER, ...NEEDED, "offline_access"],
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    issueRefreshToken: () => true,
    expiresWithSession: () => false,
    rotateRefreshToken: true,
    ttl: { AccessToken: 3600, RefreshToken: 3600, Grant: 3600, Interaction: 3600, Session: 3600 },
  });
  for (const spy of quiet) spy.mockRestore();
  return { provider, authUrl: `${issuer}/auth`, tokenUrl: `${issuer}/token` };
}

/** Follows redirects with cookies, as a browser does. */
async function browse(address) {
  const cookies = new Map();
  for (let url = address; url; ) {
    const response = await fetch(url, {
      redirect: "manual",
      headers: { cookie: [...cookies.values()].join("; ") },
    });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    url = response.headers.has("location") && new URL(response.headers.get("location"), url);
    if (!url) expect(await response.text()).toContain("close this tab");
  }
}

async function begin({ authUrl, tokenUrl }, ...flags) {
  const { output, finished } = start(
    "login",
    "google",
    "--pack",
    "gcalendar",
    "--auth-url",
    authUrl,
    "--token-url",
    tokenUrl,
    ...flags,
  );
  return { finished, url: await vi.waitFor(() => new URL(output.stdout), PATIENCE) };
}

test("login saves a sign-in that serve uses and refreshes", async () => {
  const server = await authority();
  const store = fileTokenStore(TOKEN_FILE);
  await store.set("google", { refreshToken: "old", scopes: [EARLIER] });

  const { url, finished } = await begin(server);
  const asked = Object.fromEntries(url.searchParams);
  expect(asked).toMatchObject({ prompt: "consent", access_type: "offline", code_challenge_method: "S256" });
  expect(asked.scope.split(" ")).toEqual([...NEEDED, EARLIER]);
  expect(asked.redirect_uri).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await fetch(`${asked.redirect_uri}/?code=stray&state=other`)).status).toBe(400);
  await browse(url);
  const { code, stdout, stderr } = await finished;
  const saved = await store.get("google");
  expect([code, statSync(TOKEN_FILE).mode & 0o777]).toEqual([0, 0o600]);
  for (const secret of [saved.accessToken, saved.refreshToken, "hunter2"])
    expect(stdout + stderr).not.toContain(secret);

  const tokens = [];
  const api = await loopback(async (request, response) => {
    const token = request.headers.authorization.replace("Bearer ", "");
    tokens.push(token);
    response.writeHead((await server.provider.AccessToken.find(token)) ? 200 : 401, {
      "content-type": "application/json",
    });
    response.end('{"items":[{"id":"e1","summary":"Dentist"}]}');
  });
  const flags = ["--pack", "gcalendar", "--base-url", `gcalendar=${api}`, "--token-url", server.tokenUrl];
  const { client } = await serveOnStdio(flags, { env: CLIENT });
  const events = () => textOf(client, "gcalendar__events_list");
  expect(await events()).toContain("Dentist");
  await store.set("google", { ...saved, expiresAt: 1 });
  expect(await events()).toContain("Dentist");
  const renewed = await store.get("google");
  expect(tokens).toEqual([saved.accessToken, renewed.accessToken]);
  expect(renewed.refreshToken).not.toBe(saved.refreshToken);

  await store.delete("google");
  expect(await events()).toContain("must run `namepack login google`");
});

test("a refusal saves nothing, and --read-only asks for less", async () => {
  const { url, finished } = await begin(await authority(() => []), "--read-only");
  expect(url.searchParams.get("scope").split(" ")).toEqual(
    googleScopes(gcalendar().tools.filter((tool) => tool.readOnly)),
  );
  await browse(url);
  expect(await finished).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("refused, with access_denied"),
  });
  expect(existsSync(TOKEN_FILE)).toBe(false);
});

test("a scope that the user withholds is named, and the rest is saved", async () => {
  const { url, finished } = await begin(
    await authority((scopes) => scopes.slice(1)),
    "--token-file",
    "t.json",
  );
  await browse(url);
  expect(await finished).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`will fail: ${NEEDED[0]}\n`),
  });
  expect((await fileTokenStore("t.json").get("google")).scopes).toEqual(NEEDED.slice(1));
});

test("a damaged token file or a missing client stops login before the browser", async () => {
  const flags = [
    "--pack",
    "gcalendar",
    "--token-file",
    write("t.json", "{"),
    "--auth-url",
    "http://127.0.0.1:9",
    "--token-url",
    "http://127.0.0.1:9",
  ];
  expect(await namepack("login", "google", ...flags)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("t.json"),
  });
  expect(readFileSync("t.json", "utf8")).toBe("{");
  vi.stubEnv("GOOGLE_CLIENT_SECRET", "");
  expect((await namepack("login", "google", ...flags)).stderr).toContain("GOOGLE_CLIENT_SECRET");
});
