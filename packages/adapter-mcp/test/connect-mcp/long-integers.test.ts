import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Client, InMemoryTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createMcpServer, fromMcpClient } from "@namepack/adapter-mcp";
import { createToolbox } from "@namepack/core";
import { expect, onTestFinished, test } from "vitest";
import { connected, remote } from "./harness.js";
import { ID, answerTo } from "./ledger-server.js";

const EXACT = { id: ID, below: ["-9007199254740993"], round: 1e18, é: ID };

async function ledger(kind) {
  if (kind === "stdio")
    return { command: process.execPath, args: [fileURLToPath(new URL("ledger-server.js", import.meta.url))] };
  const { url } = await remote("stateless", async (request, response) => {
    const answer = request.method === "POST" && answerTo(await text(request));
    if (!answer) return response.writeHead(answer === false ? 405 : 202).end();
    if (kind === "JSON") return response.writeHead(200, { "content-type": "application/json" }).end(answer);
    const event = `event: message\r\n${answer.replace(/^/gm, "data: ").replaceAll("\n", "\r\n")}\r\n\r\n`;
    return response.writeHead(200, { "content-type": "text/event-stream" }).end(event);
  });
  return { url };
}

/** The same tools, with the answers cut into single bytes. */
const byteByByte = async (url, init) => {
  const response = await fetch(url, init);
  const bytes = [...new Uint8Array(await response.arrayBuffer())].map((byte) => Uint8Array.of(byte));
  return new Response(bytes.length > 0 ? ReadableStream.from(bytes) : null, response);
};

async function clientOf(transport) {
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

test.each([["stdio"], ["JSON"], ["events"], ["events", byteByByte]])(
  "over %s, a 64-bit id keeps its digits from a result to the next call (%#)",
  async (kind, fetch) => {
    const { mcp } = connected({ ledger: await ledger(kind) }, { fetch });
    const open = await createToolbox(mcp.packs, { otherwise: "allow" }).open();
    const { structured } = await open.resolve("ledger__find").call({});
    expect(structured).toEqual(EXACT);
    const remove = open.resolve("ledger__remove");
    const { content } = await remove.call({ id: structured.id, note: ID });
    expect(content[0].text).toBe(`{"id":${ID},"note":"${ID}"}`);
    expect(JSON.stringify(remove.inputSchema)).not.toContain("anyOf");
    await expect(remove.call({ id: Number(ID) })).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.stringContaining("Give it as a string of digits"),
    });
  },
);

test("a host that checks results against their schema takes one with a 64-bit id", async () => {
  const { mcp } = connected({ ledger: await ledger("JSON") });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpServer(await mcp.packs()).connect(far);
  const client = await clientOf(near);
  await client.listTools();
  expect((await client.callTool({ name: "ledger__find", arguments: {} })).structuredContent).toEqual(EXACT);
});

test("with the application's own client, an id is taken from the text, and a rounded one is never given or sent", async () => {
  const client = await clientOf(new StreamableHTTPClientTransport(new URL((await ledger("JSON")).url)));
  const [find, remove] = (await fromMcpClient(client, { key: "ledger" })).tools;
  expect((await find.call({ repeat: true })).structured.id).toBe(ID);
  expect((await find.call({})).structured).toMatchObject({ id: "about 1.91704365991271e+18", round: 1e18 });
  await expect(remove.call({ id: Number(ID) })).rejects.toMatchObject({ code: "invalid_input" });
});
