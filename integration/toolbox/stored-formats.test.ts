// What a release has stored must open in every later one. Add to these values, and never change them.
import { toLangChainTools } from "@namepack/adapter-langchain";
import { connectMcp } from "@namepack/adapter-mcp/connect";
import { createToolbox, definePack, defineTool } from "@namepack/core";
import { memoryTokenStore } from "@namepack/http";
import { expect, test } from "vitest";

const VERSION_1 = {
  "namepack/1/remember/70c412461bcdeea3f5442b46e3f08810": "1",
  "namepack/1/call/66a5ae15f7af5dfb91ba0da2138ac7ac": JSON.stringify({
    version: 1,
    owner: "9709202e090a03088c3ba9a1655fbbf4",
    key: "k",
    marks: { "46b7d35ee1f4fe81a33904622aa97460": "started" },
    identity: "46b7d35ee1f4fe81a33904622aa97460",
  }),
  "namepack/1/ref/f1d6a53a7f7f6a520993472a236d10cf":
    '{"version":1,"kind":"file","name":"a.txt","type":"text/plain","expiresAt":9007199254740991}\nhi',
};

const send = defineTool({
  name: "send",
  description: "Sends.",
  input: {},
  execute: (_, call) => call.idempotencyKey,
});
const mail = definePack({ key: "mail", id: "m1", tools: [send] });

test("a store of version 1 keeps its mark, its remembered approval and its file", async () => {
  const store = {
    mget: async (keys) => keys.map((key) => VERSION_1[key] && new TextEncoder().encode(VERSION_1[key])),
    mset: async () => {},
  };
  const open = await createToolbox(mail, { store, user: (user) => user, policy: {} }).open({
    context: "ann",
  });
  const call = (idempotencyKey) =>
    open.resolve("mail__send").call({ cc: [1, null], to: "é" }, { idempotencyKey, host: { thread: "t" } });
  await expect(call("k")).rejects.toMatchObject({ effect: "unknown" });
  expect(await call("another")).toBe("another");
  const file = await open.file("ref_579437d0ce1aa640e4740ee969ca16f5");
  expect([file.name, file.type, await file.text()]).toEqual(["a.txt", "text/plain", "hi"]);
});

test("a call that resumes after an upgrade has the key that it had", async () => {
  const call = { type: "tool_call", id: "c1", name: "mail__send", args: { to: "é", cc: [1, null] } };
  const configurable = { thread_id: "t", checkpoint_ns: "tools:1" };
  expect((await toLangChainTools(mail)[0].invoke(call, { configurable })).text).toBe(
    "c5b9e48de463b9ccac7c8ac136caed0d",
  );
});

test("an MCP server keeps the id of its pack, and those of a user's sign-in", async () => {
  const ids = new Set();
  const store = {
    ...memoryTokenStore(),
    get: async (id) => void ids.add(id),
    delete: async (id) => void ids.add(id),
  };
  const mcp = connectMcp(
    { desk: { url: "http://127.0.0.1/mcp" } },
    {
      signIn: { store, redirectUrl: "http://127.0.0.1/back" },
      fetch: async () => new Response("", { status: 401 }),
    },
  );
  const [{ id }] = await mcp.packs({ user: "ann" });
  await mcp.signOut("desk", { user: "ann" });
  await mcp.close();
  const server = "4daeae797ee723120f2f1807f8f773ef";
  expect(id).toBe(`mcp:${server}`);
  expect(ids).toEqual(
    new Set(["client", "pending", "tokens"].map((kind) => `namepack:mcp:${kind}:${server}:"ann"`)),
  );
});
