import { InMemoryStore } from "@langchain/core/stores";
import { encryptedTokenStore, memoryTokenStore } from "@namepack/http";
import { postgresByteStore, postgresTokenStore } from "@namepack/http/postgres-store";
import pg from "pg";
import { settings } from "./settings.js";

function inPostgres(connectionString: string) {
  const pool = new pg.Pool({ connectionString });
  pool.on("error", (error) => console.warn(`An idle database connection broke: ${error.message}`));
  return {
    tokens: encryptedTokenStore(postgresTokenStore(pool), { keys: [settings.TOKEN_KEY ?? ""] }),
    bytes: postgresByteStore(pool),
  };
}

function inMemory() {
  // A deployment has several processes, and each would count the limit by itself.
  if (process.env.NODE_ENV !== "development") throw new Error("Outside the dev server, set DATABASE_URL.");
  return { tokens: memoryTokenStore(), bytes: new InMemoryStore<Uint8Array>() };
}

/** `tokens` holds the sign-ins, and `bytes` the limit's counts and long results. No client can reach either. */
export const { tokens, bytes } = settings.DATABASE_URL ? inPostgres(settings.DATABASE_URL) : inMemory();
