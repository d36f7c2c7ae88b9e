// An application whose users install extensions and name them as they please.
// The model reads keys, people read titles, and the token store reads ids.
import { mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ToolMessage } from "@langchain/core/messages";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type Pack, assignPackKeys, createToolbox, definePack, labelFor } from "@namepack/core";
import { apiKeyToolFactory } from "@namepack/http";
import { fileTokenStore } from "@namepack/http/file-store";
import { createAgent } from "langchain";
import { z } from "zod";
import { chatModel, modelNote } from "../model.js";
import { startService } from "./service.js";

interface Extension {
  readonly id: string;
  readonly name: string;
  readonly tool: string;
}

const docs = { id: "a3d717fb-548e-4a91-b750-dcb24918cf99", name: "Context7", tool: "resolve_library_id" };
const mail = { id: "5b1f0c62-9d3e-4f7a-8c24-e6a90d41b7f3", name: "Mail: Work", tool: "search_messages" };
const teamDocs = { id: "0c9e44d1-77aa-4c1e-9d55-1b2f6a3c8e70", name: "Context7", tool: "resolve_library_id" };

const folder = await mkdtemp(join(tmpdir(), "namepack-extensions-"));
const ledgerFile = join(folder, "keys.json");
const tokens = fileTokenStore(join(folder, "tokens.json"));
const accounts = new Map<string, string>();
const service = await startService(accounts);

async function signIn({ id }: Extension, account: string): Promise<void> {
  const accessToken = crypto.randomUUID();
  accounts.set(accessToken, account);
  await tokens.set(id, { accessToken });
}

/** The ledger is saved before any key in it is used, and by a rename, so that a crash leaves it whole. */
async function keysFor(extensions: Extension[]): Promise<Record<string, string>> {
  const ledger = assignPackKeys(extensions, JSON.parse(await readFile(ledgerFile, "utf8")));
  await writeFile(`${ledgerFile}.new`, JSON.stringify(ledger, null, 2));
  await rename(`${ledgerFile}.new`, ledgerFile);
  return ledger;
}

function packOf({ id, name, tool }: Extension, key: string): Pack {
  const endpoint = apiKeyToolFactory({
    pack: key,
    baseUrl: service.url,
    async headers() {
      const token = (await tokens.get(id))?.accessToken;
      return { authorization: token && `Bearer ${token}` };
    },
  });
  const lookUp = endpoint({
    name: tool,
    description: `Looks something up in ${name}.`,
    method: "GET",
    path: tool,
    input: z.object({ query: z.string() }),
    readOnly: true,
  });
  return definePack({ key, id, title: name, tools: [lookUp] });
}

/** One start of the application. Only the two files carry over from the last. */
async function run(extensions: Extension[]): Promise<void> {
  const keys = await keysFor(extensions);
  const packs = extensions.map((extension) => packOf(extension, keys[extension.id] as string));
  const titles = Object.fromEntries(packs.map(({ key, title }) => [key, title]));
  const toolbox = createToolbox(packs);
  const { tools } = await toolbox.open();

  const calls = tools.map(({ qualifiedName }) => ({ name: qualifiedName, args: { query: "zod" } }));
  const agent = createAgent({
    model: await chatModel([calls]),
    middleware: [packMiddleware(toolbox)],
  });
  const { messages } = await agent.invoke({ messages: "Look up zod with each of your tools." });
  for (const { name = "", text } of messages.filter((message) => ToolMessage.isInstance(message))) {
    console.log(`  ${labelFor(name, titles).padEnd(34)}${name.padEnd(40)}${text}`);
  }
}

try {
  console.log(modelNote);
  await writeFile(ledgerFile, "{}");
  await signIn(docs, "personal docs");
  await signIn(mail, "work mail");
  console.log("\nTwo extensions are installed:");
  await run([docs, mail]);

  await signIn(teamDocs, "team docs");
  console.log("\nThe mail extension is renamed, and a second Context7 arrives:");
  await run([teamDocs, docs, { ...mail, name: "Büro 📬" }]);

  console.log(`\nThe ledger: ${await readFile(ledgerFile, "utf8")}`);
} finally {
  service.close();
  await rm(folder, { recursive: true });
}
