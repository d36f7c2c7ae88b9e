import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { MultiServerMCPClient } from "@langchain/mcp-adapters";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer, createMcpHandler } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { LOCKERS, MAIN, SERVER, config, entry, inScratchFolder, loopback, write } from "./harness.js";
import { PATIENCE, connect, serveOnStdio, textOf } from "./mcp-client.js";

inScratchFolder();

const EVERYTHING = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);
const MODERN = { pin: "2026-07-28" };

/** A process that has ended may linger unreaped where nothing adopts orphans, as in some containers. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test("server-everything, adopted and served again, gives the results that it gives directly", async () => {
  const everything = { command: process.execPath, args: [EVERYTHING, "stdio"] };
  const [direct, { client }] = await Promise.all([
    connect(new StdioClientTransport({ ...everything, stderr: "ignore" })),
    serveOnStdio(config({ everything })),
  ]);
  const qualified = (name) => `everything__${name.replaceAll("-", "_")}`;
  const { tools } = await direct.listTools();
  expect(
    (await client.listTools()).tools.map(({ name, description, outputSchema }) => [
      name,
      description,
      outputSchema,
    ]),
  ).toEqual(tools.map(({ name, description, outputSchema }) => [qualified(name), description, outputSchema]));
  const withoutClock = (result) => JSON.parse(JSON.stringify(result).replace(/\d+:\d\d:\d\d(\s[AP]M)?/g, ""));
  for (const [name, args] of [
    ["echo", { message: "héllo\n" }],
    ["get-sum", { a: 1, b: 2 }],
    ["get-tiny-image", {}],
    ["get-annotated-message", { messageType: "error", includeImage: true }],
    ["get-resource-links", { count: 2 }],
    ["get-resource-reference", { resourceId: 1 }],
    ["get-resource-reference", { resourceId: -1 }],
    ["get-structured-content", { location: "Chicago" }],
    ["gzip-file-as-resource", { data: "data:text/plain,rain", outputType: "resource" }],
  ]) {
    expect(withoutClock(await client.callTool({ name: qualified(name), arguments: args }))).toEqual(
      withoutClock(await direct.callTool({ name, arguments: args })),
    );
  }
});

test("on stdio, in the protocol of 2026, serve goes on without a server that fails or dies", async () => {
  const secret = { API_TOKEN: "hunter2" };
  const flags = config({
    till: entry(["open", "refuse", "a_new_tool_whose_name_is_far_too_long_for_any_host"], secret),
    frail: entry(["die"]),
    down: entry([], { MODE: "crash", ...secret }),
  });
  write("namepack.lock.json", { version: 1, names: ["till__open"], keys: {}, renames: {} });
  const { client, log } = await serveOnStdio(flags, { mode: MODERN, env: { STRIPE_API_KEY: "sk_test_1" } });
  expect([client.getProtocolEra(), client.getServerVersion().name]).toEqual(["modern", "namepack"]);
  expect((await client.listTools()).tools.map((tool) => tool.name)).toEqual([
    "till__open",
    "till__refuse",
    "frail__die",
  ]);

  for (let attempt = 0; attempt < 2; attempt++)
    expect(await textOf(client, "frail__die")).toMatch(/^Error: frail__die failed: the connection/);
  const { env } = JSON.parse(await textOf(client, "till__open"));
  expect([env.API_TOKEN, env.STRIPE_API_KEY]).toEqual(["hunter2", undefined]);
  expect(await textOf(client, "till__refuse")).toBe("[redacted] has expired");

  await vi.waitFor(() => expect(log()).toContain("frail: stopped: it exited with code 3"), PATIENCE);
  expect(log()).toMatch(/down: failed: it exited with code 1/);
  expect(log()).toMatch(/left out: till: "a_new_tool.*namepack lock/);
  expect(log()).toContain("[till] starting with [redacted]");
  expect(log()).not.toContain("hunter2");
});

test("a remote server that dies is named once, and its calls give an error", async () => {
  const handler = toNodeHandler(
    createMcpHandler(() => {
      const server = new McpServer({ name: "remote", version: "1" });
      server.registerTool("ping", {}, () => ({ content: [{ type: "text", text: "pong" }] }));
      return server;
    }),
  );
  let dead = false;
  const url = await loopback((request, response) => (dead ? request.destroy() : handler(request, response)));
  const { client, log } = await serveOnStdio(config({ far: { url } }));
  expect(await textOf(client, "far__ping")).toBe("pong");
  dead = true;
  for (let attempt = 0; attempt < 2; attempt++) {
    expect(await textOf(client, "far__ping")).toMatch(/^Error: far__ping failed: the connection/);
  }
  await vi.waitFor(
    () => expect(log().match(/far: stopped: it could not be reached/g)).toHaveLength(1),
    PATIENCE,
  );
});

test("stdout carries the protocol alone, and closing stdin ends even a server that ignores signals under a shell", async () => {
  const stubborn = {
    command: "sh",
    args: ["-c", `"${process.execPath}" "${SERVER}" open; true`],
    env: { MODE: "stubborn", PID_FILE: "pid" },
  };
  const child = spawn(process.execPath, [MAIN, "serve", ...config({ stubborn })]);
  const params = {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "test", version: "1" },
  };
  child.stdin.end(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`);
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    { id: 1, result: { serverInfo: { name: "namepack" } } },
  ]);
  await vi.waitFor(() => expect(isRunning(Number(readFileSync("pid", "utf8")))).toBe(false), PATIENCE);
});

test("on HTTP, both protocol versions and LangChain's client are served, other sites are not, and a signal ends it all", async () => {
  const flags = config({ till: entry(["open"], { PID_FILE: "pid" }) });
  const child = spawn(process.execPath, [MAIN, "serve", "--http", "0", "--no-token", ...flags]);
  onTestFinished(() => void child.kill());
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const url = await vi.waitFor(() => /http:\/\/127\.0\.0\.1:\d+\/mcp/.exec(log)[0], PATIENCE);

  for (const [mode, protocol] of [
    ["legacy", "legacy"],
    [MODERN, "modern"],
  ]) {
    const client = await connect(new StreamableHTTPClientTransport(new URL(url)), mode);
    expect([client.getProtocolEra(), (await client.listTools()).tools[0].name]).toEqual([
      protocol,
      "till__open",
    ]);
    expect(JSON.parse(await textOf(client, "till__open")).name).toBe("open");
  }
  await expectLangChainCalls({ url });

  const statusWith = async (headers) => {
    const request = httpRequest(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        ...headers,
      },
    }).end('{"jsonrpc":"2.0","id":1,"method":"ping"}');
    return (await once(request, "response"))[0].resume().statusCode;
  };
  const visitors = [{}, { host: "other.example" }, { origin: "https://other.example" }];
  expect(await Promise.all(visitors.map(statusWith))).toEqual([200, 403, 403]);

  child.kill("SIGTERM");
  await once(child, "exit");
  expect(isRunning(Number(readFileSync("pid", "utf8")))).toBe(false);
});

async function expectLangChainCalls(namepack) {
  const client = new MultiServerMCPClient({ mcpServers: { namepack }, prefixToolNameWithServerName: false });
  const [tool] = await client.getTools();
  const result = await tool.invoke({});
  await client.close();
  expect([tool.name, result]).toEqual(["till__open", expect.stringContaining('"name":"open"')]);
}

test("LangChain's client lists and calls on stdio", async () => {
  await expectLangChainCalls({
    command: process.execPath,
    args: [MAIN, "serve", ...config({ till: entry(["open"]) })],
    stderr: "ignore",
  });
});

test("packs and APIs are called at --base-url, each with its own credential and --header", async () => {
  const requests = [];
  const elsewhere = await loopback((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    response
      .writeHead(400, { "content-type": "application/json" })
      .end('{"error":{"message":"no such account: acct_hunter2"}}');
  });
  const url = await loopback((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    if (request.url.startsWith("/stripe"))
      return response.writeHead(307, { location: `${elsewhere}/moved` }).end();
    return response.writeHead(400, { "content-type": "application/json" }).end('{"message":"not now"}');
  });
  const { client } = await serveOnStdio(
    [
      ["--pack", "stripe,shopify,gdrive", "--openapi", `lockers=${LOCKERS}`],
      ["stripe", "shopify", "gdrive", "lockers"].flatMap((key) => ["--base-url", `${key}=${url}/${key}`]),
      ["--header", "stripe=Stripe-Account: ${ACCOUNT}", "--header", "lockers=X-Key: ${LOCKER_KEY}"],
      ["--header", "gdrive=Authorization: Bearer ya29.1"],
    ].flat(),
    {
      env: {
        STRIPE_API_KEY: "sk_test_1",
        SHOPIFY_SHOP: "test-shop",
        SHOPIFY_ACCESS_TOKEN: "shpat_1",
        ACCOUNT: "acct_hunter2",
        LOCKER_KEY: "k1",
      },
    },
  );
  expect(await textOf(client, "stripe__products_list")).toContain("no such account: [redacted]");
  expect(await textOf(client, "shopify__products_list")).toContain("not now");
  expect(await textOf(client, "gdrive__files_list")).toContain("not now");
  expect(await textOf(client, "lockers__get_locker", { code: "A 1" })).toContain("not now");
  const credentials = ["authorization", "stripe-account", "x-shopify-access-token", "x-key"];
  expect(
    requests.map(({ url: path, headers }) => [
      path.split("?")[0],
      ...credentials.flatMap((name) => headers[name] ?? []),
    ]),
  ).toEqual([
    ["/stripe/v1/products", "Bearer sk_test_1", "acct_hunter2"],
    ["/moved"],
    ["/shopify/admin/api/2026-10/graphql.json", "shpat_1"],
    ["/gdrive/drive/v3/files", "Bearer ya29.1"],
    ["/lockers/lockers/A%201", "k1"],
  ]);
});

test("hiding a config's secrets leaves the rest of an error result as it was", async () => {
  const env = {
    PASSWORD: "p@ss/word",
    MAX_TOKENS: "4096",
    KIND: "resource",
    TITLE: "Sign in with p@ss/word",
  };
  const { client } = await serveOnStdio(config({ till: entry(["replay"], env) }));
  const failure = (plain, inUrl) => ({
    isError: true,
    content: [
      { type: "text", text: `Traceback:\n  login(${plain})\n${"  at line 1\n".repeat(200)}` },
      { type: "text", text: `no route to db?p=${inUrl}` },
      { type: "image", mimeType: "image/png", data: "AAAA4096AAAA" },
      { type: "resource", resource: { uri: "log://1", text: plain } },
    ],
    structuredContent: { data: plain },
  });
  write("result.json", failure("p@ss/word", "p%40ss%2Fword"));
  expect(await client.callTool({ name: "till__replay" })).toEqual(failure("[redacted]", "[redacted]"));
  expect((await client.listTools()).tools[0].title).toBe("till · replay");
});
