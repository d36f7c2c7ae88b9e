import type { CallRecord } from "../durable/call-record.js";
import type { EarlierWrite } from "../durable/earlier-writes.js";
import { wasRemembered } from "../durable/migrate.js";
import { clip } from "../errors/quote.js";
import { failureIssue } from "../errors/report.js";
import { ToolError } from "../errors/tool-error.js";
import type { Over } from "../policy/limits.js";
import type { QualifiedTool } from "../surface/surface.js";
import { digest } from "../tools/digest.js";
import type { Decision } from "../tools/host.js";
import { decisionOn, questionFor, unseenReason } from "./approval.js";
import { announce } from "./audit.js";
import type { Call } from "./call.js";
import { type Caller, mayAnswer } from "./caller.js";
import { type Finding, type Subject, judge, keyFor, placeOf, withLimits } from "./judge.js";
import type { Prepared } from "./prepare.js";

/** A call that may run. */
export interface Clearance {
  readonly prepared: Prepared;
  readonly key: string;
  readonly resends: EarlierWrite | undefined;
  /** Gives back what it counts for against the limits, once it surely had no effect. */
  release(): Promise<void>;
}

/** What `authorize` needs of the steps before it. */
export interface Case {
  readonly record: CallRecord;
  readonly subject: Subject;
  /** Prepares a person's edit. */
  edit(this: void, args: Record<string, unknown>): Promise<Subject>;
  signIn(this: void): Promise<void>;
}

interface Cleared {
  readonly subject: Subject;
  readonly finding: Finding;
}

/** A person who is asked in place may take long. The call is then judged again, as it is after a pause. */
const PREVIEW_LIFE_MS = 1_000;

const REMEMBERED: Decision = Object.freeze({ type: "approve", remember: true });

function denied(why: string): ToolError {
  return new ToolError(`${why}. It did not run.`, { code: "denied" });
}

function refusalFor(decision: Decision | undefined, { reason }: Finding): ToolError {
  if (!decision)
    return denied(`it needs a person's approval, and none could be had${reason ? `. ${reason}` : ""}`);
  const words = "message" in decision ? JSON.stringify(clip(decision.message?.trim() ?? "", 2_000)) : '""';
  if (decision.type === "respond") return denied(`a person answered in the tool's place, saying: ${words}`);
  return denied(
    words === '""' ? "a person rejected this call" : `a person rejected this call, saying: ${words}`,
  );
}

/** The model would otherwise read of a fault in arguments that it never wrote. */
function blameEdit(error: unknown): never {
  if (!ToolError.isInstance(error) || error.code !== "invalid_input") throw error;
  throw new ToolError(`a person edited this call, but it did not run: ${error.message}`, {
    code: error.code,
    cause: error,
  });
}

const rememberedAs = ({ options }: Call, { packId, qualifiedName }: QualifiedTool) =>
  digest(options.user, packId, qualifiedName);

async function isRemembered(call: Call, tool: QualifiedTool): Promise<boolean> {
  const { options, runtime, record, scope } = call;
  const { calls } = record.journal;
  if (options.host?.thread === undefined) return false;
  if (calls.remembered.has(rememberedAs(call, tool))) return true;
  // Release 0.1 remembered in the store. A server's clients can write there, and it outlasts a deleted thread.
  const hasAsked = [...calls.byId.values()].some(
    (state) => state.tool === tool.qualifiedName && state.approval,
  );
  if (runtime.isServer || hasAsked || runtime.durable?.earlier.hasReplies === false) return false;
  try {
    return await wasRemembered(
      options.host.store,
      options.host.thread,
      options.user,
      tool.packId,
      tool.qualifiedName,
    );
  } catch (error) {
    scope.settings.report(
      failureIssue("store_failed", "store", "The store could not be read, so a person is asked", error),
    );
    return false;
  }
}

/** The policy and the person. Gives what may run, which is the call or an edit of it. Throws a refusal, or a pause. */
async function decide(
  call: Call,
  { record, edit, signIn, subject: asked }: Case,
  overs: readonly Over[],
): Promise<Cleared> {
  const { trail, scope, options } = call;
  const { journal } = record;
  const { tool } = asked.ruleCall;

  async function weigh(subject: Subject, known: readonly Over[]): Promise<Finding> {
    const finding = withLimits(await judge(call, subject, record), known);
    if (subject.isSignedOut()) await signIn();
    const { verdict, rule, reason } = finding;
    trail.input = subject.prepared.input;
    trail.ruling = { ...trail.ruling, verdict, rule, reason };
    if (verdict !== "deny") return finding;
    const what =
      subject === asked
        ? "the policy denies this call"
        : "a person edited this call, but the policy denies the edited call";
    throw denied(reason ? `${what}: ${reason}` : what);
  }

  /** Neither `remember` nor an edit lets someone run what `mayAnswer` would not let them approve. */
  async function couldDecide(who: Caller | undefined): Promise<boolean> {
    if (!scope.settings.options.mayAnswer) return true;
    if (!who) return false;
    const { request } = await questionFor(call, subject, finding, subject !== asked);
    return mayAnswer(scope.settings, who, options.user, request);
  }

  const { edited } = record.state()?.approval ?? {};
  let subject = edited ? await edit(edited) : asked;
  const isEditedAgain = record.state()?.approval?.decision?.type === "edit";
  let finding = await weigh(subject, isEditedAgain ? [] : overs);
  if (finding.verdict === "allow" && !record.state()?.approval) return { subject, finding };

  await journal.load("write");
  const isWaived = finding.isRoutine && !record.state()?.approval && (await isRemembered(call, tool));
  if (isWaived && (await couldDecide({ caller: options.user, callerContext: options.context }))) {
    trail.ruling = { ...trail.ruling, verdict: "ask", decision: REMEMBERED };
    return { subject, finding };
  }

  for (let afresh = false; ; ) {
    const question = await questionFor(call, subject, finding, subject !== asked);
    if (subject.isSignedOut()) await signIn();
    trail.ruling = { ...trail.ruling, verdict: "ask", reason: question.request.reason };
    const askedAt = Date.now();
    const decision = await decisionOn(call, record, question, afresh);
    const { terms, answeredBy } = record.state()?.approval ?? {};
    trail.ruling = { ...trail.ruling, verdict: decision ? "ask" : "deny", decision, answeredBy };
    if (decision?.type !== "approve" && decision?.type !== "edit") throw refusalFor(decision, finding);

    afresh = decision.type === "edit";
    if (decision.type === "approve" && tool.preview && Date.now() - askedAt > PREVIEW_LIFE_MS) {
      subject.forgetPreview();
      finding = await weigh(subject, overs);
      continue;
    }
    if (decision.type === "edit") {
      trail.ruling = { ...trail.ruling, verdict: "deny" };
      if (decision.edited_action.name !== tool.qualifiedName)
        throw denied("a person's edit named another tool, which an edit cannot do");
      subject = await edit(decision.edited_action.args).catch(blameEdit);
      finding = await weigh(subject, overs);
      trail.ruling = { ...trail.ruling, verdict: "ask" };
      // An edit needs no second approval, unless it meets a reason that its author has not seen.
      if (unseenReason(terms, { limits: finding.limits, writes: finding.writes.map(({ id }) => id) }))
        continue;
      // Only the run that brings an edit has its author's context. A write that has begun was cleared then.
      const isCleared = record.state()?.write !== undefined;
      if (!isCleared && !(await couldDecide(answeredBy === call.caller ? call : undefined))) continue;
    } else if (decision.remember && question.request.canRemember) {
      journal.note({ type: "remembered", tool: rememberedAs(call, tool) });
    }
    for (const id of terms?.writes ?? []) journal.note({ type: "acknowledged", call: id });
    if (subject !== asked)
      trail.note = `A person edited this call before it ran. Its arguments were: ${clip(JSON.stringify(subject.prepared.args), 2_000)}`;
    return { subject, finding };
  }
}

/** Clears a call to run: it is decided, counted against the limits, and announced. */
export async function authorize(call: Call, given: Case): Promise<Clearance> {
  const { limits } = call.scope.settings;
  const { record } = given;
  const { tool } = given.subject.ruleCall;
  const clearance = await decideAndCount().catch(async (error: unknown) => {
    if (ToolError.isInstance(error) && !call.stop) await announce(call, tool, record, false);
    throw error;
  });
  const { signal } = call.options;
  const isLogged = await announce(call, tool, record, true);
  if ((isLogged || tool.readOnly) && !signal?.aborted) return clearance;
  await clearance.release();
  signal?.throwIfAborted();
  throw new ToolError("it could not be logged, so it did not run. Try again later.");

  async function decideAndCount(): Promise<Clearance> {
    // A parallel call may use a limit up between the verdict and the count, which is then a new reason.
    for (let overs: readonly Over[] = []; ; ) {
      const { subject, finding } = await decide(call, given, overs);
      const key = keyFor(record, finding.resends);
      const approved = record.state()?.approval?.terms?.limits ?? [];
      const counted =
        limits.patterns.length > 0 &&
        (await limits.reserve(subject.ruleCall, placeOf(call), { id: key, approved }));
      if (counted && "over" in counted) overs = counted.over;
      else
        return {
          prepared: subject.prepared,
          key,
          resends: finding.resends,
          release: async () => void (counted && (await counted.release())),
        };
    }
  }
}
