import { type Lock, type Named, type NamedServer, renamesOf } from "@namepack/adapter-mcp/internal";
import { type Pack, SEPARATOR, type Surface, createSurface } from "@namepack/core";
import { CommandError } from "../command-error.js";
import { namingProblems } from "../lock/name-source.js";
import { note } from "../terminal/output.js";
import type { SourceFlags } from "./flags.js";
import { type Absence, type Plan, planSources } from "./plan-sources.js";
import { type Purpose, isLenient } from "./purpose.js";
import { selectTools } from "./select-tools.js";

/** The sources, with the APIs read and the servers not yet started. */
export interface Sources extends Omit<Plan, "apis"> {
  readonly apis: readonly Named[];
}

export interface Loaded {
  readonly surface: Surface;
  readonly packs: readonly Pack[];
  readonly keys: Lock["keys"];
  readonly renames: Lock["renames"];
  readonly definitions: () => Required<Lock>["definitions"];
  /** Whether a tool was left out because it would take over a locked name. */
  readonly isContested: boolean;
  readonly failed: readonly Absence[];
  readonly skipped: readonly Absence[];
}

export async function readSources(
  flags: SourceFlags,
  lock: Lock | undefined,
  purpose: Purpose,
): Promise<Sources> {
  const plan = await planSources(flags, lock, purpose);
  for (const { name, reason } of plan.skipped) note(`${name}: skipped: ${reason}`);
  const apis = await Promise.all(plan.apis.map(({ read }) => read()));
  if (isLenient(purpose)) for (const problem of apis.flatMap(namingProblems)) note(`left out: ${problem}`);
  return { ...plan, apis };
}

/** The sources that have tools now, in the order given. */
export function presentSources(sources: Sources): Named[] {
  return [...sources.apis, ...presentServers(sources)];
}

function presentServers({ servers }: Sources): NamedServer[] {
  return servers.flatMap(({ state }) => (state && "named" in state ? [state.named] : []));
}

/** The digests of the servers' tools that have one of `names`. */
function definitionsOf(sources: Sources, names: ReadonlySet<string>): Required<Lock>["definitions"] {
  return Object.fromEntries(
    presentServers(sources).flatMap(({ pack: { key }, spellings, definitions }) => {
      const kept = new Set(
        spellings.flatMap(([own, name]) => (names.has(key + SEPARATOR + name) ? [own] : [])),
      );
      const digests = [...definitions()].filter(([own]) => kept.has(own));
      return digests.length > 0 ? [[key, Object.fromEntries(digests)]] : [];
    }),
  );
}

/** The keys of the servers that have no tools now, or of which some are held back. */
export function absentKeys({ servers }: Sources): string[] {
  return servers
    .filter(({ state }) => !state || !("named" in state) || state.named.isPartial)
    .map(({ key }) => key);
}

export function throwIfNoneLoaded(sources: Sources): void {
  const states = sources.servers.map(({ state }) => state);
  const isOver = presentSources(sources).length === 0 && !states.includes(undefined);
  if (isOver && states.some((state) => state && "failed" in state))
    throw new CommandError("no source could be loaded.");
}

/** Reads every source, with its servers in parallel, and makes one surface of those that answer. */
export async function loadSources(
  flags: SourceFlags,
  lock: Lock | undefined,
  purpose: "report" | "lock" | "check",
): Promise<Loaded> {
  const sources = await readSources(flags, lock, purpose);
  await Promise.all(sources.servers.map((server) => server.start({})));
  throwIfNoneLoaded(sources);
  const present = presentSources(sources);
  const problems = present.flatMap(namingProblems);
  if (problems[0] && (purpose !== "check" || !lock)) {
    throw new CommandError(problems[0] + (problems.length > 1 ? ` (And ${problems.length - 1} more.)` : ""));
  }
  for (const problem of problems) note(`left out: ${problem}`);

  const packs = present.map(({ pack }) => pack);
  const surface = selectTools(createSurface(packs), flags, absentKeys(sources));
  // A name that --exclude spells out must stay with its tool too, or that tool would come back under another.
  const names = new Set(surface.tools.map((tool) => tool.qualifiedName));
  const inUse = new Set([...names, ...(flags.exclude ?? [])]);
  const { servers } = sources;
  return {
    surface,
    packs,
    keys: sources.keys,
    renames: { ...lock?.renames, ...renamesOf(present, inUse) },
    definitions: () => definitionsOf(sources, names),
    isContested: present.some(({ contested }) => contested.length > 0),
    failed: servers.flatMap(({ name, state }) =>
      state && "failed" in state ? [{ name, reason: state.failed }] : [],
    ),
    skipped: [
      ...sources.skipped,
      ...servers.flatMap(({ name, state }) =>
        state && "skipped" in state ? [{ name, reason: state.skipped }] : [],
      ),
    ],
  };
}
