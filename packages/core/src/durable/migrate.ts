// Release 0.1 kept a call in two places: in tasks of the run's checkpoint, and under a key of the store.
// This file turns both into the events of a log. docs/reference/formats.md describes them.
import { isRecord } from "../schema/json-schema.js";
import { digest } from "../tools/digest.js";
import type { ApprovalRequest, ByteStore, Decision } from "../tools/host.js";
import type { CallsEvent } from "./calls-log.js";
import type { Durable, EarlierTask, Pause, SavedStep } from "./durable.js";

export interface EarlierCall {
  readonly id: string;
  readonly callId: string | undefined;
  readonly name: string;
  readonly key: string;
  readonly user: string | undefined;
  readonly isWrite: boolean;
  readonly step: SavedStep | undefined;
  /** Without it, the marks are not looked for. */
  readonly store: ByteStore | undefined;
  /** Reads a reference, which is how a paused script's copy was kept. */
  text(reference: string): Promise<string>;
}

export interface Migrated {
  readonly events: readonly CallsEvent[];
  /** The tasks of a script's calls, in the order asked. */
  readonly inner: readonly EarlierTask[];
}

interface Judged {
  readonly owner: string;
  readonly identity?: string;
  readonly verdict?: string;
  readonly signIn?: true;
}

interface Marked extends Judged {
  readonly key: string;
  readonly asked?: true;
  readonly marks: Record<string, string>;
}

const OURS = ["tool_approval", "sign_in", "elicitation"];
const REFUSALS = ["denied", "invalid_input", "unknown_tool", "unauthorized"];
const TASKS = ["call", "verdict", "question", "answer", "decided", "script", "script_turn", "script_call"]
  .map((name) => `namepack_${name}`)
  .concat("sign_in", "mcp_round");

/** A task's id follows from its name and place, so each place is tried under every name. */
function tasksIn(parent: EarlierTask): { name: string; task: EarlierTask }[] {
  const found: { name: string; task: EarlierTask }[] = [];
  for (;;) {
    const at = found.length;
    // A task that paused has no result, and shows only by the one before it or the one inside it.
    const exists = (name: string) =>
      parent.child(name, at).result !== undefined ||
      (name === "namepack_answer" && found.at(-1)?.name === "namepack_question") ||
      (name === "namepack_script_call" &&
        parent.child(name, at).child("namepack_call", 0).result !== undefined);
    const name = TASKS.find(exists);
    if (!name) return found;
    found.push({ name, task: parent.child(name, at) });
  }
}

async function readText(store: ByteStore | undefined, key: string): Promise<string | undefined> {
  const [bytes] = (await store?.mget([key])) ?? [];
  return bytes && new TextDecoder().decode(bytes);
}

/** A script's start, turns and calls, from its tasks or from the copy that stood in for them after `updateState`. */
async function scriptSteps(call: EarlierCall, key: string, resultsOf: (name: string) => unknown[]) {
  let [start] = resultsOf("namepack_script") as { copy?: string }[];
  let turns = resultsOf("namepack_script_turn");
  let calls = resultsOf("namepack_script_call");
  const reference = start
    ? start.copy
    : await readText(call.store, `namepack/1/script/${digest(call.user, key)}`);
  if (reference !== undefined) {
    const copy: { start: object; steps: unknown[] } = JSON.parse(await call.text(reference));
    const isTurn = (step: unknown) => isRecord(step) && "path" in step;
    const longer = (recorded: unknown[], copied: unknown[]) =>
      Array.from({ length: Math.max(recorded.length, copied.length) }, (_, at) => recorded[at] ?? copied[at]);
    start = copy.start;
    turns = longer(turns, copy.steps.filter(isTurn));
    calls = longer(
      calls,
      copy.steps.filter((step) => !isTurn(step)),
    );
  }
  const withEffect = (outcome: unknown) =>
    isRecord(outcome) && isRecord(outcome.error)
      ? {
          ...outcome,
          error: {
            ...outcome.error,
            effect: REFUSALS.includes(`${outcome.error.code as string}`) ? "none" : "unknown",
          },
        }
      : outcome;
  return { script: [start], script_turn: turns, script_call: calls.map(withEffect) };
}

/** What release 0.1 knew of a call, if it had begun it. */
export async function migrateCall(call: EarlierCall): Promise<Migrated | undefined> {
  const { id, step, name } = call;
  const tasks = step ? tasksIn(step.task) : [];
  const named = (wanted: string) => tasks.filter((each) => each.name === wanted).map(({ task }) => task);
  const resultsOf = (wanted: string) => named(wanted).map(({ result }) => result);
  const text = await readText(call.store, `namepack/1/call/${id}`);
  const marked: Marked | undefined = text === undefined ? undefined : JSON.parse(text);
  const judgements = [...resultsOf("namepack_call"), ...resultsOf("namepack_verdict")] as Judged[];
  const judged = judgements.find(({ verdict }) => verdict) ?? judgements[0];
  const found = judged ?? marked;
  if (!found) return undefined;

  const key = marked?.key ?? call.key;
  const identity = judged?.identity ?? marked?.identity;
  const events: CallsEvent[] = [{ type: "opened", call: id, owner: found.owner, key, tool: name, identity }];
  const answers = resultsOf("namepack_answer").map(
    (each) => (each as { answer: unknown } | undefined)?.answer,
  );
  const isWaiting = answers.includes(undefined);
  if (found.signIn) events.push({ type: "paused", call: id, id });

  let decision: Decision | undefined;
  if (judged?.verdict === "ask" || marked?.asked) {
    const isOwn = ({ value }: Pause) => (value as ApprovalRequest).tool_call_id === call.callId;
    const pause = step?.pauses.find(isOwn);
    const approval = {
      id: pause?.id ?? id,
      user: call.user,
      request: pause?.value as ApprovalRequest | undefined,
    };
    events.push({ type: "asked", call: id, approval });
    decision = answers.shift() as Decision | undefined;
    if (decision)
      events.push({ type: "answered", call: id, id: approval.id, decision }, { type: "announced", call: id });
  }

  const steps =
    name === "tools__run"
      ? await scriptSteps(call, key, resultsOf)
      : { answer: answers, mcp_round: resultsOf("mcp_round") };
  for (const [stepName, values] of Object.entries(steps)) {
    values.forEach((value: unknown, at: number) => {
      if (value != null) events.push({ type: "step", call: id, name: `${stepName} ${at}`, value });
    });
  }

  // With no mark to go by, a write that was cleared to run, and is not waiting, may have been cut off.
  const wasCleared = judged?.verdict === "allow" || (decision !== undefined && decision.type !== "reject");
  const hasOwnPause = step?.pauses.some(
    ({ value }) => !isRecord(value) || !OURS.includes(value.type as string),
  );
  const mayHaveRun = marked
    ? Object.values(marked.marks).some((mark) => mark !== "paused")
    : wasCleared && !isWaiting && !hasOwnPause;
  if (call.isWrite && mayHaveRun) {
    const intent = { run: "0.1", at: step?.at ?? 0, key, identity: identity ?? "", shown: "" };
    events.push({ type: "started", call: id, intent });
  }
  return { events, inner: named("namepack_script_call") };
}

/** The digest of the user whose calls a thread of release 0.1 holds. */
export async function earlierOwner({ earlier }: Durable): Promise<string | undefined> {
  let owner: string | undefined;
  if (!earlier.hasReplies) return undefined;
  // The checkpoints come latest first, and whoever made the first call began the thread.
  for await (const result of earlier.results()) {
    if (isRecord(result) && result.version === 1 && typeof result.owner === "string") owner = result.owner;
  }
  return owner === digest(undefined) ? undefined : owner;
}

/** Whether release 0.1 remembered an approval, which it did in the store. */
export async function wasRemembered(store: ByteStore | undefined, ...parts: unknown[]): Promise<boolean> {
  return (await readText(store, `namepack/1/remember/${digest(...parts)}`)) !== undefined;
}
