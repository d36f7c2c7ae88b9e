import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { ProtocolError, Server, createMcpHandler } from "@modelcontextprotocol/server";
import { createMcpServer, fromMcpClient } from "@namepack/adapter-mcp";
import { ToolError } from "@namepack/core";
import { describe, expect, test, vi } from "vitest";
import { ERAS, connect, newClient } from "./connect.js";

const listed = (name, more) => ({ name, inputSchema: { type: "object" }, ...more });

function upstream(list, call = () => ({ content: [] })) {
  return () => {
    const server = new Server({ name: "upstream", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", ({ params }) =>
      Array.isArray(list) ? { tools: list } : list(params?.cursor),
    );
    server.setRequestHandler("tools/call", ({ params }, { mcpReq }) => call(params, mcpReq.signal));
    return server;
  };
}

describe.each([
  ["version 2, protocol of 2025", () => newClient()],
  ["version 2, protocol of 2026", () => newClient(ERAS[1][1])],
  ["version 1", () => new OldClient({ name: "test", version: "1" })],
])("with the SDK's client (%s)", (_, makeClient) => {
  const adopt = async (factory, options) => {
    const client = await connect(factory, makeClient());
    const pack = await fromMcpClient(client, { key: "diary", ...options });
    return { client, pack, tool: pack.tools[0] };
  };

  test("upstream is called by its own name and argument keys", async () => {
    const inputSchema = { type: "object", properties: { "entry title": { type: "string" } } };
    const echo = (params) => ({
      content: [{ type: "text", text: JSON.stringify([params.name, params.arguments]) }],
    });
    const { tool } = await adopt(upstream([listed("entries.create", { inputSchema })], echo));
    expect(tool.name).toBe("entries_create");
    const { content } = await tool.call({ [Object.keys(tool.inputSchema.properties)[0]]: "Rain" });
    expect(JSON.parse(content[0].text)).toEqual(["entries.create", { "entry title": "Rain" }]);
  });

  test.each([3, 70])("all %i pages of a list are adopted", async (pages) => {
    const page = (cursor = "1") => ({
      tools: [listed(`day_${cursor}`)],
      ...(Number(cursor) < pages && { nextCursor: String(Number(cursor) + 1) }),
    });
    const { pack } = await adopt(upstream(page));
    expect(pack.tools.map((tool) => tool.name)).toEqual(
      Array.from({ length: pages }, (_, at) => `day_${at + 1}`),
    );
  });

  test("a cursor that loops is refused", async () => {
    const page = (cursor) => ({ tools: [listed(`day_${cursor}`)], nextCursor: cursor === "a" ? "b" : "a" });
    await expect(adopt(upstream(page))).rejects.toThrow("diary: the server's list of tools never ends");
  });

  test("cancellation reaches the server, and the caller gets its own reason", async () => {
    const controller = new AbortController();
    const reason = new Error("the user left");
    let seen;
    const wait = (_params, signal) => new Promise(() => ((seen = signal), controller.abort(reason)));
    const { tool } = await adopt(upstream([listed("wait")], wait));
    await expect(tool.call({}, { signal: controller.signal })).rejects.toBe(reason);
    await vi.waitFor(() => expect(seen.aborted).toBe(true));
  });

  test("a server that does not answer in time gives a timeout", async () => {
    const { tool } = await adopt(
      upstream([listed("wait")], () => new Promise(() => {})),
      { timeoutMs: 5 },
    );
    await expect(tool.call({})).rejects.toMatchObject({ name: "ToolError", code: "timeout" });
    await expect(adopt(upstream([]), { timeoutMs: Infinity })).rejects.toThrow("timeoutMs must be from 1");
  });

  test("a connection that dies during a call, or before one, gives a ToolError", async () => {
    const { tool, client } = await adopt(
      upstream([listed("wait")], () => new Promise(() => void client.close())),
    );
    const dead = {
      name: "ToolError",
      message: "the connection to the MCP server is closed or broken.",
      effect: "unknown",
    };
    await expect(tool.call({})).rejects.toMatchObject(dead);
    await expect(tool.call({})).rejects.toMatchObject(dead);
  });

  test("an error result and a protocol error are ToolErrors in the server's words", async () => {
    const call = ({ name }) => {
      if (name === "read") return { isError: true, content: [{ type: "text", text: "No such day." }] };
      throw new ProtocolError(-32000, "The diary is locked.");
    };
    const { pack } = await adopt(upstream([listed("read"), listed("write")], call));
    const errors = await Promise.all(pack.tools.map((tool) => tool.call({}).catch((error) => error)));
    expect(errors.every((error) => ToolError.isInstance(error))).toBe(true);
    expect(errors.map((error) => error.message)).toEqual([
      "No such day.",
      expect.stringContaining("The diary is locked."),
    ]);
  });
});

test.each(ERAS)("results are served again as they came, in the protocol of %s", async (_, mode) => {
  const annotations = { audience: ["user"], priority: 0.5 };
  const content = [
    { type: "text", text: "Rain.", annotations, _meta: { "diary/ink": "blue" } },
    { type: "image", data: "AAAA", mimeType: "image/png", annotations },
    { type: "audio", data: "AAAA", mimeType: "audio/wav" },
    { type: "resource", resource: { uri: "diary://1", text: "Rain." } },
    { type: "resource_link", uri: "diary://2", name: "tuesday", title: "Tuesday", size: 5, annotations },
  ];
  const outputSchema = { type: "object", properties: { days: { type: "number" } } };
  const factory = upstream([listed("read", { outputSchema })], ({ arguments: { fail } }) => ({
    content,
    structuredContent: { days: 2 },
    ...(fail && { isError: true }),
  }));
  const pack = await fromMcpClient(await connect(factory), { key: "diary" });
  const client = await connect(() => createMcpServer([pack]), newClient(mode));
  expect((await client.listTools()).tools[0].outputSchema).toEqual(outputSchema);
  for (const fail of [false, true]) {
    const { _meta, ...result } = await client.callTool({ name: "diary__read", arguments: { fail } });
    expect(result).toEqual({ content, structuredContent: { days: 2 }, ...(fail && { isError: true }) });
  }
});

test("a broken output schema is not passed on, where it would fail a host's whole list", async () => {
  const outputSchema = { type: "object", properties: { day: { $ref: "#/$defs/Missing" } } };
  const pack = await fromMcpClient(await connect(upstream([listed("read", { outputSchema })])), {
    key: "diary",
  });
  const host = await connect(() => createMcpServer(pack), new OldClient({ name: "test", version: "1" }));
  expect((await host.listTools()).tools.map((tool) => tool.outputSchema)).toEqual([undefined]);
});

test("a read-only hint counts only if the application believes it", async () => {
  const client = await connect(
    upstream([listed("day.read", { annotations: { readOnlyHint: true } }), listed("write")]),
  );
  const flags = async (readOnly) =>
    (await fromMcpClient(client, { key: "diary", readOnly })).tools.map((tool) => tool.readOnly);
  expect(await flags(undefined)).toEqual([false, false]);
  expect(await flags(({ name, hint }) => hint && name === "day.read")).toEqual([true, false]);
  await expect(flags(true)).rejects.toThrow("readOnly must be a function");
});

test("names that clash are refused, or left out with onSkip, or renamed", async () => {
  const client = await connect(upstream([listed("books/list"), listed("books.list"), listed("open")]));
  const names = async (options) =>
    (await fromMcpClient(client, { key: "shelf", ...options })).tools.map((tool) => tool.name);
  await expect(names()).rejects.toMatchObject({ issues: [{ code: "duplicate_name" }] });
  expect(await names({ onSkip() {} })).toEqual(["open"]);
  expect(await names({ rename: { "books.list": "books_all" } })).toEqual(["books_list", "books_all", "open"]);
});

test("a client that is not connected is refused, and so is a list without end", async () => {
  await expect(fromMcpClient(newClient(), { key: "diary" })).rejects.toThrow("not connected");
  const endless = {
    listTools: async ({ cursor = 0 } = {}) => ({ tools: [], nextCursor: cursor + 1 }),
    callTool() {},
  };
  await expect(fromMcpClient(endless, { key: "diary" })).rejects.toMatchObject({
    issues: [{ code: "limit_exceeded" }],
  });
});

test.each([
  [401, "unauthorized"],
  [502, "failed"],
])("HTTP %i is a ToolError whose message has nothing of the response", async (status, code) => {
  const handler = createMcpHandler(upstream([listed("read")]));
  let failing = false;
  const fetch = async (url, init) =>
    failing ? new Response("bad token sk_live_1", { status }) : handler.fetch(new Request(url, init));
  const client = newClient();
  await client.connect(new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), { fetch }));
  const pack = await fromMcpClient(client, { key: "diary" });
  failing = true;
  const error = await pack.tools[0].call({}).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "ToolError", code, status });
  expect(error.message).not.toContain("sk_live");
  expect(error.effect).toBe(status === 502 ? "unknown" : "none");
});

test("an option that fromMcpClient does not have is refused, with every other fault", async () => {
  const client = await connect(upstream([listed("open")]));
  await expect(
    fromMcpClient(client, { key: "diary", include: ["open"], timeoutMs: 0 }),
  ).rejects.toMatchObject({
    issues: [{ name: "include" }, { message: expect.stringContaining("timeoutMs") }],
  });
});
