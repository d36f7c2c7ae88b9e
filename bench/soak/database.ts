// The soak's own schema, which holds its checkpoints, its limits' counts and its tokens.
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";
import type { AppOptions } from "./jobs.js";

export interface Database {
  readonly pool: pg.Pool;
  readonly checkpointer: PostgresSaver;
}

/** A count is swept within a minute of its expiry, by the next call that is counted. */
const SWEPT_WITHIN_MS = 180_000;

export function openDatabase({ url, schema }: AppOptions["database"]): Database {
  const pool = new pg.Pool({ connectionString: url, options: `-c search_path=${schema}`, max: 5 });
  return { pool, checkpointer: new PostgresSaver(pool, undefined, { schema }) };
}

// The tables are read by their documented formats, so that no check rests on the stores under test.

export async function storedRefreshTokens({ pool }: Database): Promise<string[]> {
  const { rows } = await pool.query<{ token: string | null }>(
    "SELECT tokens->>'refreshToken' AS token FROM namepack_tokens",
  );
  return rows.flatMap(({ token }) => token ?? []);
}

/** The rows that have outlived their use: those of `deleted` threads, and all in the store but recent counts. */
export async function lastingRows({ pool }: Database, deleted: readonly string[]): Promise<number> {
  const ofThreads = ["checkpoints", "checkpoint_blobs", "checkpoint_writes"].map(
    (table) => `(SELECT count(*) FROM ${table} WHERE thread_id = ANY($1))`,
  );
  const { rows } = await pool.query<{ total: string }>(
    `SELECT ${ofThreads.join(" + ")} + (SELECT count(*) FROM namepack_tokens) + (
       SELECT count(*) FROM namepack_store
       WHERE CASE WHEN key LIKE 'namepack-limit-1%' THEN split_part(key, '_', 3)::bigint < $2 ELSE true END
     ) AS total`,
    [deleted, Date.now() - SWEPT_WITHIN_MS],
  );
  return Number(rows[0]?.total);
}
