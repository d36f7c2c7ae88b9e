import type { ByteStore } from "../tools/host.js";

const ENTRY = "namepack.2.ref.";
const MARKER = "namepack.2.expiry.";
const MAX_SWEEP_INTERVAL_MS = 600_000;
const DELETED_AT_ONCE = 500;
/** A store may take an empty value for none. */
const MARKED = Uint8Array.of(1);

export const entryKey = (id: string): string => ENTRY + id;
const markerKey = (id: string, expiresAt: number): string => `${MARKER}${expiresAt}.${id}`;

/** Writes and deletes a store's entries, so that each is deleted some time after it expires. */
export interface Expiry {
  set(id: string, value: Uint8Array, expiresAt: number): Promise<void>;
  delete(id: string, expiresAt: number): Promise<void>;
  /** Deletes what has expired, whichever process wrote it, unless that was done a short while ago. */
  sweep(): Promise<void>;
}

/**
 * Beside each entry goes a marker whose key holds its expiry, so that a sweep lists keys and reads no entry.
 * Where a store cannot list its keys, the markers stay in this process.
 */
export function createExpiry(store: ByteStore, ttlMs: number): Expiry {
  const local = store.yieldKeys ? undefined : new Set<string>();
  let nextSweep = 0;

  const remove = async (markers: readonly string[]): Promise<void> => {
    const entries = markers.map((marker) => entryKey(marker.slice(marker.lastIndexOf(".") + 1)));
    // A marker goes last, so that an entry is never left without one.
    await store.mdelete?.(entries);
    if (local) for (const marker of markers) local.delete(marker);
    else await store.mdelete?.([...markers]);
  };

  return {
    async set(id, value, expiresAt) {
      const markers = store.mdelete && ttlMs < Infinity ? [markerKey(id, expiresAt)] : [];
      for (const marker of markers) local?.add(marker);
      const stored = local ? [] : markers.map((marker): [string, Uint8Array] => [marker, MARKED]);
      await store.mset([...stored, [entryKey(id), value]]);
    },
    delete: (id, expiresAt) => remove([markerKey(id, expiresAt)]),
    async sweep() {
      const now = Date.now();
      if (now < nextSweep || !store.mdelete) return;
      nextSweep = now + Math.min(ttlMs / 10, MAX_SWEEP_INTERVAL_MS);
      const expired: string[] = [];
      for await (const key of local ?? store.yieldKeys?.(MARKER) ?? [])
        if (key.startsWith(MARKER) && Number.parseInt(key.slice(MARKER.length), 10) <= now) expired.push(key);
      while (expired.length > 0) await remove(expired.splice(-DELETED_AT_ONCE));
    },
  };
}
