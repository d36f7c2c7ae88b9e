import { fitWords } from "./fit-words.js";
import { SEPARATOR, adoptedSpelling, foldName, isToolName, roomFor } from "./grammar.js";
import { type Draft, asciiWords, shortenNames } from "./shorten-names.js";

export interface Choice {
  /** A legal pack key. */
  readonly key: string;
  readonly hostPrefix?: string | undefined;
  /** Entries win a clash, and no new name takes the target of one, even of one whose tool has gone. */
  readonly rename?: Readonly<Record<string, unknown>> | undefined;
  /** What a name would be published as now. */
  readonly spell: (name: string) => unknown;
}

/** Stands in for a name none of whose words fits. */
const PLACEHOLDER = "tool";

/** Gives a function that takes the first free name for a draft, or `undefined` once the room holds no more. */
function nameTaker(taken: Set<string>, room: number): (draft: Draft) => string | undefined {
  const take = (name: string): boolean => name !== "" && taken.size < taken.add(name).size;
  // Each stem resumes where it left off, so that many names with one stem cost no more than as many others.
  const counters = new Map<string, number>();
  let bare = 0;

  const counted = (draft: Draft): string | undefined => {
    for (let digits = 1; digits < room - 1; digits++) {
      const space = room - digits - 1;
      const stem =
        fitWords(draft.words, draft, space).join("_") || (space >= PLACEHOLDER.length && PLACEHOLDER);
      if (!stem) break;
      const id = `${digits} ${stem}`;
      let count = counters.get(id) ?? Math.max(2, 10 ** (digits - 1));
      while (count < 10 ** digits && !take(`${stem}_${count}`)) count++;
      counters.set(id, count);
      if (count < 10 ** digits) return `${stem}_${count}`;
    }
    while (bare < 36 ** room && !take(bare.toString(36))) bare++;
    return bare < 36 ** room ? bare.toString(36) : undefined;
  };

  return (draft) => {
    const name = draft.kept.join("_") || (room >= PLACEHOLDER.length ? PLACEHOLDER : "");
    return take(name) ? name : counted(draft);
  };
}

/**
 * A new name for each of `names` that cannot be published as it is spelled now, and for all sides
 * but one of each clash: `undefined` where the room holds no more names. The order of `names`
 * changes nothing. It never throws, so that a refusal can take its suggestions from it.
 */
export function chooseRenames(names: Iterable<string>, choice: Choice): Map<string, string | undefined> {
  const { key, hostPrefix, rename = {}, spell } = choice;
  const isFine = (name: unknown): name is string =>
    isToolName(name, key, hostPrefix) && /[A-Za-z0-9]/.test(name as string);

  // Who keeps a contested name: an entry, then a name that needs no respelling, then the first by code unit.
  const ranks: [string[], string[], string[]] = [[], [], []];
  for (const name of [...new Set(names)].sort()) {
    ranks[Object.hasOwn(rename, name) ? 0 : adoptedSpelling(name) === name ? 1 : 2].push(name);
  }
  const taken = new Set<string>();
  const staying: string[] = [];
  const needy: string[] = [];
  for (const name of ranks.flat()) {
    const spelled = spell(name);
    const stays = isFine(spelled) && taken.size < taken.add(foldName(spelled)).size;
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
    if (/^[ -~]*$/.test(source) && isFine(respelled) && taken.size < taken.add(foldName(respelled)).size) {
      chosen.set(name, respelled);
      continue;
    }
    const words = asciiWords(source);
    const id = words.join(" ");
    if (!byWords.get(id)?.owners.push(name)) byWords.set(id, { words, owners: [name] });
  }

  const room = roomFor(key, hostPrefix);
  const groups = [...byWords.values()];
  const drafts = shortenNames(
    groups.map(({ words }) => words),
    staying.map(asciiWords),
    key,
    room,
  );
  const takeName = nameTaker(taken, room);
  groups.forEach(({ owners }, at) => {
    for (const owner of owners) chosen.set(owner, takeName(drafts[at] as Draft));
  });
  return chosen;
}
