import { isRecord } from "@namepack/core/internal";
import { StoreError, type TokenStore } from "../stores/token-store.js";

/** A token store keeps only the four fields of a sign-in, so any other record goes as JSON in one of them. */
export function writeRecord(store: TokenStore, id: string, version: number, record: object): Promise<void> {
  return store.set(id, { accessToken: JSON.stringify({ ...record, version }) });
}

/** Reads a record of `version` or an earlier one. One that is damaged costs a sign-in, which writes it anew. */
export async function readRecord<T>(
  store: TokenStore,
  id: string,
  version: number,
): Promise<(T & { readonly version: number }) | undefined> {
  const text = (await store.get(id))?.accessToken;
  let record: unknown;
  try {
    record = JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
  if (!isRecord(record) || typeof record.version !== "number") return undefined;
  if (record.version <= version) return record as T & { version: number };
  throw new StoreError("the stored sign-in was written by a later release. Upgrade namepack.");
}
