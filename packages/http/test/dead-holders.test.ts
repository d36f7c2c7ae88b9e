import { fork } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, rm, utimes, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileTokenStore } from "@namepack/http/file-store";
import { expect, onTestFinished, test, vi } from "vitest";
import { gate } from "./support/server.js";

async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), "namepack-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return { folder, path: join(folder, "tokens.json") };
}

async function leaveStale(lock) {
  const past = new Date(Date.now() - 60_000);
  await mkdir(lock, { recursive: true });
  await utimes(lock, past, past);
}

/** Forces the race: a second waiter that has also found `lock` stale removes it only once the first holds it. */
function raceForTakeover(lock) {
  const fs = createRequire(createRequire(import.meta.url).resolve("proper-lockfile"))("graceful-fs");
  const { rmdir } = fs;
  const secondCame = gate();
  let removals = 0;
  const spy = vi.spyOn(fs, "rmdir").mockImplementation((path, done) => {
    const turn = path === lock ? ++removals : 0;
    if (turn === 2) secondCame.open();
    const wait = turn === 1 ? Promise.race([secondCame.opened, sleep(100)]) : sleep(turn === 2 ? 30 : 0);
    void wait.then(() => rmdir(path, done));
  });
  onTestFinished(() => spy.mockRestore());
  return () => removals;
}

test("of two waiters that find a sign-in's lock stale, one takes it over at a time", async () => {
  const { path } = await newFolder();
  const lock = `${path}.${createHash("sha256").update("ada").digest("hex").slice(0, 16)}.lock`;
  await leaveStale(lock);
  const removals = raceForTakeover(lock);
  const events = [];
  async function work() {
    events.push("in");
    await sleep(100);
    events.push("out");
  }
  await Promise.all([1, 2].map(() => fileTokenStore(path).withLock("ada", work)));
  // The stale lock was removed once, and each holder's own once.
  expect([events, removals()]).toEqual([["in", "out", "in", "out"], 3]);
});

test("of two writers that find the file's lock stale, one takes it over at a time", async () => {
  const { path } = await newFolder();
  await leaveStale(`${path}.lock`);
  const seen = [];
  const removals = raceForTakeover(`${path}.lock`);
  await Promise.all(["ada", "bob"].map((id) => fileTokenStore(path).set(id, { refreshToken: id })));
  for (const id of ["ada", "bob"]) seen.push(await fileTokenStore(path).get(id));
  expect([seen, removals()]).toEqual([[{ refreshToken: "ada" }, { refreshToken: "bob" }], 3]);
});

test("a sign-out clears the copy that a killed writer left", async () => {
  const { folder, path } = await newFolder();
  const writer = fork(new URL("support/killed-writer.js", import.meta.url), [path], { execArgv: [] });
  expect(await once(writer, "exit")).toEqual([null, "SIGKILL"]);
  expect((await readdir(folder)).filter((name) => name.endsWith(".tmp"))).toHaveLength(1);
  await leaveStale(`${path}.lock`);
  await fileTokenStore(path).delete("ada");
  expect(await readdir(folder)).toEqual([]);
});

test("the user's own backups beside the file are kept", async () => {
  const { folder, path } = await newFolder();
  const backups = ["1", "48151623", "bak", "old.tmp"].map((suffix) => `tokens.json.${suffix}`);
  for (const name of backups) await writeFile(join(folder, name), "{}");
  await fileTokenStore(path).set("ada", {});
  expect((await readdir(folder)).sort()).toEqual(["tokens.json", ...backups]);
});
