import { withNotebookView } from "../display/views.js";
import { type DeclarationIssue, throwIfAny } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { unknownOptions } from "../errors/unknown-options.js";
import { listNames } from "../names/list-names.js";
import { nearMisses } from "../names/near-misses.js";
import { type AuditRow, type Finding, examineAll, isProblem } from "./examine.js";
import { auditPicture } from "./picture.js";
import { RULES, type AuditTarget } from "./rules.js";
import { auditText } from "./summary.js";

export interface AuditOptions {
  /** The key under which a host's settings list the MCP server. With it, the hosts are audited too. */
  readonly server?: string | undefined;
  /** Defaults to every provider, and with `server` every host. */
  readonly targets?: readonly AuditTarget[] | undefined;
}

export interface Audit {
  /** False if any name is cut, refused or collides. */
  readonly ok: boolean;
  /** One for each name and target, in the order of the names. */
  readonly rows: AuditRow[];
}

const TARGETS = Object.keys(RULES) as AuditTarget[];
const isHost = (target: AuditTarget): boolean => "join" in RULES[target];

function optionIssues(options: AuditOptions): DeclarationIssue[] {
  const { server, targets } = options;
  const issues = unknownOptions({ ...options }, ["server", "targets"]);
  const add = (name: string, message: string, suggestion?: string): void => {
    issues.push({ code: "unsupported", name, message, ...(suggestion && { suggestion }) });
  };
  if (server !== undefined && (typeof server !== "string" || server === "")) {
    add("server", `server is ${quote(server)}. Give the key under which a host lists the server.`);
  }
  if (targets === undefined) return issues;
  const choices = `Choose from ${TARGETS.join(", ")}.`;
  if (!Array.isArray(targets) || targets.length === 0)
    add("targets", `targets must list at least one. ${choices}`);
  for (const target of Array.isArray(targets) ? (targets as AuditTarget[]) : []) {
    if (!TARGETS.includes(target)) {
      const name = String(target);
      add(name, `${quote(target)} is not a target. ${choices}`, nearMisses(name, TARGETS)[0]);
    } else if (isHost(target) && server === undefined) {
      add(target, `${quote(target)} is a host, which puts the server's key in each name. Give \`server\`.`);
    }
  }
  return issues;
}

/**
 * What each provider and host makes of each name. Providers are sent the name as it is; hosts put
 * `server` before it. In a notebook, the result shows itself as a picture.
 */
export function auditNames(names: Iterable<string>, options: AuditOptions = {}): Audit {
  throwIfAny(optionIssues(options));
  const { server = "", targets = TARGETS.filter((target) => server || !isHost(target)) } = options;
  const listed = listNames(names);
  const columns = [...new Set(targets)].map((target) => examineAll(target, server, listed));
  const findings = listed.flatMap((_, place) => columns.map((column) => column[place] as Finding));
  const rows = findings.map(({ row }) => row);
  return withNotebookView({ ok: !rows.some(isProblem), rows }, () => ({
    "image/svg+xml": auditPicture(findings, server),
    "text/plain": auditText(findings, server),
  }));
}
