/** Keeps the records of calls that are made outside any thread, for a toolbox that was given no store. */
export interface MemoryRecords {
  get(key: string): string | undefined;
  /** A record that `isPinned` stands for a write that may have taken effect, and is never dropped. */
  set(key: string, text: string, user: string | undefined, isPinned: boolean): void;
}

const MAX_CHARACTERS = 16e6;
/** What a key and a map's slot cost beside the text. */
const OVERHEAD = 200;

interface Share {
  readonly keys: Set<string>;
  size: number;
}

/** When it is full, the user who has the most gives up their oldest. */
export function memoryRecords(): MemoryRecords {
  const records = new Map<string, { text: string; user: string | undefined }>();
  const shares = new Map<string | undefined, Share>();
  let size = 0;

  function remove(key: string): void {
    const record = records.get(key);
    const share = record && shares.get(record.user);
    records.delete(key);
    if (!record || !share?.keys.delete(key)) return;
    share.size -= record.text.length + OVERHEAD;
    size -= record.text.length + OVERHEAD;
    if (share.keys.size === 0) shares.delete(record.user);
  }

  return {
    get: (key) => records.get(key)?.text,
    set(key, text, user, isPinned) {
      remove(key);
      records.set(key, { text, user });
      if (isPinned) return;
      const share = shares.get(user) ?? { keys: new Set(), size: 0 };
      shares.set(user, share);
      share.keys.add(key);
      share.size += text.length + OVERHEAD;
      size += text.length + OVERHEAD;
      while (size > MAX_CHARACTERS) {
        const largest = [...shares.values()].reduce((a, b) => (b.size > a.size ? b : a));
        remove(largest.keys.values().next().value as string);
      }
    },
  };
}
