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

/** The least that a relay on the SDK can do: no names, no validation. */
const RELAY = `
  import { Client } from "@modelcontextprotocol/client";
  import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
  import { Server } from "@modelcontextprotocol/server";
  import { serveStdio } from "@modelcontextprotocol/server/stdio";
  const info = { name: "relay", version: "1" };
  const client = new Client(info);
  await client.connect(new StdioClientTransport({ command: process.execPath, args: process.argv.slice(1) }));
  process.stdin.on("end", () => client.close());
  serveStdio(() => {
    const server = new Server(info, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => client.listTools());
    server.setRequestHandler("tools/call", ({ params }, { mcpReq }) => client.callTool(params, { signal: mcpReq.signal }));
    return server;
  });`;

async function connect(args: string[], cwd = folder): Promise<Client> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, stderr: "ignore" }));
  await client.listTools();
  return client;
}

const direct = await connect(everything);
const relay = await connect(["--input-type=module", "-e", RELAY, ...everything], cli("."));
const served = await connect([cli("dist/main.js"), "serve", "--config", "mcp.json"]);
const judged = await connect([
  cli("dist/main.js"),
  "serve",
  "--config",
  "mcp.json",
  "--ask",
  "everything__get_env",
]);

for (const [size, runs] of [
  [10, 1000],
  [100_000, 50],
] as const) {
  const message = "x".repeat(size);
  const echo = (client: Client, name: string) => async () => {
    const { isError } = await client.callTool({ name, arguments: { message } });
    if (isError) throw new Error(`${name} failed.`);
  };
  const contenders = {
    direct: echo(direct, "echo"),
    relay: echo(relay, "echo"),
    served: echo(served, "everything__echo"),
    judged: echo(judged, "everything__echo"),
  };
  // A process with both halves of the SDK takes thousands of calls to reach its full speed.
  const cold = await timeEach(contenders, { rounds: 5, runs });
  const times = await timeEach(contenders, { rounds: 15, runs });
  report({
    measure: `an echo of ${size.toLocaleString("en")} characters through serve, to the direct call`,
    value: times.served / times.direct,
    atMost: 2.5,
    detail: `${microseconds(times.served)} and ${microseconds(times.direct)}`,
  });
  report({
    measure: `the same, over the first ${(6 * runs).toLocaleString("en")} calls`,
    value: cold.served / cold.direct,
  });
  report({
    measure: "the same, to a bare relay on the SDK",
    value: times.served / times.relay,
    atMost: 1.15,
    detail: `the relay takes ${microseconds(times.relay)}`,
  });
  report({
    measure: "the same, with --ask on another tool",
    value: times.judged / times.relay,
    atMost: 1.15,
  });
}
await Promise.all([direct.close(), relay.close(), served.close(), judged.close()]);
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
