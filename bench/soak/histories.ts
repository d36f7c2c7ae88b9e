// Sorts the records by the call that they are about.
import { type PlannedCall, REMOTE_PACK, plannedCall, threadOf } from "./plan.js";
import type { Answer, Applied, Arrival, Evidence, Result } from "./records.js";

/** All that is known of one call. */
export interface History extends PlannedCall {
  readonly name: string;
  readonly requests: Arrival[];
  readonly applied: Applied[];
  readonly results: Result[];
  /** When the model asked for it. */
  readonly asked: number[];
  answer?: Answer;
  /** Its owner rejected it in sight of an earlier write. */
  wasDeclined?: boolean;
  /** When its thread lost its pack. */
  revokedAt?: number;
  /** It was told that its tool is unknown or unavailable, in a thread whose worker could not reach its server. */
  wasUnreachable?: boolean;
}

export function histories({ plan, calls, records }: Evidence): History[] {
  const all = Array.from({ length: calls }, (_, call): History => {
    const planned = plannedCall(plan, call);
    return {
      ...planned,
      name: `${planned.pack}__${planned.tool}`,
      requests: [],
      applied: [],
      results: [],
      asked: [],
    };
  });
  const revocations = new Map<string, number>();
  const packInThread = ({ call, pack }: History) => `${threadOf(plan, call)} ${pack}`;
  for (const entry of records) {
    if (entry.kind === "reply")
      for (const { asked } of all.slice(entry.first, entry.last + 1)) asked.push(entry.at);
    if (!("call" in entry)) continue;
    const history = all[entry.call];
    if (!history) throw new Error(`There is a record of call ${entry.call}, which was never made.`);
    if (entry.kind === "request") history.requests.push(entry);
    else if (entry.kind === "result") history.results.push(entry);
    else if (entry.kind === "declined") history.wasDeclined = true;
    else if (entry.kind !== "answer") history.applied.push(entry);
    else {
      history.answer = entry;
      if (entry.change === "revoked") revocations.set(packInThread(history), entry.at);
    }
  }
  const cutOff = new Set(records.flatMap((entry) => (entry.kind === "unreachable" ? entry.thread : [])));
  for (const history of all) {
    const { call, pack, results } = history;
    history.revokedAt = revocations.get(packInThread(history));
    history.wasUnreachable =
      pack === REMOTE_PACK &&
      cutOff.has(threadOf(plan, call)) &&
      /no tool is named|unavailable/.test(results[0]?.text ?? "");
  }
  return all;
}

export const writes = ({ applied }: History) => applied.filter(({ kind }) => kind === "write");
