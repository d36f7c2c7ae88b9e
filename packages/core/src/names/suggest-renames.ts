import { type DeclarationIssue, throwIfAny } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { setOwn } from "../schema/json-schema.js";
import { adoptionIssues } from "./adoption-issues.js";
import { chooseRenames } from "./choose-renames.js";
import { roomFor } from "./grammar.js";
import { listNames } from "./list-names.js";
import { adoptedName, checkNames, keyIssues } from "./name-issues.js";
import { transliterate } from "./transliterate.js";

export interface RenameOptions {
  /** The key of the pack that will adopt the names. */
  readonly key: string;
  /** What a host will put before each qualified name, such as `mcp__namepack__`. It counts toward the 64. */
  readonly hostPrefix?: string | undefined;
  /** The map stored so far. Its entries are all kept. */
  readonly rename?: Readonly<Record<string, string>> | undefined;
}

function noRoom(name: string, { key, hostPrefix = "" }: RenameOptions): DeclarationIssue {
  const room = Math.max(0, roomFor(key, hostPrefix));
  const message = `${key}: the key and the prefix ${quote(hostPrefix)} leave ${room} characters, too few to name ${quote(name)}. Shorten the key or the host's prefix.`;
  return { code: "name_too_long", name, message };
}

/**
 * A `rename` map under which all of `names` can be adopted. It keeps the entries that it is given,
 * adds one only for a name that needs it, and shortens by whole words, the least telling first.
 *
 * A choice depends on the other names, so store the map, and pass it back when the list changes.
 * Throws a `DeclarationError` for an illegal key, entries that are illegal or clash, or a prefix
 * that leaves no room.
 */
export function suggestRenames(names: Iterable<string>, options: RenameOptions): Record<string, string> {
  throwIfAny([...keyIssues(options?.key), ...adoptionIssues({ ...options })]);
  const { key, hostPrefix, rename = {} } = options;
  const listed = [...new Set(listNames(names))];

  const hasEntry = (name: string | undefined): boolean => Object.hasOwn(rename, name as string);
  if (checkNames(key, listed.filter(hasEntry), options).length > 0) {
    // Checked again among all the names, so that no suggestion takes the name of another.
    const refusals = checkNames(key, listed, options).filter(
      ({ places }) => places.filter((place) => hasEntry(listed[place])).length >= Math.min(2, places.length),
    );
    throwIfAny(refusals.map(({ issue }) => issue));
  }

  const spell = (name: string): string => adoptedName(name, options);
  const renames = { ...rename };
  for (const [name, chosen] of chooseRenames(listed, {
    key,
    hostPrefix,
    rename,
    spell,
    toAscii: transliterate,
  })) {
    if (chosen === undefined) throwIfAny([noRoom(name, options)]);
    else setOwn(renames, name, chosen);
  }
  return renames;
}
