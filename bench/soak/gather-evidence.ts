// Runs the servers here and the application in a child process, and collects what each has to say.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { apiServer } from "./api-server.js";
import type { AppOptions } from "./app-packs.js";
import { PROVIDERS, USERS, signInId } from "./plan.js";
import type { AppReport, Evidence, Result, ServerRecord } from "./records.js";
import { tokenServer } from "./token-server.js";

const MAX_SILENCE_MS = 60_000;
const MAX_MS_PER_CALL = 20;

async function runApp(options: AppOptions): Promise<Pick<Evidence, "results" | "megabytes" | "badEnd">> {
  const results: Result[] = [];
  const megabytes: number[] = [];
  const app = fork(new URL("app.ts", import.meta.url), [JSON.stringify(options)], {
    execArgv: [...process.execArgv, "--expose-gc"],
    // No inherited setting may send LangChain's traces anywhere.
    env: { PATH: process.env.PATH },
    timeout: MAX_SILENCE_MS + options.calls * MAX_MS_PER_CALL,
    killSignal: "SIGKILL",
  });
  const silence = setTimeout(() => app.kill("SIGKILL"), MAX_SILENCE_MS);
  app.on("message", (message: AppReport) => {
    silence.refresh();
    if ("result" in message) results.push(message.result);
    else megabytes.push(message.megabytes);
  });
  const [code, signal] = await once(app, "close").finally(() => clearTimeout(silence));
  const badEnd = app.killed ? "ran out of time, and was stopped" : `ended with ${signal ?? `code ${code}`}`;
  return { results, megabytes, badEnd: code === 0 ? undefined : badEnd };
}

export async function gatherEvidence(run: Pick<AppOptions, "seed" | "calls" | "plant">): Promise<Evidence> {
  const { seed, calls } = run;
  const records: ServerRecord[] = [];
  const record = (entry: ServerRecord) => void records.push(entry);
  const tokens = tokenServer(seed, record);
  const server = apiServer(seed, tokens, record);
  const folder = await mkdtemp(join(tmpdir(), "namepack-soak-"));
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const [tokenFile, journal] = [join(folder, "tokens.json"), join(folder, "mcp.jsonl")];
    const ids = PROVIDERS.flatMap((provider) => USERS.map((user) => signInId(provider, user)));
    // The file is written and read here by its documented format, so that no check rests on the store under test.
    const signIns = Object.fromEntries(ids.map((id) => [id, tokens.signIn(id)]));
    await writeFile(tokenFile, JSON.stringify({ version: 1, tokens: signIns }));
    await writeFile(journal, "");

    const reported = await runApp({ ...run, origin, tokenFile, journal });
    for (const line of (await readFile(journal, "utf8")).split("\n")) if (line) record(JSON.parse(line));
    const stored: typeof signIns = JSON.parse(await readFile(tokenFile, "utf8")).tokens;
    const deadSignIns = ids.filter((id) => !tokens.wouldRefresh(id, stored[id]?.refreshToken));
    return { seed, calls, records, deadSignIns, ...reported };
  } finally {
    server.close().closeAllConnections();
    await rm(folder, { recursive: true });
  }
}
