import { type Lock, type Named, serverKeys } from "@namepack/adapter-mcp/internal";
import { definePack } from "@namepack/core";
import { listOf, quote } from "@namepack/core/internal";
import { CommandError, oneLineMessage } from "../command-error.js";
import { readConfigs } from "../config/read-config.js";
import { type ReadEntry, needsSignIn } from "../config/server-entry.js";
import { lockPath } from "../lock/lock-file.js";
import { type NamingRules, nameSource } from "../lock/name-source.js";
import { type LiveServer, failedServer, liveServer } from "../servers/live-server.js";
import { apiSettings, splitKeyed } from "./api-settings.js";
import { PACKS, type SourceFlags, hasSources } from "./flags.js";
import { type Purpose, isLenient, mayChoose, willCall } from "./purpose.js";

export interface Absence {
  readonly name: string;
  readonly reason: string;
}

export interface Plan {
  /** Shipped packs and descriptions. They are read first, so that a bad one starts no server. */
  readonly apis: readonly { readonly key: string; readonly read: () => Promise<Named> }[];
  readonly servers: readonly LiveServer[];
  /** The lock's ledger, with the keys of any new servers. */
  readonly keys: Readonly<Record<string, string>>;
  /** Entries that can be seen to be a host's business without starting them. */
  readonly skipped: readonly Absence[];
}

function checkKeys(packs: readonly string[], imported: readonly string[]): void {
  const unknown = packs.find((key) => !PACKS.some((pack) => pack === key));
  if (unknown !== undefined)
    throw new CommandError(`--pack: no pack is named ${quote(unknown)}. Use ${listOf(PACKS, "or")}.`);
  imported.forEach((key, at) => {
    if (packs.includes(key) || imported.indexOf(key) < at) {
      throw new CommandError(`--openapi: two sources have the key ${quote(key)}. Give each its own.`);
    }
    try {
      definePack({ key, tools: [] });
    } catch (error) {
      throw new CommandError(`--openapi: ${oneLineMessage(error)}`);
    }
  });
}

function planApis(flags: SourceFlags, rules: NamingRules): Plan["apis"] {
  const packs = flags.pack ?? [];
  const files = (flags.openapi ?? []).map((given) => splitKeyed("--openapi", given, "key=file"));
  const imported = files.map(([key]) => key);
  checkKeys(packs, imported);
  const calls = willCall(rules.purpose);
  const settings = apiSettings(flags, [...packs, ...imported], calls);
  return [
    ...packs.map((key) => ({
      key,
      async read() {
        const { shippedPack } = await import("./shipped-pack.js");
        const pack = await shippedPack(key, settings.get(key) ?? {}, flags);
        return { pack, rename: {}, spellings: [], unnamed: [], contested: [], skipped: [] };
      },
    })),
    ...files.map(([key, path]) => ({
      key,
      async read() {
        const { openDescription } = await import("./open-description.js");
        return nameSource(key, await openDescription(key, path, settings.get(key) ?? {}, calls), rules);
      },
    })),
  ];
}

async function withSavedSignIn(name: string, entry: ReadEntry, flags: SourceFlags): Promise<ReadEntry> {
  if (!("launch" in entry) || !("url" in entry.launch) || !entry.maySignIn) return entry;
  const { savedAuthorizer } = await import("../login/server-sign-in.js");
  const authorizer = await savedAuthorizer(flags, entry);
  return entry.declaresSignIn && !authorizer ? { skipped: needsSignIn(name) } : { ...entry, authorizer };
}

function checkTrusted({ trustHints }: SourceFlags, known: readonly string[]): void {
  const stray = trustHints?.find((key) => !known.includes(key));
  if (stray === undefined) return;
  const hint = known.length > 0 ? ` Use ${listOf(known, "or")}.` : "";
  throw new CommandError(`--trust-hints: ${quote(stray)} is not the key of a server.${hint}`);
}

/** Checks the flags and the configs, and gives each source its key. Nothing is started yet. */
export async function planSources(
  flags: SourceFlags,
  lock: Lock | undefined,
  purpose: Purpose,
): Promise<Plan> {
  if (!hasSources(flags)) throw new CommandError("there are no sources. Give --pack, --openapi or --config.");
  const rules = { lock, lockPath: lockPath(flags), purpose };
  const apis = planApis(flags, rules);
  const skipped: Absence[] = [];
  const runnable: [string, Exclude<ReadEntry, { skipped: string }>][] = [];
  for (const [name, read] of await readConfigs(flags.config ?? [], isLenient(purpose))) {
    const entry = await withSavedSignIn(name, read, flags);
    if ("skipped" in entry) skipped.push({ name, reason: entry.skipped });
    else runnable.push([name, entry]);
  }
  const { keys, refused } = serverKeys({
    names: runnable.map(([name]) => name),
    taken: apis.map(({ key }) => key),
    ledger: lock?.keys ?? {},
    mayChoose: mayChoose(purpose),
  });
  if (refused[0]) throw new CommandError(refused[0].message);

  const servers = runnable.map(([name, entry]) => {
    const key = keys[name] as string;
    if ("failed" in entry) return failedServer(key, name, entry.failed);
    const trustsHints = flags.trustHints?.includes(key) ?? false;
    return liveServer(entry, { ...rules, key, name, trustsHints, startTimeoutSeconds: flags.startTimeout });
  });
  checkTrusted(
    flags,
    servers.map(({ key }) => key),
  );
  return { apis, servers, keys, skipped };
}
