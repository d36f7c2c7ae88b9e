import type { Thread } from "@langchain/langgraph-sdk";
import useSWR from "swr";
import { type State, type Waiting, client, waitingIn } from "../api.js";
import { textOf } from "../text.js";

const PAGE = 100;

export interface Entry {
  readonly threadId: string;
  readonly owner: string;
  /** What the owner last typed. */
  readonly request: string;
  readonly since: Date;
  readonly waiting: Waiting[];
}

function entryOf({ thread_id, metadata, values, updated_at, interrupts }: Thread<State>): Entry {
  const typed = values.messages.findLast(({ type }) => type === "human");
  return {
    threadId: thread_id,
    owner: String(metadata?.owner_name),
    request: typed ? textOf(typed) : "",
    since: new Date(updated_at),
    waiting: waitingIn(Object.values(interrupts).flat()),
  };
}

async function fetchInbox(): Promise<Entry[]> {
  const threads: Thread<State>[] = [];
  for (let offset = 0; offset === threads.length; offset += PAGE) {
    const query = { status: "interrupted", sortBy: "created_at", sortOrder: "asc" } as const;
    threads.push(...(await client.threads.search({ ...query, limit: PAGE, offset })));
  }
  return threads.map(entryOf).filter(({ waiting }) => waiting.length > 0);
}

/** Every thread that waits for a person, oldest first. The server shows them all only to a manager. */
export function useInbox() {
  return useSWR("inbox", fetchInbox);
}
