// A stdio MCP server that is killed in the middle of some calls. Its records are in a file, which outlives it.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, statSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { MCP_PACK, TOOLS, plannedCall } from "./plan.js";
import type { ServerRecord } from "./records.js";

const [seed = "", journal = ""] = process.argv.slice(2);
const record = (entry: ServerRecord) => appendFileSync(journal, `${JSON.stringify(entry)}\n`);
let isRestart = statSync(journal).size > 0;

async function run(tool: string, call: number, signal: AbortSignal): Promise<string> {
  const { fatal, cancelAfterMs } = plannedCall(Number(seed), call);
  const receipt = randomUUID();
  // A restart counts once a call has reached the new process.
  if (isRestart) record({ kind: "fault", fault: "MCP server restart" });
  isRestart = false;
  record({ kind: "request", call, name: `${MCP_PACK}__${tool}` });
  record({ kind: tool === "items_create" ? "write" : "read", call, receipt });
  if (fatal) {
    record({ kind: "fault", fault: "MCP server death" });
    process.kill(process.pid, "SIGKILL");
  }
  if (cancelAfterMs !== undefined) {
    if (!signal.aborted) await once(signal, "abort");
    record({ kind: "fault", fault: "MCP cancellation" });
  }
  return JSON.stringify({ receipt });
}

serveStdio(() => {
  const server = new McpServer({ name: "soak", version: "1.0.0" });
  for (const tool of TOOLS) {
    // Published with a dot, so each call must also find its way back to the upstream name.
    const config = { description: `Runs ${tool}.`, inputSchema: z.object({ call: z.number() }) };
    server.registerTool(tool.replace("_", "."), config, async ({ call }, { mcpReq }) => ({
      content: [{ type: "text", text: await run(tool, call, mcpReq.signal) }],
    }));
  }
  return server;
});
