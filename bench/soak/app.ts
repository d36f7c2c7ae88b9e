// The application under test, in a process of its own. It reports each result, and keeps none.
import { setTimeout as sleep } from "node:timers/promises";
import { AIMessage, type ToolMessage } from "@langchain/core/messages";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { routeToolCall, toLangChainTools } from "@namepack/adapter-langchain";
import { type CallOptions, createSurface, qualify } from "@namepack/core";
import { type AppOptions, httpPacks, mcpPack } from "./app-packs.js";
import { MCP_PACK, plannedCall } from "./plan.js";
import type { AppReport, Result } from "./records.js";

const PARALLEL_CALLS = 48;
const LEAKED_BYTES = 60e6;

const options: AppOptions = JSON.parse(process.argv[2] ?? "");
const { seed, calls, plant } = options;
const callsPerSample = Math.min(Math.max(Math.floor(calls / 8), 1), 5000);
const report = (message: AppReport) => process.send?.(message);
const leaked: Uint8Array[] = [];
let lastUser: string | undefined;

const userOf = ({ context }: CallOptions) =>
  plant === "crossed-token" ? lastUser : (context as { user?: string }).user;
const packs = httpPacks(options, userOf);

/** Builds the tools, and builds them again whenever the MCP server dies. */
async function connect() {
  const { pack, client } = await mcpPack(options);
  client.onclose = () => {
    connecting = connect();
  };
  const surface = createSurface([...packs, pack]);
  return { client, surface, node: new ToolNode(toLangChainTools(surface), { handleToolErrors: false }) };
}

let connecting = connect();
let tools = await connecting;

async function runCall(call: number, shared: AbortSignal): Promise<Result[]> {
  const { user, pack, tool, cancelAfterMs } = plannedCall(seed, call);
  if (pack === MCP_PACK) tools = await connecting;
  const misrouted = plant === "wrong-tool" && pack === "mail" && call % 3 === 0;
  const toolCall = { id: `call_${call}`, name: qualify(misrouted ? "diary" : pack, tool), args: { call } };
  const controller = cancelAfterMs === undefined ? undefined : new AbortController();
  if (controller) setTimeout(() => controller.abort(), cancelAfterMs);
  const config = { context: plant === "no-user" ? {} : { user }, signal: controller?.signal ?? shared };
  lastUser = user;
  try {
    const messages: ToolMessage[] =
      call % 2
        ? await tools.node.invoke([new AIMessage({ content: "", tool_calls: [toolCall] })], config)
        : [await routeToolCall(tools.surface, toolCall, config)];
    return messages.map(({ status = "error", text, tool_call_id }) => ({
      call,
      status,
      text,
      answers: tool_call_id,
    }));
  } catch (error) {
    const cancelled = controller?.signal.aborted && error === controller.signal.reason;
    return [{ call, status: cancelled ? "cancelled" : "thrown", text: String(error) }];
  }
}

async function reportMemory(): Promise<void> {
  if (!globalThis.gc) throw new Error("Memory is measured under --expose-gc.");
  // Requests are freed by finalizers, which run between collections. After two, megabytes of them may remain.
  for (let pass = 0; pass < 3; pass++) {
    await sleep(30);
    globalThis.gc();
  }
  const { heapUsed, external } = process.memoryUsage();
  report({ megabytes: (heapUsed + external) / 1e6 });
}

let next = 0;
async function work(): Promise<void> {
  // One signal for all of a worker's calls, as an application has for its shutdown, so that a listener left on it shows.
  const { signal } = new AbortController();
  while (next < calls) {
    const call = next++;
    if ((call + 1) % callsPerSample === 0) await reportMemory();
    const results = await runCall(call, signal);
    if (plant === "leak") leaked.push(new Uint8Array(LEAKED_BYTES / calls));
    if (plant === "lost-result" && call % 100 === 1) results.pop();
    if (plant === "lost-result" && call % 100 === 2) results.push(...results);
    for (const result of results) report({ result });
  }
}

await Promise.all(Array.from({ length: PARALLEL_CALLS }, work));
const { client } = await connecting;
client.onclose = undefined;
// The process then ends by itself, once the last refresh is saved, unless something has been left running.
await client.close();
