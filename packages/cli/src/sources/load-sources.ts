import { type Pack, type Surface, createSurface } from "@namepack/core";
import { CommandError, oneLineMessage } from "../command-error.js";
import { type Lock, lockPath } from "../lock/lock-file.js";
import { type Named, nameTools, renamesOf } from "../lock/name-tools.js";
import { count, note } from "../terminal/output.js";
import type { SourceFlags } from "./flags.js";
import { type Purpose, mayChoose, planSources } from "./plan-sources.js";
import { selectTools } from "./select-tools.js";
import type { Source } from "./source.js";

export interface Absence {
  readonly name: string;
  readonly reason: string;
}

export interface Loaded {
  readonly surface: Surface;
  readonly packs: readonly Pack[];
  readonly keys: Lock["keys"];
  readonly renames: Lock["renames"];
  /** Whether a tool was left out because it would take over a locked name. */
  readonly isContested: boolean;
  readonly failed: readonly Absence[];
  readonly skipped: readonly Absence[];
}

/** Once there is a lock, a server's new tool that has no name does not keep `serve` from serving the rest. */
function reportNameless(problems: readonly string[], isFatal: boolean): void {
  const [first, ...rest] = problems;
  if (first && isFatal)
    throw new CommandError(first + (rest.length > 0 ? ` (And ${rest.length} more.)` : ""));
  for (const problem of problems) note(`left out: ${problem}`);
}

/** Reads every source, with its servers in parallel, and makes one surface of those that answer. */
export async function loadSources(
  flags: SourceFlags,
  lock: Lock | undefined,
  purpose: Purpose,
): Promise<Loaded> {
  const plan = await planSources(flags, lock, purpose);
  for (const { name, reason } of plan.skipped) note(`${name}: skipped: ${reason}`);

  async function load({ key, name, open }: Source) {
    const opened = await open();
    if ("adopt" in opened) {
      const rules = { key, lock, lockPath: lockPath(flags), mayChoose: mayChoose(purpose) };
      return { key, name, adopted: await nameTools(opened, rules) };
    }
    if ("tools" in opened) {
      const adopted: Named = { pack: opened, rename: {}, spellings: [], unnamed: [], contested: [] };
      return { key, name, adopted };
    }
    note("failed" in opened ? `${name}: failed: ${opened.failed}` : `${name}: skipped: ${opened.skipped}`);
    return { key, name, ...opened };
  }
  async function loadServer(source: Source) {
    const result = await load(source).catch((error: unknown) => {
      if (error instanceof CommandError && purpose !== "serve") throw error;
      note(`${source.name}: failed: ${oneLineMessage(error)}`);
      return { key: source.key, name: source.name, failed: oneLineMessage(error) };
    });
    if ("adopted" in result) note(`${source.name}: ${count(result.adopted?.pack.tools.length ?? 0, "tool")}`);
    return result;
  }
  const results = [
    ...(await Promise.all(plan.apis.map(load))),
    ...(await Promise.all(plan.servers.map(loadServer))),
  ];

  const adopted = results.flatMap((result) => ("adopted" in result && result.adopted) || []);
  const failed = results.flatMap(({ name, ...result }) =>
    "failed" in result ? [{ name, reason: result.failed }] : [],
  );
  const skipped = results.flatMap(({ name, ...result }) =>
    "skipped" in result ? [{ name, reason: result.skipped }] : [],
  );
  if (adopted.length === 0 && failed.length > 0) throw new CommandError("no source could be loaded.");
  const mend = "Run `namepack lock` with the same sources, to choose names once.";
  reportNameless(
    adopted.flatMap(({ contested, unnamed }) => [
      ...contested,
      ...unnamed.map((problem) => `${problem} ${mend}`),
    ]),
    !lock || purpose === "report" || purpose === "lock",
  );

  const packs = adopted.map(({ pack }) => pack);
  const absent = results.filter((result) => !("adopted" in result)).map(({ key }) => key);
  const surface = selectTools(createSurface(packs), flags, absent);
  // A name that --exclude spells out must stay with its tool too, or that tool would come back under another.
  const inUse = new Set([...surface.tools.map((tool) => tool.qualifiedName), ...(flags.exclude ?? [])]);
  return {
    surface,
    packs,
    keys: plan.keys,
    renames: { ...lock?.renames, ...renamesOf(adopted, inUse) },
    isContested: adopted.some(({ contested }) => contested.length > 0),
    failed,
    skipped: [...plan.skipped, ...skipped],
  };
}
