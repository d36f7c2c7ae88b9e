import { DeclarationError, type DeclarationIssue } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import { type ListedTool, type McpClient, type ToolPage, isSdkClient, rawRequest } from "./mcp-client.js";

const MAX_PAGES = 10_000;
const MAX_TOOLS = 100_000;

type ReadPage = (params?: { cursor: string }) => Promise<ToolPage>;

function refusal(key: string, code: DeclarationIssue["code"], problem: string): DeclarationError {
  return new DeclarationError([
    { code, name: key, message: `${key}: the server's list of tools ${problem}.` },
  ]);
}

function isRefusedCursor(error: unknown): boolean {
  return isRecord(error) && error.code === -32602;
}

/**
 * An empty cursor is a cursor like any other. Some servers mean the end by it, though, and then refuse it, or
 * start again. The list ends there.
 */
async function afterEmptyCursor(read: ReadPage, seen: readonly ListedTool[]): Promise<ToolPage> {
  try {
    const page = await read({ cursor: "" });
    const names = new Set(seen.map(({ name }) => name));
    return page.tools.some(({ name }) => names.has(name)) ? { tools: [] } : page;
  } catch (error) {
    if (isRefusedCursor(error)) return { tools: [] };
    throw error;
  }
}

async function walk(read: ReadPage, key: string): Promise<ListedTool[]> {
  const tools: ListedTool[] = [];
  const cursors = new Set<string>();
  for (let page = await read(), pages = 1; ; pages++) {
    if (tools.length + page.tools.length > MAX_TOOLS) {
      throw refusal(key, "limit_exceeded", `is past the limit of ${MAX_TOOLS.toLocaleString("en")} tools`);
    }
    for (const tool of page.tools) tools.push(tool);
    const cursor = page.nextCursor;
    if (
      cursor === undefined ||
      cursor === null ||
      (cursor === "" && page.tools.length === 0 && cursors.has(""))
    )
      return tools;
    if (cursor !== "" && cursors.has(cursor))
      throw refusal(key, "unsupported", "never ends: it gave one cursor twice");
    cursors.add(cursor);
    if (pages >= MAX_PAGES) {
      throw refusal(key, "limit_exceeded", `is past the limit of ${MAX_PAGES.toLocaleString("en")} pages`);
    }
    page = await (cursor === "" ? afterEmptyCursor(read, tools) : read({ cursor }));
  }
}

/** One page, which the SDK does not check. An entry that is no tool is kept, so that adopting it says so. */
async function rawPage(client: McpClient, key: string, params?: object, options?: object): Promise<ToolPage> {
  const page = await rawRequest(client, "tools/list", params, options);
  if (!isRecord(page) || !Array.isArray(page.tools)) throw refusal(key, "unsupported", "is not a list");
  const tools = page.tools.map((tool: unknown) =>
    isRecord(tool) && typeof tool.name === "string" ? tool : { name: "", inputSchema: {} },
  );
  return { ...page, tools } as unknown as ToolPage;
}

/** Whether the server answered, and it is the SDK that gave up on the list. */
function isSdkRefusal(error: unknown): boolean {
  if (!isRecord(error) || DeclarationError.isInstance(error)) return false;
  if (error.code === "INVALID_RESULT" || error.code === "LIST_PAGINATION_EXCEEDED") return true;
  // Version 1 throws what its validators throw, which has no code.
  const isValidators =
    error.code === undefined && !["TypeError", "UnauthorizedError"].includes(String(error.name));
  return isValidators || isRefusedCursor(error);
}

/**
 * Every page of a server's list. A list that never ends is refused, since a part of it would be a guess.
 * The SDK refuses a whole list for one bad tool, or for more than 64 pages, so then it is read again unchecked.
 */
async function readList(client: McpClient, key: string, options?: object): Promise<ListedTool[]> {
  const listTools = client.listTools.bind(client) as (params?: object, options?: object) => Promise<ToolPage>;
  try {
    const tools = await walk((params) => (options ? listTools(params, options) : listTools(params)), key);
    // The SDK's own walk lists a page twice if a server starts again at an empty cursor.
    if (!isSdkClient(client) || new Set(tools.map(({ name }) => name)).size === tools.length) return tools;
  } catch (error) {
    if (!isSdkClient(client) || !isSdkRefusal(error)) throw error;
  }
  // In the protocol of 2026, only a type of result that was accepted beforehand is left unchecked.
  const restore = client.acceptResultType?.("tools/list", "complete");
  try {
    return await walk((params) => rawPage(client, key, params, options), key);
  } finally {
    restore?.();
  }
}

/** MCP Apps lets a server keep a tool for its own interface, such as the button that confirms a purchase. */
function isForModels({ _meta }: ListedTool & { readonly _meta?: unknown }): boolean {
  const visibility = isRecord(_meta) && isRecord(_meta.ui) ? _meta.ui.visibility : undefined;
  return [visibility ?? "model"].flat().includes("model");
}

/** Every tool of a server that a model may call. */
export async function listAllTools(client: McpClient, key: string, options?: object): Promise<ListedTool[]> {
  return (await readList(client, key, options)).filter(isForModels);
}
