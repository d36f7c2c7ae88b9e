import {
  DeclarationError,
  type DeclarationIssue,
  type Pack,
  type Surface,
  createSurface,
} from "@namepack/core";
import { getOwn } from "@namepack/core/internal";
import { CommandError, oneLineMessage } from "../command-error.js";
import { type Lock, lockPath } from "../lock/lock-file.js";
import { count, note } from "../terminal/output.js";
import type { SourceFlags } from "./flags.js";
import { type Purpose, planSources } from "./plan-sources.js";
import { selectTools } from "./select-tools.js";
import type { Adoptable, Naming, Source } from "./source.js";

/** What most hosts put before each name of the server `namepack`. It leaves a qualified name 49 characters. */
const HOST_PREFIX = "mcp__namepack__";
const NAME_FAULTS = new Set(["name_too_long", "duplicate_name", "invalid_tool_name"]);

export interface Absence {
  readonly name: string;
  readonly reason: string;
}

export interface Loaded {
  readonly surface: Surface;
  readonly packs: readonly Pack[];
  readonly keys: Lock["keys"];
  readonly renames: Lock["renames"];
  readonly failed: readonly Absence[];
  readonly skipped: readonly Absence[];
}

interface Adopted {
  readonly pack: Pack;
  readonly rename: Naming["rename"];
  /** Tools that were left out for want of a name, which `lock` would choose. */
  readonly unnamed: readonly DeclarationIssue[];
}

/** The library's mends name its own options, and not the command's. */
function problemOf({ message }: DeclarationIssue): string {
  return message.replace(/ Add rename: \{.*$/, "").replace("`baseUrl`", "--base-url");
}

async function adopt(
  tools: Adoptable,
  stored: Naming["rename"],
  purpose: Purpose,
  path: string,
): Promise<Adopted> {
  const naming = { hostPrefix: HOST_PREFIX, rename: stored };
  try {
    if (purpose === "lock") naming.rename = tools.suggestRenames?.(naming) ?? stored;
  } catch (error) {
    const [issue] = DeclarationError.isInstance(error) ? error.issues : [];
    if (!issue || !NAME_FAULTS.has(issue.code)) throw error;
    throw new CommandError(`${path}: renames: ${problemOf(issue)} Mend or remove that entry.`);
  }
  const unnamed: DeclarationIssue[] = [];
  const onSkip = (issue: DeclarationIssue) => {
    if (purpose !== "lock" && NAME_FAULTS.has(issue.code) && issue.suggestion !== undefined)
      unnamed.push(issue);
    else note(`left out: ${problemOf(issue)}`);
  };
  return { pack: await tools.adopt({ ...naming, onSkip }), rename: naming.rename, unnamed };
}

/** Once there is a lock, a server's new tool with a long name does not keep `serve` from serving the rest. */
function reportUnnamed(unnamed: readonly DeclarationIssue[], isFatal: boolean): void {
  const mend = "Run `namepack lock` with the same sources, to choose names once.";
  const [first] = unnamed;
  if (first && isFatal) {
    const more = unnamed.length > 1 ? ` (And ${unnamed.length - 1} more.)` : "";
    throw new CommandError(`${problemOf(first)}${more} ${mend}`);
  }
  for (const issue of unnamed) note(`left out: ${problemOf(issue)} ${mend}`);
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
      const adopted = await adopt(opened, getOwn(lock?.renames ?? {}, key) ?? {}, purpose, lockPath(flags));
      return { key, name, adopted };
    }
    note("failed" in opened ? `${name}: failed: ${opened.failed}` : `${name}: skipped: ${opened.skipped}`);
    return { key, name, ...opened };
  }
  async function loadServer(source: Source) {
    const result = await load(source).catch((error: unknown) => {
      if (error instanceof CommandError) throw error;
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
  reportUnnamed(
    adopted.flatMap(({ unnamed }) => unnamed),
    purpose !== "serve" || !lock,
  );

  const packs = adopted.map(({ pack }) => pack);
  const absent = results.filter((result) => !("adopted" in result)).map(({ key }) => key);
  const chosen = adopted.filter(({ rename }) => Object.keys(rename).length > 0);
  return {
    surface: selectTools(createSurface(packs), flags, absent),
    packs,
    keys: plan.keys,
    renames: {
      ...lock?.renames,
      ...Object.fromEntries(chosen.map(({ pack, rename }) => [pack.key, rename])),
    },
    failed,
    skipped: [...plan.skipped, ...skipped],
  };
}
