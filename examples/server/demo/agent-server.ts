import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const HOST = "127.0.0.1";
export const PROJECT = join(import.meta.dirname, "..");
const CLI = join(PROJECT, "node_modules/@langchain/langgraph-cli/dist/cli/cli.mjs");

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A folder for one run of the server, so that it starts with no threads and never reads your own .env. */
async function scratchCopy(config: string): Promise<string> {
  await mkdir(join(PROJECT, ".cache"), { recursive: true });
  const folder = await mkdtemp(join(PROJECT, ".cache/server-"));
  await copyFile(join(PROJECT, config), join(folder, "langgraph.json"));
  await writeFile(join(folder, ".env"), "");
  for (const name of ["agent", "test", "node_modules"]) {
    await symlink(join(PROJECT, name), join(folder, name), "junction");
  }
  return folder;
}

/** Runs `langgraphjs dev`, and gives a function that stops it. */
export async function startAgentServer(config: string, port: number, env: NodeJS.ProcessEnv) {
  const cwd = await scratchCopy(config);
  const child = spawn(
    process.execPath,
    [CLI, "dev", "--host", HOST, "--port", String(port), "--no-browser", "--no-reload"],
    { cwd, env: { PATH: process.env.PATH, ...env, LANGGRAPH_CLI_NO_ANALYTICS: "1", LOG_LEVEL: "warn" } },
  );
  // Its output closes when the server itself has ended, which is a child of this child.
  const closed = once(child, "close");
  let log = "";
  for (const output of [child.stdout, child.stderr]) output.on("data", (text) => (log += text));

  async function stop(): Promise<void> {
    child.kill();
    await closed;
    await rm(cwd, { recursive: true, force: true });
  }

  const isUp = () =>
    fetch(`http://${HOST}:${port}/info`).then(
      ({ ok }) => ok,
      () => false,
    );
  const deadline = Date.now() + 90_000;
  while (!(await isUp())) {
    if (child.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`The Agent Server did not start:\n${log}`);
    }
    await sleep(200);
  }
  return { stop, log: () => log };
}
