import { createRequire } from "node:module";
import { MCPAdapter } from "@langchain/mcp-adapters";
import { fromLangChainTools, routeToolCall } from "@namepack/adapter-langchain";
import { createSurface } from "@namepack/core";
import { afterAll, beforeAll, expect, test, vi } from "vitest";

const server = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);
const onProgress = vi.fn();
const mcp = new MCPAdapter({
  prefixToolNameWithServerName: false,
  servers: {
    everything: { command: process.execPath, args: [server, "stdio"], stderr: "ignore", onProgress },
  },
});
let originals, surface;

beforeAll(async () => {
  originals = (await mcp.listToolsets()).everything;
  surface = createSurface(fromLangChainTools(originals, { key: "everything", readOnly: ({ hint }) => hint }));
});
afterAll(() => mcp.close());

const route = (name, args) =>
  routeToolCall(surface, { id: "1", name: `everything__${name.replaceAll("-", "_")}`, args });

test.each([
  ["echo", { message: "hi" }],
  ["get-tiny-image", {}],
  ["get-structured-content", { location: "Chicago" }],
  ["get-resource-links", { count: 2 }],
  ["get-annotated-message", { messageType: "error", includeImage: true }],
])("%s gives the same content and artifact adopted as it does directly", async (name, args) => {
  const direct = await originals
    .find((tool) => tool.name === name)
    .invoke({ type: "tool_call", id: "1", name, args });
  const adopted = await route(name, args);
  expect([adopted.status, adopted.content, adopted.artifact]).toEqual([
    "success",
    direct.content,
    direct.artifact,
  ]);
});

test("a server's error is an error message that says so", async () => {
  expect(await route("get-resource-reference", { resourceId: -1 })).toMatchObject({
    status: "error",
    content: expect.stringMatching(/^Error: everything__get_resource_reference failed: .*resourceId/),
  });
});

test("a server's progress still reaches the adapter's hook", async () => {
  await route("trigger-long-running-operation", { duration: 0.2, steps: 2 });
  expect(onProgress.mock.calls[0][0]).toMatchObject({ progress: 1, total: 2 });
});

test("every tool is adopted with its hint, and the adapter's cached tools keep their names", async () => {
  expect(surface.tools).toHaveLength(originals.length);
  expect(surface.resolve("everything__echo").readOnly).toBe(true);
  expect((await mcp.listToolsets()).everything.filter((tool) => tool.name.includes("__"))).toEqual([]);
});
