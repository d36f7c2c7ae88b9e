// A write is made once in an OpenAI loop too, and against a vendor's API.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { InMemoryStore } from "@langchain/core/stores";
import { MemorySaver } from "@langchain/langgraph";
import { runToolCalls } from "@namepack/adapter-openai";
import { stripe } from "@namepack/packs/stripe";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ROUTES, openThread, pay, plan, toolboxOf } from "./app.js";
import { world } from "./cases.js";

const HOUR = 3_600_000;
const call = { id: "c1", type: "function", function: { name: "pay__refund", arguments: '{"amount":1}' } };
const as = (user, source, options) => toolboxOf(source, options).open({ context: { user } });

describe("runToolCalls", () => {
  test.each(["one toolbox", "two toolboxes that share a store"])(
    "twice at once under one key, with %s",
    async (how) => {
      const made = [];
      const source = pay((amount) => (made.push(amount), sleep(10)));
      const store = how === "one toolbox" ? undefined : new InMemoryStore();
      const first = await as("ann", source, { store });
      const both = [first, store ? await as("ann", source, { store }) : first];
      const results = await Promise.all(
        both.map((open) => runToolCalls(open, [call], { idempotencyKey: "k" })),
      );
      expect([made, results.flat().map(({ content }) => content)]).toEqual([
        [1],
        expect.arrayContaining(["refunded 1"]),
      ]);
    },
  );

  test("two toolboxes that share a store do not pass a thread's limit together", async () => {
    const made = [];
    const store = new InMemoryStore();
    const options = { store, limits: { refunds: { tools: "pay__refund", max: 3, per: "thread" } } };
    const both = await Promise.all(
      [1, 2].map(() =>
        as(
          "ann",
          pay((amount) => void made.push(amount)),
          options,
        ),
      ),
    );
    for (const round of [1, 2, 3, 4])
      await Promise.all(
        both.map((open, at) =>
          runToolCalls(open, [{ ...call, id: `c${round}_${at}` }], { host: { thread: "t" } }),
        ),
      );
    expect(made).toHaveLength(3);
  });

  test("another user's 40,000 writes do not push out the record of one that was cut off", async () => {
    let made = 0;
    const toolbox = toolboxOf(
      pay((_, { user }) =>
        user === "ann" ? (made++, Promise.reject(new Error("socket hang up"))) : undefined,
      ),
    );
    const [ann, bob] = await Promise.all(["ann", "bob"].map((user) => toolbox.open({ context: { user } })));
    await runToolCalls(ann, [call], { idempotencyKey: "k" });
    const refund = bob.resolve("pay__refund");
    for (let count = 0; count < 40_000; count++)
      await refund.call({ amount: 1 }, { idempotencyKey: `${count}` });
    const [{ content }] = await runToolCalls(ann, [call], { idempotencyKey: "k" });
    expect([made, content]).toEqual([1, expect.stringContaining("may have taken effect")]);
  });
});

describe("a Stripe refund", () => {
  const refund = { name: "stripe__refunds_create", args: { charge: "ch_1" } };

  /** `keys` gets the idempotency key of each refund that reaches the API. */
  async function setUp(onRefund, apiKey = () => "sk_test_1") {
    const keys = [];
    const server = createServer((request, response) => {
      if (request.method === "POST") keys.push(request.headers["idempotency-key"]);
      if (!onRefund(keys)) response.setHeader("content-type", "application/json").end('{"id":"re_1"}');
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    const source = stripe({ apiKey, baseUrl: `http://127.0.0.1:${server.address().port}`, timeoutMs: 1_500 });
    const options = { policy: {}, otherwise: "allow", search: false };
    return { keys, thread: openThread({ source, options, checkpointer: new MemorySaver() }) };
  }

  test.each([
    [23, 2],
    [25, 1],
  ])(
    "that was cut off, and is resumed %i hours later, is sent %i times in all, under one key",
    async (hours, times) => {
      const stop = new AbortController();
      const { keys, thread } = await setUp(({ length }) => length === 1 && (stop.abort(), true));
      await expect(thread.run(plan(refund), { signal: stop.signal })).rejects.toThrow(/abort/i);
      await sleep(20);
      vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + hours * HOUR, shouldAdvanceTime: true });
      onTestFinished(() => void vi.useRealTimers());
      await thread.run(null);
      expect([keys.length, new Set(keys).size]).toEqual([times, 1]);
    },
  );

  test("whose credential timed out was never sent, and can be asked for again", async () => {
    let tries = 0;
    const apiKey = () => (++tries === 1 ? new Promise(() => {}) : "sk_test_1");
    const { keys, thread } = await setUp(() => false, apiKey);
    const { pauses, results } = await thread.run(plan(refund, refund));
    expect([pauses, keys.length]).toEqual([[], 1]);
    expect(results[0]).not.toContain("may have taken effect");
  });
});

test("a model whose write's long result is gone is not told to make the write again", async () => {
  const { open } = world({ saver: new MemorySaver() });
  const withStore = () =>
    open({ after: () => "x ".repeat(2_000), options: { maxResultChars: 1_000, store: new InMemoryStore() } });
  const [ref] = /ref_\w+/.exec((await withStore().run(plan(ROUTES.direct(1)))).results[0]);
  const { results } = await withStore().run(plan({ name: "tools__read", args: { ref } }));
  expect(results[1]).toContain("Never repeat a write");
});
