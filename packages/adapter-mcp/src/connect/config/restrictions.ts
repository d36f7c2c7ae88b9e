import { isRecord, quote, wildcard } from "@namepack/core/internal";
import { EntryProblem, MalformedEntry } from "./entry-problem.js";

/** The hosts' spellings of a list of the only tools to take, and of a list of tools to leave out. */
const ONLY = ["includeTools", "enabledTools", "enabled_tools", "allowedTools", "tools"];
const EXCEPT = ["excludeTools", "disabledTools", "disabled_tools"];
const URLS = ["httpUrl", "url", "serverUrl"];
/** A field that is not known, and may have been meant to forbid something. */
const RESTRICTING = /tool|allow|deny|block|clude|able|only|restrict|sandbox|permi/i;
/** These waive a host's approvals, or only describe. Ignoring one allows nothing. */
const HARMLESS = new Set(["alwaysAllow", "autoApprove"]);

/** What an entry says, in whichever host's words. */
export interface NormalEntry {
  readonly disabled: boolean;
  readonly url: unknown;
  readonly type: unknown;
  /** Whether a tool is wanted, by upstream's name. */
  readonly keep: (upstream: string) => boolean;
  /** The names in its lists that match none of a server's tools, each with its field. */
  readonly unmatched: (upstreams: readonly string[]) => { field: string; name: string }[];
  /** Why a restriction cannot be honoured. Such an entry must not be used. */
  readonly problem: EntryProblem | undefined;
}

export const NORMALISED_FIELDS = [
  ...ONLY,
  ...EXCEPT,
  ...URLS,
  "disabled",
  "enabled",
  "exposure",
  "toolExposure",
  "type",
  "transport",
  "transportType",
];

/** JSON has no comments, so people write them as entries and fields named `//`. */
export function isComment(name: string): boolean {
  return /^(?:\/\/|#|[_$]comment)/.test(name);
}

export function mayRestrict(field: string): boolean {
  return RESTRICTING.test(field) && !HARMLESS.has(field);
}

/** A list may name a tool as upstream does, or as it is published. */
function names(pattern: string, upstream: string): boolean {
  return [upstream, upstream.replace(/\W/gu, "_")].some(wildcard(pattern));
}

/** Pi hides tools by two fields. An exact name wins, then the first pattern that fits, then the server's own. */
function isHidden({ exposure, toolExposure }: Readonly<Record<string, unknown>>, upstream: string): boolean {
  const rules = Object.entries(isRecord(toolExposure) ? toolExposure : {});
  const rule =
    rules.find(([pattern]) => pattern === upstream) ?? rules.find(([pattern]) => wildcard(pattern)(upstream));
  return (rule?.[1] ?? exposure) === "hidden";
}

export function normaliseEntry(given: Readonly<Record<string, unknown>>): NormalEntry {
  const problems: EntryProblem[] = ["disabled", "enabled"]
    .filter((field) => typeof (given[field] ?? false) !== "boolean")
    .map((field) => new MalformedEntry(field, "must be true or false"));
  if (!isRecord(given.toolExposure ?? {}))
    problems.push(new MalformedEntry("toolExposure", "must be an object"));
  if (typeof (given.exposure ?? "") !== "string")
    problems.push(new MalformedEntry("exposure", "must be a string"));
  const lists = [...ONLY, ...EXCEPT].flatMap((field) => {
    const list = given[field];
    if (list === undefined || list === null) return [];
    if (!Array.isArray(list) || list.some((name) => typeof name !== "string")) {
      problems.push(new EntryProblem(`its ${field} must be a list of tools' names`));
      return [];
    }
    const isOnly = ONLY.includes(field);
    const narrowed = list.find((name: string) => name.includes("("));
    if (narrowed)
      problems.push(
        new EntryProblem(`${quote(narrowed)} in its ${field} restricts arguments. Use a policy for that`),
      );
    return [{ field, isOnly, patterns: list as string[] }];
  });
  const keep = (upstream: string): boolean =>
    !isHidden(given, upstream) &&
    lists.every(({ isOnly, patterns }) => patterns.some((pattern) => names(pattern, upstream)) === isOnly);
  const type = given.type ?? given.transport ?? given.transportType;
  return {
    disabled: given.disabled === true || given.enabled === false,
    url: URLS.map((field) => given[field]).find((url) => url !== undefined && url !== null),
    type: type ?? (given.httpUrl ? "http" : undefined),
    keep,
    unmatched: (upstreams) =>
      lists.flatMap(({ field, patterns }) =>
        patterns
          .filter((name) => !upstreams.some((upstream) => names(name, upstream)))
          .map((name) => ({ field, name })),
      ),
    problem: problems[0],
  };
}
