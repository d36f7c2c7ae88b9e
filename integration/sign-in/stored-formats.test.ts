// fixtures/8746972/ holds a token file and a table that the release at that commit wrote, and what its MCP server then knew.
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createSurface } from "@namepack/core";
import { encryptedTokenStore, oauthCredential } from "@namepack/http";
import { fileTokenStore } from "@namepack/http/file-store";
import { postgresTokenStore } from "@namepack/http/postgres-store";
import { googleCredential } from "@namepack/packs/google";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connected, redirectUrl, tracker } from "../connect/harness.js";

const fixture = (name) => new URL(`fixtures/8746972/${name}`, import.meta.url);
const saved = JSON.parse(readFileSync(fixture("server.json"), "utf8"));
const OURS = { clientId: "ours", clientSecret: "our-secret" };

const STORES = {
  "token file"() {
    const folder = mkdtempSync(join(tmpdir(), "namepack-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    copyFileSync(fixture("tokens.json"), join(folder, "tokens.json"));
    return fileTokenStore(join(folder, "tokens.json"));
  },
  async table(skip) {
    const connectionString = process.env.NAMEPACK_POSTGRES_URL;
    skip(!connectionString, "NAMEPACK_POSTGRES_URL is not set");
    const schema = `release_${crypto.randomUUID().slice(0, 8)}`;
    const pool = new pg.Pool({ connectionString, options: `-c search_path=${schema}` });
    onTestFinished(() => pool.query(`DROP SCHEMA ${schema} CASCADE`).then(() => pool.end()));
    await pool.query(`CREATE SCHEMA ${schema}; ${readFileSync(fixture("table.sql"), "utf8")}`);
    return postgresTokenStore(pool);
  },
};

describe.each(Object.keys(STORES))("the %s of an earlier release", (kind) => {
  async function opened(skip) {
    vi.useFakeTimers({ toFake: ["Date"], now: saved.now, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    return encryptedTokenStore(await STORES[kind](skip), { keys: [saved.key] });
  }

  test("keeps its clear, encrypted and seeded sign-ins, and asks nobody to sign in again", async ({
    skip,
  }) => {
    const store = await opened(skip);
    async function fetch(request) {
      const spent = new URLSearchParams(await request.text()).get("refresh_token");
      return Response.json({ access_token: `after ${spent}` });
    }
    const client = { clientId: "app", clientSecret: "secret", tokenUrl: "http://127.0.0.1:9", store, fetch };
    const notes = oauthCredential({
      ...client,
      id: ({ user }) => `notes:${user}`,
      authorizeUrl: client.tokenUrl,
      redirectUrl,
    });
    const users = ["ada", "bo", "cy"].map((user) => ({ user }));
    const each = (ask) => Promise.all(users.map(ask));
    expect(await each((call) => notes.oauth.signIn.addressFor(call, [["notes.read"]], []))).toEqual(
      Array(3).fill(undefined),
    );
    expect(await each((call) => notes.token(call))).toEqual(["ada-access", "after bo-refresh", "cy-access"]);
    expect(await notes.token({ user: "cy" }, "cy-access")).toBe("after cy-refresh");
    const google = googleCredential({ ...client, refreshToken: "seed" });
    expect([await google.token({}), await google.token({}, "google-access")]).toEqual([
      "google-access",
      "after rotated",
    ]);
  });

  test("keeps its MCP sign-ins, finished or under way, each for its own client", async ({ skip }) => {
    const [store, world] = [await opened(skip), await tracker("http://localhost")];
    for (const client of saved.clients) world.clients.add(client);
    for (const name of ["codes", "accessTokens", "refreshTokens"]) {
      for (const [key, grant] of saved[name]) world[name].set(key, grant);
    }
    const mcp = connected(
      { any: { url: world.url }, ours: { url: world.url, oauth: OURS } },
      { fetch: world.fetch, signIn: { store, redirectUrl } },
    );
    for (const [user, url] of Object.entries(saved.callbacks)) await mcp.finishSignIn(url, { user });

    async function accounts(user) {
      const { tools } = createSurface(await mcp.packs({ user }));
      const found = tools.filter(({ name }) => name === "whoami");
      return Promise.all(
        found.map(async (tool) => `${tool.pack}: ${(await tool.call({}, { user })).content[0].text}`),
      );
    }
    const everyone = async () => (await Promise.all(["ada", "bo", "cy", "di", "ed"].map(accounts))).flat();
    const expected = ["any: ada", "ours: bo", "any: cy", "any: di", "ours: ed"];
    expect([await everyone(), world.refreshes]).toEqual([expected, 0]);
    world.accessTokens.clear();
    expect([await everyone(), world.refreshes]).toEqual([expected, 5]);
  });
});
