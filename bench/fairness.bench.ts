// What one user's flood of MCP connections costs another user: the time of a turn, and connections lost.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type Servers, connectMcp } from "@namepack/adapter-mcp/connect";
import { createToolbox } from "@namepack/core";
import { createAgent } from "langchain";
import { report } from "./measure.js";
import { ScriptedModel } from "./scripted-model.js";

/** Five times as many as the pool holds. */
const FLOOD_SERVERS = 500;
const STEP_MS = 1000;
const ROUNDS = 5;
const ROUND_MS = 3000;

async function startServer() {
  const script = fileURLToPath(new URL("connect-server.ts", import.meta.url));
  const child = spawn(process.execPath, [...process.execArgv, script, "http"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  return { child, url: `http://127.0.0.1:${Number(String(await once(child.stdout, "data")))}/2025` };
}
const [ours, theirs] = await Promise.all([startServer(), startServer()]);

let serial = 0;
/** The flooder's entries are new at every step, so each asks for a connection. */
function serversOf(user: string | undefined): Servers {
  if (user === "ada") return { echo: { url: ours.url } };
  const entries = Array.from({ length: FLOOD_SERVERS }, (_, at) => [
    `s${at}`,
    { url: theirs.url, headers: { "X-Serial": serial++ } },
  ]);
  return Object.fromEntries(entries);
}

/** Ada's mean turn, from the first moment of the flood, so that its opening burst counts. */
async function round(isFlooded: boolean) {
  const seen = { lost: 0, opened: 0 };
  const mcp = connectMcp(({ user }) => serversOf(user), {
    local: true,
    onEvent({ type, user }) {
      if (user === "ada" && (type === "closed" || type === "disconnected")) seen.lost++;
      if (user === "max" && type === "connected") seen.opened++;
    },
  });
  const toolbox = createToolbox(mcp.packs, { user: () => "ada", otherwise: "allow" });
  const model = new ScriptedModel([{ name: "echo__echo", args: { message: "hello" } }]);
  const agent = createAgent({ model, middleware: [packMiddleware(toolbox)] });
  async function turn(): Promise<void> {
    const { messages } = await agent.invoke({ messages: "go" });
    if (messages.at(-2)?.text !== "hello") throw new Error("The tool did not run.");
  }
  await turn();

  const start = performance.now();
  const isOn = () => performance.now() - start < ROUND_MS;
  // The flooder does not wait for one step to end before the next.
  const flood: Promise<unknown>[] = [];
  const step = () => void (isFlooded && flood.push(mcp.packs({ user: "max" })));
  const stepper = setInterval(step, STEP_MS);
  step();
  let turns = 0;
  for (; isOn(); turns++) await turn();
  const result = { ...seen, ms: (performance.now() - start) / turns };
  clearInterval(stepper);
  await Promise.all([mcp.close(), ...flood]);
  return result;
}

await round(false);
const pairs = [];
for (let count = 0; count < ROUNDS; count++)
  pairs.push({ quiet: await round(false), flooded: await round(true) });
for (const { child } of [ours, theirs]) child.stdin.end();

const ranked = pairs
  .map((pair) => ({ ...pair, ratio: pair.flooded.ms / pair.quiet.ms }))
  .sort((a, b) => a.ratio - b.ratio);
const { quiet, flooded, ratio } = ranked[ROUNDS >> 1] as (typeof ranked)[number];
report({
  measure: `a turn while another user asks for ${FLOOD_SERVERS} new connections a second, over a quiet one`,
  value: ratio,
  atMost: 2,
  detail: `${flooded.ms.toFixed(1)} ms against ${quiet.ms.toFixed(1)} ms, with ${flooded.opened} opened; rounds: ${ranked.map((each) => each.ratio.toFixed(2)).join(", ")}`,
});
report({
  measure: "connections that the flood cost the first user",
  value: pairs.reduce((sum, pair) => sum + pair.flooded.lost, 0),
  unit: "",
  atMost: 0,
});
