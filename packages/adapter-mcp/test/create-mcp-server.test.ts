import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { createMcpServer } from "@namepack/adapter-mcp";
import { ToolError, createSurface, definePack, defineTool, toolResult } from "@namepack/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { ERAS, connect, newClient } from "./connect.js";

const tool = (name, execute, more) =>
  defineTool({ name, description: name, input: z.object({}), execute, ...more });
const till = (...tools) => definePack({ key: "till", title: "Till", tools });

describe.each(ERAS)("in the protocol of %s", (_, mode) => {
  const serve = (source, options) => connect(() => createMcpServer(source, options), newClient(mode));

  test("tools are listed by qualified name, with labels and read-only hints", async () => {
    const client = await serve(
      till(
        tool("coins_count", () => 7, { readOnly: true }),
        tool("open", () => "open"),
      ),
    );
    expect(client.getServerVersion().name).toBe("namepack");
    expect((await client.listTools()).tools).toMatchObject([
      { name: "till__coins_count", title: "Till · coins count", annotations: { readOnlyHint: true } },
      { name: "till__open", title: "Till · open", annotations: { readOnlyHint: false } },
    ]);
  });

  test("an unknown tool is the protocol's error, and names the likely one", async () => {
    const client = await serve(till(tool("open", () => "open")));
    await expect(client.callTool({ name: "open" })).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining("Did you mean till__open?"),
    });
  });

  test("bad arguments and failed calls are error results, and transforms run once", async () => {
    const input = z.object({ pounds: z.number().transform((pounds) => pounds * 100) });
    const client = await serve(
      till(
        tool("pence", ({ pounds }) => pounds, { input }),
        tool("open", () => Promise.reject(new ToolError("it is locked."))),
      ),
    );
    const pence = (pounds) => client.callTool({ name: "till__pence", arguments: { pounds } });
    expect((await pence(5)).content).toEqual([{ type: "text", text: "500" }]);
    expect(await pence("five")).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("pounds") }],
    });
    expect(await client.callTool({ name: "till__open" })).toMatchObject({
      isError: true,
      content: [{ text: "Error: till__open failed: it is locked." }],
    });
  });

  test("an unexpected exception goes to onError, and not to the client", async () => {
    const bug = new Error("ENOENT /srv/keys/sk_live_1");
    const onError = vi.fn();
    const client = await serve(till(tool("crash", () => Promise.reject(bug))), { onError });
    const result = await client.callTool({ name: "till__crash" });
    expect(result.isError).toBe(true);
    expect(JSON.stringify(result)).not.toContain("sk_live");
    expect(onError).toHaveBeenCalledWith(bug, expect.objectContaining({ name: "till__crash" }));
  });

  test("data shaped like a result stays data, and what has no JSON form is an error result", async () => {
    const data = { content: [{ type: "text", text: "x" }], isError: true };
    const client = await serve(
      till(
        tool("data", () => data),
        tool("big", () => toolResult({ content: [], structured: { count: 1n } })),
      ),
    );
    const result = await client.callTool({ name: "till__data" });
    expect([result.isError, JSON.parse(result.content[0].text)]).toEqual([undefined, data]);
    expect(await client.callTool({ name: "till__big" })).toMatchObject({ isError: true });
  });

  test("cancelling a call aborts the tool's signal", async () => {
    const controller = new AbortController();
    let seen;
    const wait = (_input, { signal }) => new Promise(() => ((seen = signal), controller.abort()));
    const client = await serve(till(tool("wait", wait)));
    await expect(client.callTool({ name: "till__wait" }, { signal: controller.signal })).rejects.toThrow();
    await vi.waitFor(() => expect(seen.aborted).toBe(true));
  });

  test("one handler gives each user's calls that user's context", async () => {
    const surface = createSurface(till(tool("whoami", (_input, { context }) => context)));
    const context = async ({ http }) => {
      if (http.authInfo.clientId === "nobody")
        throw new ToolError("sign in first.", { code: "unauthorized" });
      return http.authInfo.clientId;
    };
    const handler = createMcpHandler(() => createMcpServer(surface, { context }));
    onTestFinished(() => handler.close());
    const whoami = async (clientId) => {
      const fetch = (url, init) =>
        handler.fetch(new Request(url, init), { authInfo: { clientId, token: "t", scopes: [] } });
      const client = newClient(mode);
      await client.connect(new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), { fetch }));
      return (await client.callTool({ name: "till__whoami" })).content[0].text;
    };
    expect(await Promise.all(["u1", "u2", "nobody"].map(whoami))).toEqual([
      "u1",
      "u2",
      "Error: till__whoami failed: sign in first.",
    ]);
  });
});

test("a list as structured data is wrapped for the older protocol, which takes only objects", async () => {
  const pack = till(tool("coins", () => toolResult({ content: [], structured: [1, 2] })));
  const structured = [];
  for (const [, mode] of ERAS) {
    const client = await connect(() => createMcpServer(pack), newClient(mode));
    structured.push((await client.callTool({ name: "till__coins" })).structuredContent);
  }
  expect(structured).toEqual([{ result: [1, 2] }, [1, 2]]);
});

test("making a server reads none of a surface's tools", () => {
  const surface = createSurface(till(tool("open", () => "open")));
  const get = vi.fn(Reflect.get);
  createMcpServer({ ...surface, tools: new Proxy([...surface.tools], { get }) });
  expect(get).not.toHaveBeenCalled();
});

test("the name and the form of schemas are options, and a misspelt one is refused", async () => {
  const pack = till(tool("open", () => "open", { input: z.object({ how: z.literal("gently") }) }));
  const client = await connect(() =>
    createMcpServer(pack, { name: "shop", version: "2.1.0", schema: "inline" }),
  );
  expect(client.getServerVersion()).toEqual({ name: "shop", version: "2.1.0" });
  expect((await client.listTools()).tools[0].inputSchema.properties.how).toEqual({
    type: "string",
    enum: ["gently"],
  });
  expect(() => createMcpServer(pack, { readOnly: true })).toThrow('"readOnly" is not an option');
});
