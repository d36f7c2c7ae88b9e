import { Auth, HTTPException } from "@langchain/langgraph-sdk/auth";
import { parse } from "hono/utils/cookie";
import { verify } from "hono/jwt";
import { z } from "zod";
import { settings } from "./settings.js";
import { type Staff, findStaff, isManager } from "./staff.js";

/** Reads a cookie, and not a header, since Google's redirect to our callback must be authenticated too. */
export async function authenticate(request: Request): Promise<Staff> {
  const { session = "" } = parse(request.headers.get("cookie") ?? "");
  const claims = await verify(session, settings.SESSION_SECRET, "HS256").catch(() => undefined);
  const member = findStaff(claims?.sub);
  if (!member) throw new HTTPException(401, { message: "Log in first." });
  return member;
}

/** A run that answers pauses, and brings no message or other change of its own. */
const OnlyAnswers = z.object({
  input: z.null().optional(),
  command: z.strictObject({ resume: z.record(z.string(), z.unknown()) }),
});

/** Who may reach which thread. Whose answer counts is up to `mayAnswer`, in toolbox.ts. */
export const auth = new Auth()
  .authenticate(authenticate)
  // What has no handler is open to every client, the store included.
  .on("*", () => false)
  .on("assistants:read", () => true)
  .on(["threads:read", "threads:search"], ({ user }) => isManager(user) || { owner: user.identity })
  .on(["threads:create", "threads:update"], ({ user, value }) => {
    value.metadata = { ...value.metadata, owner: user.identity, owner_name: user.display_name };
    return { owner: user.identity };
  })
  .on("threads:delete", ({ user }) => ({ owner: user.identity }))
  .on("threads:create_run", ({ user, value }) => {
    if (isManager(user) && OnlyAnswers.safeParse(value.kwargs).success) return true;
    // A run can create its thread.
    value.metadata = { ...value.metadata, owner: user.identity, owner_name: user.display_name };
    return { owner: user.identity };
  });
