import { ThreadError } from "../errors/thread-error.js";
import { onAbort } from "../tools/abort.js";
import { digest, randomKey } from "../tools/digest.js";
import { CALLS_LOG } from "./calls-log.js";
import { LEASE_MS, RENEW_MS, createClaimant, overlap } from "./claims.js";
import type { Durable } from "./durable.js";
import { type Journal, createDraft, ledgerOf } from "./journal.js";
import { openLog } from "./log.js";
import { RUNS_LOG, type Release, type Runs, type RunsEvent, lastClaim, reduceRuns } from "./runs-log.js";

/** What comes after a step: another that the toolbox will see, the end of the run, or who knows what. */
export type Next = "step" | "end" | "unknown";

/** A thread, as one run has it. A subagent shares its parent's. */
export interface Thread {
  readonly journal: Journal;
  /** Its owner and its refused messages, as the run found them. */
  runs(): Promise<Runs>;
  record(event: RunsEvent): Promise<void>;
  /** Settles once the run may go on. Throws if it overlaps another, or repeats one. */
  arrive(durable: Durable, signal: AbortSignal | undefined): Promise<void>;
  /** Keeps the run's claim, if it makes one, for as long as `work` takes. */
  hold<T>(work: () => Promise<T>, next: (value: T) => Next, signal: AbortSignal | undefined): Promise<T>;
  /** The ids of the pauses that were waiting when the run first read the journal. */
  readonly awaited: ReadonlySet<string>;
  /** Set once the run's answers are known to be for pauses that have since been dropped. */
  ignoresAnswers?: boolean;
}

/** How long a claim outlasts a step that promised another. A run can end between steps without a word. */
const LINGER_MS = 500;

/** How long a run that is between steps of its own may take to come back. */
const IDLE_MS = 120_000;

const REPEATED = "Another run has already taken this thread past this step";

/** Runs `work` once at a time, and again only after it has failed. */
function once<Args extends unknown[], T>(work: (...args: Args) => Promise<T>): (...args: Args) => Promise<T> {
  let result: Promise<T> | undefined;
  return (...args) =>
    (result ??= work(...args).catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}

/** A timer that does not keep Node alive. */
function unref<Timer>(timer: Timer): Timer {
  (timer as { unref?: () => void }).unref?.();
  return timer;
}

/** `arrival` is the first step of the run that the toolbox sees. */
export function openThread(arrival: Durable): Thread {
  const { log: storage, answers } = arrival;
  const run = randomKey();
  const answerIds = Object.keys(answers).sort();
  const answersKey = answerIds.length > 0 ? digest(answerIds) : undefined;
  const runsLog = openLog(storage, RUNS_LOG);
  const callsLog = openLog(storage, CALLS_LOG);
  const claimant = createClaimant(runsLog, run, answersKey);
  const draft = createDraft();

  let runs: Runs = RUNS_LOG.restore(undefined);
  const readRuns = once(async () => void (runs = await runsLog.read()));

  // Claims, releases and the first read of the calls take turns.
  let turn: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => {
    const result = turn.then(work);
    turn = result.catch(() => {});
    return result;
  };

  const awaited = new Set<string>();
  let steps = 0;
  let hasStopped = false;
  let runSignal: AbortSignal | undefined;
  let renewal: ReturnType<typeof setInterval> | undefined;
  let linger: ReturnType<typeof setTimeout> | undefined;
  /** A run that has lost the thread must not contest it again for its next call, or both runs could fail. */
  let defeat: ThreadError | undefined;
  let givingWay: Promise<void> | undefined;
  let loaded: "no" | "read" | "write" = "no";

  /** A claim that cannot be released runs out by itself. */
  const release = (how: Release): Promise<void> =>
    inTurn(async () => {
      if (steps > 0 && how !== "lapsed") return;
      clearInterval(renewal);
      await claimant.release(how).catch(() => {});
    });

  async function readCalls(): Promise<void> {
    // Only a run that has claimed the thread writes to the calls' log.
    if (runs.claims.some((claim) => claim.run !== run)) draft.rebase(await callsLog.read());
    for (const { approval, pause, isFinished } of draft.calls.byId.values()) {
      if (approval && !approval.decision) awaited.add(approval.id);
      if (pause && !isFinished) awaited.add(pause);
    }
  }

  /** A run that has written nothing leaves the thread in its rival's state. */
  async function concede(error: unknown): Promise<never> {
    if (!ThreadError.isInstance(error) || error.code !== "overlap") throw error;
    defeat = error;
    // The overlap is what the application must hear of, even if the state cannot be put right.
    if (loaded !== "write") await (givingWay ??= arrival.giveWay().catch(() => {}));
    throw error;
  }

  /** A graph that calls its model itself shows the toolbox a run only at its tools, long after it began. */
  async function yieldToEarlierWriter(): Promise<void> {
    const last = lastClaim(runs);
    const mayBeRival = last?.release === "idle" || last?.release === "stopped";
    if (arrival.resumed || !mayBeRival || last.at < Date.now() - IDLE_MS) return;
    if (await arrival.hadRivalAt(last.at)) throw overlap();
  }

  async function claim(): Promise<void> {
    if (claimant.isHolding() && loaded === "write") return;
    runSignal?.throwIfAborted();
    if (!claimant.isHolding()) {
      if (defeat) throw defeat;
      if (loaded !== "write") await yieldToEarlierWriter().catch(concede);
      const before = runs.claims;
      runs = await claimant.claim(runSignal).catch(concede);
      clearInterval(renewal);
      renewal = unref(setInterval(() => void claimant.renew().catch(() => {}), RENEW_MS));
      // What was read before the claim is still whole, unless the last holder may have gone on writing.
      const wasQuiet = before.every(({ release: how }) => how !== undefined && how !== "lapsed");
      if (loaded === "read" && !wasQuiet) loaded = "no";
    }
    if (loaded === "no") await readCalls();
    // A paused script is large, and would be copied at each of its resumes.
    if (loaded !== "write" && callsLog.isLong() && !answersKey && draft.unsaved.length === 0)
      await callsLog.turnPage(draft.calls);
    loaded = "write";
  }

  let saving: Promise<unknown> = Promise.resolve();
  /** Events that are noted while a batch is on its way go together in the next. */
  function save(): Promise<void> {
    const saved = saving.then(async () => {
      const events = draft.unsaved.splice(0);
      if (events.length === 0) return;
      await callsLog.append(events, claimant.epoch()).catch((error: unknown) => {
        draft.unsaved.unshift(...events);
        throw error;
      });
    });
    saving = saved.catch(() => {});
    return saved;
  }

  const journal: Journal = {
    run,
    running: new Set(),
    get calls() {
      return draft.calls;
    },
    note: draft.note,
    discard: draft.discard,
    ledger: ledgerOf(() => journal),
    load: (purpose) =>
      inTurn(async () => {
        if (purpose === "write") return claim();
        if (loaded !== "no") return;
        await readCalls();
        loaded = "read";
      }),
    async commit() {
      // A write's end is recorded even by a run that has lost its claim.
      if (loaded !== "write") await inTurn(claim);
      await save();
    },
    async commitIntent() {
      await inTurn(claim);
      await save();
      await claimant.confirm();
    },
  };

  /** A second click can arrive when the first run is over, having loaded the thread before that. */
  async function isRepeat(durable: Durable): Promise<boolean> {
    if (!durable.resumed || runs.claims.length === 0) return false;
    if (answersKey === undefined) return durable.isSuperseded();
    // A run releases its claim just before its last checkpoint is saved. If that never comes, the answer is due again.
    const last = lastClaim(runs);
    if (last?.answers === answersKey && last.release === "finished" && last.at > Date.now() - LEASE_MS)
      return true;
    await journal.load("read");
    const isUsed = [...draft.calls.byId.values()].some(
      ({ approval }) => approval?.decision && approval.id in answers,
    );
    return isUsed && durable.isSuperseded();
  }

  const arriveOnce = once(async (durable: Durable, signal: AbortSignal | undefined) => {
    if (defeat) throw defeat;
    await readRuns();
    if (await isRepeat(durable)) throw overlap(REPEATED);
    runs = await claimant.arrive(runs, signal).catch(concede);
  });

  return {
    journal,
    awaited,
    runs: () => readRuns().then(() => runs),

    async record(event) {
      runs = reduceRuns(runs, event);
      // A thread's first record fits in the page itself, which saves its first turn a query.
      await (runsLog.isEmpty() ? runsLog.turnPage(runs) : runsLog.append([event], 0));
    },

    async arrive(durable, signal) {
      await arriveOnce(durable, signal);
      // The thread stays at one step while its subagents go from pause to pause, so each must be asked.
      if (durable.resumed && (await durable.isSubagentSuperseded())) throw overlap(REPEATED);
    },

    async hold(work, next, signal) {
      steps++;
      runSignal = signal;
      clearTimeout(linger);
      // A cancelled run's tool may take no notice, and the next run must not wait for it.
      const stopListening = signal && onAbort(signal, () => void release("lapsed"));
      const [outcome] = await Promise.allSettled([work()]);
      stopListening?.();
      hasStopped ||= outcome.status === "rejected";
      if (--steps === 0) {
        const after = outcome.status === "fulfilled" && !hasStopped ? next(outcome.value) : undefined;
        hasStopped = false;
        if (signal?.aborted) await release("lapsed");
        else if (after !== "step") await release(after ? (after === "end" ? "finished" : "idle") : "stopped");
        else if (claimant.isHolding()) linger = setTimeout(() => void release("lapsed"), LINGER_MS);
      }
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    },
  };
}
