import type { CallRecord } from "../durable/call-record.js";
import type { Approval, Terms } from "../durable/call-state.js";
import type { Durable } from "../durable/durable.js";
import { ToolError } from "../errors/tool-error.js";
import { isRefusal, readDecision } from "../policy/decision.js";
import { describeTool } from "../surface/describe-tool.js";
import { digest } from "../tools/digest.js";
import type { ApprovalRequest, Decision } from "../tools/host.js";
import type { Preview } from "../tools/preview.js";
import type { Call } from "./call.js";
import { mayAnswer } from "./caller.js";
import type { Finding, Subject } from "./judge.js";
import { answerTo, discarded, missedAnswer, pause } from "./pauses.js";

/** What a person would be asked now. */
export interface Question {
  readonly request: ApprovalRequest;
  readonly terms: Terms;
  readonly edited: Record<string, unknown> | undefined;
}

const NOT_A_DECISION =
  'The answer is not a decision, so it was discarded. Answer { type: "approve" }, { type: "reject", message } or { type: "edit", edited_action: { name, args } }.';
const NOT_THEIRS = "The answer came from someone who may not decide this call, so it was discarded.";

function joined(...sentences: (string | undefined)[]): string | undefined {
  return sentences.filter(Boolean).join(". ") || undefined;
}

/** Only a `ToolError`'s message is safe to show. */
function previewFailure(error: unknown): string {
  const cause = ToolError.isInstance(error) ? `: ${error.message.replace(/\.$/, "")}` : "";
  return `Its preview failed, so what it will do is not known${cause}`;
}

export async function questionFor(
  call: Call,
  subject: Subject,
  finding: Finding,
  isEdited: boolean,
): Promise<Question> {
  const { prepared, ruleCall } = subject;
  const { tool } = ruleCall;
  const { options } = call;
  const [previewed, account] = await Promise.allSettled([
    ruleCall.preview(),
    tool.connection?.account?.(options),
  ]);
  options.signal?.throwIfAborted();
  const preview: Preview = previewed.status === "fulfilled" ? previewed.value : { incomplete: true };
  const reason =
    previewed.status === "rejected"
      ? joined(finding.reason, previewFailure(previewed.reason))
      : finding.reason;
  return {
    edited: isEdited ? prepared.args : undefined,
    request: {
      type: "tool_approval",
      tool_call_id: options.callId ?? "",
      name: tool.qualifiedName,
      description: `${tool.label}: ${describeTool(tool)}`,
      args: prepared.args,
      input: prepared.shownInput(),
      preview,
      ...(reason && { reason }),
      ...(finding.limits.length > 0 && { limits: finding.limits }),
      canRemember: finding.isRoutine && options.host?.thread !== undefined,
    },
    terms: {
      definition: digest(describeTool(tool), tool.inputSchema),
      account: digest(tool.baseUrl, account.status === "fulfilled" ? account.value : null),
      preview: digest(preview.amount, preview.targets?.toSorted(), preview.severe, preview.incomplete),
      writes: finding.writes.map(({ id }) => id),
      limits: finding.limits,
    },
  };
}

/** A reason to ask that a person who was shown `before` has not seen. */
export function unseenReason(
  before: Terms | undefined,
  now: Pick<Terms, "writes" | "limits">,
): string | undefined {
  if (now.limits.some((name) => !before?.limits.includes(name))) return "The call would now exceed a limit";
  if (now.writes.some((id) => !before?.writes.includes(id))) return "An earlier write has come to light";
  return undefined;
}

/** Why a decision under the terms `before` no longer covers the call. */
function whatChanged(before: Terms | undefined, now: Terms): string | undefined {
  if (before && before.definition !== now.definition)
    return "The tool's description or schema changed while the call waited";
  if (before && before.account !== now.account)
    return "The tool's host or account changed while the call waited";
  if (before && before.preview !== now.preview) return "The call's amount or targets changed while it waited";
  return unseenReason(before, now);
}

/** The request, which tells a person who is asked again what has changed. */
function requestAfter(change: string | undefined, { request }: Question): ApprovalRequest {
  return change ? { ...request, reason: joined(change, request.reason), canRemember: false } : request;
}

function noteQuestion(call: Call, record: CallRecord, question: Omit<Approval, "id">): Approval {
  const id = digest(record.id, "approval", record.state()?.approval?.id);
  const approval = { id, user: call.options.user, ...question };
  record.note({ type: "asked", approval });
  return approval;
}

/** The run's answer to an approval, or why the one that it has cannot be taken. */
async function takeAnswer(
  call: Call,
  durable: Durable,
  id: string,
  request: ApprovalRequest,
): Promise<Decision | string | undefined> {
  const { scope, options } = call;
  const answer = answerTo(call, id);
  if (!answer) return missedAnswer(call, durable);
  const isTheirs = await mayAnswer(scope.settings, call, options.user, request);
  return isTheirs
    ? (readDecision(answer.value) ?? discarded(call, NOT_A_DECISION))
    : discarded(call, NOT_THEIRS);
}

/** Pauses the run, unless it has come with the answer. */
async function askByPause(
  call: Call,
  durable: Durable,
  record: CallRecord,
  question: Question,
  asked: Approval | undefined,
): Promise<Decision> {
  const changed = asked && whatChanged(asked.terms, question.terms);
  if (asked && !asked.decision) {
    const request = asked.request ?? question.request;
    const answer = await takeAnswer(call, durable, asked.id, request);
    if (typeof answer === "object" && (!changed || isRefusal(answer))) {
      record.note({ type: "answered", id: asked.id, decision: answer, by: call.caller });
      return answer;
    }
    if (!changed) pause(call, durable, { id: asked.id, value: request }, answer as string | undefined);
  }
  const value = requestAfter(changed, question);
  const { id } = noteQuestion(call, record, { ...question, request: value });
  pause(call, durable, { id, value }, changed && `${changed}, so it needs a new decision.`);
}

async function askInPlace(
  call: Call,
  record: CallRecord,
  question: Question,
  asked: Approval | undefined,
): Promise<Decision | undefined> {
  const request = requestAfter(asked && whatChanged(asked.terms, question.terms), question);
  const { host, user } = call.options;
  const { settings } = call.scope;
  if (settings.options.mayAnswer && !(await mayAnswer(settings, call, user, request))) return undefined;
  const accepts = (answer: unknown) => readDecision(answer) !== undefined;
  const answering = host?.ask ? host.ask(request) : host?.pause?.(request, { accepts });
  if (!answering) {
    const message = `${request.name} needs approval, and there is nobody to ask. Give the agent a checkpointer, or the call a host.ask. To let it run unasked, give the toolbox a rule that allows it.`;
    settings.report({ code: "nobody_to_ask", name: request.name, message });
    return undefined;
  }
  const decision = readDecision(await answering);
  if (!decision) return void discarded(call, NOT_A_DECISION);
  const { id } = noteQuestion(call, record, { ...question, request: undefined });
  record.note({ type: "answered", id, decision, by: call.caller });
  return decision;
}

/**
 * A person's decision on a question, or nothing if none can be had. One that was given before holds as long as its
 * terms do, and a rejection for good. With `afresh`, the question is about something else than the last one.
 */
export async function decisionOn(
  call: Call,
  record: CallRecord,
  question: Question,
  afresh: boolean,
): Promise<Decision | undefined> {
  const { durable, fault } = call.runtime;
  if (fault) throw fault;
  const asked = afresh ? undefined : record.state()?.approval;
  if (asked?.decision) {
    // Once a write has begun, its preview shows the write's own effect.
    const hasBegun = record.state()?.write !== undefined;
    const terms =
      hasBegun && asked.terms ? { ...question.terms, preview: asked.terms.preview } : question.terms;
    if (isRefusal(asked.decision) || !whatChanged(asked.terms, terms)) return asked.decision;
  }
  return durable && !call.options.host?.ask
    ? askByPause(call, durable, record, question, asked)
    : askInPlace(call, record, question, asked);
}
