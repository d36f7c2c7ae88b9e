// What happened to each fixture's thread before the upgrade. make-fixtures.js runs this, and skips those that exist.
import { mock } from "node:test";
import { InMemoryStore, MemorySaver } from "@langchain/langgraph";
import { memoryTokenStore } from "@namepack/http";
import { APPROVE, REJECT, ROUTES, SHAPES, answer, openThread, pay, plan, script } from "../once/app.js";
import { MADE_AT, THREAD, hasFixture, writeFixture } from "./fixture-file.js";
import { desk, tracker } from "./servers.js";

mock.timers.enable({ apis: ["Date"], now: MADE_AT });

const { direct: refund, dispatched } = ROUTES;
/** The run is cancelled while this refund is on its way. */
const CUT_OFF = 13;

async function scene(name, { hasStore, source, tokens = [], traits, ...setting }, play) {
  if (hasFixture(name)) return;
  const [checkpointer, store] = [new MemorySaver(), hasStore ? new InMemoryStore() : undefined];
  const [refunds, keys, stop] = [[], [], new AbortController()];
  const send = (amount, { idempotencyKey }) => {
    refunds.push(amount);
    keys.push(idempotencyKey);
    return amount === CUT_OFF ? new Promise(() => setTimeout(() => stop.abort(), 50)) : undefined;
  };
  const sources = [pay(send, traits), source ?? []];
  const thread = openThread({ id: THREAD, source: sources, checkpointer, store, ...setting });
  const run = (input) =>
    thread
      .run(input, { signal: stop.signal })
      .catch((error) => (stop.signal.aborted ? {} : Promise.reject(error)));
  const seen = await play(run, thread);
  await writeFixture(name, { checkpointer, store, tokens, seen: { ...seen, refunds, keys } });
}

const pauseFor = ({ pauses }, amount) => pauses.find(({ value }) => value.args.amount === amount);
async function touch(run, thread) {
  await (await thread.graph()).updateState(thread.config, { messages: [] });
  return run(null);
}

for (const shape of Object.keys(SHAPES)) {
  await scene(`approval-${shape}`, { shape }, (run) => run(plan(refund(100))));
  await scene(`parallel-${shape}`, { shape }, async (run) => {
    const first = await run(plan([refund(1), refund(100), refund(200), dispatched(300), refund(400)]));
    await run(answer(pauseFor(first, 100)));
    return run(answer(pauseFor(first, 200), REJECT));
  });
  await scene(`cut-off-${shape}`, { shape }, (run) => run(plan(refund(CUT_OFF))));
  await scene(`finished-${shape}`, { shape }, (run) => run(plan(refund(1))));
}
await scene("cut-off-with-store", { hasStore: true }, (run) => run(plan(refund(CUT_OFF))));
await scene("cut-off-idempotent", { hasStore: true, traits: { idempotent: true } }, (run) =>
  run(plan(refund(CUT_OFF))),
);
await scene("cut-off-approved", { options: { policy: {} } }, async (run) => {
  const { pauses } = await run(plan(refund(CUT_OFF)));
  await run(answer(pauses));
  return { pauses };
});

const REFUNDS = script(`const made = [];
for (const amount of [1, 100, 200, 2, 300, 3]) made.push(await tools.pay.refund({ amount }).catch(({ code }) => code));
return made;`);
async function pauseScript(run) {
  const second = await run(answer((await run(plan(REFUNDS))).pauses));
  return run(answer(second.pauses, REJECT));
}
await scene("script-createAgent", {}, pauseScript);
await scene("script-ToolNode", { shape: "ToolNode" }, pauseScript);
await scene(
  "script-updated",
  { hasStore: true },
  async (run, thread) => (await pauseScript(run), touch(run, thread)),
);
await scene("script-cut-off", { hasStore: true }, (run) =>
  run(plan(script(`for (const amount of [1, ${CUT_OFF}, 2]) await tools.pay.refund({ amount });`))),
);

await scene("remembered", { hasStore: true, options: { policy: {} } }, async (run) =>
  run(answer((await run(plan(refund(1)))).pauses, { ...APPROVE, remember: true })),
);
await scene("reference", { hasStore: true, options: { maxResultChars: 1_000 } }, (run) =>
  run(plan({ name: "pay__history", args: { rows: 150 } })),
);

const questions = desk();
await scene("question", { source: questions.packs, options: { otherwise: "allow" } }, async (run) => {
  const { pauses } = await run(plan({ name: "desk__book" }));
  return run(answer(pauses, { action: "accept", content: { value: "Attic" } }));
});
await questions.close();

const [tokens, tokenStore] = [new Map(), memoryTokenStore()];
const set = (id, value) => (tokens.set(id, value), tokenStore.set(id, value));
const { mcp, close } = await tracker({ ...tokenStore, set });
await scene("sign-in", { source: mcp.packs, tokens, options: { otherwise: "allow" } }, (run) =>
  run(plan({ name: "tracker__sign_in" }, { name: "tracker__whoami" })),
);
await close();
