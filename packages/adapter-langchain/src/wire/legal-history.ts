import type { BaseMessage } from "@langchain/core/messages";
import type { Surface } from "@namepack/core";
import { wellFormed } from "@namepack/core/internal";
import { cloneWith } from "../publish/messages.js";
import type { ModelFacts } from "./identify-model.js";
import { legalCalls } from "./legal-calls.js";
import { legalTurns } from "./legal-turns.js";
import { replyFor } from "./reply-forms.js";
import { providerResults } from "./result-forms.js";
import { withAnsweredCalls } from "./unreadable-calls.js";

interface Request {
  readonly messages: BaseMessage[];
  readonly modelSettings?: Record<string, unknown>;
}

interface Target {
  readonly model: ModelFacts;
  readonly isTool: (name: string) => boolean;
  /** Where kept files are read from. */
  readonly surface: Surface;
}

/** The fields that clients send. A reply's raw `output` is sent in place of its content on the Responses API. */
const SENT = ["content", "tool_calls", "additional_kwargs", "response_metadata"];

function withWholeText(message: BaseMessage): BaseMessage {
  const changes = SENT.flatMap((field) => {
    const given = message[field as keyof BaseMessage];
    const whole = wellFormed(given);
    return whole === given ? [] : [[field, whole]];
  });
  return changes.length > 0 ? cloneWith(message, Object.fromEntries(changes)) : message;
}

/**
 * A request's messages as the model's provider takes them, whatever a tool, a server or another provider put in the
 * thread. What becomes of a message depends on those before it, so that a request only grows at its end. The given
 * messages are not changed.
 */
export async function legalHistory(
  request: Request,
  { model, isTool, surface }: Target,
): Promise<BaseMessage[]> {
  const replies = withAnsweredCalls(request.messages).map((message) => replyFor(message, model));
  // The provider holds the start of such a conversation, and so the calls that the first results answer.
  const isContinued = Boolean(request.modelSettings?.previous_response_id);
  const paired = isContinued ? replies : legalCalls(replies, model.provider, isTool);
  const results = await providerResults(paired, model, surface);
  return legalTurns(results, model).map(withWholeText);
}
