// One user's turn while another floods the same toolbox with downloads or scripts, against that turn in peace.
import { setTimeout as sleep } from "node:timers/promises";
import { InMemoryStore, type Operation } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type Toolbox, createToolbox, definePack, defineTool, toolResult } from "@namepack/core";
import { quickJs } from "@namepack/sandbox";
import { createAgent } from "langchain";
import { report } from "./measure.js";
import { type Call, ScriptedModel } from "./scripted-model.js";

/** What each call of an API takes. The model answers at once, which makes a delay count for the most. */
const API_MS = 10;
const DOWNLOAD_MS = 500;
const MEASURE_MS = 2_500;
const bytes = new Uint8Array(10e6).fill(7);
const download = new File([bytes], "large.bin");
const blob = Buffer.from(bytes).toString("base64");

const read = (name: string, result: (signal: AbortSignal | undefined) => unknown, ms = API_MS) =>
  defineTool({
    name,
    description: "Reads.",
    input: {},
    readOnly: true,
    execute: (_, { signal }) => sleep(ms).then(() => result(signal)),
  });
const drive = definePack({
  key: "drive",
  tools: [
    read("list", () => "row\n".repeat(15_000)),
    read("file", () => download, DOWNLOAD_MS),
    read(
      "blob",
      () => toolResult({ content: [{ type: "resource", resource: { uri: "drive:large.bin", blob } }] }),
      DOWNLOAD_MS,
    ),
    read("wait", (signal) => sleep(3_600_000, undefined, { signal }).catch(() => {})),
  ],
});

/** It drops large items, which a database would hold outside this process. */
class SmallItems extends InMemoryStore {
  override batch<Operations extends readonly Operation[]>(operations: Operations) {
    const isLarge = (each: Operation) => "value" in each && each.value?.base64.length > 1e6;
    return super.batch(operations.filter((each) => !isLarge(each)) as unknown as Operations);
  }
}

function turnOf(toolbox: Toolbox, store: InMemoryStore | undefined, user: string, call: Call) {
  const agent = createAgent({
    model: new ScriptedModel([call]),
    middleware: [packMiddleware(toolbox)],
    store,
  });
  return async (signal?: AbortSignal): Promise<string> =>
    (await agent.invoke({ messages: "go" }, { context: { user }, signal })).messages.at(-2)?.text ?? "";
}

/** The mean time from a turn's being due to its end, so that a wait for the event loop counts. */
async function meanMs(turn: () => Promise<unknown>): Promise<number> {
  let total = 0;
  let turns = 0;
  for (const end = performance.now() + MEASURE_MS; performance.now() < end; turns++) {
    const due = performance.now() + 20;
    await sleep(20);
    await turn();
    total += performance.now() - due;
  }
  return total / turns;
}

async function measure(what: string, own: Call, flood: Call, atOnce: number, store?: InMemoryStore) {
  const user = (context: { user: string }) => context.user;
  const toolbox = createToolbox(drive, { user, otherwise: "allow", code: quickJs(), onIssue() {} });
  const turn = turnOf(toolbox, store, "ann", own);
  const ref = /ref_\w+/.exec(await turnOf(toolbox, store, "ann", use("drive__list"))())?.[0];
  await meanMs(turn);
  const calm = await meanMs(turn);

  const floodTurn = turnOf(toolbox, store, "bob", flood);
  const stop = new AbortController();
  let done = 0;
  const flooding = Array.from({ length: atOnce }, async () => {
    while (!stop.signal.aborted) await floodTurn(AbortSignal.any([stop.signal])).then(() => done++, String);
  });
  await sleep(2_000);
  const during = await meanMs(turn);
  stop.abort();
  await Promise.all(flooding);
  // Files that were already downloaded are still being kept.
  await sleep(3_000);

  const kept = await turnOf(toolbox, store, "ann", use("tools__read", { ref }))();
  if (!kept.startsWith("row\n")) throw new Error("The flood evicted another user's result.");
  const detail = `${during.toFixed(1)} ms against ${calm.toFixed(1)} ms; ${done} of the flood's turns ended, and nothing was evicted`;
  report({ measure: `A turn beside ${what}`, value: during / calm, atMost: 2, detail });
}

const use = (name: string, args = {}): Call => ({ name, args });
const script = (code: string) => use("tools__run", { code });
const list = use("drive__list");
const count = script("return (await tools.drive.list()).length");

await measure("8 downloads of 10 MB at a time", list, use("drive__file"), 8);
await measure("the same as base64", list, use("drive__blob"), 8);
await measure("the same into a LangGraph store", list, use("drive__file"), 8, new SmallItems());
await measure("100 scripts that wait", count, script("await tools.drive.wait()"), 100);
await measure("100 scripts that spin", count, script("for (;;);"), 100);
