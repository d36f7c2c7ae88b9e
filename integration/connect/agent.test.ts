import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { McpServer, acceptedContent, createMcpHandler, inputRequired } from "@modelcontextprotocol/server";
import { memoryTokenStore } from "@namepack/http";
import { postgresTokenStore } from "@namepack/http/postgres-store";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { connected, redirectUrl, thread, tracker } from "./harness.js";

const script = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);
const everything = { command: process.execPath, args: [script, "stdio"] };
const SIGN_IN = [{ name: "tracker__sign_in" }, { name: "tracker__whoami" }];
const policy = { tracker__whoami: "allow", tracker__purge: "deny" };

test("a host's servers become an agent that searches, asks before a write, and streams progress", async () => {
  const mcp = connected({
    Everything: { ...everything, readOnly: ({ name }) => name.startsWith("trigger-long") },
  });
  const ada = thread(mcp.packs, "ada", { policy: {}, search: true });
  const echo = { name: "everything__echo", args: { message: "hi" } };
  const { pause, texts } = await ada.start(
    { name: "tools__search", args: { query: "echo a message" } },
    echo,
  );
  expect([texts[0], pause.value]).toMatchObject([
    expect.stringContaining(echo.name),
    { type: "tool_approval", ...echo },
  ]);
  expect((await ada.answer(pause, { type: "approve" })).texts[1]).toBe("Echo: hi");

  const slow = { name: "everything__trigger_long_running_operation", args: { duration: 0.1, steps: 2 } };
  const events = [];
  for await (const event of await thread(mcp.packs, "ada").stream("tools", slow)) events.push(event);
  expect(events).toContainEqual(
    expect.objectContaining({ event: "on_tool_event", data: { progress: 1, total: 2 } }),
  );
});

test("each question of a 2026 server pauses the run, and no round is sent twice", async () => {
  const rounds = [];
  const schema = { type: "object", properties: { value: { type: "string" } } };
  const ask = (message) => inputRequired.elicit({ message, requestedSchema: schema });
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "desk", version: "1" });
    server.registerTool("book", {}, ({ mcpReq: { inputResponses } }) => {
      rounds.push(Object.keys(inputResponses ?? {}));
      if (!inputResponses)
        return inputRequired({ inputRequests: { room: ask("Which room?"), day: ask("Which day?") } });
      if (!inputResponses.sure)
        return inputRequired({
          inputRequests: { sure: ask(`${String(acceptedContent(inputResponses, "room").value)}?`) },
        });
      return { content: [{ type: "text", text: inputResponses.sure.action }] };
    });
    return server;
  });
  const mcp = connected(
    { desk: { url: "http://127.0.0.1/mcp" } },
    { fetch: (url, init) => handler.fetch(new Request(url, init)) },
  );
  const ada = thread(mcp.packs, "ada", { otherwise: "allow" });
  let state = await ada.start({ name: "desk__book" });
  expect(state.pause.value).toEqual({ type: "elicitation", pack: "desk", message: "Which day?", schema });
  const asked = [];
  for (const answer of [
    { action: "yes" },
    ...["Monday", "Attic"].map((value) => ({ action: "accept", content: { value } })),
  ]) {
    state = await ada.answer(state.pause, answer);
    asked.push(state.pause.value.message);
  }
  expect(asked).toEqual(["Which day?", "Which room?", "Attic?"]);
  expect(await ada.answer(state.pause, { action: "cancel" })).toEqual({ texts: ["cancel"] });
  expect(rounds).toEqual([[], ["day", "room"], ["sure"]]);
});

test("sign_in pauses the run with a URL that the model never sees, and then the tools are there", async () => {
  const world = await tracker();
  const mcp = connected(
    { tracker: { url: world.url } },
    { signIn: { store: memoryTokenStore(), redirectUrl } },
  );
  const [ada, hasty] = [thread(mcp.packs, "ada", { policy, otherwise: "deny" }), thread(mcp.packs, "bo")];
  const { pause } = await ada.start(...SIGN_IN);
  expect(pause.value).toEqual({
    type: "sign_in",
    pack: "tracker",
    url: expect.stringContaining(`${world.origin}/authorization?`),
  });
  await mcp.finishSignIn(world.consent(pause.value.url, "ada"), { user: "ada" });
  expect(await ada.answer(pause, true)).toEqual({ texts: [expect.stringMatching(/signed in/i), "ada"] });
  expect([JSON.stringify(ada.requests).includes(world.origin), ada.issues]).toEqual([false, []]);

  const early = await thread(mcp.packs, "cy").start(SIGN_IN[1]);
  expect(early.texts).toEqual([expect.stringContaining("Call tracker__sign_in first")]);

  const { texts } = await hasty.answer((await hasty.start(SIGN_IN[0])).pause, true);
  expect(texts).toEqual([expect.stringContaining("the user has not finished signing in")]);
});

test("a grant that a call finds revoked pauses that call, which then goes on", async () => {
  const world = await tracker();
  const mcp = connected(
    { tracker: { url: world.url } },
    { signIn: { store: memoryTokenStore(), redirectUrl } },
  );
  const signIn = (url) => mcp.finishSignIn(world.consent(url, "ada"), { user: "ada" });
  await signIn(await mcp.startSignIn("tracker", { user: "ada" }));
  const ada = thread(mcp.packs, "ada");
  const approval = (await ada.start(SIGN_IN[1])).pause;
  world.accessTokens.clear();
  world.refreshTokens.clear();
  const { pause } = await ada.answer(approval, { type: "approve" });
  expect(await signIn(pause.value.url)).toEqual({ thread: ada.id });
  expect([await ada.answer(pause, true), world.calls]).toEqual([{ texts: ["ada"] }, ["ada: whoami"]]);
});

test("two users sign in through paused runs, with the callbacks handled by another process on PostgreSQL", async ({
  skip,
}) => {
  const connectionString = process.env.NAMEPACK_POSTGRES_URL;
  skip(!connectionString, "NAMEPACK_POSTGRES_URL is not set");
  const pool = new pg.Pool({ connectionString });
  onTestFinished(() => pool.end());
  const world = await tracker();
  const mcp = connected(
    { tracker: { url: world.url } },
    { signIn: { store: postgresTokenStore(pool), redirectUrl } },
  );
  const users = ["ada", "bo"].map((name) => `${name}-${crypto.randomUUID()}`);
  const threads = users.map((user) => thread(mcp.packs, user, { policy }));
  const pauses = await Promise.all(threads.map(async (each) => (await each.start(...SIGN_IN)).pause));
  const callbacks = users.map((user, at) => [user, world.consent(pauses[at].value.url, user)]);
  await promisify(execFile)(process.execPath, [
    fileURLToPath(new URL("callback.js", import.meta.url)),
    JSON.stringify(callbacks),
  ]);
  const ends = await Promise.all(threads.map((each, at) => each.answer(pauses[at], true)));
  expect(ends.map(({ texts }) => texts[1])).toEqual(users);
  expect(world.calls.toSorted()).toEqual(users.map((user) => `${user}: whoami`));
});
