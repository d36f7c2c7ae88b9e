// Runs jobs on PostgreSQL in a process of its own: each builds an agent, runs one thread, and reports how it stopped.
import { appendFileSync, readFileSync } from "node:fs";
import { fakeModel } from "@langchain/core/testing";
import { Command } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { PostgresStore } from "@langchain/langgraph-checkpoint-postgres/store";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, definePack, defineTool } from "@namepack/core";
import { createAgent } from "langchain";
import { z } from "zod";

const [schema, ledger] = process.argv.slice(2);
const checkpointer = PostgresSaver.fromConnString(process.env.NAMEPACK_POSTGRES_URL, { schema });
const store = PostgresStore.fromConnString(process.env.NAMEPACK_POSTGRES_URL, { schema });
await checkpointer.setup();
await store.setup();

const POLICIES = {
  limit: { policy: { pay__refund: ({ input }) => (input.cents > 100_000 ? "deny" : "ask") } },
  relaxed: { policy: { pay__refund: "allow" } },
  denied: { policy: { pay__refund: () => "deny" } },
  none: { otherwise: "allow" },
};

async function runJob({ thread, calls, resume, policy = "limit", id = "acct_1", user = "ann", cut }) {
  const stop = new AbortController();
  const refund = defineTool({
    name: "refund",
    description: "Refunds.",
    input: z.object({ amount: z.number() }).transform(({ amount }) => ({ cents: amount * 100 })),
    execute({ cents }) {
      appendFileSync(ledger, `${thread}=${cents}\n`);
      if (cut === "kill") process.kill(process.pid, "SIGKILL");
      return cut ? new Promise(() => stop.abort()) : "sent";
    },
  });
  const rows = () => Array.from({ length: 100_000 }, (_, row) => ({ row, note: "é".repeat(30) }));
  const history = defineTool({
    name: "history",
    description: "Lists.",
    readOnly: true,
    input: {},
    execute: rows,
  });
  const toolbox = createToolbox(definePack({ key: "pay", id, tools: [refund, history] }), {
    user: (context) => context.user,
    onIssue() {},
    ...POLICIES[policy],
  });
  const model = fakeModel();
  if (calls) model.respondWithTools(calls.map((call) => ({ id: crypto.randomUUID(), ...call })));
  model.respondWithTools([]);
  const agent = createAgent({ model, checkpointer, store, middleware: [packMiddleware(toolbox)] });
  const input = calls ? { messages: "go" } : resume ? new Command({ resume }) : null;
  const config = {
    configurable: { thread_id: thread },
    context: { user },
    signal: stop.signal,
  };
  const state = await agent
    .invoke(input, config)
    .catch((error) => (cut || error.code === "wrong_user" ? { messages: [] } : Promise.reject(error)));
  const texts = state.messages.filter((message) => message.type === "tool").map((message) => message.text);
  return { texts, pauses: state.__interrupt__ ?? [] };
}

const results = [];
for (const job of JSON.parse(readFileSync(0, "utf8"))) results.push(await runJob(job));
console.log(JSON.stringify(results));
await Promise.all([checkpointer.end(), store.stop()]);
