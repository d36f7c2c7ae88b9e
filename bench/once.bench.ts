// What it costs to make a write once, on PostgreSQL: a turn's queries, and its time beside a plain agent's.
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, HumanMessage, RemoveMessage } from "@langchain/core/messages";
import type { ChatResult } from "@langchain/core/outputs";
import { tool } from "@langchain/core/tools";
import { REMOVE_ALL_MESSAGES } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, definePack, defineTool } from "@namepack/core";
import { createAgent } from "langchain";
import pg from "pg";
import { z } from "zod";
import { report, timeEach } from "./measure.js";

const connectionString = process.env.NAMEPACK_POSTGRES_URL;
if (!connectionString) {
  console.log("  skipped: set NAMEPACK_POSTGRES_URL to measure on PostgreSQL");
  process.exit();
}

/** What release 0.1 made in the same turn, with this file. */
const QUERIES_OF_0_1 = 47;

/** Answers each message with one call. */
class OneCallModel extends BaseChatModel {
  _llmType(): string {
    return "one call";
  }

  override bindTools() {
    return this.withConfig({});
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const call = { id: crypto.randomUUID(), name: "pay__refund", args: { amount: 1 } };
    const message = new AIMessage({
      content: "",
      tool_calls: messages.at(-1)?.type === "human" ? [call] : [],
    });
    return { generations: [{ text: "", message }] };
  }
}

let queries = 0;
const pool = new pg.Pool({ connectionString }).on("connect", (client) => {
  const query = client.query.bind(client) as (...args: unknown[]) => unknown;
  Object.assign(client, { query: (...args: unknown[]) => (queries++, query(...args)) });
});
const schema = `bench_${crypto.randomUUID().replaceAll("-", "")}`;
const checkpointer = new PostgresSaver(pool, undefined, { schema });
await checkpointer.setup();

const [description, input] = ["Refunds an amount.", z.object({ amount: z.number() })];

/** Gives a function that makes one turn on a thread, and gives its messages. */
function agentFor(kind: "plain" | "read" | "write") {
  const refund = defineTool({
    name: "refund",
    description,
    input,
    readOnly: kind === "read",
    execute: () => "ok",
  });
  const toolbox = createToolbox(definePack({ key: "pay", tools: [refund] }), {
    user: (context: { user: string }) => context.user,
    otherwise: "allow",
  });
  const tools =
    kind === "plain"
      ? { tools: [tool(() => "ok", { name: "pay__refund", description, schema: input })] }
      : { middleware: [packMiddleware(toolbox)] };
  const agent = createAgent({ model: new OneCallModel({}), checkpointer, ...tools });
  return async (thread_id: string, before: BaseMessage[] = []): Promise<BaseMessage[]> => {
    const config = { configurable: { thread_id }, context: { user: "ann" } };
    const { messages } = await agent.invoke({ messages: [...before, new HumanMessage("go")] }, config);
    if (messages.at(-2)?.text !== "ok") throw new Error("The tool did not run.");
    return messages;
  };
}

const [plain, read, write] = [agentFor("plain"), agentFor("read"), agentFor("write")];
const against = (ours: number, theirs: number) => ({
  value: ours / theirs,
  atMost: 2,
  detail: `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms`,
});

async function queriesOf(turn: typeof plain, thread: string): Promise<number> {
  const before = queries;
  await turn(thread);
  return queries - before;
}

/** Each timed turn is the second of its thread, whose first has left `length` messages and a write. */
async function timeTurns(length: number, rounds: number, runs: number): Promise<void> {
  const chat = Array.from(
    { length: Math.max(0, length - 4) },
    (_, at) => new (at % 2 ? AIMessage : HumanMessage)("word ".repeat(40)),
  );
  async function prepared(turn: typeof plain) {
    const threads = Array.from({ length: (rounds + 1) * runs }, () => crypto.randomUUID());
    if (length > 2) for (const thread of threads) await turn(thread, chat);
    return () => turn(threads.pop() as string);
  }
  const time = await timeEach(
    { plain: await prepared(plain), write: await prepared(write) },
    { rounds, runs },
  );
  report({
    measure: `A write's turn with ${length} messages, over a plain agent's`,
    ...against(time.write, time.plain),
  });
}

/** Each turn drops all but the last `kept` messages before it, so that only the log grows. */
async function timeLateWrite(history: string, kept: number): Promise<void> {
  const long = crypto.randomUUID();
  let messages: BaseMessage[] = [];
  const clear = new RemoveMessage({ id: REMOVE_ALL_MESSAGES });
  const late = async () => {
    messages = await write(long, [clear, ...messages.slice(messages.length - kept)]);
  };
  for (let count = 0; count < 950; count++) await late();
  const time = await timeEach(
    { first: () => write(crypto.randomUUID(), [clear]), late },
    { rounds: 5, runs: 20 },
  );
  report({
    measure: `A thread's thousandth write, over its first, if ${history}`,
    ...against(time.late, time.first),
  });
}

try {
  for (const place of ["first", "second"]) {
    const [base, reading, writing] = [
      await queriesOf(plain, "p"),
      await queriesOf(read, "r"),
      await queriesOf(write, "w"),
    ];
    report({
      measure: `Queries of a thread's ${place} turn, if it only reads`,
      value: reading,
      unit: "",
      atMost: QUERIES_OF_0_1 + 1,
      detail: `${base} for a plain agent, and ${writing} with a write`,
    });
  }
  await timeTurns(2, 15, 5);
  await timeTurns(400, 11, 1);

  await timeLateWrite("only the last turn is kept", 4);
  await timeLateWrite("no earlier message is kept", 0);
} finally {
  await pool.query(`drop schema ${schema} cascade`);
  await pool.end();
}
