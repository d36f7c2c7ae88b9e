import { DeclarationError, type DeclarationIssue, throwIfAny } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { MAX_KEY_LENGTH } from "../limits.js";
import { isRecord, setOwn } from "../schema/json-schema.js";
import { isPackKey, isReservedKey } from "./grammar.js";
import { numbering } from "./numbering.js";
import { cutSlug, slugOf } from "./suggest-key.js";
import { transliterate } from "./transliterate.js";

export interface KeySource {
  /** Stable for the life of the source, such as a UUID. */
  readonly id: string;
  /** What its user calls it today. Any text will do. */
  readonly name: string;
}

interface Newcomer {
  readonly id: string;
  readonly slug: string;
  key: string | undefined;
}

const ID_CHARACTERS = 8;

function unsupported(name: string, message: string): DeclarationIssue {
  return { code: "unsupported", name, message };
}

function ledgerIssues(ledger: Readonly<Record<string, unknown>>): DeclarationIssue[] {
  const issues: DeclarationIssue[] = [];
  const owners = new Map<string, string>();
  const mend = "Restore the ledger, or correct the entry: a key that changes renames its tools.";
  for (const id of Object.keys(ledger)) {
    const key = ledger[id];
    if (!isPackKey(key)) {
      const name = typeof key === "string" ? key : "";
      const problem = isReservedKey(name) ? "is reserved" : "is not a pack key";
      const message = `The ledger gives ${quote(id)} ${quote(key)}, which ${problem}. ${mend}`;
      issues.push({ code: "invalid_pack_key", name, message });
    } else if (owners.has(key)) {
      const message = `The ledger gives the key ${quote(key)} to both ${quote(owners.get(key))} and ${quote(id)}. ${mend}`;
      issues.push({ code: "duplicate_pack", name: key, message });
    } else owners.set(key, id);
  }
  return issues;
}

/** Each source's name, by its id. */
function readSources(sources: Iterable<KeySource>, issues: DeclarationIssue[]): Map<string, string> {
  const names = new Map<string, string>();
  let place = 0;
  for (const source of sources) {
    const { id, name }: Partial<KeySource> = source ?? {};
    if (typeof id !== "string" || id === "") {
      const message = `Source ${place} has the id ${quote(id)}. Give it a string that will never change, such as a UUID.`;
      issues.push(unsupported("", message));
    } else if (names.has(id)) {
      const message = `The id ${quote(id)} is given twice, as ${quote(names.get(id))} and ${quote(name)}. List each source once.`;
      issues.push({ code: "duplicate_pack", name: id, message });
    } else names.set(id, String(name ?? ""));
    place++;
  }
  return names;
}

/** The slug with the start of the id after it, within `length`. */
function withId(slug: string, id: string, length: number): string {
  const start = id.replace(/[^A-Za-z0-9]/g, "").slice(0, ID_CHARACTERS);
  const suffix = start && `_${start.toLowerCase()}`;
  return cutSlug(slug, length - suffix.length) + suffix;
}

/** In three passes, so that no longer form of one newcomer's key takes a plainer form of another's. */
function chooseKeys(newcomers: readonly Newcomer[], inLedger: ReadonlySet<string>): void {
  const waiting = (): Newcomer[] => newcomers.filter(({ key }) => key === undefined);

  // One table tells who asked first and what is taken: at 100,000 sources, each table outgrows the CPU's cache.
  const firstAskers = new Map<string, Newcomer>();
  for (const each of newcomers) {
    const first = firstAskers.get(each.slug);
    if (first) first.key = undefined;
    else {
      firstAskers.set(each.slug, each);
      if (isPackKey(each.slug) && !inLedger.has(each.slug)) each.key = each.slug;
    }
  }
  const isTaken = (key: string): boolean => inLedger.has(key) || firstAskers.get(key)?.key === key;

  // Where ids start alike, the least of them holds the key, whatever the order.
  const holders = new Map<string, Newcomer>();
  for (const each of waiting()) {
    const key = withId(each.slug, each.id, MAX_KEY_LENGTH);
    const holder = holders.get(key);
    if (key === each.slug || !isPackKey(key) || isTaken(key) || (holder && holder.id < each.id)) continue;
    if (holder) holder.key = undefined;
    each.key = key;
    holders.set(key, each);
  }

  const clashing = waiting().sort((a, b) => (a.id < b.id ? -1 : 1));
  if (clashing.length === 0) return;
  const numbered = numbering(new Set([...inLedger, ...newcomers.flatMap(({ key }) => key ?? [])]));
  for (const each of clashing) {
    each.key = numbered((suffix) => withId(each.slug, each.id, MAX_KEY_LENGTH - suffix));
  }
}

/**
 * The ledger, with a key for each source that it does not know yet. Store the result, and pass it
 * back next time: a known id keeps its key whatever it is called now, and no key is ever reused.
 *
 * A newcomer takes the slug of its name. If that is taken, reserved, or wanted by another newcomer,
 * it adds the first eight letters and digits of its id, and then a number if it must.
 * Throws a `DeclarationError` for a damaged ledger or a repeated id, never for a name.
 */
export function assignPackKeys(
  sources: Iterable<KeySource>,
  ledger: Readonly<Record<string, string>> = {},
): Record<string, string> {
  if (!isRecord(ledger) || Symbol.iterator in ledger || typeof ledger.then === "function") {
    const message = "The ledger must be a plain object from ids to keys, as JSON.parse gives it.";
    throw new DeclarationError([unsupported("ledger", message)]);
  }
  if (typeof sources === "string" || typeof sources?.[Symbol.iterator] !== "function") {
    throw new DeclarationError([unsupported("sources", "The sources must be a list of { id, name }.")]);
  }
  const issues = ledgerIssues(ledger);
  const names = readSources(sources, issues);
  throwIfAny(issues);

  const newcomers: Newcomer[] = [];
  for (const [id, name] of names) {
    if (!Object.hasOwn(ledger, id)) newcomers.push({ id, slug: slugOf(name, transliterate), key: undefined });
  }
  chooseKeys(newcomers, new Set(Object.values(ledger)));
  const grown = { ...ledger };
  for (const { id, key } of newcomers) setOwn(grown, id, key as string);
  return grown;
}
