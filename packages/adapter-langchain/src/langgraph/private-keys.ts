// What LangGraph has no function for. Its private keys are read here alone, and checked before anything rests on them.
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { isRecord } from "@namepack/core/internal";

/** The config of a graph's task, or what a middleware is shown of it. */
export interface TaskConfig {
  readonly configurable?: Record<string, unknown>;
  readonly metadata?: Record<string, unknown>;
  readonly writer?: unknown;
}

interface Scratchpad {
  callCounter: number;
  resume: unknown[];
  nullResume?: unknown;
  currentTaskInput?: unknown;
}

/** The task under which LangGraph saves what a `Command` brought for no task in particular. */
export const NO_TASK = "00000000-0000-0000-0000-000000000000";
export const CHANNELS = {
  resume: "__resume__",
  interrupt: "__interrupt__",
  error: "__error__",
  result: "__return__",
} as const;

const keysOf = ({ configurable = {} }: TaskConfig) => configurable;

export function checkpointerOf(config: TaskConfig): BaseCheckpointSaver | undefined {
  return (keysOf(config).__pregel_checkpointer as BaseCheckpointSaver | false | undefined) || undefined;
}

export function scratchpadOf(config: TaskConfig): Scratchpad | undefined {
  return keysOf(config).__pregel_scratchpad as Scratchpad | undefined;
}

/** The answers that the run came with, by the id of their interrupt. */
export function resumeMapOf(config: TaskConfig): Record<string, unknown> | undefined {
  return keysOf(config).__pregel_resume_map as Record<string, unknown> | undefined;
}

/** True in the first step of a run that takes up an earlier one. */
export function isResuming(config: TaskConfig): boolean {
  return keysOf(config).__pregel_resuming === true;
}

/** Whether the run went back to an earlier checkpoint, to replay the thread from there. */
export function isReplaying(config: TaskConfig): boolean {
  return keysOf(config).__pregel_replay_state !== undefined;
}

/** The checkpoint that the run was told to begin with, if it was told one. */
export function startedFrom({ metadata }: TaskConfig): string | undefined {
  return metadata?.checkpoint_id as string | undefined;
}

/** The run's own signal, which all its steps but the first hand down to subgraphs. */
export function runSignalOf(config: TaskConfig): object | undefined {
  return (keysOf(config).__pregel_abort_signals as { externalAbortSignal?: object } | undefined)
    ?.externalAbortSignal;
}

/** The current checkpoint of each graph around the task, by namespace. The root's is under the empty one. */
export function checkpointsOf(config: TaskConfig): Readonly<Record<string, string>> {
  return (keysOf(config).checkpoint_map ?? {}) as Record<string, string>;
}

/** Who an Agent Server found the caller to be. */
export function authUserOf(config: TaskConfig): { readonly identity: string } | undefined {
  const user = keysOf(config).langgraph_auth_user;
  return isRecord(user) && typeof user.identity === "string" ? (user as { identity: string }) : undefined;
}

export function isOnServer(config: TaskConfig): boolean {
  return keysOf(config).graph_id !== undefined || authUserOf(config) !== undefined;
}

const isSaver = (value: unknown) => isRecord(value) && typeof value.putWrites === "function";
const isAnswers = (value: unknown) =>
  isRecord(value) && Object.keys(value).every((id) => /^[0-9a-f]{32}$/.test(id));

/** The first key of a task's config that is not as this adapter knows it. */
export function unexpectedKey(config: TaskConfig): string | undefined {
  const keys = keysOf(config);
  const scratchpad = scratchpadOf(config);
  // A key that can rightly be absent shows that it was renamed by its value turning up under another.
  const isElsewhere = (fits: (value: unknown) => boolean) =>
    Object.entries(keys).some(([key, value]) => key.startsWith("_") && fits(value));
  const expected: Record<string, boolean> = {
    __pregel_checkpointer: checkpointerOf(config)
      ? isSaver(keys.__pregel_checkpointer)
      : "__pregel_checkpointer" in keys && !isElsewhere(isSaver),
    __pregel_scratchpad:
      Array.isArray(scratchpad?.resume) &&
      typeof scratchpad.callCounter === "number" &&
      "currentTaskInput" in scratchpad,
    __pregel_resume_map: resumeMapOf(config)
      ? isAnswers(keys.__pregel_resume_map)
      : !isElsewhere((value) => isAnswers(value) && Object.keys(value as object).length > 0),
    checkpoint_map: typeof checkpointsOf(config)[""] === "string",
    writer: typeof config.writer === "function",
  };
  return Object.keys(expected).find((key) => !expected[key]);
}

/** An interrupt, or another of LangGraph's signals, which whoever catches must throw again. */
export function isBubbleUp(error: unknown): boolean {
  return typeof error === "object" && error !== null && "is_bubble_up" in error;
}

/**
 * Makes an error end the whole run. A `ToolNode`, a retry middleware and a parent agent turn any exception into a
 * result, but for the two that LangGraph knows by name, and the other of those is a pause.
 */
export function endingRun(error: Error): Error {
  return Object.assign(error, { name: "GraphDrained", is_bubble_up: true, reason: error.message });
}

/** LangGraph stamps an error that has ended a run. */
export function hasEndedRun(error: object): boolean {
  return "pregelTaskId" in error;
}

/** A `ToolMessage` or a `Command`, which LangChain takes as it is. Parsed JSON is never one. */
export function isDirectOutput(output: unknown): output is object {
  if (typeof output !== "object" || output === null || !("lc_direct_tool_output" in output)) return false;
  return output.lc_direct_tool_output === true && Object.getPrototypeOf(output) !== Object.prototype;
}
