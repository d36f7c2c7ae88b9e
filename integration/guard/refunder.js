// Makes parallel refunds on PostgreSQL in a process of its own, and answers each question by the refund's `plan`.
import { appendFileSync } from "node:fs";
import { once } from "node:events";
import { fakeModel } from "@langchain/core/testing";
import { Command } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, definePack, defineTool } from "@namepack/core";
import { postgresByteStore } from "@namepack/http/postgres-store";
import { createAgent } from "langchain";
import pg from "pg";
import { z } from "zod";

const [schema, ledger] = process.argv.slice(2);
const pool = new pg.Pool({
  connectionString: process.env.NAMEPACK_POSTGRES_URL,
  options: `-c search_path=${schema}`,
  max: 4,
});
const checkpointer = new PostgresSaver(pool, undefined, { schema });

const refund = defineTool({
  name: "refund",
  description: "Refunds.",
  input: z.object({ amount: z.number(), plan: z.string() }),
  preview: ({ amount }) => ({ amount: { value: amount, currency: "usd" } }),
  execute({ amount, plan }, { user }) {
    if (plan !== "die before") appendFileSync(ledger, `${JSON.stringify({ user, amount, plan })}\n`);
    if (plan.startsWith("die")) process.kill(process.pid, "SIGKILL");
    return "Refunded.";
  },
});
const toolbox = createToolbox(definePack({ key: "pay", tools: [refund] }), {
  user: ({ user }) => user,
  otherwise: ({ input }) => (["edit", "reject"].includes(input.plan) ? "ask" : "allow"),
  limits: {
    refunds: {
      tools: "pay__refund",
      max: 1_000,
      per: "day",
      cost: async ({ preview }) => (await preview()).amount.value,
    },
  },
  store: postgresByteStore(pool),
});

function decide({ name, args }) {
  if (args.plan === "reject") return { type: "reject" };
  return { type: "edit", edited_action: { name, args: { amount: args.amount * 2, plan: "edited" } } };
}

async function runThread(user, steps) {
  const model = fakeModel();
  for (const step of [...steps, []])
    model.respondWithTools(step.map((args) => ({ id: crypto.randomUUID(), name: "pay__refund", args })));
  const agent = createAgent({ model, checkpointer, middleware: [packMiddleware(toolbox)] });
  const config = { configurable: { thread_id: crypto.randomUUID() }, context: { user } };
  let state = await agent.invoke({ messages: "Go" }, config);
  while (state.__interrupt__?.length > 0) {
    const resume = Object.fromEntries(state.__interrupt__.map(({ id, value }) => [id, decide(value)]));
    state = await agent.invoke(new Command({ resume }), config);
  }
}

process.on("message", ({ user, steps }) => void runThread(user, steps).then(() => process.send("done")));
process.send("ready");
await once(process, "disconnect");
await pool.end();
