import { existsSync } from "node:fs";
import { assignPackKeys, splitName } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import { type Lock, systemReason } from "@namepack/adapter-mcp/internal";
import { CommandError, oneLineMessage } from "../command-error.js";
import { type DataFile, readJson } from "../files/json-file.js";
import { LOCK_FILE } from "../sources/flags.js";

const VERSION = 2;
const FIELDS = ["version", "names", "keys", "renames", "definitions"];

export function lockPath(flags: { readonly lock?: string }): string {
  return flags.lock ?? LOCK_FILE;
}

/** Returns the object itself: a copy made by a schema would drop a tool named `__proto__`. */
function stringsAt(file: DataFile, place: string[], value: unknown): Record<string, string> {
  if (!isRecord(value)) throw file.error(place, "must be an object.");
  const stray = Object.keys(value).find((key) => typeof value[key] !== "string");
  if (stray !== undefined) throw file.error([...place, stray], "must be a string.");
  return value as Record<string, string>;
}

function checkLock(file: DataFile): Lock {
  if (!isRecord(file.value)) throw file.error([], `must be an object with ${FIELDS.join(", ")}.`);
  const { version, names, keys, renames, definitions = {} } = file.value;
  if (version !== 1 && version !== VERSION) {
    const isNewer = typeof version === "number" && version > VERSION;
    throw file.error(
      ["version"],
      isNewer ? "is from a newer namepack. Upgrade it." : `must be 1 or ${VERSION}.`,
    );
  }
  const stray = Object.keys(file.value).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) throw file.error([stray], `is not one of ${FIELDS.join(", ")}.`);
  if (!Array.isArray(names)) throw file.error(["names"], "must be a list of qualified names.");
  const illegal = names.findIndex((name) => !splitName(name));
  if (illegal >= 0) throw file.error(["names", illegal], "is not a qualified name.");
  if (!isRecord(renames)) throw file.error(["renames"], "must be an object.");
  for (const [key, rename] of Object.entries(renames)) {
    for (const [upstream, name] of Object.entries(stringsAt(file, ["renames", key], rename))) {
      if (!splitName(`${key}__${name}`))
        throw file.error(["renames", key, upstream], "does not make a qualified name.");
    }
  }
  if (!isRecord(definitions)) throw file.error(["definitions"], "must be an object.");
  for (const [key, digests] of Object.entries(definitions)) stringsAt(file, ["definitions", key], digests);
  const ledger = stringsAt(file, ["keys"], keys);
  try {
    assignPackKeys([], ledger);
  } catch (error) {
    throw file.error(["keys"], `cannot be used: ${oneLineMessage(error)}`);
  }
  const lock = { names, keys: ledger, renames: renames as Lock["renames"] };
  return version === 1 && !("definitions" in file.value)
    ? lock
    : { ...lock, definitions: definitions as Lock["definitions"] };
}

/** The lock, or `undefined` if there is none. By default, one that `--lock` names must exist. */
export async function readLock(
  flags: { readonly lock?: string },
  mustExist = flags.lock !== undefined,
): Promise<Lock | undefined> {
  const path = lockPath(flags);
  return mustExist || existsSync(path) ? checkLock(await readJson(path)) : undefined;
}

/** By code unit, which no locale changes. */
function sorted<Value>(entries: [string, Value][]): Record<string, Value> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

function sortedByKey(packs: Lock["renames"]): Lock["renames"] {
  return sorted(Object.entries(packs).map(([key, values]) => [key, sorted(Object.entries(values))]));
}

export function lockText({ names, keys, renames, definitions = {} }: Lock): string {
  const lock = {
    version: VERSION,
    names: names.toSorted(),
    keys: sorted(Object.entries(keys)),
    renames: sortedByKey(renames),
    definitions: sortedByKey(definitions),
  };
  return `${JSON.stringify(lock, null, 2)}\n`;
}

export async function writeLock(path: string, lock: Lock): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    await writeFileAtomic(path, lockText(lock));
  } catch (error) {
    throw new CommandError(`${path}: cannot be written: ${systemReason(error)}.`);
  }
}
