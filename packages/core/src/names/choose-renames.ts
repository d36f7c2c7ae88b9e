import { fitWords } from "./fit-words.js";
import { SEPARATOR, adoptedSpelling, foldName, isToolName, roomFor } from "./grammar.js";
import { claim, numbering } from "./numbering.js";
import { type Draft, asciiWords, shortenNames } from "./shorten-names.js";
import type { ToAscii } from "./to-ascii.js";

export interface Choice {
  /** A legal pack key. */
  readonly key: string;
  readonly hostPrefix?: string | undefined;
  /** Entries win a clash, and no new name takes the target of one, even of one whose tool has gone. */
  readonly rename?: Readonly<Record<string, unknown>> | undefined;
  /** What a name would be published as now. */
  readonly spell: (name: string) => unknown;
  readonly toAscii: ToAscii;
}

/** Stands in for a name none of whose words fits. */
const PLACEHOLDER = "tool";

/** Gives a function that takes the first free name for a draft, or `undefined` once the room holds no more. */
function nameTaker(taken: Set<string>, room: number): (draft: Draft) => string | undefined {
  const numbered = numbering(taken);
  let bare = 0;
  const bareCounter = (): string | undefined => {
    while (bare < 36 ** room && !claim(taken, bare.toString(36))) bare++;
    return room > 0 && bare < 36 ** room ? bare.toString(36) : undefined;
  };
  const spelled = (words: readonly string[], space: number): string | undefined =>
    words.join("_") || (space >= PLACEHOLDER.length ? PLACEHOLDER : undefined);

  let latest: Draft | undefined;
  let stems: (string | undefined)[] = [];
  return (draft) => {
    const name = spelled(draft.kept, room);
    if (name && claim(taken, name)) return name;
    if (draft !== latest) [latest, stems] = [draft, []];
    const stemFor = (suffix: number): string | undefined =>
      (stems[suffix] ??= spelled(fitWords(draft.words, draft, room - suffix), room - suffix));
    return numbered(stemFor) ?? bareCounter();
  };
}

/**
 * A new name for each of `names` that cannot be published as it is spelled now, and for all sides
 * but one of each clash: `undefined` where the room holds no more names. The order of `names`
 * changes nothing. It never throws, so that a refusal can take its suggestions from it.
 */
export function chooseRenames(names: Iterable<string>, choice: Choice): Map<string, string | undefined> {
  const { key, hostPrefix, rename = {}, spell, toAscii } = choice;
  const isFine = (name: unknown): name is string =>
    isToolName(name, key, hostPrefix) && /[A-Za-z0-9]/.test(name as string);

  // Who keeps a contested name: an entry; a name that needs no respelling; one with no capitals, which
  // has no words to be split into; and then the first by code unit.
  const ranks: string[][] = [[], [], [], []];
  for (const name of [...new Set(names)].sort()) {
    const rank = adoptedSpelling(name) !== name ? 3 : name === name.toLowerCase() ? 1 : 2;
    ranks[Object.hasOwn(rename, name) ? 0 : rank]?.push(name);
  }
  const taken = new Set<string>();
  const staying: string[] = [];
  const needy: string[] = [];
  for (const name of ranks.flat()) {
    const spelled = spell(name);
    const stays = isFine(spelled) && claim(taken, foldName(spelled));
    (stays ? staying : needy).push(name);
  }
  const chosen = new Map<string, string | undefined>();
  if (needy.length === 0) return chosen;
  for (const target of Object.values(rename)) if (isFine(target)) taken.add(foldName(target));

  // Names with the same words share a draft.
  const byWords = new Map<string, { words: string[]; owners: string[] }>();
  for (const name of needy) {
    const entry = Object.hasOwn(rename, name) ? rename[name] : undefined;
    let source = typeof entry === "string" && /[\p{L}\p{N}]/u.test(entry) ? entry : name;
    while (adoptedSpelling(source.slice(0, key.length + 2)) === key + SEPARATOR) {
      source = source.slice(key.length + 2);
    }
    const respelled = adoptedSpelling(source);
    if (/^[ -~]*$/.test(source) && isFine(respelled) && claim(taken, foldName(respelled))) {
      chosen.set(name, respelled);
      continue;
    }
    const words = asciiWords(source, toAscii);
    const id = words.join(" ");
    if (!byWords.get(id)?.owners.push(name)) byWords.set(id, { words, owners: [name] });
  }

  const room = roomFor(key, hostPrefix);
  const groups = [...byWords.values()];
  const drafts = shortenNames(
    groups.map(({ words }) => words),
    staying.map((name) => {
      const words = asciiWords(name, toAscii);
      return {
        words,
        kept: Object.hasOwn(rename, name) ? asciiWords(rename[name] as string, toAscii) : words,
      };
    }),
    key,
    room,
  );
  const takeName = nameTaker(taken, room);
  groups.forEach(({ owners }, at) => {
    for (const owner of owners) chosen.set(owner, takeName(drafts[at] as Draft));
  });
  return chosen;
}
