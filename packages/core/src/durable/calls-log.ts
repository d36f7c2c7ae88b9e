import { type CallEvent, type CallState, invitesRepeat, reduceCall } from "./call-state.js";
import type { LogFormat } from "./log.js";

export type CallsEvent =
  | (CallEvent & { readonly call: string })
  | { readonly type: "step"; readonly call: string; readonly name: string; readonly value: unknown }
  | { readonly type: "remembered"; readonly tool: string }
  | { readonly type: "spent"; readonly entry: unknown }
  | { readonly type: "reported"; readonly call: string; readonly text: string };

/** What a thread's calls have come to. Only calls that paused or wrote are here. */
export interface Calls {
  readonly byId: Map<string, CallState>;
  /** What an unfinished call has done so far, by step, so that it can start again from its top. */
  readonly steps: Map<string, Map<string, unknown>>;
  /** Writes that were made long ago, of which nothing else is kept. */
  readonly archived: Set<string>;
  /** Digests of the tools that need no further approval. */
  readonly remembered: Set<string>;
  /** What has been counted against the limits of the thread. */
  readonly spent: unknown[];
  /** What the model was told of calls that have no result. */
  readonly reported: Map<string, string>;
}

interface Snapshot {
  readonly byId?: [string, CallState][];
  readonly steps?: [string, [string, unknown][]][];
  readonly archived?: string[];
  readonly remembered?: string[];
  readonly spent?: unknown[];
  readonly reported?: [string, string][];
}

/** How many of the latest calls keep their results and steps on a new page, and how many keep their records. */
const KEPT = { whole: 10, records: 100 };

function restore(data: unknown): Calls {
  const { byId, steps = [], archived, remembered, spent = [], reported } = (data ?? {}) as Snapshot;
  return {
    byId: new Map(byId),
    steps: new Map(steps.map(([call, values]) => [call, new Map(values)])),
    archived: new Set(archived),
    remembered: new Set(remembered),
    spent,
    reported: new Map(reported),
  };
}

function apply(calls: Calls, event: CallsEvent): Calls {
  if (event.type === "remembered") calls.remembered.add(event.tool);
  else if (event.type === "spent") calls.spent.push(event.entry);
  else if (event.type === "reported")
    calls.reported.set(event.call, calls.reported.get(event.call) ?? event.text);
  else if (event.type === "step")
    calls.steps.set(event.call, (calls.steps.get(event.call) ?? new Map()).set(event.name, event.value));
  else {
    const state = reduceCall(calls.byId.get(event.call), event);
    // Writes stand in the order in which they were made, however long one waited for its approval.
    if (event.type === "started") calls.byId.delete(event.call);
    if (state) calls.byId.set(event.call, state);
    if (event.type === "finished") calls.steps.delete(event.call);
  }
  return calls;
}

function compact(calls: Calls): Snapshot {
  const all = [...calls.byId];
  const latestOfTool = new Map(all.filter(([, { write }]) => write).map(([id, { tool }]) => [tool, id]));
  const archived = [...calls.archived];
  const byId = all.flatMap(([id, state], place): [string, CallState][] => {
    const age = all.length - place;
    const { write, parent, tool, isFinished } = state;
    const isUnderWay = !isFinished || (parent !== undefined && calls.steps.has(parent));
    if (age <= KEPT.whole || isUnderWay) return [[id, state]];
    const isOpenQuestion = !write?.isAcknowledged && (write?.isLost || invitesRepeat(write));
    if (age <= KEPT.records || isOpenQuestion || latestOfTool.get(tool) === id)
      return [[id, { ...state, outcome: undefined }]];
    if (write && write.status !== "failed") archived.push(id);
    return [];
  });
  return {
    byId,
    archived,
    steps: Array.from(calls.steps, ([call, values]) => [call, [...values]]),
    remembered: [...calls.remembered],
    spent: calls.spent,
    reported: [...calls.reported],
  };
}

/** Only the run that has claimed the thread appends to this log. */
export const CALLS_LOG: LogFormat<Calls, CallsEvent> = { name: "calls", restore, apply, compact };
