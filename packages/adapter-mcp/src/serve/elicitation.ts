import { type ElicitRequestFormParams, specTypeSchemas } from "@modelcontextprotocol/server";
import type { ApprovalRequest, Decision, Host, ElicitationAnswer } from "@namepack/core";
import { untilAborted } from "@namepack/core/internal";
import { approvalLines } from "./approval-text.js";
import { type Peer, takesForms } from "./peer.js";

type Form = ElicitRequestFormParams["requestedSchema"];

/** A host may accept a form with no fields by itself, so this has one. */
const APPROVAL_FORM: Form = {
  type: "object",
  properties: { approve: { type: "boolean", title: "Run this call", default: true } },
};

/** No answer, or one that cannot be read, counts as the user's having closed the form. */
async function elicit(peer: Peer, message: string, requestedSchema: Form): Promise<ElicitationAnswer> {
  const asked = peer.ask({
    method: "elicitation/create",
    params: { mode: "form", message, requestedSchema },
  });
  const response = await untilAborted(
    asked.catch(() => undefined),
    peer.signal,
  );
  const checked = specTypeSchemas.ElicitResult["~standard"].validate(response);
  if (checked.issues) return { action: "cancel" };
  const { action, content } = checked.value;
  return { action, ...(content && { content }) };
}

/**
 * Puts approvals and other servers' questions to the client's user, if the client can show a form.
 * `isStillServed` is asked after an approval, since a person may answer long after a tool was revoked.
 */
export function elicitingHost(
  peer: Peer,
  isStillServed: (name: string) => Promise<boolean>,
): Host | undefined {
  if (!takesForms(peer.capabilities)) return undefined;
  return {
    async ask(request: ApprovalRequest): Promise<Decision> {
      const { name, input } = request;
      const question = `Run ${name} with these arguments?\n${JSON.stringify(input, null, 2)}`;
      const message = [...approvalLines(request), question].join("\n");
      const { action, content } = await elicit(peer, message, APPROVAL_FORM);
      if (action === "cancel") return { type: "reject", message: "The question was not answered." };
      if (action !== "accept" || (content?.approve ?? true) !== true) return { type: "reject" };
      if (await isStillServed(name)) return { type: "approve" };
      return { type: "reject", message: "The tool was withdrawn while its approval was awaited." };
    },
    elicit: ({ pack, message, schema }) => elicit(peer, `${pack}: ${message}`, schema as Form),
  };
}
