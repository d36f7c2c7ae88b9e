import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";

const connectionString = process.env.NAMEPACK_POSTGRES_URL;
const worker = fileURLToPath(new URL("worker.js", import.meta.url));

test("a second process resumes a paused thread from PostgreSQL with the same tools, and the call runs once", async ({
  skip,
}) => {
  skip(!connectionString, "NAMEPACK_POSTGRES_URL is not set");
  const schema = `thread_${crypto.randomUUID().replaceAll("-", "")}`;
  onTestFinished(async () => {
    const pool = new pg.Pool({ connectionString });
    await pool.query(`drop schema if exists ${schema} cascade`);
    await pool.end();
  });
  const turn = async (action) =>
    JSON.parse((await promisify(execFile)(process.execPath, [worker, action, schema])).stdout);

  const offered = ["tools__search", "stripe__refunds_create", "stripe__refunds_list"];
  expect(await turn("start")).toEqual({ paused: true, ran: [], offered });
  expect(await turn("resume")).toEqual({ paused: false, ran: ["refunds_create"], offered });
});
