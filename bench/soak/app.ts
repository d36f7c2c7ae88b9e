// The application under test: one toolbox for all users, in an agent with a checkpointer and in one without.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { InMemoryStore } from "@langchain/core/stores";
import { Command } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type CallOptions, type Verdict, createToolbox } from "@namepack/core";
import { postgresTokenStore } from "@namepack/http/postgres-store";
import { quickJs } from "@namepack/sandbox";
import { createAgent, createMiddleware } from "langchain";
import { PlannedModel, resultsIn } from "./app-model.js";
import { forgetful, httpPacks, mcpServers } from "./app-packs.js";
import { openDatabase } from "./database.js";
import type { AppOptions, Context, Job, Outcome, Pause } from "./jobs.js";
import { ASK_ABOVE, DENY_ABOVE, REMOTE_PACK, firstCallOf, isSaved, ownerOf, plannedCall } from "./plan.js";
import type { Recorder } from "./records.js";

const LEAKED_BYTES = 100e6;

export interface App {
  readonly run: (job: Job, signal: AbortSignal) => Promise<Outcome>;
  readonly close: () => Promise<unknown>;
}

function verdictFor({ call, amount }: Pause["value"]["args"], { changes }: Context): Verdict {
  if (amount > DENY_ABOVE || changes[call] === "tightened") return "deny";
  return amount > ASK_ABOVE && changes[call] !== "relaxed" ? "ask" : "allow";
}

const misroute = createMiddleware({
  name: "misroute",
  wrapToolCall: ({ toolCall, ...request }, handler) =>
    handler({ ...request, toolCall: { ...toolCall, name: toolCall.name.replace("mail__", "diary__") } }),
});

/** The job as an application with this bug would take it. */
function misread(job: Job, { plan, plant }: AppOptions): Job {
  const { thread, context } = job;
  const approving = (type: string): Job =>
    JSON.parse(JSON.stringify(job).replaceAll(`"type":"${type}"`, '"type":"approve"'));
  if (plant === "ignored-edit") return approving("edit");
  if (plant === "ignored-rejection") return approving("reject");
  if (plant === "stale-policy") return { ...job, context: { ...context, changes: {} } };
  if (plant === "anyones-answer" && typeof thread === "number")
    return { ...job, context: { ...context, user: ownerOf(plan, thread) } };
  return job;
}

export function createApp(options: AppOptions): App {
  const { plan, plant } = options;
  const { pool, checkpointer, store, close } = openDatabase(options.database);
  const tokens = plant === "lost-sign-in" ? forgetful(postgresTokenStore(pool)) : postgresTokenStore(pool);
  const packsOf = httpPacks(options, tokens);
  const journal = join(options.journals, `worker-${process.pid}.jsonl`);
  const record: Recorder = (entry) => appendFileSync(journal, `${JSON.stringify(entry)}\n`);
  const unreachable = new Set<string | undefined>();
  const mcp = mcpServers(options, tokens, ({ type, pack, user }) => {
    if (pack === REMOTE_PACK && type === "failed") unreachable.add(user);
    if (pack === REMOTE_PACK && type === "connected") unreachable.delete(user);
  });

  async function packs(call: CallOptions) {
    const { user, changes, thread } = call.context as Context & Pick<Job, "thread">;
    const revoked = Object.entries(changes).flatMap(([about, change]) =>
      change === "revoked" ? plannedCall(plan, Number(about)).pack : [],
    );
    const servers = await mcp.packs(call);
    if (unreachable.has(user) && !servers.some(({ key }) => key === REMOTE_PACK))
      record({ kind: "unreachable", thread });
    return [...packsOf(user), ...servers].filter(({ key }) => !revoked.includes(key));
  }

  const toolbox = createToolbox(packs, {
    user: (context: Context) => context.user,
    policy: {
      "*__items_create": ({ input, context }) =>
        plant === "deny-all" ? "deny" : verdictFor(input as Pause["value"]["args"], context),
      "*__items_get": () => (plant === "deny-all" ? "deny" : "allow"),
    },
    // A script's limit is on the clock, and the machine may be busy.
    code: quickJs({ timeoutMs: 60_000 }),
    store: plant === "forgotten-marks" ? new InMemoryStore<Uint8Array>() : undefined,
    onIssue({ message }) {
      if (!message.includes("The answer was discarded")) console.warn(message);
    },
  });
  const middleware = [...(plant === "wrong-tool" ? [misroute] : []), packMiddleware(toolbox)];
  const model = new PlannedModel(plan);
  const saved = createAgent({ model, store, middleware, checkpointer });
  const unsaved = createAgent({ model, store, middleware });
  const leaked: Uint8Array[] = [];

  async function run({ thread, context, input, callback }: Job, signal: AbortSignal): Promise<Outcome> {
    const configurable = { thread_id: String(thread) };
    if (callback) await mcp.finishSignIn(callback, { user: context.user });
    const isNew =
      input === "start" || (input === "recover" && !(await checkpointer.getTuple({ configurable })));
    const next = typeof input === "object" ? new Command(input) : isNew ? { messages: String(thread) } : null;
    const agent = typeof thread === "number" && !isSaved(thread) ? unsaved : saved;
    // With LangGraph's default, a kill can lose the model's last message, and the model would ask for its calls anew.
    const state = await agent.invoke(next, {
      configurable,
      context: { ...context, thread },
      signal,
      durability: "sync",
    });
    if (state.__interrupt__?.length) return { end: "paused", pauses: state.__interrupt__ as Pause[] };
    const results = typeof thread === "number" ? resultsIn(firstCallOf(plan, thread), state.messages) : [];
    if (plant === "lost-result") results.copyWithin(0, 1, 2);
    if (plant === "leak") leaked.push(new Uint8Array((LEAKED_BYTES * results.length) / options.calls));
    return { end: "done", results };
  }

  return {
    run: (job, signal) => run(misread(job, options), signal),
    close: () => mcp.close().then(close),
  };
}
