import { ToolError } from "./tool-error.js";

type Call = { readonly name: string; readonly callId: string };

function logError(error: unknown, { name }: Call): void {
  console.error(`namepack: ${name} threw:`, error);
}

/**
 * What a model may read of whatever a call threw. Anything but a `ToolError` may hold a secret or a path,
 * so it goes to `onError`, and a fixed sentence takes its place.
 */
export function shownError(error: unknown, call: Call, onError = logError): ToolError {
  if (ToolError.isInstance(error)) return error;
  onError(error, call);
  return new ToolError("an unexpected error occurred. The call may still have taken effect.");
}
