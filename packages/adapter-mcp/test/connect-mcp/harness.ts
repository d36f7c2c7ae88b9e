import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { connectMcp } from "@namepack/adapter-mcp/connect";
import { createSurface } from "@namepack/core";
import { onTestFinished, vi } from "vitest";
import { httpDiary } from "./http-diary.js";

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

export function scratchFile(content = "") {
  const folder = mkdtempSync(join(tmpdir(), "namepack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "file");
  writeFileSync(path, content);
  return { path, lines: () => readFileSync(path, "utf8").split("\n").filter(Boolean) };
}

const script = (name, args, env) => ({
  command: process.execPath,
  args: [fileURLToPath(new URL(name, import.meta.url)), ...args],
  env,
});

export const plain = (names, env = {}) => script("plain-server.js", names, env);

export async function remote(kind, guard) {
  const world = await httpDiary(kind, guard);
  onTestFinished(world.die);
  return world;
}

/** The diary by any transport: its entry, the calls that reached it, and the way to bring it back. */
export async function diaryBy(kind) {
  if (!kind.startsWith("stdio")) {
    const world = await remote(kind);
    return { entry: { url: world.url }, calls: () => world.calls, restart: world.start };
  }
  const log = scratchFile();
  const entry = script("stdio-diary.js", [], { LOG: log.path, PROTOCOL: kind.slice(-4) });
  return { entry, calls: log.lines, restart: () => {} };
}

export function connected(servers, options = {}) {
  const events = [];
  const mcp = connectMcp(servers, { onEvent: (event) => events.push(event), ...options });
  onTestFinished(mcp.close);
  const surface = async (call) => createSurface(await mcp.packs(call));
  return {
    mcp,
    events,
    surface,
    told: (type) =>
      events.filter((event) => event.type === type).map(({ server, message }) => `${server}: ${message}`),
    names: async (call) => (await surface(call)).tools.map((tool) => tool.qualifiedName),
    call: async (name, args = {}, call = {}) =>
      (await (await surface(call)).resolve(name).call(args, call)).content[0].text,
  };
}

export function isRunning(pid) {
  try {
    // An orphan that has ended stays in the table where nothing reaps it, as in a container.
    const isZombie = process.platform === "linux" && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    return !isZombie && process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}
