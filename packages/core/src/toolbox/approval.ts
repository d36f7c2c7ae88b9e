import { clip } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import { isRecord } from "../schema/json-schema.js";
import { describeTool } from "../surface/describe-tool.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { ApprovalRequest, Decision } from "../tools/host.js";
import type { CallOptions } from "../tools/tool.js";
import type { CallRecord } from "./call-record.js";
import { failureIssue } from "../errors/report.js";
import type { JudgedCall, Verdict } from "./options.js";
import type { Parse, Prepared } from "./prepare.js";
import { isRemembered, remember } from "./remembered.js";
import type { Settings } from "./settings.js";

/** Gives what may run: the call itself, or a person's edit of it. Throws a `denied` error, or a pause. */
export type Gate = (prepared: Prepared, parse: Parse) => Promise<Prepared>;

const REMEMBERED: Decision = Object.freeze({ type: "approve", remember: true });
const NOT_A_DECISION =
  'is not a decision. Answer { type: "approve" }, { type: "reject", message } or { type: "edit", edited_action: { name, args } }.';

function isDecision(answer: unknown): answer is Decision {
  if (!isRecord(answer)) return false;
  const { type, edited_action: edit } = answer;
  return (
    type === "approve" || type === "reject" || (type === "edit" && isRecord(edit) && isRecord(edit.args))
  );
}

function denied(reason: string): ToolError {
  return new ToolError(`${reason} It did not run.`, { code: "denied" });
}

/** The policy and the person, for one call. Layers may pass it several times, and the same arguments ask once. */
export function createGate(
  settings: Settings,
  tool: QualifiedTool,
  call: CallOptions,
  record: CallRecord,
  isJudged: boolean,
): Gate {
  const { user, context, callId, host } = call;
  const name = tool.qualifiedName;
  const decisions = new Map<string, Promise<Decision | undefined>>();

  const judge = async ({ parsed }: Prepared): Promise<Verdict> =>
    isJudged
      ? settings.policy.judge({ tool, user, context, input: parsed.judged as JudgedCall["input"] })
      : "allow";

  const tell = async ({ parsed }: Prepared, verdict: Verdict, decision?: Decision): Promise<void> => {
    try {
      if (isJudged)
        await settings.options.onDecision?.({ tool, user, callId, input: parsed.judged, verdict, decision });
    } catch (error) {
      settings.report(failureIssue("hook_failed", "onDecision", `onDecision failed for ${name}`, error));
    }
  };

  const ask = async (prepared: Prepared): Promise<Decision | undefined> => {
    const request: ApprovalRequest = {
      type: "tool_approval",
      tool_call_id: callId ?? "",
      name,
      description: `${tool.label}: ${describeTool(tool)}`,
      args: prepared.args,
      input: prepared.shownInput(),
    };
    const complain = (problem: string) => settings.report({ code: "unsupported", name, message: problem });
    const accepts = (answer: unknown): answer is Decision =>
      isDecision(answer) || (complain(`The answer about ${name} ${NOT_A_DECISION}`), false);
    if (host?.ask) {
      const answer = await host.ask(request);
      return accepts(answer) ? answer : undefined;
    }
    if (host?.pause)
      return (await host.pause(request, { accepts, askedBefore: await record.asking() })) as Decision;
    complain(
      `${name} needs approval, and there is nobody to ask. Give the agent a checkpointer, or the call a host.ask.`,
    );
    return undefined;
  };

  const decide = async (prepared: Prepared, parse: Parse): Promise<Prepared> => {
    if (!decisions.has(prepared.identity)) decisions.set(prepared.identity, ask(prepared));
    const decision = await decisions.get(prepared.identity);
    const told = (about: Prepared, verdict: Verdict) =>
      record.firstTime(`told ${prepared.identity}`, async () => {
        if (decision?.type === "approve" && decision.remember === true) await remember(settings, tool, call);
        await tell(about, verdict, decision);
      });

    if (decision?.type !== "edit") {
      await told(prepared, decision ? "ask" : "deny");
      if (decision?.type === "approve") return prepared;
      if (!decision) throw denied("it needs a person's approval, and none could be had.");
      const reason = typeof decision.message === "string" && clip(decision.message.trim(), 2_000);
      throw denied(
        reason
          ? `a person rejected this call, saying: ${JSON.stringify(reason)}.`
          : "a person rejected this call.",
      );
    }

    let edited = prepared;
    let verdict: Verdict = "deny";
    try {
      if (decision.edited_action.name !== name)
        throw denied("a person's edit named another tool, which an edit cannot do.");
      edited = await parse(decision.edited_action.args);
      if ((await judge(edited)) === "deny")
        throw denied("a person edited this call, but the policy denies the edited call.");
      verdict = "ask";
    } finally {
      await told(edited, verdict);
    }
    return { ...edited, identity: prepared.identity };
  };

  return async (prepared, parse) => {
    const now = await judge(prepared);
    const waived = now === "ask" && (await isRemembered(settings, tool, call));
    const { verdict, isNew } = await record.judged(prepared.identity, waived ? "allow" : now, tool);
    if (verdict === "changed") {
      await tell(prepared, "deny");
      throw denied("its tool, account or arguments changed while it was paused.");
    }
    if (verdict === "ask") return decide(prepared, parse);
    if (isNew) await (waived ? tell(prepared, "ask", REMEMBERED) : tell(prepared, verdict));
    if (verdict === "deny") throw denied("the policy denies this call.");
    return prepared;
  };
}
