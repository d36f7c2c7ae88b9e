import type { Thread } from "@langchain/langgraph-sdk";
import { type Pause, pausesOf } from "@namepack/adapter-langchain";
import useSWR from "swr";
import { type State, client } from "../api.js";
import { textOf } from "../text.js";

const PAGE = 100;

export interface Entry {
  readonly threadId: string;
  readonly owner: string;
  /** What the owner last typed. */
  readonly request: string;
  readonly since: Date;
  readonly waiting: Pause[];
}

async function entryOf({
  thread_id,
  metadata,
  values,
  updated_at,
  interrupts,
}: Thread<State>): Promise<Entry> {
  const listed = pausesOf({ __interrupt__: Object.values(interrupts).flat() });
  // Of several pauses, only the thread's state tells which have been answered.
  const waiting = listed.length > 1 ? pausesOf(await client.threads.getState(thread_id)) : listed;
  const typed = values.messages.findLast(({ type }) => type === "human");
  return {
    threadId: thread_id,
    owner: String(metadata?.owner_name),
    request: typed ? textOf(typed) : "",
    since: new Date(updated_at),
    waiting,
  };
}

async function fetchInbox(): Promise<Entry[]> {
  const threads: Thread<State>[] = [];
  for (let offset = 0; offset === threads.length; offset += PAGE) {
    const query = { status: "interrupted", sortBy: "created_at", sortOrder: "asc" } as const;
    threads.push(...(await client.threads.search({ ...query, limit: PAGE, offset })));
  }
  return (await Promise.all(threads.map(entryOf))).filter(({ waiting }) => waiting.length > 0);
}

/** Every thread that waits for a person, oldest first. The server shows them all only to a manager. */
export function useInbox() {
  return useSWR("inbox", fetchInbox);
}
