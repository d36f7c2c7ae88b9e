import type { ApprovalRequest } from "@namepack/core";

/** Line breaks, terminal codes, and the marks that reorder or hide text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;

/** A preview may hold a stranger's words, which must not pass for a line of their own. */
const oneLine = (text: string): string => text.replace(UNPRINTABLE, " ");

/** What a person is told of a call beside its arguments, as lines of plain text. */
export function approvalLines({ preview, reason, problem }: ApprovalRequest): string[] {
  const { summary, amount, targets, severe, incomplete } = preview;
  return [
    summary && `What it does: ${summary}`,
    amount && `Amount: ${amount.value} ${amount.currency}, in the currency's smallest unit`,
    targets?.length ? `Whom or what it reaches: ${targets.join(", ")}` : undefined,
    incomplete && "It may reach others too.",
    severe && "It destroys, spends, or changes who has access.",
    reason && `Why you are asked: ${reason}`,
    problem,
  ].flatMap((line) => (line ? [oneLine(line)] : []));
}
