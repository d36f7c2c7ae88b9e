// Goes far past each limit, and prints each refusal. Its test runs it with little memory and time.
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createSurface, defineTool } from "@namepack/core";
import { apiKeyToolFactory } from "@namepack/http";

const nest = (depth, wrap) => Array.from({ length: depth }).reduce((inner) => wrap(inner), {});
const tool = (input) => defineTool({ pack: "k", name: "t", description: "T", input, execute: () => "ran" });
function* endless(item) {
  while (true) yield item;
}

const server = createServer((request, response) => {
  if (request.url === "/flood")
    pipeline(Readable.from(endless("x".repeat(65_536))), response).catch(() => {});
}).listen(0, "127.0.0.1");
await once(server, "listening");
const get = (path, options) => {
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const endpoint = apiKeyToolFactory({ pack: "k", baseUrl, headers: {}, ...options });
  return endpoint({ name: "t", description: "T", method: "GET", path, input: {} }).call({});
};

const attempts = {
  tools: () => createSurface(endless(tool({}))),
  schemaDepth: () => tool(nest(200_000, (a) => ({ type: "object", properties: { a } }))),
  schemaSize: () => tool(nest(100, (a) => ({ type: "object", properties: { a, b: a } }))),
  argumentDepth: () => tool({}).call(nest(200_000, (a) => ({ a }))),
  argumentSize: () => tool({}).call(nest(100, (a) => ({ a, b: a }))),
  responseSize: () => get("flood"),
  responseTime: () => get("silence", { timeoutMs: 100 }),
};
const refusals = {};
for (const [limit, attempt] of Object.entries(attempts)) {
  try {
    await attempt();
  } catch (error) {
    refusals[limit] = `${error.issues?.[0].code ?? error.code}: ${error.message}`;
  }
}
server.close().closeAllConnections();
console.log(JSON.stringify(refusals));
