import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { McpServer } from "@modelcontextprotocol/server";
import { createMcpServer, fromMcpClient } from "@namepack/adapter-mcp";
import { connectMcp } from "@namepack/adapter-mcp/connect";
import { createToolbox } from "@namepack/core";
import { fromOpenApi } from "@namepack/http/openapi";
import { quickJs } from "@namepack/sandbox";
import { createServer } from "node:http";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const ISSUES = [
  { number: 1, body: "Long.", user: { login: "ann", id: 7 } },
  { number: 2, body: "Longer.", user: { login: "bob", id: 8 } },
];
const CUT = ISSUES.map(({ number, user }) => ({ number, user: { login: user.login } }));

async function clientOf(server) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  return client;
}

async function tracker() {
  const server = new McpServer({ name: "tracker", version: "1" });
  const inputSchema = z.object({ state: z.string().optional(), raw: z.boolean().optional() });
  const content = (value) => [{ type: "text", text: JSON.stringify(value) }];
  server.registerTool("list", { description: "Lists.", inputSchema }, () => ({ content: content(ISSUES) }));
  const outputSchema = z.object({ number: z.number(), body: z.string(), user: z.any() });
  server.registerTool("get", { description: "Gets.", inputSchema, outputSchema }, () => ({
    content: content(ISSUES[0]),
    structuredContent: ISSUES[0],
  }));
  return fromMcpClient(await clientOf(server), { key: "tracker" });
}

const overrides = { "tracker__*": { input: ["state"], output: ["number", "user.login"] } };

test("an MCP server's tools are cut down, and a host takes their results", async () => {
  const toolbox = createToolbox(await tracker(), { otherwise: "allow", overrides, maxResultChars: Infinity });
  const host = await clientOf(createMcpServer(toolbox));
  const { tools } = await host.listTools();
  expect(tools.map(({ inputSchema }) => Object.keys(inputSchema.properties))).toEqual([["state"], ["state"]]);
  const call = (name, args = {}) => host.callTool({ name: `tracker__${name}`, arguments: args });
  expect(JSON.parse((await call("list")).content[0].text)).toEqual(CUT);
  expect((await call("get")).structuredContent).toEqual(CUT[0]);
  expect((await call("list", { raw: true })).isError).toBe(true);
});

test("an MCP tool's JSON as text reaches a script as data", async () => {
  const open = await createToolbox(await tracker(), {
    otherwise: "allow",
    code: quickJs({ timeoutMs: 30_000 }),
  }).open();
  const code = "const issues = await tools.tracker.list({}); return [issues.length, issues[1].user.login]";
  expect(await open.resolve("tools__run").call({ code })).toBe('[2,"bob"]');
});

test("an imported tool is cut down on each of its pages, and withheld if it spells a preset otherwise", async () => {
  const server = createServer(({ url }, response) => {
    if (!url.includes("page=2")) response.setHeader("link", `<${baseUrl}${url}&page=2>; rel="next"`);
    response.setHeader("content-type", "application/json").end(JSON.stringify(ISSUES));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const get = (operationId, ...names) => ({
    get: {
      operationId,
      summary: "Lists.",
      parameters: names.map((name) => ({ name, in: "query", schema: { type: "string" } })),
      responses: { 200: { description: "Issues." } },
    },
  });
  const paths = { "/issues": get("list", "team", "page", "raw"), "/pulls": get("pulls", "team_id") };
  const document = { openapi: "3.1.0", info: { title: "Tracker", version: "1" }, paths };
  const issues = [];
  const open = await createToolbox(fromOpenApi(document, { key: "tracker", baseUrl, linkPaging: true }), {
    policy: {},
    preset: { "tracker__*": { team: "a" } },
    overrides: { tracker__list: { input: ["page"], output: ["number", "user.login"] } },
    onIssue: ({ message }) => issues.push(message),
  }).open();

  const [list, ...others] = open.tools;
  expect([Object.keys(list.inputSchema.properties), others]).toEqual([["page"], []]);
  expect(await list.call({})).toEqual({ nextPage: { page: "2" }, data: CUT });
  expect(await list.call({ page: "2" })).toEqual(CUT);
  await expect(list.call({ raw: "1" })).rejects.toThrow(/raw/);
  expect(issues).toEqual([expect.stringContaining('tracker__pulls takes "team_id"')]);
});

test("a restriction for a key that connectMcp does not have fails at declaration", () => {
  const mcp = connectMcp({ git_hub: { url: "http://127.0.0.1:9/mcp" } });
  onTestFinished(() => mcp.close());
  for (const options of [{ policy: { "github__*": "deny" } }, { preset: { "github__*": { owner: "a" } } }])
    expect(() => createToolbox(mcp.packs, options)).toThrow('Did you mean "git_hub__*"?');
  expect(() => createToolbox(mcp.packs, { policy: { "git_hub__*": "deny" } })).not.toThrow();
});
