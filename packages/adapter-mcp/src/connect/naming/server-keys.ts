import { assignPackKeys } from "@namepack/core";
import { quote } from "@namepack/core/internal";
import { NamingError } from "./adoptable.js";

interface Wanted {
  /** The names of the configs' entries, which are their ids too. */
  readonly names: readonly string[];
  /** The keys of other sources. */
  readonly taken: readonly string[];
  readonly ledger: Readonly<Record<string, string>>;
  /** Whether the result will be stored. If not, no key may depend on a neighbour. */
  readonly mayChoose: boolean;
}

export interface ServerKeys {
  /** The ledger, with a key for each server that it lacked. */
  readonly keys: Record<string, string>;
  /** Servers whose key another source has, or wants too. */
  readonly refused: readonly { readonly name: string; readonly message: string }[];
}

/** The key that an entry has if no other source wants it. */
export function wantedKey(name: string): string {
  return Object.values(assignPackKeys([{ id: name, name }]))[0] as string;
}

export function serverKeys({ names, taken, ledger, mayChoose }: Wanted): ServerKeys {
  const owners = new Map(Object.entries(ledger).map(([name, key]) => [key, name]));
  const contested = taken.find((key) => owners.has(key));
  if (contested !== undefined) {
    throw new NamingError(
      `the lock gives the key ${contested} to the server ${quote(owners.get(contested))}, so no other source can have it. Change or remove it under "keys".`,
    );
  }
  const newcomers = names.filter((name) => !Object.hasOwn(ledger, name)).map((name) => ({ id: name, name }));
  if (mayChoose) {
    const standIns = new Map(taken.map((key) => [`\0${key}`, key]));
    const all = assignPackKeys(newcomers, { ...ledger, ...Object.fromEntries(standIns) });
    return { keys: Object.fromEntries(Object.entries(all).filter(([id]) => !standIns.has(id))), refused: [] };
  }
  const wanted = newcomers.map(({ name }) => ({ name, key: wantedKey(name) }));
  const askers = new Map<string, string[]>();
  for (const { name, key } of wanted) askers.set(key, [...(askers.get(key) ?? []).slice(0, 1), name]);

  // Of two newcomers that want one key, neither gets it, so that their order does not matter.
  const refused: { name: string; message: string }[] = [];
  for (const { name, key } of wanted) {
    const other = owners.get(key) ?? askers.get(key)?.find((asker) => asker !== name);
    if (other === undefined && !taken.includes(key)) owners.set(key, name);
    else {
      const rival = other === undefined ? "another source" : `the server ${quote(other)}`;
      const message = `the server ${quote(name)} and ${rival} would both have the key ${key}. Run \`namepack lock\` with the same sources, to choose keys once.`;
      refused.push({ name, message });
    }
  }
  return { keys: Object.fromEntries([...owners].map(([key, name]) => [name, key])), refused };
}
