// How LangGraph 1.7 names a checkpoint's tasks. An id that it no longer makes this way simply matches no saved write.
import { v5 as uuid5 } from "@langchain/core/utils/uuid";
import type { Checkpoint } from "@langchain/langgraph";

export const PUSH = "__pregel_push";
const TRIGGER = "branch:to:";

/** A checkpoint's id is a UUID of version 6, which `v5` takes only as bytes. */
const bytesOf = (id: string) =>
  Uint8Array.from(id.match(/[0-9a-f]{2}/g) ?? [], (pair) => Number.parseInt(pair, 16));

export function taskId(checkpoint: string, parts: readonly unknown[]): string {
  return uuid5(JSON.stringify(parts), bytesOf(checkpoint));
}

/** The ids of the tasks that a root graph's checkpoint starts at `step`: its `Send`s, then its next nodes. */
export function tasksOf({ id, channel_values: values }: Checkpoint, step: number): string[] {
  const sends = (Array.isArray(values.__pregel_tasks) ? values.__pregel_tasks : []) as { node?: string }[];
  const next = Object.keys(values).flatMap((key) =>
    key.startsWith(TRIGGER) ? key.slice(TRIGGER.length) : [],
  );
  return [
    ...sends.map(({ node }, at) => taskId(id, [node, String(step), node, PUSH, String(at)])),
    ...next.map((node) => taskId(id, [node, String(step), node, "__pregel_pull", [TRIGGER + node]])),
  ];
}
