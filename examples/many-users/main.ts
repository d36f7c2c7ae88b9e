// One pack serves many users: each run's `context` says whose sign-in to use.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, MemorySaver } from "@langchain/langgraph";
import { pausesOf } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox } from "@namepack/core";
import { oauthCredential, oauthToolFactory } from "@namepack/http";
import { fileTokenStore } from "@namepack/http/file-store";
import { ToolMessage, createAgent } from "langchain";
import { z } from "zod";
import { chatModel, modelNote } from "../model.js";
import { startNotesApi } from "./notes-api.js";

const api = await startNotesApi();
const folder = await mkdtemp(join(tmpdir(), "namepack-"));
const store = fileTokenStore(join(folder, "tokens.json"));

// Ada and Grace signed in on an earlier day. Alan has not.
for (const user of ["ada", "grace"]) await store.set(`notes:${user}`, { refreshToken: api.signIn(user) });

const credential = oauthCredential({
  id: ({ user }) => user && `notes:${user}`,
  authorizeUrl: `${api.baseUrl}/authorize`,
  redirectUrl: "http://127.0.0.1:3000/callback",
  tokenUrl: `${api.baseUrl}/token`,
  clientId: "demo",
  store,
});
const endpoint = oauthToolFactory({ pack: "notes", provider: "notes", baseUrl: api.baseUrl, credential });
const list = endpoint({
  name: "list",
  description: "List the user's notes.",
  method: "GET",
  path: "notes",
  input: z.object({}),
  readOnly: true,
});
const toolbox = createToolbox(list, { user: (context: { userId: string }) => context.userId });
const checkpointer = new MemorySaver();

async function run(userId: string): Promise<string> {
  // A script serves one run. With a real model, one agent would serve them all.
  const model = await chatModel([[{ name: "notes__list", args: {} }]]);
  const agent = createAgent({ model, checkpointer, middleware: [packMiddleware(toolbox)] });
  const config = { configurable: { thread_id: crypto.randomUUID() }, context: { userId } };
  let state = await agent.invoke({ messages: "What is in my notes?" }, config);
  const [pause] = pausesOf(state);
  if (pause?.value.type === "sign_in") {
    console.log(`${userId} is asked to sign in to ${pause.value.pack}.`);
    // A web application does this in the route of its redirectUrl.
    await credential.finishSignIn(api.consent(pause.value.url, userId), { user: userId });
    state = await agent.invoke(new Command({ resume: { [pause.id]: true } }), config);
  }
  return `${userId}: ${state.messages.find((message) => ToolMessage.isInstance(message))?.text}`;
}

console.log(modelNote);
console.log((await Promise.all(["ada", "grace", "ada", "alan"].map(run))).join("\n"));
console.log(`Refreshes: ${api.refreshed.toSorted().join(", ")}.`);

api.close();
await rm(folder, { recursive: true });
