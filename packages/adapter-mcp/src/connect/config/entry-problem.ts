import { isRecord } from "@namepack/core/internal";

/** Why an entry cannot be used. It never quotes a value, since any may be a secret. */
export class EntryProblem extends Error {}

/** An entry that only its own host can run, and that is not at fault. */
export class HostOnlyEntry extends EntryProblem {}

/** A field that is missing or has the wrong form. `field` is empty where the entry as a whole is at fault. */
export class MalformedEntry extends EntryProblem {
  readonly field: string;
  readonly requirement: string;

  constructor(field: string, requirement: string) {
    super(`${field ? `its ${field}` : "it"} ${requirement}`);
    this.field = field;
    this.requirement = requirement;
  }
}

export function textField(value: unknown, field: string): string | undefined {
  if (value === undefined || value === null || typeof value === "string") return value ?? undefined;
  throw new MalformedEntry(field, "must be a string");
}

function isScalar(value: unknown): value is string | number | boolean {
  return ["string", "number", "boolean"].includes(typeof value);
}

export function listField(value: unknown, field: string): string[] {
  const list = value ?? [];
  if (Array.isArray(list) && list.every(isScalar)) return list.map(String);
  throw new MalformedEntry(field, "must be a list of strings");
}

/** A `Headers` or a `Map` would otherwise read as empty, in silence. */
export function pairsField(value: unknown, field: string): [string, string][] {
  const given = value ?? {};
  if (isRecord(given) && !(Symbol.iterator in given)) {
    const pairs = Object.entries(given).filter(([, each]) => each !== undefined && each !== null);
    if (pairs.every(([, each]) => isScalar(each))) return pairs.map(([name, each]) => [name, String(each)]);
  }
  throw new MalformedEntry(field, "must be an object of strings");
}

export function flagField(value: unknown, field: string): boolean | undefined {
  if (value === undefined || value === null || typeof value === "boolean") return value ?? undefined;
  throw new MalformedEntry(field, "must be true or false");
}
