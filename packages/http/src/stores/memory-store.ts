import { keyedQueue } from "./keyed-queue.js";
import { type TokenStore, type Tokens, checkId, copyTokens } from "./token-store.js";

/** Keeps sign-ins until the process ends. It is for trials: a rotated refresh token is lost with it. */
export function memoryTokenStore(): TokenStore {
  const signIns = new Map<string, Tokens>();
  const inTurn = keyedQueue();
  return {
    async get(id) {
      const tokens = signIns.get(checkId(id));
      return tokens && copyTokens(tokens);
    },
    async set(id, tokens) {
      signIns.set(checkId(id), copyTokens(tokens));
    },
    async delete(id) {
      signIns.delete(checkId(id));
    },
    withLock: async (id, work) => inTurn(checkId(id), work),
  };
}
