import { linksOf, sourceOfLink } from "./call-links.js";
import { type Conversation, holdsOthersWords } from "./conversation.js";
import { unnamed } from "./guard.js";
import type { Judgement, RuleCall, Verdict } from "./rule.js";

/**
 * Judges a tool that no rule matches. A write asks. A read runs, unless the model has read someone else's words
 * and then composed a web address, in which a fetch could carry data out.
 */
export async function defaultRule(
  call: RuleCall,
  conversation: Conversation | undefined,
): Promise<Verdict | Judgement> {
  if (!call.tool.readOnly) return "ask";
  if (!conversation) return "allow";
  const links = [...(await linksOf(call))];
  if (links.length === 0 || !holdsOthersWords(conversation)) return "allow";
  const composed = links.find((link) => sourceOfLink(call, link) === undefined);
  return composed === undefined ? "allow" : unnamed(composed, undefined);
}
