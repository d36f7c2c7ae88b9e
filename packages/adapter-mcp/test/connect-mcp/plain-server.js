// A server of 2025 on stdio with no dependencies, so that it starts at once. Its arguments are its tools' names.
// MODE makes it misbehave. It notes its process id in the file LOG.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const { MODE, LOG, API_TOKEN } = process.env;
if (LOG) appendFileSync(LOG, `${process.pid}\n`);
if (MODE === "crash") throw new Error(`cannot sign in with ${API_TOKEN}`);
if (MODE === "noisy") process.stderr.write(`${" ".repeat(16_378)}${API_TOKEN}${"x".repeat(3e6)}\nready\n`);
if (MODE === "stubborn") {
  process.on("SIGTERM", () => {});
  setTimeout(() => process.exit(), 60_000);
}

/** A tool named like `choose_5` takes one of that many numbers. */
function schemaOf(name) {
  const length = Number(name.split("choose_")[1]);
  return {
    type: "object",
    ...(length && { properties: { a: { enum: Array.from({ length }, (_, n) => n) } } }),
  };
}

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "plain", version: "1" },
  }),
  "tools/list": () => ({
    tools: process.argv.slice(2).map((name) => ({ name, inputSchema: schemaOf(name) })),
  }),
  "tools/call": ({ name }) => {
    if (name === "die") process.exit(3);
    if (name === "flood") return { content: [{ type: "text", text: " ".repeat(33e6) }] };
    return {
      content: [{ type: "text", text: JSON.stringify({ name, pid: process.pid, token: API_TOKEN }) }],
    };
  },
};
createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || MODE === "hang") return;
  if (!methods[method] && MODE === "silent") return;
  if (!methods[method] && MODE === "strict") process.exit(1);
  const answer = methods[method]
    ? { result: methods[method](params) }
    : { error: { code: -32601, message: "No." } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});
