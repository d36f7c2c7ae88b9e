import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { onTestFinished } from "vitest";

export const ERAS = [
  ["2025", "legacy"],
  ["2026", { pin: "2026-07-28" }],
];

export const newClient = (mode = "legacy") =>
  new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });

/** Connects a client, in memory, to the servers that `factory` makes. */
export async function connect(factory, client = newClient()) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const served = serveStdio(factory, { transport: far });
  onTestFinished(() => served.close());
  await client.connect(near);
  return client;
}
