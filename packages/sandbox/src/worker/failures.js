/** @typedef {NonNullable<import("@namepack/core").ScriptEnd["error"]>} Failure */

/** @type {(timeoutMs: number) => Failure} */
export const outOfTime = (timeoutMs) => ({
  message: `it ran for more than ${timeoutMs} ms, not counting its calls.`,
  code: "timeout",
});

/** @type {(memoryBytes: number) => Failure} */
export const outOfMemory = (memoryBytes) => ({
  message: `it ran out of memory, of which it has ${Math.floor(memoryBytes / 2 ** 20)} MiB.`,
});

/** @type {(maxCalls: number) => Failure} */
export const tooManyCalls = (maxCalls) => ({ message: `it asked for more than ${maxCalls} calls.` });

/** @type {(maxChars: number) => Failure} */
export const tooManyLogs = (maxChars) => ({ message: `it logged more than ${maxChars} characters.` });

/** @type {(waitMs: number) => Failure} */
export const noPlace = (waitMs) => ({
  message: `too many other scripts are running, and none ended within ${waitMs} ms. Call the tools one at a time, or try later.`,
});

/** @type {Failure} */
export const TOO_DEEP = { message: "stack overflow: its calls or its data are nested too deeply." };

/** @type {Failure} */
export const NEVER_SETTLES = { message: "it awaits a promise that nothing will ever settle." };
