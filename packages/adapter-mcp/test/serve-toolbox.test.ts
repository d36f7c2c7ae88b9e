import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { createMcpServer } from "@namepack/adapter-mcp";
import { createToolbox, definePack, defineTool, toolResult } from "@namepack/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { ERAS, connect, newClient } from "./connect.js";

const MODERN = ERAS[1][1];
const ACCEPT = { action: "accept", content: {} };
const tool = (name, execute, more) =>
  defineTool({ name, description: name, input: z.object({}), execute, ...more });

function till(id = "till-1") {
  const refunds = [];
  const input = z.object({ pence: z.number(), reason: z.string().default("none") });
  const refund = tool("refund", ({ pence }, { user }) => `refund ${refunds.push([user, pence])}`, { input });
  const tools = [refund, tool("count", () => 7, { readOnly: true }), tool("empty", () => "emptied")];
  return { refunds, pack: definePack({ key: "till", id, description: "The front desk's.", tools }) };
}

function askingClient(mode, answer) {
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation: { mode }, capabilities: { elicitation: {} } },
  );
  client.setRequestHandler("elicitation/create", ({ params }) => answer(params));
  return client;
}

/** Gives a way to connect a client as a user, over HTTP, where each request gets a server of its own. */
function overHttp(toolbox, options) {
  const context = ({ http }) => ({ id: http.authInfo.clientId });
  const handler = createMcpHandler(() => createMcpServer(toolbox, { context, ...options }));
  onTestFinished(() => handler.close());
  return async (clientId, client) => {
    const authInfo = { clientId, token: "t", scopes: [] };
    const fetch = (url, init) => handler.fetch(new Request(url, init), { authInfo });
    await client.connect(new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), { fetch }));
    return client;
  };
}

const refund = (client, pence) => client.callTool({ name: "till__refund", arguments: { pence } });
const names = async (client) => (await client.listTools()).tools.map(({ name }) => name);
const user = ({ id }) => id;

describe.each(ERAS)("a toolbox in the protocol of %s", (_, mode) => {
  const serve = (toolbox, client = newClient(mode)) => connect(() => createMcpServer(toolbox), client);

  test("the policy allows, asks, denies and hides, and only an accepted form approves", async () => {
    const { pack, refunds } = till();
    const policy = {
      till__empty: "deny",
      till__refund: ({ input }) => (input.pence > 900 ? "deny" : input.pence > 100 ? "ask" : "allow"),
    };
    const answers = [
      ACCEPT,
      { action: "decline" },
      { action: "cancel" },
      { ...ACCEPT, content: { approve: false } },
    ];
    const answer = vi.fn(() => answers.shift());
    const client = await serve(createToolbox(pack, { policy }), askingClient(mode, answer));
    expect(await names(client)).toEqual(["till__refund", "till__count", "tools__read"]);
    expect((await client.listTools()).tools[0].description).toContain("The front desk's.");
    const failed = [];
    for (const pence of [50, "500", 501, 502, 503, 999])
      failed.push((await refund(client, pence)).isError ?? false);
    expect(failed).toEqual([false, false, true, true, true, true]);
    expect(refunds.map(([, pence]) => pence)).toEqual([50, 500]);
    expect(answer).toHaveBeenCalledTimes(4);
    expect(answer.mock.calls[0][0].message).toMatch(/till__refund.*"pence": 500.*"reason": "none"/s);
  });

  test("a client with no forms is denied", async () => {
    const { pack, refunds } = till();
    const onIssue = vi.fn();
    const result = await refund(await serve(createToolbox(pack, { policy: {}, onIssue })), 5);
    expect([result.isError, refunds, onIssue.mock.calls.length]).toEqual([true, [], 1]);
  });

  test.each([
    ["revoked", () => []],
    ["swapped for another account's", () => [till("till-2").pack]],
  ])("an approval does not run a tool that was %s meanwhile", async (_how, change) => {
    const { pack, refunds } = till();
    let packs = [pack];
    const toolbox = createToolbox(() => packs, { policy: {} });
    const client = await serve(
      toolbox,
      askingClient(mode, () => ((packs = change()), ACCEPT)),
    );
    expect((await refund(client, 5)).content[0].text).toContain("withdrawn");
    expect(refunds).toEqual([]);
  });

  test("a tool's questions and progress reach the client, and the tool starts once", async () => {
    const schema = { type: "object", properties: { name: { type: "string" } } };
    const survey = vi.fn(async (_input, { host, progress }) => {
      const ask = (message) => host.elicit({ type: "elicitation", pack: "desk", message, schema });
      progress({ progress: 1, total: 3 });
      const both = await Promise.all([ask("First?"), ask("Second?")]);
      progress({ message: "nearly" });
      return [...both, await ask("Third?")].map(({ content }) => content.name).join();
    });
    const answer = ({ message }) => ({ action: "accept", content: { name: message } });
    const client = await serve(
      createToolbox(tool("survey", survey, { pack: "desk" }), { otherwise: "allow" }),
      askingClient(mode, answer),
    );
    const updates = [];
    const result = await client.callTool(
      { name: "desk__survey" },
      { onprogress: (update) => updates.push(update) },
    );
    expect(result.content[0].text).toBe("desk: First?,desk: Second?,desk: Third?");
    expect(updates).toEqual(
      expect.arrayContaining([
        { progress: 1, total: 3 },
        { progress: 2, message: "nearly" },
      ]),
    );
    expect(survey).toHaveBeenCalledTimes(1);
  });

  test("cancelling after an approval aborts the tool", async () => {
    const controller = new AbortController();
    let seen;
    const wait = tool(
      "wait",
      (_input, { signal }) => new Promise(() => ((seen = signal), controller.abort())),
      { pack: "desk" },
    );
    const client = await serve(
      createToolbox(wait, { policy: {} }),
      askingClient(mode, () => ACCEPT),
    );
    await expect(client.callTool({ name: "desk__wait" }, { signal: controller.signal })).rejects.toThrow();
    await vi.waitFor(() => expect(seen.aborted).toBe(true), { timeout: 20_000 });
  });

  test("each request gets its own user's tools, and a source's exception stays on the server", async () => {
    const granted = { ann: [till().pack], bob: [] };
    const source = ({ user: id }) => granted[id] ?? Promise.reject(new Error("postgres://hunter2"));
    const onError = vi.fn();
    const as = overHttp(createToolbox(source, { user, otherwise: "allow", maxResultChars: Infinity }), {
      onError,
    });
    const [ann, bob, eve] = await Promise.all(["ann", "bob", "eve"].map((id) => as(id, newClient(mode))));
    expect([(await names(ann)).length, await names(bob)]).toEqual([3, []]);
    await expect(refund(bob, 1)).rejects.toMatchObject({ code: -32602 });
    expect((await refund(ann, 1)).content[0].text).toBe("refund 1");
    granted.ann = [];
    await expect(refund(ann, 1)).rejects.toMatchObject({ code: -32602 });
    await expect(eve.listTools()).rejects.toThrow("An unexpected error occurred.");
    expect(JSON.stringify(await refund(eve, 1))).not.toContain("hunter2");
    expect(onError).toHaveBeenCalledTimes(2);
  });

  test("a kept file is a link that its user alone can read, and a picture comes along", async () => {
    const content = [
      {
        type: "resource",
        resource: { uri: "desk://a", name: "a.pdf", mimeType: "application/pdf", blob: "JVBERg==" },
      },
      { type: "image", mimeType: "image/png", data: "iVBORw==" },
    ];
    const as = overHttp(
      createToolbox(
        tool("scan", () => toolResult({ content }), { pack: "desk" }),
        { user, otherwise: "allow" },
      ),
    );
    const [ann, bob] = await Promise.all(["ann", "bob"].map((id) => as(id, newClient(mode))));
    const parts = (await ann.callTool({ name: "desk__scan" })).content;
    expect(parts).toMatchObject([
      { type: "resource_link", name: "a.pdf" },
      { type: "resource_link" },
      content[1],
    ]);
    const { uri } = parts[0];
    expect(parts[0].description).toContain(new URL(uri).pathname);
    expect((await ann.readResource({ uri })).contents).toEqual([
      { uri, mimeType: "application/pdf", blob: "JVBERg==" },
    ]);
    await expect(bob.readResource({ uri })).rejects.toThrow("unknown, or has expired");
  });

  test("a search dispatches, and the call inside is the one that is asked about", async () => {
    const { pack, refunds } = till();
    const answer = vi.fn(() => ACCEPT);
    const client = await serve(createToolbox(pack, { search: true, policy: {} }), askingClient(mode, answer));
    expect(await names(client)).toEqual(["tools__search", "tools__call", "tools__read"]);
    await client.callTool({ name: "tools__call", arguments: { name: "till__refund", args: { pence: 3 } } });
    expect([refunds.length, answer.mock.calls[0][0].message]).toEqual([
      1,
      expect.stringContaining("till__refund"),
    ]);
  });
});

describe("an answer that comes with a retried request", () => {
  async function setUp() {
    const { pack, refunds } = till();
    const as = overHttp(createToolbox(pack, { user, policy: {} }));
    const [ann, bob] = await Promise.all(
      ["ann", "bob"].map((id) =>
        as(
          id,
          askingClient(MODERN, () => ACCEPT),
        ),
      ),
    );
    const send = (client, more) =>
      client.callTool(
        { name: "till__refund", arguments: { pence: 5 }, ...more },
        { allowInputRequired: true },
      );
    async function approval(client) {
      const { inputRequests, requestState } = await send(client);
      return { requestState, inputResponses: { [Object.keys(inputRequests)[0]]: ACCEPT } };
    }
    return { refunds, ann, bob, send, approval };
  }

  test("approves only that user's call to that tool with those arguments, and only once", async () => {
    const { refunds, ann, bob, send, approval } = await setUp();
    const approved = await approval(ann);
    for (const [client, change] of [
      [bob, {}],
      [ann, { arguments: { pence: 5000 } }],
      [ann, { name: "till__empty" }],
      [ann, { requestState: "0".repeat(32) }],
    ]) {
      await expect(send(client, { ...approved, ...change })).rejects.toThrow("No call is waiting");
    }
    expect(await send(ann, { inputResponses: approved.inputResponses })).toHaveProperty("inputRequests");
    expect(refunds).toEqual([]);
    const twice = await Promise.allSettled([send(ann, approved), send(ann, approved)]);
    expect(twice.map(({ status }) => status).toSorted((a, b) => a.localeCompare(b))).toEqual([
      "fulfilled",
      "rejected",
    ]);
    expect(refunds).toEqual([["ann", 5]]);
  });

  test("denies if it is missing", async () => {
    const { refunds, ann, send, approval } = await setUp();
    const { requestState } = await approval(ann);
    expect([(await send(ann, { requestState })).isError, refunds]).toEqual([true, []]);
  });

  test("comes too late after an hour", async () => {
    const { refunds, ann, send, approval } = await setUp();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const approved = await approval(ann);
    vi.advanceTimersByTime(3_600_000);
    await expect(send(ann, approved)).rejects.toThrow("No call is waiting");
    expect(refunds).toEqual([]);
  });

  test("finds its call unless the same user has left a hundred more waiting", async () => {
    const { refunds, ann, bob, send, approval } = await setUp();
    const [annsOldest, bobs] = [await approval(ann), await approval(bob)];
    await Promise.all(Array.from({ length: 100 }, () => approval(ann)));
    await expect(send(ann, annsOldest)).rejects.toThrow("No call is waiting");
    await send(bob, bobs);
    expect(refunds).toEqual([["bob", 5]]);
  });
});
