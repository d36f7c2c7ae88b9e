import { definePack } from "@namepack/core";
import { listOf, quote } from "@namepack/core/internal";
import { CommandError, oneLineMessage } from "../command-error.js";
import type { Launch } from "../config/server-entry.js";
import { isEnding } from "../end.js";
import type { Lock } from "../lock/lock-file.js";
import { serverKeys } from "../lock/server-keys.js";
import { note } from "../terminal/output.js";
import { apiSettings, splitKeyed } from "./api-settings.js";
import { PACKS, type SourceFlags, hasSources } from "./flags.js";
import type { Opened, Source } from "./source.js";

/** `serve` alone calls tools. */
export type Purpose = "report" | "lock" | "check" | "serve";

/** `lock` alone, and its check, may choose a name by looking at its neighbours. */
export function mayChoose(purpose: Purpose): boolean {
  return purpose === "lock" || purpose === "check";
}

export interface Plan {
  /** Shipped packs and descriptions. They are read first, so that a bad one starts no server. */
  readonly apis: readonly Source[];
  readonly servers: readonly Source[];
  /** The lock's ledger, with the keys of any new servers. */
  readonly keys: Readonly<Record<string, string>>;
  /** Entries that can be seen to be a host's business without starting them. */
  readonly skipped: readonly { readonly name: string; readonly reason: string }[];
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

function apiSources(flags: SourceFlags, purpose: Purpose): Source[] {
  const packs = flags.pack ?? [];
  const files = (flags.openapi ?? []).map((given) => splitKeyed("--openapi", given, "key=file"));
  const imported = files.map(([key]) => key);
  checkKeys(packs, imported);
  const willCall = purpose === "serve";
  const settings = apiSettings(flags, [...packs, ...imported], willCall);
  return [
    ...packs.map((key) => ({
      key,
      name: key,
      async open() {
        const { shippedPack } = await import("./shipped-pack.js");
        return shippedPack(key, settings.get(key) ?? {}, flags);
      },
    })),
    ...files.map(([key, path]) => ({
      key,
      name: key,
      async open() {
        const { openDescription } = await import("./open-description.js");
        return openDescription(key, path, settings.get(key) ?? {}, willCall);
      },
    })),
  ];
}

function serverSource(
  name: string,
  key: string,
  launch: Launch,
  flags: SourceFlags,
  purpose: Purpose,
): Source {
  const isServing = purpose === "serve";
  async function open(): Promise<Opened> {
    if ("failed" in launch || "skipped" in launch) return launch;
    note(`${name}: starting`);
    const { openServer } = await import("../servers/open-server.js");
    return openServer(
      launch,
      { key, name, trustsHints: flags.trustHints?.includes(key) ?? false },
      {
        timeoutSeconds: flags.startTimeout,
        onLog: (line) => isServing && note(`[${name}] ${line}`),
        onDeath: (reason) => isEnding() || note(`${name}: stopped: ${reason}`),
      },
    );
  }
  return { key, name, open };
}

/** Checks the flags and the configs, and gives each source its key. Nothing is started yet. */
export async function planSources(
  flags: SourceFlags,
  lock: Lock | undefined,
  purpose: Purpose,
): Promise<Plan> {
  if (!hasSources(flags)) throw new CommandError("there are no sources. Give --pack, --openapi or --config.");
  const apis = apiSources(flags, purpose);
  const entries = flags.config
    ? [...(await (await import("../config/read-config.js")).readConfigs(flags.config))]
    : [];
  const skipped = entries.flatMap(([name, launch]) =>
    "skipped" in launch ? [{ name, reason: launch.skipped }] : [],
  );
  const runnable = entries.filter(([, launch]) => !("skipped" in launch));
  const keys = serverKeys({
    names: runnable.map(([name]) => name),
    taken: apis.map(({ key }) => key),
    ledger: lock?.keys ?? {},
    mayChoose: mayChoose(purpose),
  });
  const servers = runnable.map(([name, launch]) =>
    serverSource(name, keys[name] as string, launch, flags, purpose),
  );

  const known = servers.map(({ key }) => key);
  const stray = flags.trustHints?.find((key) => !known.includes(key));
  if (stray !== undefined) {
    const hint = known.length > 0 ? ` Use ${listOf(known, "or")}.` : "";
    throw new CommandError(`--trust-hints: ${quote(stray)} is not the key of a server.${hint}`);
  }
  return { apis, servers, keys, skipped };
}
