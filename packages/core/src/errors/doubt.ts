import { ToolError, type ToolErrorCode } from "./tool-error.js";

/** Whether an error leaves it open if its call's write was made. */
export function leavesDoubt({
  code,
  message,
  effect,
}: {
  code: ToolErrorCode;
  message: string;
  effect?: string;
}): boolean {
  return effect
    ? effect === "unknown" || /may (?:still )?have taken effect/.test(message)
    : code === "timeout" || /may (?:still )?have taken effect/.test(message);
}

/** For a call that was cut off once already. A model that read only the new failure would make the write anew. */
export function afterCutOff(error: unknown): unknown {
  if (!ToolError.isInstance(error) || leavesDoubt(error)) return error;
  // Not its `origin`, which an MCP server would give back in place of the message.
  const { message, code, status, cause, suggestions } = error;
  const warning = "An earlier attempt at this call was cut off, and may have taken effect.";
  return new ToolError(`${message}\n${warning}`, { code, status, cause, suggestions });
}
