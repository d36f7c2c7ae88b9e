import { fork } from "node:child_process";
import { on, once } from "node:events";
import { mkdtemp, readFile, readdir, rm, stat, symlink, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { definePack } from "@namepack/core";
import { memoryTokenStore, oauthCredential } from "@namepack/http";
import { fileTokenStore } from "@namepack/http/file-store";
import { postgresTokenStore } from "@namepack/http/postgres-store";
import { Pool } from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLIENT, startProvider } from "./support/provider.js";
import { failure, gate, inTurn, serve } from "./support/server.js";
import { everythingIn, oauthTool } from "./support/tools.js";

const POSTGRES_URL = process.env.NAMEPACK_POSTGRES_URL;
if (!POSTGRES_URL) console.warn("The PostgreSQL store's tests are skipped: set NAMEPACK_POSTGRES_URL.");

const EXPIRED = { accessToken: "old-access", refreshToken: "old-refresh", expiresAt: 1, scopes: ["read"] };
const GRANTED = { json: { access_token: "new-access", refresh_token: "new-refresh", expires_in: 3600 } };
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, place) => make(place)));

async function onFile() {
  const folder = await mkdtemp(join(tmpdir(), "namepack-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "tokens.json");
  async function outliveLocks() {
    const locks = (await readdir(folder)).filter((name) => name.endsWith(".lock"));
    const past = new Date(Date.now() - 11_000);
    await Promise.all(locks.map((name) => utimes(join(folder, name), past, past)));
  }
  return { path, open: () => fileTokenStore(path), address: { path }, outliveLocks };
}

async function onPostgres() {
  const schema = `tokens_${crypto.randomUUID().replaceAll("-", "")}`;
  const postgres = { connectionString: POSTGRES_URL, options: `-c search_path=${schema}` };
  const pools = [];
  const connect = () => pools[pools.push(new Pool({ ...postgres, max: 1 })) - 1];
  const pool = connect();
  await pool.query(`CREATE SCHEMA ${schema}`);
  onTestFinished(async () => {
    await pool.query(`DROP SCHEMA ${schema} CASCADE`);
    await Promise.all(pools.map((each) => each.end()));
  });
  const outliveLocks = () =>
    pool.query("UPDATE namepack_token_locks SET expires_at = expires_at - interval '11 s'");
  return { pool, open: () => postgresTokenStore(connect()), address: { postgres }, outliveLocks };
}

async function inMemory() {
  const store = memoryTokenStore();
  return { open: () => store };
}

function startProcess(options) {
  const child = fork(new URL("support/store-process.js", import.meta.url), [JSON.stringify(options)], {
    execArgv: [],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const messages = on(child, "message", { close: ["exit"] });
  return { child, next: async () => (await messages.next()).value?.[0] };
}

/** A tool for one signed-in user, with a scripted token server and API. */
async function signedIn({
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

describe("oauthCredential", () => {
  test.each(["post", "basic"])(
    "100 parallel calls from six packs make one refresh, with %s",
    async (clientAuth) => {
      const { baseUrl, client, seen, signIn } = await startProvider({ clientAuth });
      const store = memoryTokenStore();
      const first = await signIn("ada");
      await store.set("ada", first);
      const credential = oauthCredential({ id: "ada", store, ...client });
      const tools = ["a", "b", "c", "d", "e", "f"].map((pack) =>
        oauthTool(baseUrl, credential, {}, { pack }),
      );

      expect(await times(100, (place) => tools[place % 6].call({}))).toEqual(
        Array(100).fill({ user: "ada" }),
      );
      expect(seen.refreshes).toBe(1);
      const rotated = await store.get("ada");
      expect(rotated.refreshToken).not.toBe(first.refreshToken);

      // The API now rejects a token that looks good.
      await store.set("ada", { ...rotated, accessToken: "revoked" });
      expect(await times(12, (place) => tools[place % 6].call({}))).toEqual(Array(12).fill({ user: "ada" }));
      expect(seen.refreshes).toBe(2);

      await store.set("ada", first);
      expect(await failure(tools[0].call({}))).toMatchObject({
        code: "unauthorized",
        message: expect.stringContaining("sign in again"),
      });
      expect(await store.get("ada")).toEqual(first);
    },
  );

  test("1,000 interleaved calls for 50 users each carry their own user's token", async () => {
    const tokenServer = await serve(async ({ body }, count) => {
      await sleep(count % 7);
      return { json: { access_token: `for-${new URLSearchParams(body).get("refresh_token")}` } };
    });
    const { baseUrl } = await serve(({ url, headers }) => ({ json: [url, headers.authorization] }));
    const store = memoryTokenStore();
    await times(50, (user) => store.set(`user${user}`, { refreshToken: `user${user}` }));
    const id = async ({ context }) => context.user;
    const tool = oauthTool(baseUrl, oauthCredential({ id, store, tokenUrl: tokenServer.baseUrl, ...CLIENT }));
    for (let wave = 0; wave < 5; wave++) {
      await times(200, async (place) => {
        const user = `user${(place * 7) % 50}`;
        expect(await tool.call({ user }, { context: { user } })).toEqual([
          `/books?user=${user}`,
          `Bearer for-${user}`,
        ]);
      });
    }
    expect(tokenServer.requests).toHaveLength(50);
  });

  test("a sign-in is still found after its pack is renamed", async () => {
    const { tool, sent } = await signedIn({ tokens: { accessToken: "saved" } });
    await definePack({ key: "mail_work", title: "Mail: Work", tools: [tool] }).tools[0].call({});
    await definePack({ key: "office", title: "Office", tools: [tool] }).tools[0].call({});
    expect(sent()).toEqual(["saved", "saved"]);
  });

  test("a refresh is saved before it is used", async () => {
    const memory = memoryTokenStore();
    const store = { ...memory, set: (id, tokens) => sleep(30).then(() => memory.set(id, tokens)) };
    const { tool } = await signedIn({ store, api: async () => ({ json: await memory.get("ada") }) });
    expect(await tool.call({})).toEqual({
      accessToken: "new-access",
      refreshToken: "new-refresh",
      expiresAt: expect.closeTo(Date.now() + 3_600_000, -5),
      scopes: ["read"],
    });
  });

  test("a reply with no refresh token keeps the old one, whatever else is odd in it", async () => {
    const json = {
      access_token: "new-access",
      refresh_token: null,
      id_token: "junk",
      token_type: "bot",
      scope: "a b",
    };
    const { tool, store } = await signedIn({ grant: inTurn({ json }) });
    await tool.call({});
    expect(await store.get("ada")).toEqual({
      accessToken: "new-access",
      refreshToken: "old-refresh",
      scopes: ["a", "b"],
    });
  });

  test("a token with a short life is not refreshed for every call", async () => {
    const { tool, refreshes } = await signedIn({
      grant: inTurn({ json: { ...GRANTED.json, expires_in: "25" } }),
    });
    for (let count = 0; count < 3; count++) await tool.call({});
    expect(refreshes).toHaveLength(1);
  });

  test("a 401 is retried once, even for a write", async () => {
    const grant = (_, count) => ({ json: { access_token: `access-${count}` } });
    const api = ({ headers }) => ({
      status: 401,
      json: { message: `${headers.authorization} or access-1?` },
    });
    const { baseUrl, credential, sent } = await signedIn({ grant, api });
    const error = await failure(oauthTool(baseUrl, credential, { method: "POST" }).call({}));
    expect(error).toMatchObject({
      code: "unauthorized",
      message: "HTTP 401: Bearer [redacted] or [redacted]?",
    });
    expect(sent()).toEqual(["access-1", "access-2"]);
  });

  test.each([
    ["a 503", { status: 503, body: "<html>" }, "failed"],
    ["a 500 that says invalid_grant", { status: 500, json: { error: "invalid_grant" } }, "failed"],
    ["a broken connection", "drop", "failed"],
    ["a sign-in page", { body: "<html>" }, "failed"],
    ["a redirect", { status: 307, headers: { location: "/elsewhere" } }, "failed"],
    [
      "a wrong secret",
      { status: 401, json: { error: "invalid_client", error_description: CLIENT.clientSecret } },
      "unauthorized",
    ],
    [
      "an error under a 200",
      { json: { error: "bad_refresh_token", error_description: "old-refresh" } },
      "unauthorized",
    ],
  ])(
    "%s from the token server is asked for once, shows no secret and keeps the sign-in",
    async (_, reply, code) => {
      const { tool, store, refreshes } = await signedIn({ grant: inTurn(reply, GRANTED) });
      const errors = await times(5, () => failure(tool.call({})));
      expect(errors.map((error) => error.code)).toEqual(Array(5).fill(code));
      expect(everythingIn(errors)).not.toMatch(/s3cret|old-refresh/);
      expect([refreshes.length, await store.get("ada")]).toEqual([1, EXPIRED]);
      expect(await tool.call({})).toEqual({ ok: true });
    },
  );

  test("a token that is about to expire is refreshed, and still serves during an outage", async () => {
    const tokens = { ...EXPIRED, expiresAt: Date.now() + 29_000 };
    const { tool, sent } = await signedIn({ tokens, grant: inTurn({ status: 503 }, GRANTED) });
    await tool.call({});
    await tool.call({});
    expect(sent()).toEqual(["old-access", "new-access"]);
  });

  test("a rejected token that cannot be refreshed fails with the API's status", async () => {
    const { tool } = await signedIn({ tokens: { accessToken: "revoked" }, api: inTurn({ status: 401 }) });
    expect(await failure(tool.call({}))).toMatchObject({
      code: "unauthorized",
      status: 401,
      message: expect.stringContaining("sign in again"),
    });
  });

  test("a cancelled call does not lose the refresh that it began", async () => {
    const controller = new AbortController();
    const reply = gate();
    const grant = () => {
      controller.abort();
      return reply.opened;
    };
    const { tool, sent, refreshes } = await signedIn({ grant });
    expect(await failure(tool.call({}, { signal: controller.signal }))).toMatchObject({ name: "AbortError" });
    reply.open(GRANTED);
    await tool.call({});
    expect([sent(), refreshes.length]).toEqual([["new-access"], 1]);
  });

  test("a refresh that the store failed to save is not used, and is saved by the next call", async () => {
    const memory = memoryTokenStore();
    let writes = 0;
    const set = (id, tokens) =>
      ++writes === 2
        ? Promise.reject(new Error(`no room for ${tokens.refreshToken}`))
        : memory.set(id, tokens);
    const { tool, sent, refreshes } = await signedIn({ store: { ...memory, set } });
    const error = await failure(tool.call({}));
    expect([error.code, error.cause.message, sent()]).toEqual(["failed", "no room for [redacted]", []]);
    await tool.call({});
    expect([(await memory.get("ada")).refreshToken, refreshes.length]).toEqual(["new-refresh", 1]);
  });

  test("a refresh does not undo a sign-out that happens during it", async () => {
    const store = memoryTokenStore();
    const { tool } = await signedIn({ store, grant: () => store.delete("ada").then(() => GRANTED) });
    expect(await failure(tool.call({}))).toMatchObject({ code: "unauthorized" });
    expect(await store.get("ada")).toBeUndefined();
  });

  test.each([
    ["an id function that returns nothing", { id: () => undefined }],
    ["an empty id", { id: "" }],
    ["a user who never signed in", { id: "bob" }],
    ["an expired token with no refresh token", { tokens: { accessToken: "old", expiresAt: 1 } }],
    ["no client id", { clientId: undefined }],
  ])("%s is unauthorized, and nothing is sent", async (_, options) => {
    const { tool, sent, refreshes } = await signedIn(options);
    expect(await failure(tool.call({}))).toMatchObject({ code: "unauthorized" });
    expect([sent(), refreshes]).toEqual([[], []]);
  });

  test("a fault in the application's id function is not blamed on the store", async () => {
    const { tool } = await signedIn({ id: ({ context }) => context.user });
    await expect(tool.call({})).rejects.toThrow(TypeError);
  });

  test("options that could never work are refused at once", () => {
    expect(() => oauthCredential({ id: "a", tokenUrl: "token", clientAuth: "jwt", ...CLIENT })).toThrow(
      /tokenUrl.*clientAuth.*store/s,
    );
  });

  test("no secret can be seen in a credential, a store or a tool", async () => {
    const { tool, credential, store } = await signedIn();
    await tool.call({});
    expect(everythingIn([tool, credential, store])).not.toMatch(/s3cret|-access|-refresh/);
  });

  test("a credential of one's own can name its header, and is not retried with the same token", async () => {
    const { baseUrl, requests } = await serve(inTurn({ status: 401 }));
    const tool = oauthTool(baseUrl, { header: "X-Shop-Token", token: () => "only" });
    expect(await failure(tool.call({}))).toMatchObject({ code: "unauthorized" });
    expect(requests.map(({ headers }) => [headers["x-shop-token"], headers.authorization])).toEqual([
      ["only", undefined],
    ]);
  });
});

describe.each([
  ["memory", inMemory],
  ["file", onFile],
  ["PostgreSQL", onPostgres],
])("the %s store", (kind, place) => {
  const check = test.skipIf(kind === "PostgreSQL" && !POSTGRES_URL);

  check("keeps, replaces and deletes a sign-in under any id", async () => {
    const store = (await place()).open();
    for (const id of ["Mail: Work", "__proto__", "constructor", "../é'; --"]) {
      expect(await store.get(id)).toBeUndefined();
      await store.withLock(id, () => store.set(id, EXPIRED));
      (await store.get(id)).scopes.push("write");
      expect(await store.get(id)).toEqual(EXPIRED);
      await store.set(id, { refreshToken: "next" });
      expect(await store.get(id)).toStrictEqual({ refreshToken: "next" });
      await store.delete(id);
      await store.delete(id);
      expect(await store.get(id)).toBeUndefined();
    }
  });

  check("refuses what it could not read back", async () => {
    const store = (await place()).open();
    await expect(store.set("ada", { expiresAt: new Date() })).rejects.toThrow("expiresAt must be a number");
    await expect(store.set("ada", { scopes: "a b" })).rejects.toThrow("scopes must be a list");
    await expect(store.set(undefined, EXPIRED)).rejects.toThrow("id must be a string");
  });

  check("loses no write when two stores work at once", async () => {
    const { open } = await place();
    const stores = [open(), open()];
    await times(12, (count) => {
      const [store, id] = [stores[count % 2], `user${count % 3}`];
      return store.withLock(id, async () =>
        store.set(id, { expiresAt: ((await store.get(id))?.expiresAt ?? 0) + 1 }),
      );
    });
    expect(await times(3, (user) => stores[0].get(`user${user}`))).toEqual(Array(3).fill({ expiresAt: 4 }));
  });

  check("locks each id apart, and lets go after a failure", async () => {
    const store = (await place()).open();
    await expect(store.withLock("ada", () => Promise.reject(new Error("no")))).rejects.toThrow("no");
    expect(await store.withLock("ada", () => store.withLock("bob", () => "both"))).toBe("both");
  });

  if (kind === "memory") return;

  check("gives two processes one refresh, and neither loses the sign-in", async () => {
    const { open, address } = await place();
    const bothCalling = gate();
    const { baseUrl, client, seen, signIn } = await startProvider({ held: bothCalling.opened });
    const store = open();
    await store.set("ada", await signIn("ada"));
    const processes = [1, 2].map(() => startProcess({ ...address, client, baseUrl }));
    const fromBoth = () => Promise.all(processes.map(({ next }) => next()));
    expect(await fromBoth()).toEqual(["ready", "ready"]);
    for (const { child } of processes) child.send("go");
    await fromBoth();
    bothCalling.open();
    expect((await fromBoth()).flat()).toEqual(Array(100).fill({ user: "ada" }));
    expect(seen.refreshes).toBe(1);

    await store.set("ada", { ...(await store.get("ada")), expiresAt: 1 });
    expect(await oauthTool(baseUrl, oauthCredential({ id: "ada", store, ...client })).call({})).toEqual({
      user: "ada",
    });
  });

  check("is readable, and its lock recoverable, after a process is killed while it holds it", async () => {
    const { open, address, outliveLocks } = await place();
    const { child, next } = startProcess({ ...address, task: "hold" });
    expect(await next()).toBe("holding");
    child.kill("SIGKILL");
    await once(child, "exit");

    const store = open();
    expect((await store.get("ada")).refreshToken).toMatch(/^written-\d+$/);
    const taken = store.withLock("ada", () => store.set("ada", EXPIRED));
    expect(await Promise.race([taken, sleep(100, "still held")])).toBe("still held");
    await outliveLocks();
    await taken;
    expect(await store.get("ada")).toEqual(EXPIRED);
  });
});

describe("the token file", () => {
  const content = { version: 1, tokens: { ada: EXPIRED } };
  const text = JSON.stringify(content, undefined, 2);

  test("is private, versioned, and alone in its new folder", async () => {
    const path = join(dirname((await onFile()).path), "new", "tokens.json");
    await fileTokenStore(path).set("ada", EXPIRED);
    expect(JSON.parse(await readFile(path, "utf8"))).toEqual(content);
    expect([(await stat(path)).mode & 0o777, await readdir(dirname(path))]).toEqual([0o600, ["tokens.json"]]);
  });

  test("may be empty, or saved by Notepad, and keeps what it does not know", async () => {
    const { path, open } = await onFile();
    await writeFile(path, "", { mode: 0o644 });
    expect(await open().get("ada")).toBeUndefined();
    await writeFile(path, `\ufeff${text.replace("{", '{"note": 1,').replaceAll("\n", "\r\n")}`);
    await open().set("bob", {});
    expect(JSON.parse(await readFile(path, "utf8"))).toEqual({
      version: 1,
      note: 1,
      tokens: { ada: EXPIRED, bob: {} },
    });
    expect((await stat(path)).mode & 0o777).toBe(0o600);
  });

  test("has one lock when it is reached through a link", async () => {
    const { path, open } = await onFile();
    await writeFile(path, text);
    await symlink(path, `${path}.link`);
    const { waiting } = await open().withLock("ada", async () => {
      const waiting = fileTokenStore(`${path}.link`).withLock("ada", () => "taken");
      expect(await Promise.race([waiting, sleep(50, "held")])).toBe("held");
      return { waiting };
    });
    expect(await waiting).toBe("taken");
  });

  test.each([
    ["cut short", text.slice(0, -30), "is damaged"],
    ["missing a quote", text.replace('"old-refresh"', "old-refresh"), "is damaged"],
    ["another program's", '{"name":"app"}', "is damaged"],
    ["wrong in one field", text.replace('"expiresAt": 1', '"expiresAt": "old-access"'), "expiresAt must be"],
    ["from a later release", '{"version":2}', "has version 2"],
  ])("that is %s is reported by name, and never overwritten", async (_, damaged, words) => {
    const { path, open } = await onFile();
    const { tool, store } = await signedIn({ store: open() });
    await writeFile(path, damaged);
    for (const use of [() => store.get("ada"), () => store.set("bob", {}), () => store.delete("ada")]) {
      const { message } = await failure(use());
      expect([message.includes(path), message.includes(words)]).toEqual([true, true]);
    }
    const error = await failure(tool.call({}));
    expect(error).toMatchObject({
      code: "failed",
      message: expect.stringContaining("the token file tokens.json"),
    });
    expect(everythingIn(error)).not.toMatch(/old-(access|refresh)/);
    expect(await readFile(path, "utf8")).toBe(damaged);
  });
});

describe.skipIf(!POSTGRES_URL)("the token table", () => {
  test("twenty held locks leave a pool of one connection free", async () => {
    const { pool } = await onPostgres();
    const store = postgresTokenStore(pool);
    const allHeld = gate();
    let held = 0;
    const rows = await times(20, (user) =>
      store.withLock(`user${user}`, async () => {
        if (++held === 20) allHeld.open();
        await allHeld.opened;
        return (await pool.query("SELECT 1 AS one")).rows[0];
      }),
    );
    expect(rows).toEqual(Array(20).fill({ one: 1 }));
    expect((await pool.query("SELECT * FROM namepack_token_locks")).rows).toEqual([]);
  });

  test("a holder that is alive renews its lease", async () => {
    const { pool, open } = await onPostgres();
    const leaseEnd = async () =>
      Number((await pool.query("SELECT expires_at FROM namepack_token_locks")).rows[0].expires_at);
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    await open().withLock("ada", async () => {
      const first = await leaseEnd();
      await sleep(5);
      vi.advanceTimersByTime(2000);
      await expect.poll(leaseEnd, { timeout: 20_000 }).toBeGreaterThan(first);
    });
  });

  test("a row carries a version, and one from a later release is neither read nor replaced", async () => {
    const { pool, open } = await onPostgres();
    const store = open();
    await store.set("ada", EXPIRED);
    expect((await pool.query("SELECT * FROM namepack_tokens")).rows).toEqual([
      { id: "ada", version: 1, tokens: EXPIRED },
    ]);
    await pool.query("UPDATE namepack_tokens SET version = 2");
    await expect(store.get("ada")).rejects.toThrow("Upgrade namepack");
    await expect(store.set("ada", {})).rejects.toThrow("Upgrade namepack");
  });

  test("the database's error does not quote the row", async () => {
    const { pool, open } = await onPostgres();
    const store = open();
    await store.get("ada");
    await pool.query("ALTER TABLE namepack_tokens ADD CONSTRAINT closed CHECK (false)");
    const error = await failure(store.set("ada", EXPIRED));
    expect(error.message).toContain("closed");
    expect(everythingIn([error, store])).not.toMatch(/old-(access|refresh)|postgres:\/\//);
  });
});
