import type { HttpCall, ToolFactory } from "@namepack/http";
import { z } from "zod";
import { type Listed, type Resource, pick } from "../google/results.js";
import { page } from "../shared/paging.js";
import { ME, READ } from "./api.js";

interface SendAs {
  readonly sendAsEmail: string;
}

/** The user's primary address and their aliases. */
export async function ownAddresses(call: HttpCall): Promise<SendAs[]> {
  const listed = await call.send<Listed<"sendAs", SendAs>>({ method: "GET", path: `${ME}/settings/sendAs` });
  return listed.sendAs ?? [];
}

export const accountTools = (tool: ToolFactory) => [
  tool({
    name: "users_get_profile",
    description: "Get the user's own email address, and the size of the mailbox.",
    examples: ["which Gmail account is this", "how many emails do I have in all"],
    method: "GET",
    path: `${ME}/profile`,
    input: z.strictObject({}),
    readOnly: true,
    scopes: READ,
    response: (data: Resource) => pick(data, ["emailAddress", "messagesTotal", "threadsTotal"]),
  }),
  tool({
    name: "send_as_list",
    description: "List the addresses that the user can send email from: their own, and their aliases.",
    examples: ["which aliases do I have", "what sender identities can I use"],
    input: z.strictObject({}),
    readOnly: true,
    scopes: READ,
    async execute(_, call) {
      const fields = ["sendAsEmail", "displayName", "isPrimary", "isDefault", "verificationStatus"];
      return page(
        (await ownAddresses(call)).map((address) => pick(address, fields)),
        null,
      );
    },
  }),
];
