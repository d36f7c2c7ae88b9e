import { fork } from "node:child_process";
import { on, once } from "node:events";
import { mkdtemp, readFile, readdir, rm, stat, symlink, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryTokenStore, oauthCredential } from "@namepack/http";
import { fileTokenStore } from "@namepack/http/file-store";
import { postgresTokenStore } from "@namepack/http/postgres-store";
import { Pool } from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startProvider } from "./support/provider.js";
import { failure, gate } from "./support/server.js";
import { EXPIRED, signedIn, times } from "./support/signed-in.js";
import { everythingIn, oauthTool } from "./support/tools.js";

const POSTGRES_URL = process.env.NAMEPACK_POSTGRES_URL;
if (!POSTGRES_URL) console.warn("The PostgreSQL store's tests are skipped: set NAMEPACK_POSTGRES_URL.");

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
