import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MemorySaver } from "@langchain/langgraph";

const { NAMEPACK_POSTGRES_URL, NAMEPACK_SQLITE, NAMEPACK_MONGODB_URL } = process.env;
const fresh = () => `once_${crypto.randomUUID().replaceAll("-", "")}`;

/** `open` gives a saver in a new `place`, or in one that another process has made. `remove` deletes the place. */
export const SAVERS = {
  Memory: { open: async () => ({ saver: new MemorySaver(), remove() {} }) },

  PostgreSQL: {
    missing: !NAMEPACK_POSTGRES_URL && "NAMEPACK_POSTGRES_URL",
    async open(place = fresh()) {
      const { PostgresSaver } = await import("@langchain/langgraph-checkpoint-postgres");
      const saver = PostgresSaver.fromConnString(NAMEPACK_POSTGRES_URL, { schema: place });
      await saver.setup();
      return {
        saver,
        place,
        remove: () => saver.pool.query(`drop schema ${place} cascade`).then(() => saver.end()),
      };
    },
  },

  SQLite: {
    missing: NAMEPACK_SQLITE !== "1" && "NAMEPACK_SQLITE=1, and better-sqlite3 built",
    async open(place = mkdtempSync(join(tmpdir(), "namepack-"))) {
      const { SqliteSaver } = await import("@langchain/langgraph-checkpoint-sqlite");
      const saver = SqliteSaver.fromConnString(join(place, "threads.db"));
      saver.setup();
      return { saver, place, remove: () => (saver.db.close(), rmSync(place, { recursive: true })) };
    },
  },

  MongoDB: {
    missing: !NAMEPACK_MONGODB_URL && "NAMEPACK_MONGODB_URL",
    async open(place = fresh()) {
      const { MongoDBSaver } = await import("@langchain/langgraph-checkpoint-mongodb");
      const { MongoClient } = await import("mongodb");
      const client = await MongoClient.connect(NAMEPACK_MONGODB_URL);
      const saver = new MongoDBSaver({ client, dbName: place });
      await saver.setup();
      return { saver, place, remove: () => saver.db.dropDatabase().then(() => client.close()) };
    },
  },
};

/** A saver whose reads and writes go through `around(method, args, proceed)`. */
export function intercepted(saver, around) {
  const through =
    (method) =>
    (...args) =>
      around(method, args, (...changed) => saver[method](...(changed.length > 0 ? changed : args)));
  return Object.assign(Object.create(saver), {
    getTuple: through("getTuple"),
    put: through("put"),
    putWrites: through("putWrites"),
  });
}

/** A saver as one process has it. Writes take `lagMs` to land, and after `kill` none does, and nothing answers. */
export function mortal(saver, lagMs = 0) {
  const never = new Promise(() => {});
  let isDead = false;
  let onDeath;
  return {
    died: new Promise((resolve) => (onDeath = resolve)),
    kill: () => ((isDead = true), onDeath(), never),
    checkpointer: intercepted(saver, async (method, _args, proceed) => {
      if (lagMs > 0 && method !== "getTuple") await sleep(lagMs);
      return isDead ? never : proceed();
    }),
  };
}
