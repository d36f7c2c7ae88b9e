/** One MCP message, in either direction. Above the limit on arguments, so that a call past that gets a result. */
export const MAX_MESSAGE_BYTES = 32_000_000;
/** A host cancels a call that it has given up on, so this only ends one that nobody waits for. */
export const MAX_CALL_MS = 3_600_000;

export const TOO_LARGE = `a message was larger than the limit of ${MAX_MESSAGE_BYTES / 1e6} MB`;

/** The SDK's stdio transport reports this as a plain error, just before it closes. */
export function isOverflow(error: Error): boolean {
  return error.message.includes(`${MAX_MESSAGE_BYTES} bytes`);
}
