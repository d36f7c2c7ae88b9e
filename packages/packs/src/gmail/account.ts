import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { type Resource, pick } from "../google/results.js";
import { ME, READ } from "./api.js";

export const accountTools = (tool: ToolFactory) => [
  tool({
    name: "users_get_profile",
    description: "Get the user's own email address, and the size of the mailbox.",
    method: "GET",
    path: `${ME}/profile`,
    input: z.strictObject({}),
    readOnly: true,
    scopes: READ,
    response: (data: Resource) => pick(data, ["emailAddress", "messagesTotal", "threadsTotal"]),
  }),
];
