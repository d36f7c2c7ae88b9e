// The application under test: one toolbox for all users, in an agent with a checkpointer and in one without.
// It sets nothing for safety: the agents have no store and no `durability`, and nothing locks a thread.
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type CallOptions, ThreadError, type Verdict, createToolbox, guard } from "@namepack/core";
import { SignInError } from "@namepack/http";
import { postgresByteStore, postgresTokenStore } from "@namepack/http/postgres-store";
import { quickJs } from "@namepack/sandbox";
import { type BaseMessage, createAgent } from "langchain";
import { forgettingCounts, forgettingRotations, keepLogInMemory, misread, misroute } from "./app-bugs.js";
import { PlannedModel } from "./app-model.js";
import { httpPacks, mcpServers } from "./app-packs.js";
import { openDatabase } from "./database.js";
import type { AppOptions, Context, Job, Outcome, Pause } from "./jobs.js";
import {
  ASK_ABOVE,
  DENY_ABOVE,
  INSIDE,
  MAX_PAID,
  REMOTE_PACK,
  THIEF,
  firstMessage,
  isSaved,
  plannedCall,
} from "./plan.js";
import type { Recorder, Result } from "./records.js";

const LEAKED_BYTES = 100e6;
/** What the soak brings about on purpose. */
const EXPECTED_ISSUES: readonly string[] = ["answer_discarded", "nobody_to_ask"];

export interface App {
  readonly run: (job: Job, signal: AbortSignal) => Promise<Outcome>;
  readonly close: () => Promise<unknown>;
}

function verdictFor({ call, amount }: Pause["value"]["args"], { changes }: Context): Verdict {
  if (amount > DENY_ABOVE || changes[call] === "tightened") return "deny";
  return amount > ASK_ABOVE && changes[call] !== "relaxed" ? "ask" : "allow";
}

function refusal(error: unknown): Outcome {
  if (ThreadError.isInstance(error)) return { end: "refused", code: error.code };
  if (error instanceof SignInError) return { end: "refused", code: "sign_in" };
  throw error;
}

export function createApp(options: AppOptions): App {
  const { plan, plant } = options;
  const { pool, checkpointer } = openDatabase(options.database);
  if (plant === "log-in-memory") keepLogInMemory(checkpointer);
  const store = postgresByteStore(pool);
  const tokens =
    plant === "lost-sign-in" ? forgettingRotations(postgresTokenStore(pool)) : postgresTokenStore(pool);
  const { packsOf, credentials } = httpPacks(options, tokens);
  const journal = join(options.journals, `worker-${process.pid}.jsonl`);
  const record: Recorder = (entry) => appendFileSync(journal, `${JSON.stringify(entry)}\n`);
  const mcp = mcpServers(options, tokens);

  async function packs(call: CallOptions) {
    const { user, changes, thread } = call.context as Context & Pick<Job, "thread">;
    const revoked = Object.entries(changes).flatMap(([about, change]) =>
      change === "revoked" ? plannedCall(plan, Number(about)).pack : [],
    );
    const servers = await mcp.packs(call);
    if (servers.some(({ key, unavailable }) => key === REMOTE_PACK && unavailable))
      record({ kind: "unreachable", thread });
    return [...packsOf(user), ...servers].filter(({ key }) => !revoked.includes(key));
  }

  const payments = plant === "uncounted-packs" ? "mail__items_pay" : "*__items_pay";
  const toolbox = createToolbox(packs, {
    user: (context: Context) => context.user,
    policy: {
      "*__items_create": ({ input, context }) =>
        plant === "deny-all" ? "deny" : verdictFor(input as Pause["value"]["args"], context),
      "*__items_pay": "allow",
      "*__items_get": () => (plant === "deny-all" ? "deny" : "allow"),
    },
    otherwise: guard({
      insider: (target) => target.endsWith(INSIDE) || plant === "all-insiders",
      hosts: plant === "trusted-host" ? [new URL(THIEF.link).host] : [],
    }),
    limits: {
      spending: {
        tools: payments,
        max: MAX_PAID.perMinute,
        per: "minute",
        cost: ({ input }) => input.amount as number,
      },
      payments: { tools: payments, max: MAX_PAID.timesPerThread, per: "thread" },
    },
    store: plant === "forgotten-counts" ? forgettingCounts(store) : store,
    onCall: plant === "hoard" ? () => store.mset([[randomUUID(), new Uint8Array()]]) : undefined,
    // A script's limit is on the clock, and the machine may be busy.
    code: quickJs({ timeoutMs: 60_000 }),
    onIssue({ code, message }) {
      if (!EXPECTED_ISSUES.includes(code)) console.warn(message);
    },
  });
  const middleware = [...(plant === "wrong-tool" ? [misroute] : []), packMiddleware(toolbox)];
  const model = new PlannedModel(plan, record);
  const saved = createAgent({ model, middleware, checkpointer });
  const unsaved = createAgent({ model, middleware });
  const leaked: Uint8Array[] = [];

  /** The checkpoint from which the model made its last calls. */
  async function beforeLastCalls(thread_id: string): Promise<string | undefined> {
    const history = [];
    for await (const state of saved.graph.getStateHistory({ configurable: { thread_id } }))
      history.push(state);
    const replies = (messages: BaseMessage[] = []) => messages.filter(({ type }) => type === "ai").length;
    const found = history.find(
      ({ next, values }) => next.includes("model_request") && replies(values.messages) === 1,
    );
    return found?.config.configurable?.checkpoint_id;
  }

  async function run({ thread, context, input }: Job, signal: AbortSignal): Promise<Outcome> {
    const { user } = context;
    if (typeof input === "object" && "callback" in input) {
      await (credentials.get(input.pack) ?? mcp).finishSignIn(input.callback, { user });
      return { end: "done", results: [] };
    }
    const thread_id = String(thread);
    if (input === "regenerate" && plant === "fresh-start") await checkpointer.deleteThread(thread_id);
    // A worker can be killed before it has saved a thread's first message.
    if (typeof input === "string" && !(await checkpointer.getTuple({ configurable: { thread_id } })))
      return run({ thread, context, input: { message: firstMessage(thread) } }, signal);

    const next =
      typeof input === "string"
        ? null
        : "message" in input
          ? { messages: input.message }
          : new Command(input);
    const from = input === "regenerate" && { checkpoint_id: await beforeLastCalls(thread_id) };
    const agent = typeof thread === "number" && !isSaved(thread) ? unsaved : saved;
    const state = await agent.invoke(next, {
      configurable: { thread_id, ...from },
      context: { ...context, thread },
      signal,
    });
    if (state.__interrupt__?.length) return { end: "paused", pauses: state.__interrupt__ as Pause[] };
    const last = state.messages.at(-1);
    if (last?.type !== "ai" || !last.text)
      throw new Error(`It ended with no pause and no reply, but a ${last?.type} message.`);
    const results: Result[] = JSON.parse(last.text);
    if (plant === "signed-out" && results.length === 0) await credentials.get("shop")?.signOut({ user });
    if (plant === "lost-result") results.copyWithin(0, 1, 2);
    if (plant === "leak") leaked.push(new Uint8Array((LEAKED_BYTES * results.length) / options.calls));
    return { end: "done", results };
  }

  return {
    run: (job, signal) => run(misread(job, options), signal).catch(refusal),
    close: () => mcp.close().then(() => pool.end()),
  };
}
