import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer, createMcpHandler } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { withSessions } from "../src/serve/http-sessions.js";
import { MAIN, config, entry, inScratchFolder, loopback, write } from "./harness.js";
import { MODERN, connectHost, startServe } from "./host.js";
import { PATIENCE, textOf } from "./mcp-client.js";

inScratchFolder();

const LIVELY = fileURLToPath(new URL("fixtures/lively-server.js", import.meta.url));
const lively = (label, env) => ({ command: process.execPath, args: [LIVELY, label], env });
const ACCEPT = { action: "accept", content: {} };

/** Starts the command, and waits until it says that it serves. */
async function spawnServe(flags, env) {
  const child = spawn(process.execPath, [MAIN, "serve", ...flags], { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill());
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  await vi.waitFor(() => expect(log).toMatch(/Serving.*\n/), PATIENCE);
  return { child, log: () => log };
}

async function expectCancelled(client, key) {
  const controller = new AbortController();
  const options = { signal: controller.signal, onprogress: () => controller.abort() };
  await expect(client.callTool({ name: `${key}__wait` }, options)).rejects.toThrow();
  await expect.poll(() => existsSync(`${key}.cancelled`), PATIENCE).toBe(true);
}

test("a hung server holds nobody up, a latecomer and a change are announced, and no name changes hands", async () => {
  const flags = config({
    early: lively("early"),
    late: lively("late", { GATE: "go" }),
    hung: entry([], { MODE: "hang" }),
  });
  const { client, names, heard, log } = await startServe([
    ...flags,
    "--wait",
    "0.05",
    "--start-timeout",
    "600",
    "--deny",
    "late__long",
  ]);
  expect(await names()).toEqual(
    ["old_name", "change", "link", "long", "wait"].map((name) => `early__${name}`),
  );
  expect(client.getInstructions()).toMatch(
    /- early: early, 5 tools\.\n- late: late, still starting.*Be kind to early/s,
  );

  write("go", "");
  await expect.poll(() => heard("tools/list_changed"), PATIENCE).toHaveLength(1);
  expect((await names()).filter((name) => name.startsWith("late"))).toHaveLength(4);
  expect(heard("prompts/list_changed")).toHaveLength(1);

  await textOf(client, "early__change");
  await expect.poll(() => heard("tools/list_changed"), PATIENCE).toHaveLength(2);
  expect(await names()).toContain("early__fresh");
  expect(await names()).not.toContain("early__old_name");
  await expect.poll(log, PATIENCE).toContain('"old_name" would take the name early__old_name');
  await expectCancelled(client, "early");
});

test("two servers' prompts, resources, links and hints stay apart, and one that is narrowed away has none", async () => {
  const flags = config({
    a: lively("a"),
    b: lively("b", { API_TOKEN: "hunter2" }),
    off: lively("off"),
    bad: { args: 1 },
  });
  const { client, heard } = await startServe([
    ...flags,
    "--wait",
    "60",
    "--exclude",
    "off__*",
    "--trust-hints",
    "b",
  ]);
  const read = async (uri) => (await client.readResource({ uri })).contents[0].text;
  expect((await client.listPrompts()).prompts).toEqual([{ name: "a__greet_all" }, { name: "b__greet_all" }]);
  await expect(client.getPrompt({ name: "b__greet_all" })).rejects.toThrow("[redacted] is no good");
  await expect(client.getPrompt({ name: "off__greet_all" })).rejects.toMatchObject({ code: -32602 });
  expect(client.getInstructions()).not.toContain("off");

  const listed = (await client.listResources()).resources.map(({ uri }) => uri);
  const links = [];
  for (const key of ["b", "a"]) links.push((await client.callTool({ name: `${key}__link` })).content[0].uri);
  expect([listed, links]).toEqual([
    ["note://shared", "namepack://b/note://shared"],
    ["note://unlisted", "namepack://a/note://unlisted"],
  ]);
  expect((await Promise.all([...listed, ...links].map(read))).map((text) => text[0])).toEqual([
    "a",
    "b",
    "b",
    "a",
  ]);
  for (const uri of ["namepack://off/note://shared", "note://unknown"])
    await expect(read(uri)).rejects.toThrow("not found");

  await client.subscribeResource({ uri: listed[1] });
  for (const key of ["a", "b"]) await textOf(client, `${key}__change`);
  await expect.poll(() => heard("message"), PATIENCE).toHaveLength(2);
  expect(heard("message")[1].params).toEqual({ level: "error", logger: "b", data: "[redacted] expired" });
  expect(heard("resources/updated").map(({ params }) => params.uri)).toEqual([listed[1]]);

  const { tools } = await client.listTools();
  const hints = ["a__link", "b__link"].map(
    (name) => tools.find((tool) => tool.name === name).annotations.destructiveHint,
  );
  expect(hints).toEqual([undefined, false]);
  expect(await textOf(client, "a__long")).toHaveLength(100_000);
});

test("--ask and --deny hold for a direct call, a dispatched one and a script's, and a long result can be read on", async () => {
  const flags = [...config({ till: entry(["open", "refund", "empty"]), a: lively("a") }), "--wait", "60"];
  const rules = [
    "--ask",
    "till__refund",
    "--deny",
    "*__empty",
    "--search",
    "--code",
    "--max-result-chars",
    "2000",
  ];
  const answers = [{ action: "decline" }, ACCEPT, ACCEPT, { action: "decline" }];
  const { client, names } = await startServe([...flags, ...rules], {
    mode: MODERN,
    elicit: () => answers.shift(),
  });
  expect(new Set(await names())).toEqual(
    new Set(["tools__search", "tools__call", "tools__run", "tools__read"]),
  );
  expect(await textOf(client, "tools__search", { query: "+till" })).not.toContain("empty");
  expect(await textOf(client, "till__refund")).toContain("rejected");
  expect(await textOf(client, "tools__call", { name: "till__refund" })).toContain('"name":"refund"');
  expect(await textOf(client, "tools__call", { name: "till__empty" })).toMatch(/^Error.*no tool/);
  const code = `const outcomes = [];
    for (const name of ["open", "refund", "refund"]) outcomes.push(await tools.till[name]({}).then(() => "ran", (error) => error.code));
    return outcomes.join();`;
  expect(await textOf(client, "tools__run", { code })).toContain("ran,ran,denied");
  expect(answers).toEqual([]);

  expect((await textOf(client, "a__long", { fail: true })).length).toBeLessThan(4100);
  const start = await textOf(client, "a__long");
  expect(start.length).toBeLessThanOrEqual(2000);
  const [ref] = /ref_\w+/.exec(start);
  expect(await textOf(client, "tools__read", { ref, offset: 99_990 })).toContain("line");
  expect(atob((await client.readResource({ uri: `namepack:${ref}` })).contents[0].blob)).toHaveLength(
    100_000,
  );
});

test("a host's subscription reaches a server that speaks only the protocol of 2026", async () => {
  const handler = createMcpHandler(
    () => {
      const server = new McpServer(
        { name: "new", version: "1" },
        { capabilities: { resources: { subscribe: true } } },
      );
      server.registerResource("note", "note://one", {}, () => ({ contents: [] }));
      return server;
    },
    { legacy: "reject" },
  );
  let streams = 0;
  const handle = toNodeHandler(handler);
  const url = await loopback((request, response) => {
    if (request.headers["mcp-method"] === "subscriptions/listen") {
      streams++;
      response.on("close", () => streams--);
    }
    return handle(request, response);
  });
  const { client, heard } = await startServe([...config({ notes: { url } }), "--wait", "60"]);
  const before = streams;
  await client.subscribeResource({ uri: "note://one" });
  handler.notify.resourceUpdated("note://one");
  await expect
    .poll(() => heard("resources/updated").map(({ params }) => params.uri), PATIENCE)
    .toEqual(["note://one"]);
  await client.unsubscribeResource({ uri: "note://one" });
  await expect.poll(() => streams, PATIENCE).toBe(before);
});

test("on HTTP, a token is required, and hosts of both versions are asked, told of changes and can cancel", async () => {
  const flags = ["--http", "0", "--ask", "a__link", ...config({ a: lively("a") })];
  const { log } = await spawnServe(flags, { NAMEPACK_HTTP_TOKEN: "hunter2" });
  const url = new URL(/http:\S+/.exec(log())[0]);
  const ping = (more) =>
    fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...more },
      body: '{"jsonrpc":"2.0","id":1,"method":"ping"}',
    }).then(({ status }) => status);
  const headers = { authorization: "Bearer hunter2" };
  const visitors = [
    {},
    { authorization: "Bearer hunter" },
    headers,
    { ...headers, "mcp-session-id": "gone" },
  ];
  expect(await Promise.all(visitors.map(ping))).toEqual([401, 401, 200, 404]);

  const host = (options) =>
    connectHost(new StreamableHTTPClientTransport(url, { requestInit: { headers } }), options);
  const [old, modern, formless] = await Promise.all([
    host({ elicit: () => ACCEPT, roots: () => [] }),
    host({ elicit: () => ACCEPT, mode: MODERN }),
    host(),
  ]);
  await modern.client.listen({ toolsListChanged: true });
  const results = await Promise.all(
    [old, modern, formless].map(({ client }) => client.callTool({ name: "a__link" })),
  );
  expect(results.map(({ isError }) => isError)).toEqual([undefined, undefined, true]);
  await textOf(old.client, "a__change");
  for (const { heard } of [old, modern])
    await expect.poll(() => heard("tools/list_changed"), PATIENCE).toHaveLength(1);
  await expectCancelled(old.client, "a");
  expect(log()).toContain("a host has roots, which are not passed");
  expect(log()).not.toMatch(/hunter2|every program/);
});

test("on HTTP with no token set, one is made, printed and required", async () => {
  const { log } = await spawnServe(["--http", "0", ...config({})]);
  const url = new URL(/http:\S+/.exec(log())[0]);
  const headers = { authorization: /Bearer \w{48}/.exec(log())[0] };
  expect((await fetch(url, { method: "POST" })).status).toBe(401);
  const { names } = await connectHost(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
  expect(await names()).toEqual([]);
});

test("on HTTP with --no-token, the command warns", async () => {
  const { log } = await spawnServe(["--http", "0", "--no-token", ...config({})]);
  expect(log()).toContain("warning: every program on this machine can call these tools");
});

test("servers that were started before a slow host spoke are started again, and told of its roots", async () => {
  const { child } = await spawnServe(config({ a: lively("a") }));
  const { client } = await connectHost(new StdioServerTransport(child.stdout, child.stdin), {
    roots: () => [],
  });
  expect(client.getInstructions()).toContain("which was told of roots.");
});

test("a server that is started again has applied the host's roots before a call reaches it", async () => {
  const args = [fileURLToPath(new URL("fixtures/rooted-server.js", import.meta.url))];
  const { client, log } = await startServe(config({ files: { command: process.execPath, args } }), {
    roots: () => [{ uri: "file:///project" }],
  });
  expect(await textOf(client, "files__where")).toBe("file:///project");
  await textOf(client, "files__die");
  await expect.poll(log, PATIENCE).toContain("files: stopped");
  expect(await textOf(client, "files__where")).toBe("file:///project");
});

test("a session whose opening is refused is not kept", async () => {
  const server = new McpServer({ name: "any", version: "1" });
  const sessions = withSessions(
    createMcpHandler(() => server),
    async () => server,
  );
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "a", version: "1" } };
  const { status } = await sessions.fetch(
    new Request("http://127.0.0.1/mcp", {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params }),
    }),
  );
  expect([status, server.isConnected()]).toEqual([406, false]);
});
