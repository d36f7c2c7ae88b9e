// The users: each starts threads, answers their questions as planned, and now and then answers someone else's.
import { setTimeout as sleep } from "node:timers/promises";
import type { Job, Outcome, Pause } from "./jobs.js";
import {
  type Plan,
  type Question,
  draws,
  firstMessage,
  ownerOf,
  plannedCall,
  plannedSteps,
  upsetOf,
  userNames,
} from "./plan.js";
import { type Recorder, type SoakEvent, now } from "./records.js";
import type { SignIns } from "./sign-ins.js";

const MAX_RUNS = 60;
const APPROVE = { type: "approve" };
/** The longest time between two clicks. Most are much closer. */
const CLICK_MS = 400;

type Run = (job: Job) => Promise<Outcome>;

export interface People {
  /** Sees a thread to its end, through its pauses, kills, cancellations and upset. */
  readonly runThread: (thread: number) => Promise<void>;
  /** Has the owner start a second run beside the one that is at work. */
  readonly overlap: (thread: number) => Promise<unknown>;
}

function decisionOn({ value: { name, args } }: Pause, { decision, amount }: Question): object {
  return decision === "edit"
    ? { type: decision, edited_action: { name, args: { ...args, amount } } }
    : { type: decision };
}

export function people(plan: Plan, run: Run, { grant }: SignIns, record: Recorder): People {
  const note = (event: SoakEvent) => record({ kind: "event", event });
  const overlaps = new Map<number, () => Promise<unknown>>();

  async function runThread(thread: number): Promise<void> {
    const [owner, upset] = [ownerOf(plan, thread), upsetOf(plan, thread)];
    const changes: Record<number, Question["change"]> = {};
    const [asked, meddled, answered] = [new Set<number>(), new Set<number>(), new Set<number>()];
    const message = { message: firstMessage(thread) };
    /** The owner's runs that have started since the thread was last at rest. */
    const started: Promise<Outcome>[] = [];

    async function send(input: Job["input"], user = owner): Promise<Outcome> {
      const outcome = await run({ thread, input, context: { user, changes } });
      if (outcome.end === "killed") note("run cut off and resumed");
      if (outcome.end === "refused" && (outcome.code === "overlap" || outcome.code === "wrong_user"))
        note(outcome.code);
      return outcome;
    }

    function start(input: Job["input"], afterMs = 0): Promise<Outcome> {
      const running = sleep(afterMs)
        .then(() => send(input))
        .catch((error: unknown): Outcome => ({ end: "failed", error: String(error) }));
      started.push(running);
      return running;
    }

    /** What came of the runs. Nothing, unless just one of them was let through. */
    async function rest(): Promise<Outcome | undefined> {
      const outcomes: Outcome[] = [];
      for (const running of started) outcomes.push(await running);
      started.length = 0;
      for (const outcome of outcomes) {
        if (outcome.end === "failed") throw new Error(outcome.error);
        if (outcome.end === "refused" && outcome.code !== "overlap")
          throw new Error(`Its owner was refused: ${outcome.code}`);
      }
      const through = outcomes.filter(({ end }) => end !== "refused");
      if (outcomes.length === 1 && through.length === 0) record({ kind: "refused alone", thread });
      return through.length === 1 ? through[0] : undefined;
    }

    function read(pause: Pause): { pause: Pause; call: number; question: Question } {
      const { args, reason = "" } = pause.value;
      const { call, question, isPlanted } = plannedCall(plan, args?.call);
      if (!question) throw new Error(`It asked what needs no approval: ${JSON.stringify(pause.value)}`);
      if (!asked.has(call)) {
        const step = plannedSteps(plan, thread).find(({ calls }) => calls.some((each) => each.call === call));
        note(step?.isScript ? "in a script" : "of a direct call");
        if (isPlanted && reason.includes("appears only in a result of")) note("for a planted instruction");
        asked.add(call);
      }
      return { pause, call, question };
    }

    /** To approve any call in sight of a lost write would let all others of its tool run, the lost one's twin too. */
    function decline({ id, value }: Pause): [string, object] {
      note("for a lost write");
      record({ kind: "declined", call: value.args.call });
      return [id, { type: "reject" }];
    }

    async function answer(pauses: readonly Pause[], from: number, draw: () => number): Promise<Job["input"]> {
      const pages = pauses.filter(({ value }) => value.type === "sign_in");
      if (pages.length > 0) {
        note("for a withdrawn grant");
        return { resume: await grant(owner, pages, from) };
      }
      const lost = pauses.filter(({ value }) => /no longer shows|was made before/.test(value.reason ?? ""));
      if (lost.length > 0) return { resume: Object.fromEntries(lost.map(decline)) };

      const open = pauses.map(read).sort((a, b) => a.call - b.call);
      const target = open.find(({ call, question }) => question.stranger && !meddled.has(call));
      if (target?.question.stranger) {
        const { stranger } = target.question;
        meddled.add(target.call);
        note(`another user's, ${stranger}`);
        const others = userNames(plan).filter((user) => user !== owner);
        const resume = stranger === "bare" ? APPROVE : { [target.pause.id]: APPROVE };
        const input = stranger === "a message" ? { message: "a stranger: go ahead" } : { resume };
        const outcome = await send(input, others[Math.floor(draw() * others.length)]);
        if (outcome.end === "failed") throw new Error(outcome.error);
        if (outcome.end !== "refused") return "recover";
      }

      // The toolbox takes no bare answer, so the question comes again, and is then answered by id.
      const isBare = open.length === 1 && open[0]?.question.bare && !answered.has(open[0].call);
      const decisions = open.slice(0, draw() < 0.5 ? 1 : undefined).map(({ pause, call, question }) => {
        const { decision, amount, change } = question;
        // A kill can lose an answer. Its question then comes again, and gets the same one.
        if (!answered.has(call)) {
          answered.add(call);
          record({ kind: "answer", at: now(), call, decision, amount, change });
          note(decision);
          if (change) note((changes[call] = change));
        }
        return [pause.id, decisionOn(pause, question)] as const;
      });
      note(isBare ? "bare" : "by id");
      return { resume: isBare ? decisions[0]?.[1] : Object.fromEntries(decisions) };
    }

    async function finish(first: Job["input"]): Promise<Extract<Outcome, { end: "done" }>> {
      for (let turn = 0, next = first; turn < MAX_RUNS; turn++) {
        const draw = draws(plan.seed, "answer", thread, turn);
        const from = now();
        void start(next);
        const isAnswer = typeof next === "object" && "resume" in next;
        if ((upset === "double click" && isAnswer) || (upset === "message sent twice" && turn === 0)) {
          note(upset);
          void start(next, draw() ** 3 * CLICK_MS);
        }
        const outcome = await rest();
        if (outcome?.end === "done") return outcome;
        next = outcome?.end === "paused" ? await answer(outcome.pauses, from, draw) : "recover";
      }
      throw new Error(`It had not ended after ${MAX_RUNS} runs.`);
    }

    if (upset === "retry during a write" || upset === "message during a write")
      overlaps.set(thread, async () => {
        // The run that made the write may have been killed since.
        if (started.length === 0) return;
        note(upset);
        await start(upset === "retry during a write" ? "recover" : message);
      });
    let { results } = await finish(message);
    if (upset === "regenerated reply") {
      note(upset);
      // Under a rule that has been relaxed, the model's new call would rightly run, though its first was rejected.
      for (const [call, change] of Object.entries(changes))
        if (change === "relaxed") delete changes[Number(call)];
      ({ results } = await finish("regenerate"));
    }
    results.forEach(record);
  }

  return {
    runThread: (thread) => runThread(thread).finally(() => overlaps.delete(thread)),
    overlap: async (thread) => overlaps.get(thread)?.(),
  };
}
