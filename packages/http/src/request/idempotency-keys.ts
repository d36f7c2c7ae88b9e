import { createHash } from "node:crypto";
import type { CallOptions } from "@namepack/core";

/** Data as JSON can hold it, with its keys in order. Its files are added to `files`. */
function canonical(value: unknown, files: Blob[], ancestors: readonly object[] = []): unknown {
  if (typeof value !== "object" || value === null) return typeof value === "bigint" ? `${value}n` : value;
  if (value instanceof Uint8Array) return createHash("sha256").update(value).digest("hex");
  if (value instanceof Blob) return [files.push(value), (value as File).name, value.type, value.size];
  // A schema's transform may give an object that holds itself.
  if (ancestors.includes(value)) return null;
  const within = [...ancestors, value];
  const inner = (item: unknown) => canonical(item, files, within);
  if ("toJSON" in value && typeof value.toJSON === "function") return inner(value.toJSON());
  if ([Array, Map, Set, FormData].some((kind) => value instanceof kind)) {
    return Array.from(value as Iterable<unknown>, inner);
  }
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(fields.map(([key, field]) => [key, inner(field)]));
}

/** A hash of data, and of the content of the files in it. */
async function fingerprint(data: unknown): Promise<string> {
  const files: Blob[] = [];
  const hash = createHash("sha256").update(JSON.stringify(canonical(data, files)));
  for (const file of files) for await (const chunk of file.stream()) hash.update(chunk as Uint8Array);
  return hash.digest("hex");
}

/** In the shape of a version 4 UUID, which some APIs insist on. */
function uuidOf(text: string): string {
  const hex = createHash("sha256").update(text).digest("hex");
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(12, 15)}-8${hex.slice(15, 18)}-${hex.slice(18, 30)}`;
}

/**
 * A key of its own for `work` that is done as part of a call. It follows from the call's key, from what the
 * work is, and from how often this attempt has done the same before. So another attempt arrives at the same
 * keys, in whatever order it does different things.
 *
 * A call that is resumed after an upgrade must derive the same keys, so the method cannot change.
 */
export async function deriveKey(call: CallOptions, work: unknown): Promise<string> {
  const { idempotencyKey, attempt } = call;
  if (!idempotencyKey) return crypto.randomUUID();
  const print = await fingerprint([idempotencyKey, work]);
  return uuidOf(`${print}:${attempt?.count(print) ?? 0}`);
}
