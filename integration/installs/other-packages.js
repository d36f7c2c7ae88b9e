// One real use of each package beyond core and the LangChain adapter.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import { createMcpServer, fromMcpClient } from "@namepack/adapter-mcp";
import { connectMcp } from "@namepack/adapter-mcp/connect";
import { runToolCalls, toOpenAITools } from "@namepack/adapter-openai";
import { createToolbox, qualifiedNames } from "@namepack/core";
import { apiKeyToolFactory, encryptedTokenStore, oauthCredential } from "@namepack/http";
import { fileTokenStore } from "@namepack/http/file-store";
import { fromOpenApi } from "@namepack/http/openapi";
import { stripe } from "@namepack/packs/stripe";
import { quickJs } from "@namepack/sandbox";
import { z } from "zod";
import { answers, calls, shops } from "./shops.js";

// Every entry point loads, so none lacks a file or a dependency.
for (const name of ["@namepack/adapter-mcp", "@namepack/http", "@namepack/packs"]) {
  for (const path of Object.keys(createRequire(import.meta.url)(`${name}/package.json`).exports)) {
    if (path !== "./package.json") assert.notDeepEqual(Object.keys(await import(name + path.slice(1))), []);
  }
}

const api = createServer(({ url, headers }, response) => {
  if (url === "/token") return void response.end(JSON.stringify({ access_token: "fresh-token" }));
  response
    .setHeader("content-type", "application/json")
    .end(JSON.stringify({ url, key: headers["x-key"]?.length }));
}).listen(0, "127.0.0.1");
await once(api, "listening");
const baseUrl = `http://127.0.0.1:${api.address().port}`;
const getBook = apiKeyToolFactory({ pack: "library", baseUrl, headers: { "x-key": "test-key" } })({
  name: "books_get",
  description: "Get a book.",
  method: "GET",
  path: "books/{id}",
  input: z.object({ id: z.string() }),
});
assert.deepEqual(await getBook.call({ id: "7" }), { url: "/books/7", key: 8 });

// A Swagger file, a refresh and a lock each run a dependency that nothing else here does.
const store = encryptedTokenStore(fileTokenStore("tokens.json"), { keys: [new Uint8Array(32)] });
await store.set("ada", { refreshToken: "refresh-token" });
const credential = oauthCredential({ id: "ada", tokenUrl: `${baseUrl}/token`, clientId: "installs", store });
const parameters = [{ name: "id", in: "path", required: true, type: "string" }];
const paths = { "/books/{id}": { get: { operationId: "getBook", parameters, responses: {} } } };
const swagger = { swagger: "2.0", info: { title: "Library", version: "1" }, paths };
const [imported] = fromOpenApi(swagger, { key: "library", baseUrl, credential }).tools;
assert.deepEqual(await imported.call({ id: "7" }), { url: "/books/7" });
assert.equal((await store.get("ada")).accessToken, "fresh-token");
api.close();

assert.ok(qualifiedNames(stripe({ baseUrl })).has("stripe__products_list"));

const [{ id, name, args }] = calls;
assert.equal(toOpenAITools(shops)[1].function.name, name);
const [message] = await runToolCalls(shops, [{ id, function: { name, arguments: JSON.stringify(args) } }]);
assert.equal(message.content, answers[0]);

const scripted = await createToolbox(shops, { otherwise: "allow", code: quickJs() }).open();
const code = `return tools.${name.replace("__", ".")}(${JSON.stringify(args)})`;
assert.equal(await scripted.resolve("tools__run").call({ code }), answers[0]);

const [near, far] = InMemoryTransport.createLinkedPair();
const client = new Client({ name: "installs", version: "0" });
await Promise.all([createMcpServer(shops).connect(far), client.connect(near)]);
const adopted = qualifiedNames(await fromMcpClient(client, { key: "remote" }));
assert.match(JSON.stringify(await adopted.get(`remote__${name}`).call(args)), new RegExp(answers[0]));
await client.close();

const mcp = connectMcp({ remote: { command: process.execPath, args: ["shops-server.js"] } });
const connected = await createToolbox(mcp.packs, { otherwise: "allow" }).open();
assert.match(JSON.stringify(await connected.resolve(`remote__${name}`).call(args)), new RegExp(answers[0]));
await mcp.close();
