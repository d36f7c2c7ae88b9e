// A fixture is a file of JSON Lines: one row for each checkpoint, pending write, item of the store and token.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { InMemoryStore, MemorySaver } from "@langchain/langgraph";
import { memoryTokenStore } from "@namepack/http";

/** The clock of the process that made the fixtures. */
export const MADE_AT = Date.parse("2026-01-01T00:00:00Z");
export const THREAD = "t";

const fileOf = (name) => new URL(`fixtures/${name}.jsonl`, import.meta.url);
const decode = (bytes) => JSON.parse(new TextDecoder().decode(bytes));
const encode = (value) => new TextEncoder().encode(JSON.stringify(value));

export const hasFixture = (name) => existsSync(fileOf(name));

/** `seen` is what the application had in hand: the pauses and results of its last run, and the refunds so far. */
export async function writeFixture(name, { checkpointer, store, tokens, seen }) {
  const rows = [{ seen }];
  for (const [namespace, saved] of Object.entries(checkpointer.storage[THREAD])) {
    for (const [checkpoint, metadata, parent] of Object.values(saved))
      rows.push({ namespace, parent, checkpoint: decode(checkpoint), metadata: decode(metadata) });
  }
  for (const [at, writes] of Object.entries(checkpointer.writes)) {
    for (const [key, [task, channel, value]] of Object.entries(writes))
      rows.push({ at, key, task, channel, value: decode(value) });
  }
  for (const { namespace, key, value } of (await store?.search([], { limit: 100 })) ?? [])
    rows.push({ item: [namespace, key, value] });
  for (const token of tokens) rows.push({ token });
  writeFileSync(fileOf(name), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

export async function readFixture(name) {
  const [{ seen }, ...rows] = readFileSync(fileOf(name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const [checkpointer, store, tokenStore] = [new MemorySaver(), new InMemoryStore(), memoryTokenStore()];
  const graphs = (checkpointer.storage[THREAD] = {});
  for (const {
    namespace,
    parent,
    checkpoint,
    metadata,
    at,
    key,
    task,
    channel,
    value,
    item,
    token,
  } of rows) {
    if (checkpoint)
      (graphs[namespace] ??= {})[checkpoint.id] = [encode(checkpoint), encode(metadata), parent];
    if (at) (checkpointer.writes[at] ??= {})[key] = [task, channel, encode(value)];
    if (item) await store.put(...item);
    if (token) await tokenStore.set(...token);
  }
  return { seen, checkpointer, store: rows.some(({ item }) => item) ? store : undefined, tokenStore };
}
