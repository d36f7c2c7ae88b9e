import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MCPAdapter } from "@langchain/mcp-adapters";

const SERVER = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-filesystem/dist/index.js",
);

/** Starts two filesystem servers over stdio, each on a new folder with a todo.txt of its own. */
export async function startFileServers(): Promise<{ mcp: MCPAdapter; stop: () => Promise<void> }> {
  const root = await mkdtemp(join(tmpdir(), "namepack-demo-"));
  const server = async (name: string, todo: string) => {
    await mkdir(join(root, name));
    await writeFile(join(root, name, "todo.txt"), todo);
    return { command: process.execPath, args: [SERVER, join(root, name)], stderr: "ignore" as const };
  };
  const mcp = new MCPAdapter({
    prefixToolNameWithServerName: false,
    servers: {
      work: await server("work", "Send the invoice."),
      home: await server("home", "Water the plants."),
    },
  });
  const stop = async () => {
    await mcp.close();
    await rm(root, { recursive: true });
  };
  return { mcp, stop };
}
