import { setTimeout as sleep } from "node:timers/promises";
import { StoreError } from "./token-store.js";

/** A lock that its holder has not renewed for this long is taken over: the holder is dead. */
export const LEASE_MS = 10_000;
export const RENEW_MS = 2_000;
/** Longer than a refresh may take, and a dead holder's lease after it. */
const MAX_WAIT_MS = 60_000;

export type Release = () => Promise<unknown>;

/** Runs `work` under a lock that other processes may hold. `tryLock` gives nothing while one does. */
export async function withSharedLock<T>(
  tryLock: () => Promise<Release | undefined>,
  work: () => T | PromiseLike<T>,
): Promise<T> {
  const deadline = performance.now() + MAX_WAIT_MS;
  let release = await tryLock();
  for (let pause = 10; !release; pause = Math.min(pause * 1.5, 200)) {
    if (performance.now() > deadline) {
      throw new StoreError(
        `another process has held the token store's lock for over ${MAX_WAIT_MS / 1000} s.`,
      );
    }
    await sleep(pause * (0.5 + Math.random()));
    release = await tryLock();
  }
  try {
    return await work();
  } finally {
    // The lease ends by itself, so a failure here must not undo the work.
    await release().catch(() => undefined);
  }
}
