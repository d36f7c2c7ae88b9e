// What `namepack serve` adds to a call, and what a server for each request costs.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createMcpServer } from "@namepack/adapter-mcp";
import { createSurface, defineTool } from "@namepack/core";
import { report, timeEach } from "./measure.js";

const cli = (path: string) => fileURLToPath(new URL(`../packages/cli/${path}`, import.meta.url));
const everything = [cli("node_modules/@modelcontextprotocol/server-everything/dist/index.js"), "stdio"];
const microseconds = (ms: number) => `${Math.round(ms * 1000)} µs`;

const folder = mkdtempSync(join(tmpdir(), "namepack-"));
writeFileSync(
  join(folder, "mcp.json"),
  JSON.stringify({ mcpServers: { everything: { command: process.execPath, args: everything } } }),
);

async function connect(args: string[]): Promise<Client> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: folder, stderr: "ignore" }),
  );
  await client.listTools();
  return client;
}

const direct = await connect(everything);
const served = await connect([cli("dist/main.js"), "serve", "--config", "mcp.json"]);

for (const [size, runs] of [
  [10, 1000],
  [100_000, 100],
] as const) {
  const message = "x".repeat(size);
  const echo = (client: Client, name: string) => async () => {
    const { isError } = await client.callTool({ name, arguments: { message } });
    if (isError) throw new Error(`${name} failed.`);
  };
  const times = await timeEach(
    { direct: echo(direct, "echo"), served: echo(served, "everything__echo") },
    { rounds: 15, runs },
  );
  report({
    measure: `an echo of ${size.toLocaleString("en")} characters through serve, to the direct call`,
    value: times.served / times.direct,
    atMost: 2.5,
    detail: `${microseconds(times.served)} and ${microseconds(times.direct)}`,
  });
}
await Promise.all([direct.close(), served.close()]);
rmSync(folder, { recursive: true });

const surface = createSurface(
  Array.from({ length: 10_000 }, (_, at) =>
    defineTool({
      pack: "many",
      name: `tool_${at}`,
      description: "",
      input: { type: "object" },
      execute: () => at,
    }),
  ),
);
const single = surface.select({ include: ["many__tool_0"] });
const made = await timeEach(
  { many: () => createMcpServer(surface), one: () => createMcpServer(single) },
  { runs: 5000 },
);
report({
  measure: "createMcpServer on 10,000 tools, to the same on one",
  value: made.many / made.one,
  detail: `${microseconds(made.many)} and ${microseconds(made.one)}`,
});
