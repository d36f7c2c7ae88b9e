import type { HttpReply } from "./options.js";

export const MAX_RETRIES = 3;
const FIRST_BACKOFF_MS = 250;

/** Doubles each time, with jitter, so that calls that failed together do not return together. */
export function backoffMs(retries: number): number {
  return FIRST_BACKOFF_MS * 2 ** retries * (0.5 + Math.random() / 2);
}

/** `Retry-After`, which is seconds or a date. */
function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get("retry-after");
  if (!value) return undefined;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isFinite(wait) ? Math.max(wait, 0) : undefined;
}

export interface RetryAdvice {
  readonly retry: boolean;
  /** The wait that the API asked for, if it did. */
  readonly waitMs?: number;
}

/**
 * `opinion` is `shouldRetry`'s. `repeatable`: sending it twice does no harm. `untouched`: a refusal means
 * that nothing was done.
 */
export function retryAdvice(
  reply: HttpReply,
  opinion: boolean | number | undefined,
  { repeatable, untouched }: { repeatable: boolean; untouched: boolean },
): RetryAdvice {
  const { status, headers } = reply;
  const usual = status === 429 || (status >= 500 && repeatable);
  const retry = untouched && (typeof opinion === "number" || (opinion ?? usual));
  if (typeof opinion === "number" && Number.isFinite(opinion)) return { retry, waitMs: Math.max(opinion, 0) };
  return { retry, waitMs: retry || status >= 400 ? retryAfterMs(headers) : undefined };
}
