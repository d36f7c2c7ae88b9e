import { keyedQueue } from "./keyed-queue.js";
import { LEASE_MS, RENEW_MS, type Release, withSharedLock } from "./shared-lock.js";
import { StoreError, type TokenStore, checkId, copyTokens, tokensProblem } from "./token-store.js";

export { postgresByteStore } from "./postgres-byte-store.js";

const VERSION = 1;
const UNDEFINED_TABLE = "42P01";

/** The advisory lock lasts for these statements. Without it, two first uses at once would clash. */
const CREATE_TABLES = `
  SELECT pg_advisory_xact_lock(hashtext('namepack_tokens'));
  CREATE TABLE IF NOT EXISTS namepack_tokens (
    id text PRIMARY KEY,
    version integer NOT NULL,
    tokens jsonb NOT NULL
  );
  CREATE TABLE IF NOT EXISTS namepack_token_locks (
    id text PRIMARY KEY,
    holder text NOT NULL,
    expires_at timestamptz NOT NULL
  )`;
const GET = "SELECT version, tokens::text AS tokens FROM namepack_tokens WHERE id = $1";
const SET = `
  INSERT INTO namepack_tokens AS stored (id, version, tokens) VALUES ($1, ${VERSION}, $2)
  ON CONFLICT (id) DO UPDATE SET tokens = excluded.tokens WHERE stored.version = ${VERSION}
  RETURNING id`;
const DELETE = "DELETE FROM namepack_tokens WHERE id = $1";

// A lock is a row with a lease, by the database's clock. An advisory or row lock would take a connection
// from the pool for as long as the token server takes to answer.
const LEASE_END = `now() + interval '${LEASE_MS} milliseconds'`;
const LOCK = `
  INSERT INTO namepack_token_locks AS held (id, holder, expires_at) VALUES ($1, $2, ${LEASE_END})
  ON CONFLICT (id) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at
  WHERE held.expires_at < now()
  RETURNING id`;
const RENEW = `UPDATE namepack_token_locks SET expires_at = ${LEASE_END} WHERE id = $1 AND holder = $2`;
const UNLOCK = "DELETE FROM namepack_token_locks WHERE id = $1 AND holder = $2";

type Row = Record<string, unknown>;

/** The part of a `pg` pool that the store uses. */
interface Pool {
  query(text: string, values?: string[]): Promise<{ rows: Row[] }>;
}

function otherVersion(): StoreError {
  return new StoreError(`the sign-in in namepack_tokens is not of version ${VERSION}. Upgrade namepack.`);
}

/** Keeps sign-ins in PostgreSQL, for any number of machines. It creates its tables if they are missing. */
export function postgresTokenStore(pool: Pool): TokenStore {
  if (typeof pool?.query !== "function") throw new TypeError("postgresTokenStore needs a `pg` pool.");
  const inTurn = keyedQueue();

  async function query(text: string, ...values: string[]): Promise<Row[]> {
    try {
      const { rows } = await pool.query(text, values).catch(async (error: { code?: string }) => {
        if (error.code !== UNDEFINED_TABLE) throw error;
        await pool.query(CREATE_TABLES);
        return pool.query(text, values);
      });
      return rows;
    } catch (error) {
      // The driver's error may quote the row in its other fields.
      const { message, code } = error as NodeJS.ErrnoException;
      throw new StoreError(
        `The token store's database failed: ${message || code}`,
        "the token store's database failed. Try again later.",
      );
    }
  }

  async function tryLock(id: string): Promise<Release | undefined> {
    const holder = crypto.randomUUID();
    if ((await query(LOCK, id, holder)).length === 0) return undefined;
    const renewing = setInterval(() => void query(RENEW, id, holder).catch(() => undefined), RENEW_MS);
    renewing.unref();
    return () => {
      clearInterval(renewing);
      return query(UNLOCK, id, holder);
    };
  }

  return {
    async get(id) {
      const [row] = await query(GET, checkId(id));
      if (!row) return undefined;
      if (Number(row.version) !== VERSION) throw otherVersion();
      const tokens = JSON.parse(String(row.tokens));
      const problem = tokensProblem(tokens);
      if (problem) throw new StoreError(`the sign-in in namepack_tokens is damaged: ${problem}.`);
      return copyTokens(tokens);
    },
    async set(id, tokens) {
      const saved = await query(SET, checkId(id), JSON.stringify(copyTokens(tokens)));
      if (saved.length === 0) throw otherVersion();
    },
    async delete(id) {
      await query(DELETE, checkId(id));
    },
    withLock: async (id, work) => inTurn(checkId(id), () => withSharedLock(() => tryLock(id), work)),
  };
}
