import { digest, isRecord, listOf, quote } from "@namepack/core/internal";
import type { ReadOnlyRule } from "../../foreign-tool.js";
import { MAX_TIMER_MS } from "../session/limits.js";
import { EntryProblem, MalformedEntry, flagField, pairsField, textField } from "./entry-problem.js";
import { type Addressed, readLaunch } from "./read-launch.js";
import { type EntryOAuth, readOAuth } from "./read-oauth.js";
import {
  NORMALISED_FIELDS,
  type NormalEntry,
  isComment,
  mayRestrict,
  normaliseEntry,
} from "./restrictions.js";
import type { Expansion } from "./variables.js";

const CALL_TIMEOUT_MS = 600_000;
const HOST_FIELDS = ["command", "args", "env", "envFile", "cwd", "headers", "oauth", "auth"];
const OWN_FIELDS = ["title", "description", "rename", "readOnly", "shared", "lockDefinitions", "timeoutMs"];
const FIELDS = new Set([...NORMALISED_FIELDS, ...HOST_FIELDS, ...OWN_FIELDS]);

/** One server of a config, checked. */
export interface Entry extends Addressed, Pick<NormalEntry, "keep" | "unmatched"> {
  readonly name: string;
  readonly title: string;
  readonly description: string | undefined;
  readonly rename: Readonly<Record<string, string>>;
  readonly readOnly: ReadOnlyRule | undefined;
  readonly shared: boolean;
  readonly lockDefinitions: boolean;
  readonly timeoutMs: number;
  readonly oauth: EntryOAuth;
  /** The same for two entries that say the same. A function cannot be compared, so `readOnly` is not in it. */
  readonly fingerprint: string;
}

export type EntryReport = (type: "left_out" | "ignored", name: string, message: string) => void;

/** Where entries come from, and so what they may do. */
export interface EntrySource {
  /** Makes what fills in one entry's variables. */
  readonly expansion: () => Expansion;
  /** The folder that paths are relative to. By default, the working folder. */
  readonly folder?: string;
  /** Whether a `command` and a private address are refused, as they are where a user may have written the entry. */
  readonly publicOnly?: boolean;
  /** The limit on a call, for an entry that sets none. */
  readonly timeoutMs?: number;
  readonly report: EntryReport;
}

/** Checks one entry, and gives nothing if it is switched off. Throws an `EntryProblem`. */
export function readEntry(name: string, given: unknown, source: EntrySource): Entry | undefined {
  const { report } = source;
  if (!isRecord(given)) throw new MalformedEntry("", "must be an object with a command or a url");
  const normal = normaliseEntry(given);
  if (normal.disabled) return undefined;
  if (normal.problem) throw normal.problem;
  if (name === "") throw new EntryProblem("it has no name");
  const unknown = Object.keys(given).filter((field) => !FIELDS.has(field) && !isComment(field));
  const restriction = unknown.find((field) => mayRestrict(field) && given[field] !== undefined);
  if (restriction) {
    const fix = "Use includeTools or excludeTools in its place";
    throw new EntryProblem(`its ${quote(restriction)} may be a restriction, and cannot be honoured. ${fix}`);
  }
  const { readOnly, timeoutMs = source.timeoutMs ?? CALL_TIMEOUT_MS } = given;
  if (readOnly !== undefined && typeof readOnly !== "function") {
    throw new MalformedEntry("readOnly", "must be a function, such as ({ hint }) => hint");
  }
  if (typeof timeoutMs !== "number" || !(timeoutMs > 0 && timeoutMs <= MAX_TIMER_MS)) {
    throw new MalformedEntry("timeoutMs", `must be from 1 to ${MAX_TIMER_MS}, or left out`);
  }
  const expansion = source.expansion();
  const oauth = readOAuth(given, expansion.expand, (message) => report("ignored", name, message));
  const addressed = readLaunch(given, normal, { ...source, expansion });
  if (unknown.length > 0)
    report("ignored", name, `it has ${listOf(unknown.map(quote), "and")}, which namepack does not use`);
  const known = Object.fromEntries(Object.entries(given).filter(([field]) => FIELDS.has(field)));
  return {
    ...addressed,
    name,
    title: textField(given.title, "title") ?? name,
    description: textField(given.description, "description"),
    rename: Object.fromEntries(pairsField(given.rename, "rename")),
    readOnly: readOnly as ReadOnlyRule | undefined,
    shared: flagField(given.shared, "shared") ?? false,
    lockDefinitions: flagField(given.lockDefinitions, "lockDefinitions") ?? true,
    timeoutMs,
    oauth,
    keep: normal.keep,
    unmatched: normal.unmatched,
    fingerprint: digest(name, addressed.launch, known),
  };
}

/** The servers that are switched on. An entry that cannot be used is reported, and costs no other. */
export function readEntries(servers: Readonly<Record<string, unknown>>, source: EntrySource): Entry[] {
  return Object.entries(servers).flatMap(([name, given]) => {
    if (isComment(name) || given === undefined) return [];
    try {
      return readEntry(name, given, source) ?? [];
    } catch (error) {
      if (!(error instanceof EntryProblem)) throw error;
      source.report("left_out", name, error.message);
      return [];
    }
  });
}
