import { ToolError } from "../errors/tool-error.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { CallOptions } from "../tools/call-options.js";
import type { SignInRequest } from "../tools/host.js";

/** Pauses the run with a request, and returns once it has been answered. */
export type AskToSignIn = (request: SignInRequest) => Promise<unknown>;

/** Returns if the user is signed in as far as `tool` needs. `others` were called in the same reply. */
export async function signIn(
  tool: QualifiedTool,
  others: () => readonly QualifiedTool[],
  call: CallOptions,
  ask: AskToSignIn | undefined,
): Promise<void> {
  const url = ask && (await tool.connection?.signIn?.(call, tool, others()));
  if (!url) return;
  await ask({ type: "sign_in", pack: tool.pack, url: url.href });
  // A run that resumes starts again from above, and gets here only if nothing has changed.
  if (await tool.connection?.signIn?.(call, tool, others()))
    throw new ToolError("the user has not finished signing in.", { code: "unauthorized" });
}

/** Whether a call failed for a sign-in that turned out to be dead, and so may go on after a new one. */
export function isSignedOut(error: unknown): boolean {
  return ToolError.isInstance(error) && error.code === "unauthorized" && error.effect === "none";
}
