// A sign-in that a user made serves that user, even where the credential's `id` is the same for others,
// and serves that API, even where another credential has the same `id`.
import { digest } from "@namepack/core/internal";
import type { TokenStore } from "../stores/token-store.js";
import { readRecord, writeRecord } from "./records.js";

const VERSION = 1;
const OWN = "namepack:oauth:own:";

/** Where a user's sign-in is stored if `id` does not tell users or clients apart. */
export function ownId(id: string, user: string, client: string): string {
  return OWN + JSON.stringify([id, user, client]);
}

/** The id as the application gave it. */
export function declaredId(id: string): string {
  return id.startsWith(OWN) ? (JSON.parse(id.slice(OWN.length)) as [string])[0] : id;
}

/** Where a user stands among those who signed in under one id. */
export interface Standing {
  /** Nobody else signed in before. That includes tokens that the application stored itself. */
  readonly isFirst: boolean;
  readonly isListed: boolean;
  readonly hasOthers: boolean;
}

export interface SignInUsers {
  readonly standing: (id: string, user: string) => Promise<Standing>;
  /** The caller holds the lock on `id`, as for `remove` and `clear`. */
  readonly add: (id: string, user: string) => Promise<void>;
  readonly remove: (id: string, user: string) => Promise<void>;
  readonly clear: (id: string) => Promise<void>;
}

/** Who has signed in under each id, in order. With another `client`, a user counts as someone else. */
export function signInUsers(store: TokenStore, client: string): SignInUsers {
  const recordId = (id: string) => `namepack:oauth:users:${digest(id)}`;
  const read = async (id: string) =>
    (await readRecord<{ users: string[] }>(store, recordId(id), VERSION))?.users ?? [];
  const write = (id: string, users: readonly string[]) =>
    writeRecord(store, recordId(id), VERSION, { users });

  return {
    async standing(id, user) {
      const [users, own] = [await read(id), digest(user, client)];
      return {
        isFirst: (users[0] ?? own) === own,
        isListed: users.includes(own),
        hasOthers: users.some((each) => each !== own),
      };
    },
    add: async (id, user) => write(id, [...new Set([...(await read(id)), digest(user, client)])]),
    async remove(id, user) {
      const others = (await read(id)).filter((each) => each !== digest(user, client));
      await write(id, others);
    },
    clear: (id) => store.delete(recordId(id)),
  };
}
