import { adoptedSpelling, foldName, isToolName, roomFor } from "./grammar.js";

export interface RenameOptions {
  readonly key: string;
  readonly hostPrefix?: string;
  readonly rename?: Readonly<Record<string, string>>;
}

/** A `rename` map under which all of `names` can be adopted. */
export function suggestRenames(names: Iterable<string>, options: RenameOptions): Record<string, string> {
  const { key, hostPrefix } = options;
  const renames = new Map(Object.entries(options.rename ?? {}));
  const taken = new Set([...renames.values()].map(foldName));
  for (const name of new Set(names)) {
    if (renames.has(name)) continue;
    const words = name.match(/[A-Za-z0-9]+/g) ?? ["tool"];
    let candidate = adoptedSpelling(name);
    for (let count = 1; !isToolName(candidate, key, hostPrefix) || taken.has(foldName(candidate)); count++) {
      const suffix = count > 1 ? `_${count}` : "";
      candidate = words.join("_").slice(0, roomFor(key, hostPrefix) - suffix.length) + suffix;
    }
    taken.add(foldName(candidate));
    if (candidate !== adoptedSpelling(name)) renames.set(name, candidate);
  }
  return Object.fromEntries(renames);
}
