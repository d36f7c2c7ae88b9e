import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { isRecord } from "../schema/json-schema.js";

const encoder = new TextEncoder();

/** JSON with sorted keys, since a database may give an object's keys back in another order. */
function canonical(given: unknown): string {
  if (typeof given === "bigint") return `${given}n`;
  const value: unknown = isRecord(given) && typeof given.toJSON === "function" ? given.toJSON() : given;
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? "null";
  const members: string[] = [];
  for (const key of Object.keys(value).sort()) {
    const member = value[key];
    if (member !== undefined) members.push(`${JSON.stringify(key)}:${canonical(member)}`);
  }
  return `{${members.join()}}`;
}

/** 128 bits, in hex, that stand for some JSON values. */
export function digest(...values: unknown[]): string {
  return bytesToHex(sha256(encoder.encode(canonical(values))).subarray(0, 16));
}

/** Asking the system for random bytes costs more than the rest of a simple call, so they are fetched in bulk. */
let unusedHex = "";

/** 128 random bits, in hex. */
export function randomKey(): string {
  unusedHex ||= bytesToHex(randomBytes(16 * 64));
  const key = unusedHex.slice(0, 32);
  unusedHex = unusedHex.slice(32);
  return key;
}
