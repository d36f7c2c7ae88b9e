import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, onTestFinished, vi } from "vitest";
import { cleanUp } from "../src/end.js";
import { run } from "../src/program.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const MAIN = here("../dist/main.js");
export const SERVER = here("fixtures/server.js");
export const LOCKERS = here("fixtures/lockers.yaml");

/** Gives each test an empty working folder, and a home folder inside it. */
export function inScratchFolder() {
  const start = process.cwd();
  beforeEach(() => {
    process.chdir(realpathSync(mkdtempSync(join(tmpdir(), "namepack-"))));
    vi.stubEnv("HOME", join(process.cwd(), "home"));
  });
  afterEach(() => {
    const folder = process.cwd();
    process.chdir(start);
    rmSync(folder, { recursive: true });
    vi.unstubAllEnvs();
  });
}

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return path;
}

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** A config's entry for the fixture server, with these tools. */
export const entry = (tools, env) => ({ command: process.execPath, args: [SERVER, ...tools], env });

export const config = (mcpServers) => ["--config", write("mcp.json", { mcpServers })];

/** Runs the command in this process, which spares each test the loading of its libraries. */
export function start(...args) {
  const output = { stdout: "", stderr: "" };
  const spies = ["stdout", "stderr"].map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => ((output[name] += text), true)),
  );
  const finished = run(args).then(async (code) => {
    await cleanUp();
    for (const spy of spies) spy.mockRestore();
    return { code, ...output };
  });
  return { output, finished };
}

export const namepack = (...args) => start(...args).finished;

export async function listed(...args) {
  const result = await namepack("list", "--json", ...args);
  const report = result.stdout ? JSON.parse(result.stdout) : { packs: [] };
  return { ...result, ...report, names: report.packs.flatMap((pack) => pack.tools.map((tool) => tool.name)) };
}

/** An HTTP server on loopback for the length of the test. Gives its origin. */
export async function loopback(handler) {
  const server = createServer((request, response) => void handler(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** As Notepad saves it. */
export const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

/** The command stops with one line, which has `message` and not the tests' secret. */
export async function expectRefusal(args, message) {
  const { code, stdout, stderr } = await namepack(...args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("hunter2");
}
