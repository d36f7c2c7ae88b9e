import { linksOf, sourceOfLink } from "./call-links.js";
import { type Conversation, holdsOthersWords } from "./conversation.js";
import { unnamed } from "./guard.js";
import type { Judgement, RuleCall, Verdict } from "./rule.js";

/**
 * Judges a tool that no rule matches. A write asks. A read runs, unless the model has read someone else's words
 * and then composed a web address, in which a fetch could carry data out.
 */
export function defaultRule(call: RuleCall, conversation: Conversation | undefined): Verdict | Judgement {
  if (!call.tool.readOnly) return "ask";
  if (!conversation) return "allow";
  for (const link of linksOf(call)) {
    if (holdsOthersWords(conversation) && sourceOfLink(call, link) === undefined)
      return unnamed(link, undefined);
  }
  return "allow";
}
