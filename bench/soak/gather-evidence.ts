// Runs the servers and the people here, and the application in child processes, and collects what each has to say.
import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { postgresByteStore, postgresTokenStore } from "@namepack/http/postgres-store";
import { apiServer } from "./api-server.js";
import { lastingRows, openDatabase, storedRefreshTokens } from "./database.js";
import { people } from "./people.js";
import {
  FIRST_SIGN_IN,
  PROVIDERS,
  type Plan,
  REMOTE_PACK,
  isSaved,
  signInId,
  threadOf,
  userNames,
} from "./plan.js";
import type { Plant } from "./plants.js";
import type { Evidence, Recorder, Sample, SoakRecord } from "./records.js";
import { signIns } from "./sign-ins.js";
import { tokenServer } from "./token-server.js";
import { type Workers, startWorkers } from "./workers.js";

/** A worker is killed between a write to one of these, in turn, and its reply. Its other runs are wherever they are. */
const KILLED_AT = ["mail", "diary", REMOTE_PACK, "shop_eu", "shop"];

export interface Soak {
  readonly url: string;
  readonly plan: Plan;
  readonly calls: number;
  /** How many threads run at once. */
  readonly lanes: number;
  readonly kills: number;
  /** How many times memory and the store are measured. */
  readonly samples: number;
  /** No block of calls is begun after this long. */
  readonly minutes?: number | undefined;
  readonly plant?: Plant | undefined;
  readonly spares?: ChildProcess[];
  readonly onSample?: (calls: number, sample: Sample) => void;
}

async function inLanes(
  lanes: number,
  isDue: (place: number) => boolean,
  work: (place: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const lane = async () => {
    while (isDue(next)) await work(next++);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

async function readJournals(folder: string, record: Recorder): Promise<void> {
  for (const name of await readdir(folder)) {
    for (const line of (await readFile(join(folder, name), "utf8")).split("\n"))
      if (line) record(JSON.parse(line));
  }
}

export async function gatherEvidence(soak: Soak): Promise<Evidence> {
  const { url, plan, calls, kills, minutes = Infinity, plant, spares } = soak;
  const [threads, users] = [threadOf(plan, calls), userNames(plan)];
  const records: SoakRecord[] = [];
  const samples: Sample[] = [];
  const deleted: string[] = [];
  const start = Date.now();
  const timeUsed = () => (Date.now() - start) / (minutes * 60_000);
  const record: Recorder = (entry) => void records.push(entry);
  const breakdown = (what: string) => (error: unknown) =>
    record({ kind: "breakdown", text: `${what}: ${String(error)}` });
  const tokens = tokenServer(plan, record);
  let workers: Workers | undefined;
  let [killed, ended, sampled] = [0, 0, 0];
  const run: Workers["run"] = (job) => (workers as Workers).run(job);
  const consents = signIns(run, record);
  const { runThread, overlap } = people(plan, run, consents, record);

  const server = apiServer({
    plan,
    tokens,
    record,
    onWrite(call, pack) {
      const thread = threadOf(plan, call);
      const isDue = killed < kills && thread >= (threads * (killed + 0.2)) / kills;
      if (!isDue || pack !== KILLED_AT[killed % KILLED_AT.length] || !workers?.kill(thread)) return;
      killed++;
      tokens.noteKill();
      record({ kind: "event", event: "worker killed" });
    },
    overlap: (call) => overlap(threadOf(plan, call)),
    cancel(call, response, event) {
      response.on("close", () => record({ kind: "event", event }));
      workers?.cancel(threadOf(plan, call));
    },
  });
  const schema = `soak_${randomUUID().replaceAll("-", "")}`;
  const database = openDatabase({ url, schema });
  await database.checkpointer.setup();
  const journals = await mkdtemp(join(tmpdir(), "namepack-soak-"));
  try {
    // Its first use creates its table.
    await postgresByteStore(database.pool).mget([""]);
    const idsAt = (providers: readonly string[]) =>
      providers.flatMap((provider) => users.map((user) => signInId(provider, user)));
    const store = postgresTokenStore(database.pool);
    for (const id of idsAt(PROVIDERS.filter((provider) => provider !== FIRST_SIGN_IN.provider)))
      await store.set(id, tokens.signIn(id));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

    workers = await startWorkers(
      { plan, calls, plant, origin, database: { url, schema }, journals },
      { withMortal: kills > 0, spares },
      record,
    );
    const { measure, stop } = workers;
    try {
      await inLanes(
        soak.lanes,
        (place) => place < users.length,
        (place) => consents.signUp(users[place] as string),
      );
      const isDue = (thread: number) => thread < threads && (!isSaved(thread) || timeUsed() < 1);
      await inLanes(soak.lanes, isDue, async (thread) => {
        await runThread(thread).catch(breakdown(`thread ${thread}`));
        if (isSaved(thread)) {
          await database.checkpointer.deleteThread(String(thread));
          deleted.push(String(thread));
        }
        const place = ++ended;
        if (sampled >= Math.floor(soak.samples * Math.max(place / threads, Math.min(timeUsed(), 1)))) return;
        sampled++;
        const sample = { megabytes: await measure(), rows: await lastingRows(database, deleted) };
        samples.push(sample);
        soak.onSample?.(Math.round((place * calls) / threads), sample);
      });
    } catch (error) {
      breakdown("the soak")(error);
    } finally {
      await stop();
    }

    await readJournals(journals, record);
    const alive = new Set((await storedRefreshTokens(database)).map(tokens.wouldRefresh));
    const deadSignIns = idsAt([...PROVIDERS, REMOTE_PACK]).filter((id) => !alive.has(id));
    return {
      plan,
      calls: Number.isFinite(minutes) ? Math.ceil(ended / 2) * plan.block : calls,
      records,
      samples,
      deadSignIns,
    };
  } finally {
    server.close().closeAllConnections();
    await rm(journals, { recursive: true });
    await database.pool.query(`DROP SCHEMA ${schema} CASCADE`);
    await database.pool.end();
  }
}
