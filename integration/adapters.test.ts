import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { createMcpServer, fromMcpClient } from "@namepack/adapter-mcp";
import { runToolCalls, toOpenAITools } from "@namepack/adapter-openai";
import { ToolError, definePack, defineTool } from "@namepack/core";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const shop = (key, item) =>
  definePack({
    key,
    tools: [
      defineTool({
        name: "orders_list",
        description: "Lists a day's orders.",
        input: z.object({ day: z.string() }),
        execute({ day }) {
          if (day === "sunday") throw new ToolError("the shop is shut.");
          return [{ day, type: item }];
        },
      }),
    ],
  });
const packs = [shop("bakery", "bread"), shop("florist", "roses")];

async function clientOf(source) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await createMcpServer(source).connect(far);
  await client.connect(near);
  onTestFinished(() => client.close());
  return client;
}

/** What a model is shown through each adapter, and what it reads after one call. */
async function throughEach(source, name, args) {
  const langchain = toLangChainTools(source);
  const message = await langchain
    .find((tool) => tool.name === name)
    .invoke({ type: "tool_call", id: "c1", name, args });
  const [chat] = await runToolCalls(source, [
    { id: "c1", type: "function", function: { name, arguments: JSON.stringify(args) } },
  ]);
  const client = await clientOf(source);
  const { content } = await client.callTool({ name, arguments: args });
  return [
    { names: langchain.map((tool) => tool.name), text: message.text },
    { names: toOpenAITools(source).map((tool) => tool.function.name), text: chat.content },
    { names: (await client.listTools()).tools.map((tool) => tool.name), text: content[0].text },
  ];
}

test.each([
  ["monday", '[{"day":"monday","type":"roses"}]'],
  ["sunday", "Error: florist__orders_list failed: the shop is shut."],
])("all three adapters give the same names, and the same result for %s", async (day, text) => {
  const expected = { names: ["bakery__orders_list", "florist__orders_list"], text };
  expect(await throughEach(packs, "florist__orders_list", { day })).toEqual([expected, expected, expected]);
});

test("an adopted MCP server reads the same through all three", async () => {
  const street = await fromMcpClient(await clientOf(packs), { key: "street" });
  const expected = {
    names: ["street__bakery__orders_list", "street__florist__orders_list"],
    text: '[{"day":"monday","type":"bread"}]',
  };
  expect(await throughEach(street, expected.names[0], { day: "monday" })).toEqual([
    expected,
    expected,
    expected,
  ]);
});
