import { listOf } from "@namepack/core/internal";
import { CommandError } from "../command-error.js";
import type { ExitCode } from "../end.js";
import { lockPath, lockText, readLock, writeLock } from "../lock/lock-file.js";
import { nameChanges, redefinedNames } from "../lock/name-changes.js";
import type { SourceFlags } from "../sources/flags.js";
import { loadSources } from "../sources/load-sources.js";
import { count, note, print, printJson, table } from "../terminal/output.js";

export async function lock(flags: SourceFlags & { check?: boolean; json?: boolean }): Promise<ExitCode> {
  const file = lockPath(flags);
  const before = await readLock(flags, false);
  if (flags.check && !before)
    throw new CommandError(`${file}: there is no lock to check. Run \`namepack lock\` first.`);
  const purpose = flags.check ? "check" : "lock";
  const { surface, keys, renames, definitions, isContested, failed } = await loadSources(
    flags,
    before,
    purpose,
  );
  if (failed.length > 0) {
    const servers = listOf(
      failed.map(({ name }) => name),
      "and",
    );
    throw new CommandError(
      `${file} was not ${flags.check ? "checked" : "written"}, since ${servers} failed.`,
    );
  }

  const after = {
    names: surface.tools.map((tool) => tool.qualifiedName),
    keys,
    renames,
    definitions: definitions(),
  };
  // A lock of version 1 has no definitions. It is checked for what it has, and written anew as version 2.
  const isOld = before !== undefined && !before.definitions;
  const compared = isOld ? { ...after, definitions: {} } : after;
  const isCurrent = before !== undefined && !isContested && lockText(before) === lockText(compared);
  const written = (!isCurrent || isOld) && !flags.check;
  if (written) await writeLock(file, after);

  const ok = isCurrent || written;
  const changes = {
    ...nameChanges(before?.names ?? [], after.names),
    redefined: redefinedNames(before, after),
  };
  if (isOld && !written && Object.keys(after.definitions).length > 0)
    note(`${file} is of version 1, so no tool's definition was checked. Run \`namepack lock\` to add them.`);
  if (flags.json) printJson({ ok, file, written, ...changes });
  else {
    const rows = [
      ...changes.went.map((name) => ["went", name]),
      ...changes.changed.map(({ from, to }) => ["changed", `${from} -> ${to}`]),
      ...changes.came.map((name) => ["came", name]),
      ...changes.redefined.map((name) => ["redefined", name]),
    ];
    const size = count(after.names.length, "name");
    let cause = "it lacks a key, a rename or a definition";
    if (rows.length > changes.redefined.length) cause = "its names differ";
    else if (rows.length > 0) cause = "a tool's description or schema has changed";
    const stale = `${file} is out of date: ${cause}. If that is meant, run \`namepack lock\`.`;
    const verdict = written ? `Wrote ${file}: ${size}.` : `${file} is up to date: ${size}.`;
    print([...(before ? table(rows) : []), ok ? verdict : stale]);
  }
  return ok ? 0 : 1;
}
