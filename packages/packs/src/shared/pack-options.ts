/** How a pack sends its requests. */
export interface TransportOptions {
  /** The limit on a whole call, with its retries. 30 seconds by default. */
  readonly timeoutMs?: number;
  /** The limit on one reply. 10 MB by default. */
  readonly maxResponseBytes?: number;
  readonly fetch?: typeof fetch;
}

export const TRANSPORT_OPTIONS = ["timeoutMs", "maxResponseBytes", "fetch"];

export function transport({ timeoutMs, maxResponseBytes, fetch }: TransportOptions): TransportOptions {
  return { timeoutMs, maxResponseBytes, fetch };
}

/** Someone who approves a call must see which account it is for. */
export function packTitle(title: string, key: string, defaultKey: string): string {
  return key === defaultKey ? title : `${title} (${key})`;
}
