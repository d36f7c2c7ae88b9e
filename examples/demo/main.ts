// Two MCP servers and two packs whose tools share names: first in plain LangChain, then with namepack.
import { fromLangChainTools, toLangChainTools } from "@namepack/adapter-langchain";
import { createSurface } from "@namepack/core";
import { type StructuredTool, createAgent, tool } from "langchain";
import { type Step, chatModel, modelNote, schema } from "../model.js";
import { printCalls } from "../print-calls.js";
import { startFileServers } from "./file-servers.js";
import { bakery, florist } from "./shops.js";

const QUESTION = "What does todo.txt say at home and at work, and what do the florist and the bakery sell?";
const todo = { path: "todo.txt" };

async function ask(tools: StructuredTool[], calls: Step): Promise<void> {
  const agent = createAgent({ model: await chatModel([calls]), tools });
  printCalls((await agent.invoke({ messages: [{ role: "user", content: QUESTION }] })).messages);
}

const { mcp, stop } = await startFileServers();
try {
  const { work = [], home = [] } = await mcp.listToolsets();
  console.log(`${modelNote}\nThe question: ${QUESTION}`);

  const shopTools = [...bakery.tools, ...florist.tools].map(({ name, description, inputSchema, call }) =>
    tool((input) => call(input), { name, description, schema: inputSchema }),
  );
  const plain = [...work, ...home, ...shopTools];
  console.log(
    `\nPlain LangChain: ${plain.length} tools under ${new Set(plain.map(({ name }) => name)).size} names.`,
  );
  console.log("Calls meant for home and for the florist run the first tool of that name:");
  await ask(plain, [
    { name: "read_text_file", args: todo },
    { name: "products_list", args: {} },
  ]).catch((error: Error) => console.log(`  The provider refused the request: ${error.message}`));

  const surface = createSurface([
    fromLangChainTools(work, { key: "work", title: "Work files" }),
    fromLangChainTools(home, { key: "home", title: "Home files" }),
    bakery,
    florist,
  ]);
  const names = surface.tools.map(({ qualifiedName }) => qualifiedName);
  console.log(`\nWith namepack: ${names.length} tools under ${new Set(names).size} names.`);
  for (const [key, tools] of Object.entries({ work, home, bakery: bakery.tools, florist: florist.tools })) {
    const shown = names.filter((name) => name.startsWith(`${key}__`)).slice(0, 3);
    console.log(
      `  ${shown.join(", ")}${tools.length > shown.length ? ` and ${tools.length - shown.length} more` : ""}`,
    );
  }
  console.log("Each call reaches its own:");
  await ask(toLangChainTools(surface, { schema }), [
    { name: "home__read_text_file", args: todo },
    { name: "work__read_text_file", args: todo },
    { name: "florist__products_list", args: {} },
    { name: "bakery__products_list", args: {} },
  ]);
} finally {
  await stop();
}
