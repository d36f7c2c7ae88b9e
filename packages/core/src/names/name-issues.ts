import type { DeclarationIssue, IssueCode } from "../errors/declaration-error.js";
import { listOf, quote } from "../errors/quote.js";
import { MAX_KEY_LENGTH, MAX_NAME_LENGTH } from "../limits.js";
import { chooseRenames } from "./choose-renames.js";
import {
  SEPARATOR,
  adoptedSpelling,
  foldName,
  hasToolCharacters,
  isPackKey,
  isReservedKey,
  isToolName,
} from "./grammar.js";
import { suggestKey } from "./suggest-key.js";
import { toAsciiIfLoaded } from "./to-ascii.js";

/** How the names of someone else's tools become ours. */
export interface Adoption {
  readonly rename?: Readonly<Record<string, string>> | undefined;
  readonly hostPrefix?: string | undefined;
}

/** A fault, with the places in the list of the names that it concerns: several for a clash. */
interface Fault {
  readonly code: IssueCode;
  readonly places: readonly number[];
  readonly problem: string;
}

const SIDES_IN_MESSAGE = 5;

export function keyIssues(key: unknown): DeclarationIssue[] {
  if (isPackKey(key)) return [];
  const name = typeof key === "string" ? key : "";
  const suggestion = suggestKey(name);
  const problem = isReservedKey(name)
    ? "is reserved, and cannot be a pack key"
    : `is not a pack key (a lower-case letter, then lower-case letters, digits and single underscores; at most ${MAX_KEY_LENGTH})`;
  const message = `${quote(key)} ${problem}. Use ${quote(suggestion)}.`;
  return [{ code: "invalid_pack_key", name, message, suggestion }];
}

/** The key that a pack's names are checked under: its own, or the one suggested in its place. */
function workingKey(key: unknown): string {
  return isPackKey(key) ? key : suggestKey(typeof key === "string" ? key : "");
}

export function adoptedName(upstream: string, { rename }: Adoption): string {
  if (rename && Object.hasOwn(rename, upstream)) return rename[upstream] as string;
  return typeof upstream === "string" ? adoptedSpelling(upstream) : upstream;
}

function nameFault(key: string, name: string, hostPrefix: string): [IssueCode, string] {
  if (!hasToolCharacters(name))
    return ["invalid_tool_name", 'is not a tool name (letters, digits, "_" and "-")'];
  if (name.startsWith(key + SEPARATOR)) {
    return ["invalid_tool_name", `is already qualified, and would start with ${key}__${key}__`];
  }
  const length = hostPrefix.length + key.length + SEPARATOR.length + name.length;
  const behind = hostPrefix ? ` behind ${hostPrefix}` : "";
  return [
    "name_too_long",
    `would make a name of ${length} characters${behind}; the limit is ${MAX_NAME_LENGTH}`,
  ];
}

function findFaults(key: string, given: readonly string[], adoption: Adoption | undefined): Fault[] {
  const hostPrefix = adoption?.hostPrefix ?? "";
  const faults: Fault[] = [];
  const firstPlace = new Map<string, number>();
  const clashes = new Map<number, number[]>();
  given.forEach((original, place) => {
    const name = adoption ? adoptedName(original, adoption) : original;
    const subject = () => (name === original ? quote(name) : `${quote(original)}, as ${quote(name)},`);
    if (adoption && typeof name === "string" && !/[A-Za-z0-9]/.test(name)) {
      faults.push({
        code: "invalid_tool_name",
        places: [place],
        problem: `${subject()} has no letter or digit`,
      });
    } else if (!isToolName(name, key, hostPrefix)) {
      const [code, problem] = nameFault(key, name, hostPrefix);
      faults.push({ code, places: [place], problem: `${subject()} ${problem}` });
    } else {
      const fold = foldName(name);
      const first = firstPlace.get(fold);
      if (first === undefined) firstPlace.set(fold, place);
      else if (clashes.has(first)) clashes.get(first)?.push(place);
      else clashes.set(first, [first, place]);
    }
  });
  for (const [first, places] of clashes) {
    const sides = [...new Set(places.map((place) => given[place]))];
    const name = given[first] as string;
    const shown = sides.slice(0, SIDES_IN_MESSAGE).map(quote);
    if (sides.length > shown.length) shown.push(`${sides.length - shown.length} more`);
    const published = key + SEPARATOR + (adoption ? adoptedName(name, adoption) : name);
    const problem =
      sides.length === 1
        ? `${quote(name)} is listed ${places.length} times`
        : `${listOf(shown, "and")} would ${sides.length === 2 ? "both" : "all"} be read as ${published}`;
    faults.push({ code: "duplicate_name", places, problem });
  }
  return faults;
}

/**
 * Checks one pack's names together, and finds each fault's fix as `suggestRenames` would.
 * With `adoption`, the names are upstream's and are respelled first.
 */
export function checkNames(
  packKey: unknown,
  given: readonly string[],
  adoption?: Adoption,
): { issue: DeclarationIssue; places: readonly number[] }[] {
  const key = workingKey(packKey);
  const faults = findFaults(key, given, adoption);
  if (faults.length === 0) return [];

  const renames = chooseRenames(
    given.filter((name) => typeof name === "string"),
    {
      key,
      hostPrefix: adoption?.hostPrefix ?? "",
      rename: adoption?.rename ?? {},
      spell: (name) => (adoption ? adoptedName(name, adoption) : name),
      toAscii: toAsciiIfLoaded,
    },
  );

  return faults.map(({ code, places, problem }) => {
    const sides = [...new Set(places.map((place) => given[place]))].filter(
      (side) => typeof side === "string",
    );
    const repeated = places.length > 1 && sides.length === 1;
    const renamed = sides.filter((side) => renames.get(side) !== undefined);
    const name = renamed[0] ?? sides.at(-1) ?? "";
    const suggestion = repeated || name === "" ? undefined : renames.get(name);
    const entries = renamed
      .slice(0, SIDES_IN_MESSAGE)
      .map((side) => `${JSON.stringify(side)}: ${quote(renames.get(side))}`);
    let fix = adoption ? `Add rename: { ${entries.join(", ")} }` : `Use ${quote(suggestion)}.`;
    if (adoption && renamed.length > entries.length) fix += ", and the rest from suggestRenames.";
    if (!adoption && places.length > 1) fix = `Name ${quote(name)} ${quote(suggestion)} instead.`;
    if (repeated) fix = "List it once, or give each tool a name or a pack of its own.";
    else if (name === "") fix = "Give the tool a name.";
    else if (suggestion === undefined) fix = "Shorten the key or the host's prefix.";
    const message = `${packKey === undefined ? "" : `${key}: `}${problem}. ${fix}`;
    return { places, issue: { code, name, message, ...(suggestion !== undefined && { suggestion }) } };
  });
}

export function nameIssues(key: unknown, names: readonly string[]): DeclarationIssue[] {
  return checkNames(key, names).map(({ issue }) => issue);
}
