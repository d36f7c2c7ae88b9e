import { assignPackKeys } from "@namepack/core";
import { quote } from "@namepack/core/internal";
import { CommandError } from "../command-error.js";

interface Wanted {
  /** The names of the configs' entries, which are their ids too. */
  readonly names: readonly string[];
  /** The keys of `--pack` and `--openapi`. */
  readonly taken: readonly string[];
  readonly ledger: Readonly<Record<string, string>>;
  /** Whether the result will be stored. If not, no key may depend on a neighbour. */
  readonly mayChoose: boolean;
}

/** The ledger, with a key for each server that it lacks. */
export function serverKeys({ names, taken, ledger, mayChoose }: Wanted): Record<string, string> {
  const owners = new Map(Object.entries(ledger).map(([name, key]) => [key, name]));
  const contested = taken.find((key) => owners.has(key));
  if (contested !== undefined) {
    throw new CommandError(
      `the lock gives the key ${contested} to the server ${quote(owners.get(contested))}, so no other source can have it. Change or remove it under "keys".`,
    );
  }
  const newcomers = names.filter((name) => !Object.hasOwn(ledger, name)).map((name) => ({ id: name, name }));
  if (mayChoose) {
    const standIns = new Map(taken.map((key) => [`\0${key}`, key]));
    const all = assignPackKeys(newcomers, { ...ledger, ...Object.fromEntries(standIns) });
    return Object.fromEntries(Object.entries(all).filter(([id]) => !standIns.has(id)));
  }
  for (const newcomer of newcomers) {
    const key = Object.values(assignPackKeys([newcomer]))[0] as string;
    if (owners.has(key) || taken.includes(key)) {
      const rival = owners.has(key) ? `the server ${quote(owners.get(key))}` : "another source";
      throw new CommandError(
        `the server ${quote(newcomer.name)} and ${rival} would both have the key ${key}. Run \`namepack lock\` with the same sources, to choose keys once.`,
      );
    }
    owners.set(key, newcomer.name);
  }
  return Object.fromEntries([...owners].map(([key, name]) => [name, key]));
}
