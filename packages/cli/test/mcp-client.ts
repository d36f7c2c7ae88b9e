import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { MAIN } from "./harness.js";

/** For `vi.waitFor`, on a loaded machine. */
export const PATIENCE = { timeout: 30_000, interval: 10 };

export async function connect(transport, mode = "legacy") {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

/** Starts the built command as a host does, and gives a client and what the command has logged so far. */
export async function serveOnStdio(flags, { mode, env } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [MAIN, "serve", ...flags],
    env,
    stderr: "pipe",
  });
  let log = "";
  transport.stderr.on("data", (chunk) => (log += chunk));
  const client = await connect(transport, mode).catch((cause) => Promise.reject(new Error(log, { cause })));
  return { client, log: () => log };
}

export async function textOf(client, name, args = {}) {
  return (await client.callTool({ name, arguments: args })).content[0].text;
}
