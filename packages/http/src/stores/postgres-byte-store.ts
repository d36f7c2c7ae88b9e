import type { ByteStore } from "@namepack/core";

const UNDEFINED_TABLE = "42P01";

/** The advisory lock keeps two first uses from clashing. The C collation lets the index find a prefix. */
const CREATE_TABLE = `
  SELECT pg_advisory_xact_lock(hashtext('namepack_store'));
  CREATE TABLE IF NOT EXISTS namepack_store (key text COLLATE "C" PRIMARY KEY, value bytea NOT NULL)`;
const GET = "SELECT key, value FROM namepack_store WHERE key = ANY($1::text[])";
/** Rows are locked in the order of their keys, so that two writers cannot deadlock. */
const SET = `
  INSERT INTO namepack_store SELECT * FROM unnest($1::text[], $2::bytea[]) AS given (key, value) ORDER BY key
  ON CONFLICT (key) DO UPDATE SET value = excluded.value`;
const DELETE = `
  DELETE FROM namepack_store WHERE key IN (
    SELECT key FROM namepack_store WHERE key = ANY($1::text[]) ORDER BY key FOR UPDATE
  )`;
const KEYS = "SELECT key FROM namepack_store WHERE key LIKE $1 AND key > $2 ORDER BY key LIMIT $3";
const PAGE = 5_000;

/** The part of a `pg` pool that the store uses. */
interface Pool {
  query(text: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
}

/** A toolbox's `store` in PostgreSQL, for any number of machines. It creates its table if that is missing. */
export function postgresByteStore(pool: Pool): Required<ByteStore> {
  if (typeof pool?.query !== "function") throw new TypeError("postgresByteStore needs a `pg` pool.");

  async function query(text: string, ...values: unknown[]): Promise<Record<string, unknown>[]> {
    const { rows } = await pool.query(text, values).catch(async (error: { code?: string }) => {
      if (error.code !== UNDEFINED_TABLE) throw error;
      await pool.query(CREATE_TABLE);
      return pool.query(text, values);
    });
    return rows;
  }

  return {
    async mget(keys) {
      const rows = await query(GET, keys);
      const values = new Map(rows.map(({ key, value }) => [key, new Uint8Array(value as Buffer)]));
      return keys.map((key) => values.get(key));
    },
    async mset(pairs) {
      // One statement cannot write a row twice, so the last value of a key wins here.
      const last = new Map(pairs);
      await query(
        SET,
        [...last.keys()],
        Array.from(last.values(), (value) => Buffer.from(value)),
      );
    },
    async mdelete(keys) {
      await query(DELETE, keys);
    },
    async *yieldKeys(prefix = "") {
      const pattern = `${prefix.replace(/[\\%_]/g, "\\$&")}%`;
      for (let after: string | undefined = ""; after !== undefined; ) {
        const keys: string[] = (await query(KEYS, pattern, after, PAGE)).map(({ key }) => String(key));
        yield* keys;
        after = keys[PAGE - 1];
      }
    },
  };
}
