import type { CallRecord } from "../durable/call-record.js";
import type { Durable, Pause } from "../durable/durable.js";
import { ToolError } from "../errors/tool-error.js";
import { isRecord } from "../schema/json-schema.js";
import { digest } from "../tools/digest.js";
import type { Host } from "../tools/host.js";
import type { Call } from "./call.js";

const BARE = "The answer named no pause, so it was discarded. Send it as { [interrupt.id]: answer }.";
const STRAY = "The answer did not name this pause, or any other that is waiting, so it was discarded.";
const MALFORMED = "The answer did not fit the question, so it was discarded.";

/** The answer that this run has for a pause. Only one that names the pause counts. */
export function answerTo({ runtime, thread }: Call, id: string): { readonly value: unknown } | undefined {
  const answers = runtime.durable?.answers ?? {};
  return Object.hasOwn(answers, id) && !thread?.ignoresAnswers ? { value: answers[id] } : undefined;
}

/** Tells the application of an answer that was not taken, and gives the sentence for the client. */
export function discarded({ scope, request }: Call, problem: string): string {
  scope.settings.report({
    code: "answer_discarded",
    name: request.name,
    message: `${request.name}: ${problem}`,
  });
  return problem;
}

/** Why a pause that the run had no answer for comes back, if the run came with one all the same. */
export function missedAnswer(call: Call, { answers, hasBareAnswer }: Durable): string | undefined {
  const ids = Object.keys(answers);
  if (ids.length === 0) return hasBareAnswer ? discarded(call, BARE) : undefined;
  return ids.some((id) => call.thread?.awaited.has(id)) ? undefined : discarded(call, STRAY);
}

/** Stops the call with a pause, which no layer or tool can swallow. */
export function pause(call: Call, durable: Durable, { id, value }: Pause, problem?: string): never {
  const error = durable.interrupt({ id, value: problem ? { ...value, problem } : value });
  call.stop ??= { error };
  throw error;
}

/** Raises a pause that is not an approval, unless the run has an answer to it that `accepts` takes. */
export async function answerOrPause(
  call: Call,
  durable: Durable,
  record: CallRecord,
  question: Pause,
  accepts: (answer: unknown) => boolean = () => true,
): Promise<unknown> {
  await record.journal.load("write");
  const wasAsked = record.state()?.pause === question.id;
  const earlier = record.earlierPauses.find(({ value }) => digest(value) === digest(question.value));
  const answer = wasAsked ? answerTo(call, question.id) : earlier && answerTo(call, earlier.id);
  if (answer && accepts(answer.value)) return answer.value;
  if (!wasAsked) record.note({ type: "paused", id: question.id });
  pause(
    call,
    durable,
    question,
    answer ? discarded(call, MALFORMED) : wasAsked ? missedAnswer(call, durable) : undefined,
  );
}

/** What a tool can do in a run that resumes: pause, and keep what it has done from being done again. */
export function durableHost(
  call: Call,
  durable: Durable,
  record: CallRecord,
): Required<Pick<Host, "pause" | "step">> {
  async function once<T>(step: string, work: () => Promise<T>): Promise<T> {
    const saved = record.recall(step);
    if (saved) return saved.value as T;
    const value = await work();
    record.keep(step, value);
    return value;
  }
  return {
    step: (name, work) => once(record.nextStep(name), work),
    pause(value, { accepts } = {}) {
      const step = record.nextStep("answer");
      return once(step, () =>
        answerOrPause(call, durable, record, { id: digest(record.id, step), value }, accepts),
      );
    },
  };
}

/** Turns away a run that has come to another user's call. The call's pauses come back, for its owner to answer. */
export async function keepWaiting(call: Call): Promise<never> {
  const { durable } = call.runtime;
  const problem = discarded(call, "The call belongs to another user, so the answer was discarded.");
  const interrupts = ((await durable?.savedStep())?.pauses ?? []).map(({ id, value }) =>
    durable?.interrupt({ id, value: isRecord(value) && "type" in value ? { ...value, problem } : value }),
  );
  throw interrupts[0] ?? new ToolError("this call belongs to another user.", { code: "denied" });
}
