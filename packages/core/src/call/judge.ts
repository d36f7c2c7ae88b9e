import { type Write, planWrite } from "../durable/call-state.js";
import { type CallRecord, circumstancesOf } from "../durable/call-record.js";
import { type EarlierWrite, lostWrites, repeatedWrites } from "../durable/earlier-writes.js";
import { failureIssue } from "../errors/report.js";
import { type Conversation, sourceOf } from "../policy/conversation.js";
import type { Over, Place } from "../policy/limits.js";
import { checkedPreview } from "../policy/previews.js";
import type { RuleCall } from "../policy/rule.js";
import { type PolicyRuling, stricter } from "../policy/rules.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { CallOptions } from "../tools/call-options.js";
import type { Preview } from "../tools/preview.js";
import type { Call, Scope } from "./call.js";
import type { Prepared } from "./prepare.js";
import type { Runtime } from "./runtime.js";
import { isSignedOut } from "./sign-in.js";

/** A prepared call as rules see it. */
export interface Subject {
  readonly prepared: Prepared;
  readonly ruleCall: RuleCall;
  readonly conversation: Conversation | undefined;
  isPreviewed(): boolean;
  /** Has the preview made anew when it is next needed. */
  forgetPreview(): void;
  /** Whether its preview was made, and found the user signed out. */
  isSignedOut(): boolean;
}

/** All that speaks for or against a call. */
export interface Finding extends PolicyRuling {
  readonly limits: readonly string[];
  /** Earlier writes that a person must see before this one runs. */
  readonly writes: readonly EarlierWrite[];
  /** An earlier call that this one repeats, and whose key makes that harmless. */
  readonly resends?: EarlierWrite | undefined;
}

const MAX_SHOWN_WRITES = 3;

/** `tool` is the one that rules are given, whose `call` goes through the toolbox. */
export function subjectOf(
  { settings }: Scope,
  tool: QualifiedTool,
  prepared: Prepared,
  options: CallOptions,
  conversation?: Conversation,
): Subject {
  let preview: Promise<Preview> | undefined;
  let failure: unknown;
  async function makePreview(): Promise<Preview> {
    try {
      return checkedPreview(await prepared.preview());
    } catch (error) {
      failure = error;
      const { qualifiedName: name } = tool;
      if (!isSignedOut(error) && !options.signal?.aborted)
        settings.report(failureIssue("preview_failed", name, `The preview of ${name} failed`, error));
      throw error;
    }
  }
  return {
    prepared,
    conversation,
    isPreviewed: () => preview !== undefined,
    forgetPreview() {
      preview = failure = undefined;
    },
    isSignedOut: () => isSignedOut(failure),
    ruleCall: {
      tool,
      input: prepared.input,
      presets: prepared.presets,
      context: options.context,
      user: options.user,
      preview: () => (preview ??= makePreview()),
      sourceOf: (text) => sourceOf(conversation, text),
    },
  };
}

/** Adds a verdict that has a reason of its own, which no remembered approval can waive. */
function withReason(finding: Finding, verdict: "ask" | "deny", rule: string, reason: string): Finding {
  if (stricter(finding.verdict, verdict) !== verdict) return finding;
  const isFirst = finding.verdict !== verdict || !finding.reason;
  return isFirst
    ? { ...finding, verdict, rule, reason, isRoutine: false }
    : { ...finding, reason: `${finding.reason}. ${reason}`, isRoutine: false };
}

export function withLimits(finding: Finding, overs: readonly Over[]): Finding {
  return overs
    .filter(({ name }) => !finding.limits.includes(name))
    .reduce(
      (so, { name, verdict, reason }) =>
        withReason({ ...so, limits: [...so.limits, name] }, verdict, `limits.${name}`, reason),
      finding,
    );
}

function withWrites(finding: Finding, writes: readonly EarlierWrite[], rule: string, lead: string): Finding {
  if (writes.length === 0) return finding;
  const shown = writes.slice(-MAX_SHOWN_WRITES).map(({ tool, write }) => `${tool}(${write.shown})`);
  const more = writes.length > shown.length ? `, and ${writes.length - shown.length} more` : "";
  return withReason(
    { ...finding, writes: [...finding.writes, ...writes] },
    "ask",
    rule,
    `${lead}: ${shown.join(", ")}${more}`,
  );
}

/** The rules' and the limits' verdict. `id` names the call, so that it is not counted against itself. */
export async function judgeByOptions(
  { settings }: Scope,
  { ruleCall, conversation }: Subject,
  { isInterrupt }: Runtime,
  place: Place,
  id?: string,
): Promise<Finding> {
  const finding: Finding = {
    ...(await settings.policy.judge(ruleCall, { conversation, isInterrupt })),
    limits: [],
    writes: [],
  };
  if (finding.verdict === "deny" || settings.limits.patterns.length === 0) return finding;
  return withLimits(
    finding,
    await settings.limits.judge(ruleCall, place, id === undefined ? undefined : { id }),
  );
}

/** Where the limits of the call's thread are counted, if it has one. */
export function placeOf({ thread, options, record: { journal } }: Call): Place {
  const hasThread = thread !== undefined || options.host?.thread !== undefined;
  return { thread: hasThread ? journal.ledger : undefined, signal: options.signal };
}

/** The key that a write is sent with, which is also what it is counted under. */
export function keyFor(record: CallRecord, resends: EarlierWrite | undefined): string {
  return record.state()?.write?.key ?? resends?.write.key ?? record.key();
}

/** The options' verdict, and what the thread's earlier writes add to it. */
export async function judge(call: Call, subject: Subject, record: CallRecord): Promise<Finding> {
  const { scope, runtime, request } = call;
  const { tool } = subject.ruleCall;
  const { journal, id } = record;
  const isFirstAttempt = !tool.readOnly && record.state()?.write === undefined;
  const { identity, inputIdentity } = subject.prepared;
  const isAlike = (write: Write) => write.identity === identity() || write.input === inputIdentity();
  const repeated = isFirstAttempt ? repeatedWrites(journal, id, isAlike, request.reply?.id) : [];
  const canResend = ({ write }: EarlierWrite) =>
    write.identity === identity() &&
    planWrite(write, circumstancesOf(tool, record, inputIdentity())) === "resend";
  const resends = repeated.every(canResend) ? repeated[0] : undefined;

  let finding = await judgeByOptions(scope, subject, runtime, placeOf(call), keyFor(record, resends));
  if (!isFirstAttempt || finding.verdict === "deny") return finding;
  const lost = runtime.durable ? await lostWrites(journal, runtime.durable, id, tool.qualifiedName) : [];
  finding = withWrites(
    finding,
    lost,
    "lost_write",
    "An earlier call that this conversation no longer shows was already made, or may have been",
  );
  const doubtful = resends ? [] : repeated.filter((each) => !lost.some((other) => other.id === each.id));
  return {
    ...withWrites(
      finding,
      doubtful,
      "repeated_write",
      "The same call was made before, and may have taken effect",
    ),
    resends,
  };
}
