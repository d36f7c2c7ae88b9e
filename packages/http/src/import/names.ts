import { SEPARATOR, suggestRenames } from "@namepack/core";
import { getOwn, setOwn, splitWords } from "@namepack/core/internal";
import { type ImportRenameOptions, isPlainMap } from "./options.js";

/** How a document knows an operation. */
export interface Identity {
  /** Its id, as the document spells it. */
  readonly given: string | undefined;
  /** The part of the id that is spelled as the name. */
  readonly stem: string | undefined;
  /** Its method and path, as in `GET /pets/{id}`. */
  readonly route: string;
}

export interface Named {
  /** What `rename`, `readOnly` and issues call it. */
  readonly id: string;
  /** Its name, unless `rename` has an entry for `id`. */
  readonly name: string;
}

function snakeCase(text: string): string {
  return splitWords(text).join("_");
}

/**
 * Released tool names depend on this. Operations that share an id go by their routes, so each can be renamed.
 * One that was renamed so keeps its name when the others go: it must not inherit theirs.
 */
export function nameOperations<T extends Identity>(
  operations: readonly T[],
  { rename }: ImportRenameOptions,
): (Named & { readonly entry: T })[] {
  const counts = new Map<string | undefined, number>();
  for (const { given } of operations) counts.set(given, (counts.get(given) ?? 0) + 1);
  return operations.map((entry) => {
    const { given, stem = "", route } = entry;
    const byRoute = given === undefined || counts.get(given) !== 1 || getOwn(rename, route) !== undefined;
    const id = byRoute ? route : given;
    const name = getOwn(rename, given ?? route) ?? (snakeCase(stem) || snakeCase(route));
    return { id, name, entry };
  });
}

/** A `rename` map with an entry for every operation, so that core's issues speak of the document's ids. */
export function everyName(
  operations: readonly Named[],
  { rename }: ImportRenameOptions,
): Record<string, string> {
  const names: Record<string, string> = Object.create(null);
  for (const { id, name } of operations) names[id] = name;
  return Object.assign(names, rename);
}

/** Core's `suggestRenames` on the snake-case names, keyed by the document's ids. */
export function suggestImportRenames(
  identities: readonly Identity[],
  options: ImportRenameOptions,
): Record<string, string> {
  const { key, rename = {} } = options;
  if (!isPlainMap(rename)) return suggestRenames([], options);
  const operations = nameOperations(identities, options).sort((a, b) => (a.id < b.id ? -1 : 1));
  const hasEntry = ({ id }: Named) => Object.hasOwn(rename, id);

  // Core takes each name once, and would keep one with letters outside ASCII by blanking them.
  // It always renames one that is already qualified, from the words after the key.
  const byStandIn = new Map<string, Named>();
  for (const operation of operations.filter((each) => !hasEntry(each))) {
    let standIn = /^[\w-]+$/.test(operation.name) ? operation.name : key + SEPARATOR + operation.name;
    while (byStandIn.has(standIn) || Object.hasOwn(rename, standIn)) standIn = key + SEPARATOR + standIn;
    byStandIn.set(standIn, operation);
  }
  const entries = operations.filter(hasEntry).map(({ id }) => id);
  const chosen = suggestRenames([...entries, ...byStandIn.keys()], options);

  const renames = { ...rename };
  for (const [standIn, { id, name }] of byStandIn) {
    const choice = getOwn(chosen, standIn) ?? name;
    if (choice !== name) setOwn(renames, id, choice);
  }
  return renames;
}
