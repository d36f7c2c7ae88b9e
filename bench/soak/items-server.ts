// The tools of both MCP servers.
import { randomUUID } from "node:crypto";
import { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { TOOLS } from "./plan.js";
import { type Recorder, now } from "./records.js";

const INPUTS = {
  items_get: z.object({ call: z.number() }),
  items_create: z.object({ call: z.number(), amount: z.number() }),
};

interface ItemsOptions {
  readonly pack: string;
  readonly signIn?: string;
  readonly record: Recorder;
  /** Runs between applying a call and answering it. */
  readonly applied: (call: number, isWrite: boolean) => void | Promise<void>;
}

export function itemsServer({ pack, signIn, record, applied }: ItemsOptions): McpServer {
  const server = new McpServer({ name: pack, version: "1.0.0" });
  for (const tool of TOOLS) {
    const config = { description: `Runs ${tool}.`, inputSchema: INPUTS[tool] };
    // Published with a dot, so each call must also find its way back to the upstream name.
    server.registerTool(tool.replace("_", "."), config, async (args: { call: number; amount?: number }) => {
      const { call, amount } = args;
      const [receipt, isWrite] = [randomUUID(), tool === "items_create"];
      record({ kind: "request", at: now(), call, name: `${pack}__${tool}`, amount, signIn });
      record({ kind: isWrite ? "write" : "read", at: now(), call, receipt });
      await applied(call, isWrite);
      return { content: [{ type: "text" as const, text: JSON.stringify({ receipt }) }] };
    });
  }
  return server;
}
