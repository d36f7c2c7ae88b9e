// The process that handles callbacks. It shares nothing with the agent's but the database, and imports no API.
import { postgresTokenStore } from "@namepack/http/postgres-store";
import pg from "pg";
import { credentials } from "./application.js";

const { issuer, callbacks } = JSON.parse(process.argv[2]);
const pool = new pg.Pool({ connectionString: process.env.NAMEPACK_POSTGRES_URL });
const all = credentials(postgresTokenStore(pool), issuer);
const finished = callbacks.map(({ api, url, user }) => all[api].finishSignIn(url, { user }));
console.log(JSON.stringify(await Promise.all(finished)));
await pool.end();
