import { DeclarationError, type DeclarationIssue } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import type { ListedTool, McpClient, ToolPage } from "./mcp-client.js";

const MAX_PAGES = 10_000;
const MAX_TOOLS = 100_000;

/** Version 2 of the SDK walks the pages itself, and gives up after 64. A raw request starts the walk anew. */
async function firstPage(
  client: McpClient & { request?(request: object): Promise<ToolPage> },
): Promise<ToolPage> {
  try {
    return await client.listTools();
  } catch (error) {
    if (!isRecord(error) || error.code !== "LIST_PAGINATION_EXCEEDED" || !client.request) throw error;
    return client.request({ method: "tools/list" });
  }
}

/** Every page of a server's list. A list that never ends is refused, since a part of it would be a guess. */
export async function listAllTools(client: McpClient, key: string): Promise<ListedTool[]> {
  const refusal = (code: DeclarationIssue["code"], problem: string) =>
    new DeclarationError([{ code, name: key, message: `${key}: the server's list of tools ${problem}.` }]);
  const tools: ListedTool[] = [];
  const cursors = new Set<string>();
  for (let page = await firstPage(client); ; ) {
    if (tools.length + page.tools.length > MAX_TOOLS) {
      throw refusal("limit_exceeded", `is past the limit of ${MAX_TOOLS.toLocaleString("en")} tools`);
    }
    for (const tool of page.tools) tools.push(tool);
    const cursor = page.nextCursor;
    if (!cursor) return tools;
    if (cursors.has(cursor)) throw refusal("unsupported", "never ends: it gave one cursor twice");
    if (cursors.add(cursor).size >= MAX_PAGES) {
      throw refusal("limit_exceeded", `is past the limit of ${MAX_PAGES.toLocaleString("en")} pages`);
    }
    page = await client.listTools({ cursor });
  }
}
