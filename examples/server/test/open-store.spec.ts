import { Client } from "@langchain/langgraph-sdk";
import { expect, test } from "@playwright/test";
import { HOST, freePort, startAgentServer } from "../demo/agent-server.js";
import { say } from "./fixtures.js";

/** A text, and whatever its long words hold if they are base64. */
function decoded(text: string): string {
  const inner = Array.from(text.matchAll(/[\w+/-]{40,}/g), ([word]) =>
    Buffer.from(word, "base64").toString(),
  );
  return [text, ...inner].join("\n");
}

test("a store that is left open gives away no result", async () => {
  test.slow();
  const port = await freePort();
  const server = await startAgentServer("test/bare/langgraph.json", port, {});
  const clientOf = (authorization: string) =>
    new Client({ apiUrl: `http://${HOST}:${port}`, apiKey: null, defaultHeaders: { authorization } });
  try {
    const [ann, bob] = [clientOf("ann"), clientOf("bob")];
    const { thread_id } = await ann.threads.create();
    const run = { ...say("Read my diary"), context: { identity: "bob" } };
    const state = JSON.stringify(await ann.runs.wait(thread_id, "agent", run));
    expect(state).toContain("The secret of ann.");
    const reference = /ref_\w+/.exec(state)?.[0];
    expect(reference).toBeDefined();

    const { items } = await bob.store.searchItems([], { limit: 1_000 });
    expect(items).not.toEqual([]);
    const stored = decoded(JSON.stringify(items));
    expect([stored.includes("secret"), stored.includes(String(reference))]).toEqual([false, false]);
  } finally {
    await server.stop();
  }
});
