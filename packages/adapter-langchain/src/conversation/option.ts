import type { DeclarationIssue } from "@namepack/core";
import { quote } from "@namepack/core/internal";
import { HUMAN_MESSAGES, type HumanMessages } from "./conversation-of.js";

export interface HumanMessagesOption {
  /**
   * Whose words the human messages are, for `sourceOf` and the guard. By default they are the user's, unless the
   * agent runs inside another graph. Say `"user"` if they are even so, and `"untrusted"` for inbound mail.
   */
  readonly humanMessages?: HumanMessages;
}

export function humanMessagesIssues(options: HumanMessagesOption): DeclarationIssue[] {
  const { humanMessages = "auto" } = options ?? {};
  const message = `humanMessages is ${quote(humanMessages)}. Use "auto", "user" or "untrusted".`;
  return HUMAN_MESSAGES.includes(humanMessages)
    ? []
    : [{ code: "unsupported", name: "humanMessages", message }];
}
