// The parts of the application that a planted bug replaces.
import { type BaseCheckpointSaver, MemorySaver } from "@langchain/langgraph";
import type { ByteStore } from "@namepack/core";
import type { TokenStore } from "@namepack/http";
import { createMiddleware } from "langchain";
import type { AppOptions, Job } from "./jobs.js";
import { ownerOf } from "./plan.js";

export const misroute = createMiddleware({
  name: "misroute",
  wrapToolCall: ({ toolCall, ...request }, handler) =>
    handler({ ...request, toolCall: { ...toolCall, name: toolCall.name.replace("mail__", "diary__") } }),
});

/** The job as an application with this bug would take it. */
export function misread(job: Job, { plan, plant }: AppOptions): Job {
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

export function forgettingRotations(store: TokenStore): TokenStore {
  return {
    ...store,
    set: async (id, tokens) =>
      store.set(id, { ...tokens, refreshToken: (await store.get(id))?.refreshToken ?? tokens.refreshToken }),
  };
}

export function forgettingCounts(store: Required<ByteStore>): Required<ByteStore> {
  return {
    ...store,
    mset: (pairs) =>
      pairs.some(([, value]) => Buffer.from(value).toString() === "confirmed")
        ? store.mdelete(pairs.map(([key]) => key))
        : store.mset(pairs),
  };
}

/** Has a checkpointer keep the log of a thread's calls in this process. */
export function keepLogInMemory(saver: BaseCheckpointSaver): void {
  const memory = new MemorySaver();
  for (const method of ["getTuple", "put", "putWrites"] as const) {
    const own = saver[method];
    Reflect.set(saver, method, (...args: Parameters<typeof own>) =>
      args[0].configurable?.checkpoint_ns === "namepack_calls"
        ? Reflect.apply(memory[method], memory, args)
        : Reflect.apply(own, saver, args),
    );
  }
}
