import type { Limits } from "./messages.js";
import { type Thread, startThread } from "./thread.js";

export interface Pool {
  /** A thread for one script alone, so that ending it harms no other. */
  take(): Thread;
  giveBack(thread: Thread): void;
}

const MAX_WARM = 4;
const WARM_FOR_MS = 60_000;

export function createPool(limits: Limits): Pool {
  const warm = new Map<Thread, NodeJS.Timeout>();
  return {
    take() {
      for (const [thread, timer] of warm) {
        warm.delete(thread);
        clearTimeout(timer);
        if (thread.alive) return thread;
      }
      return startThread(limits);
    },

    giveBack(thread) {
      if (!thread.alive || warm.size >= MAX_WARM) return thread.end();
      const expire = (): void => {
        warm.delete(thread);
        thread.end();
      };
      warm.set(thread, setTimeout(expire, WARM_FOR_MS).unref());
    },
  };
}
