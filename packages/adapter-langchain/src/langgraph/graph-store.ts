import type { BaseStore, Item } from "@langchain/langgraph";
import type { ByteStore } from "@namepack/core";
import { fromBase64, toBase64 } from "@namepack/core/internal";

const PAGE = 1_000;
/** A multiple of three, so that only the last slice is padded. */
const SLICE_BYTES = 3 * 2 ** 16;
const adapted = new WeakMap<BaseStore, ByteStore>();

/** Keys of the form `namepack.<version>.<kind>.…` have a namespace for each kind, so that one can be listed alone. */
function namespaceOf(key: string): string[] {
  const kind = /^namepack\.\d+\.([a-z]+)\./.exec(key)?.[1];
  return kind ? ["namepack", kind] : ["namepack"];
}

/** Inside a graph, a store is wrapped in one that drops `index: false`, and that stops when the run ends. */
function unwrapped(store: BaseStore): BaseStore {
  const { lg_name: name, store: inner } = store as { lg_name?: string; store?: BaseStore };
  return name === "AsyncBatchedStore" && inner ? inner : store;
}

/** The store's clients may have put anything there, which counts as nothing. */
function bytesOf(item: Item | null): Uint8Array | undefined {
  try {
    return typeof item?.value.base64 === "string" ? fromBase64(item.value.base64) : undefined;
  } catch {
    return undefined;
  }
}

/** Other users' calls run between the slices of a large file. */
async function encodeInSlices(bytes: Uint8Array): Promise<string> {
  let text = "";
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    if (at > 0) await new Promise((resolve) => setTimeout(resolve));
    text += toBase64(bytes.subarray(at, at + SLICE_BYTES));
  }
  return text;
}

function adapt(store: BaseStore): ByteStore {
  const placeOf = (key: string) => ({ namespace: namespaceOf(key), key });
  return {
    mget: async (keys) => ((await store.batch(keys.map(placeOf))) as (Item | null)[]).map(bytesOf),
    async mset(pairs) {
      const puts = pairs.map(async ([key, bytes]) => ({
        ...placeOf(key),
        value: { version: 1, base64: await encodeInSlices(bytes) },
        index: false as const,
      }));
      await store.batch(await Promise.all(puts));
    },
    async mdelete(keys) {
      await store.batch(keys.map((key) => ({ ...placeOf(key), value: null })));
    },
    async *yieldKeys(prefix = "") {
      for (let offset = 0; ; offset += PAGE) {
        const items = await store.search(namespaceOf(prefix), { limit: PAGE, offset });
        for (const { key } of items) if (key.startsWith(prefix)) yield key;
        if (items.length < PAGE) return;
      }
    },
  };
}

/** A LangGraph store as a byte store. Its items are JSON, and are kept out of the store's own search index. */
export function byteStoreOf(given: BaseStore | undefined): ByteStore | undefined {
  if (!given) return undefined;
  const store = unwrapped(given);
  if (!adapted.has(store)) adapted.set(store, adapt(store));
  return adapted.get(store);
}
