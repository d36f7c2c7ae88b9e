// Runs the suite's server scenarios against `namepack serve --http`. main.js starts it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request as httpRequest } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const DIRECT = ["server-initialize", "ping", "tools-list", "dns-rebinding-protection"];
const PROXIED = ["simple-text", "image", "audio", "embedded-resource", "mixed-content", "error"].map(
  (name) => `tools-call-${name}`,
);

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "namepack-"));
const mcpServers = { suite: { command: process.execPath, args: [here("server.js")] } };
writeFileSync(join(cwd, "mcp.json"), JSON.stringify({ mcpServers }));

const flags = ["--http", "0", "--no-token", "--config", "mcp.json"];
const serve = spawn(process.execPath, [here("../../packages/cli/dist/main.js"), "serve", ...flags], { cwd });
process.on("exit", () => {
  serve.kill();
  rmSync(cwd, { recursive: true });
});
const url = await new Promise((resolve, reject) => {
  let log = "";
  serve.on("close", () => reject(new Error(`namepack serve ended:\n${log}`)));
  serve.stderr.on("data", (chunk) => {
    const found = /(http:\S+)\n/.exec((log += chunk));
    if (found) resolve(found[1]);
  });
});

/** The suite calls bare names, which namepack never routes. This qualifies them, and touches nothing else. */
async function qualify(request, response) {
  const { "content-length": _length, ...headers } = request.headers;
  const body = await text(request);
  const message = body && JSON.parse(body);
  if (message.method === "tools/call") message.params.name = `suite__${message.params.name}`;
  httpRequest(url, { method: request.method, headers }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  ).end(message && JSON.stringify(message));
}
const proxy = createServer((request, response) => void qualify(request, response)).listen(0, "127.0.0.1");
await once(proxy, "listening");

async function passes(scenario, target) {
  const suite = spawn("conformance", ["server", "--url", target, "--scenario", scenario], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [output, [code]] = await Promise.all([text(suite.stdout), once(suite, "close")]);
  const [tally] = /Passed: ([1-9]\d*)\/\1, 0 failed/.exec(output) ?? [];
  const passed = code === 0 && tally !== undefined;
  console.log(passed ? `${scenario}: ${tally}` : `${scenario}: FAILED\n${output}`);
  return passed;
}

const results = [];
for (const scenario of DIRECT) results.push(await passes(scenario, url));
for (const scenario of PROXIED)
  results.push(await passes(scenario, `http://127.0.0.1:${proxy.address().port}/mcp`));
process.exit(results.every(Boolean) ? 0 : 1);
