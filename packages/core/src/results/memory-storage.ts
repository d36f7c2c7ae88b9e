import { LRUCache } from "lru-cache";
import { type Kept, type Storage, newReference } from "./kept.js";

/** What a key, a label and a cache's slot cost beside the content. */
const ENTRY_BYTES = 300;

const sizeOf = ({ content }: Kept): number =>
  ENTRY_BYTES + content.length * (typeof content === "string" ? 2 : 1);

/**
 * Keeps results in memory, within `maxBytes` for all users together. Room is made by what has expired, and then by
 * the user who holds most, so that one user's downloads push out their own.
 */
export function memoryStorage(maxBytes: number): Storage {
  const users = new Map<string | undefined, LRUCache<string, Kept>>();
  let size = 0;

  const remove = (user: string | undefined, reference: string): void => {
    const own = users.get(user);
    if (own?.delete(reference) && own.size === 0) users.delete(user);
  };
  /** Frees the least recently used entry of each user, for as long as that has expired. */
  const dropExpired = (): void => {
    for (const [user, own] of users) {
      for (const [reference, { expiresAt }] of own.rentries() as Iterable<[string, Kept]>) {
        if (expiresAt > Date.now()) break;
        remove(user, reference);
      }
    }
  };
  const makeRoom = (user: string | undefined, needed: number): void => {
    if (size + needed > maxBytes) dropExpired();
    while (size + needed > maxBytes) {
      const held = ([each, own]: [string | undefined, LRUCache<string, Kept>]) =>
        own.calculatedSize + (each === user ? needed : 0);
      const [largest, own] = [...users].reduce((a, b) => (held(b) > held(a) ? b : a));
      own.pop();
      if (own.size === 0) users.delete(largest);
    }
  };

  return {
    async put(user, kept) {
      const needed = sizeOf(kept);
      if (needed > maxBytes)
        throw new RangeError(
          `The default store holds ${maxBytes / 1e6} MB. Give the toolbox a store for more.`,
        );
      makeRoom(user, needed);
      const own =
        users.get(user) ??
        new LRUCache<string, Kept>({
          maxSize: maxBytes,
          sizeCalculation: sizeOf,
          dispose: (old) => (size -= sizeOf(old)),
        });
      const reference = newReference();
      users.set(user, own.set(reference, kept));
      size += needed;
      return reference;
    },
    get: async (user, reference) => users.get(user)?.get(reference),
    delete: async (user, reference) => remove(user, reference),
  };
}
