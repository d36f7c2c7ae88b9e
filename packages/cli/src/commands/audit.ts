import { type AuditRow, auditNames } from "@namepack/core";
import { CommandError } from "../command-error.js";
import type { ExitCode } from "../end.js";
import { readLock } from "../lock/lock-file.js";
import { type SourceFlags, hasSources } from "../sources/flags.js";
import { loadSources } from "../sources/load-sources.js";
import { count, print, printJson, table } from "../terminal/output.js";

const WORST_FIRST: readonly AuditRow["verdict"][] = ["refused", "collides", "cut", "respelled", "ok"];

function groupBy(rows: readonly AuditRow[], keyOf: (row: AuditRow) => string): [AuditRow, ...AuditRow[]][] {
  const groups = new Map<string, [AuditRow, ...AuditRow[]]>();
  for (const row of rows) if (!groups.get(keyOf(row))?.push(row)) groups.set(keyOf(row), [row]);
  return [...groups.values()];
}

/** One name's verdicts. The targets that are content with it, and see the same, share a line. */
function nameLines(rows: [AuditRow, ...AuditRow[]]): string[] {
  const groups = groupBy(rows, (row) => (row.verdict === "ok" ? `seen ${row.seen}` : row.target));
  const cells = groups.map((group) => [
    `  ${group[0].verdict}`,
    group.map((row) => row.target).join(", "),
    group[0].seen ?? "(nothing)",
  ]);
  const details = groups.map(([row]) => (row.verdict === "ok" ? [] : [`      ${row.detail}`]));
  return [rows[0].name, ...table(cells).flatMap((line, at) => [line, ...(details[at] ?? [])]), ""];
}

/** What the rows that are fine have to say after their first sentence, which only counts characters. */
function remarks(rows: readonly AuditRow[]): string[] {
  const said = rows.flatMap(({ verdict, target, detail }) => {
    const [, remark] = (verdict === "ok" && /\. (.+)$/.exec(detail)) || [];
    return remark ? [`${target}: ${remark}`] : [];
  });
  return [...new Set(said)];
}

async function namesToAudit(given: readonly string[], flags: SourceFlags) {
  if (hasSources(flags)) {
    const { surface, failed } = await loadSources(flags, await readLock(flags), "report");
    return { names: [...surface.tools.map((tool) => tool.qualifiedName), ...given], failed };
  }
  if (flags.include ?? flags.exclude ?? flags.readOnly) {
    throw new CommandError(
      "--include, --exclude and --read-only narrow sources. Give --pack, --openapi or --config.",
    );
  }
  const names = given.length > 0 ? given : (await readLock(flags))?.names;
  if (!names)
    throw new CommandError("there is nothing to audit. Give names, or --pack, --openapi or --config.");
  return { names, failed: [] };
}

export async function audit(
  given: readonly string[],
  flags: SourceFlags & { server?: string; json?: boolean },
): Promise<ExitCode> {
  const { names, failed } = await namesToAudit(given, flags);
  const unique = new Set(names);
  const report = auditNames(unique, { server: flags.server });
  const rows = report.rows.toSorted(
    (a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict),
  );
  const ok = report.ok && failed.length === 0;
  if (flags.json) printJson({ ok, rows, failed });
  else {
    const harmed = new Set(
      rows.filter((row) => row.verdict !== "ok" && row.verdict !== "respelled").map((row) => row.name),
    );
    const scope = flags.server === undefined ? " To check the hosts too, give --server." : "";
    const tables = groupBy(rows, (row) => row.name).flatMap(nameLines);
    print([
      ...tables,
      ...remarks(rows),
      `${count(unique.size, "name")}, ${harmed.size} with problems.${scope}`,
    ]);
  }
  return ok ? 0 : 1;
}
