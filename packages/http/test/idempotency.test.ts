import { defineTool } from "@namepack/core";
import { apiKeyToolFactory } from "@namepack/http";
import { expect, test } from "vitest";
import { z } from "zod";
import { busy, ok, serve } from "./support/server.js";

const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const described = { name: "refund", description: "Refund.", input: { type: "object" } };
const post = { method: "POST", path: "refunds" };

async function keyedApi(answer) {
  const { baseUrl, requests } = await serve(answer);
  const factory = (pack = "till") =>
    apiKeyToolFactory({ pack, baseUrl, headers: {}, idempotencyHeader: "Idempotency-Key" });
  /** The key of each request that `work` sends, after its body. */
  async function keysOf(work) {
    await work();
    return requests.splice(0).map(({ body, headers }) => `${body} ${headers["idempotency-key"]}`);
  }
  return { factory, keysOf };
}

const distinct = (sent) => new Set(sent.map((each) => each.split(" ").pop())).size;

test("a request's key follows from the call's, through retries and in any process", async () => {
  let count = 0;
  const { factory, keysOf } = await keyedApi(() => (count++ === 0 ? busy(503) : ok));
  const refund = (idempotencyKey, args) =>
    keysOf(() => factory()({ ...described, ...post }).call(args, { idempotencyKey }));
  const [first, retry] = await refund("call-1", { a: 1, b: 2 });
  const key = first.split(" ")[1];
  expect([key, retry]).toEqual([expect.stringMatching(UUID), first]);
  // A call that was paused under an earlier release must find the same key.
  expect(key).toBe("12a9e7a4-c594-4582-87a4-360f16fc6a95");
  expect(await refund("call-1", { b: 2, a: 1 })).toEqual([`{"b":2,"a":1} ${key}`]);
  expect(await refund("call-2", { a: 1, b: 2 })).not.toContain(first);
});

test("a key follows from what the input holds, and not from how its objects are linked", async () => {
  const { factory, keysOf } = await keyedApi();
  const input = z.object({ from: z.any(), to: z.any() }).transform((args) => {
    const linked = { ...args, at: new Date(0), amount: 5n };
    return Object.assign(linked, { linked });
  });
  const tool = factory()({ ...described, ...post, input, request: () => ({ body: 0 }) });
  const account = { id: 1 };
  const sent = await keysOf(async () => {
    for (const to of [account, { id: 1 }])
      await tool.call({ from: account, to }, { idempotencyKey: "call-1" });
  });
  expect(distinct(sent)).toBe(1);
});

test("an endpoint keeps its key when its body differs between attempts", async () => {
  const { factory, keysOf } = await keyedApi();
  let clock = 0;
  const request = (_, { idempotencyKey }) => ({ body: [clock++, idempotencyKey] });
  const tool = factory()({ ...described, ...post, request });
  const sent = await keysOf(async () => {
    for (let attempt = 0; attempt < 2; attempt++) await tool.call({}, { idempotencyKey: "call-1" });
  });
  const key = sent[0].split(" ")[1];
  expect(sent).toEqual([`[0,"${key}"] ${key}`, `[1,"${key}"] ${key}`]);
});

test("identical writes in one call have keys of their own, and the same ones in the next attempt", async () => {
  const { factory, keysOf } = await keyedApi();
  const single = factory()({ ...described, ...post });
  const twice = factory()({
    ...described,
    name: "twice",
    execute: async (_, { send }) => [await send({ ...post, body: {} }), await send({ ...post, body: {} })],
  });
  async function execute(_, call) {
    for (const tool of [single, single, twice, twice]) await tool.call({}, call);
  }
  const outer = defineTool({ ...described, execute });
  const attempt = () => keysOf(() => outer.call({}, { idempotencyKey: "call-1" }));
  const sent = await attempt();
  expect(distinct(sent)).toBe(6);
  expect(await attempt()).toEqual(sent);
});

test("a tool that hands its own call to another shares no key with it, with no key from the caller", async () => {
  const { factory, keysOf } = await keyedApi();
  const inner = factory()({ ...described, ...post });
  const response = (_data, _input, call) => Promise.all([inner.call({}, call), inner.call({}, call)]);
  expect(distinct(await keysOf(() => factory()({ ...described, ...post, response }).call({})))).toBe(3);
});

test("keys do not depend on the order of different requests, tools, packs or files", async () => {
  const { factory, keysOf } = await keyedApi();
  const upload = factory()({
    ...described,
    ...post,
    name: "upload",
    input: z.object({ file: z.any() }),
    request: ({ file }) => ({ body: file }),
  });
  const inPack = (pack) => factory(pack)({ ...described, ...post, request: () => ({ body: pack }) });
  async function attempt(arrange) {
    const asked = [];
    const count = (what) => (asked.push(what), asked.filter((each) => each === what).length - 1);
    const call = { idempotencyKey: "call-1", attempt: { count } };
    const bodies = [
      1,
      2,
      new Uint8Array([97]),
      new Uint8Array([98]),
      new File(["c"], "f"),
      new File(["d"], "f"),
    ];
    async function execute(_, { send }) {
      for (const body of arrange(bodies)) await send({ ...post, body });
    }
    const steps = [
      () => factory()({ ...described, name: "many", execute }).call({}, call),
      ...[5, 6].map((amount) => () => factory()({ ...described, ...post }).call({ amount }, call)),
      ...["north", "south"].map((pack) => () => inPack(pack).call({}, call)),
      ...["x", "y"].map((text) => () => upload.call({ file: new File([text], "f") }, call)),
    ];
    const sent = await keysOf(async () => {
      for (const step of arrange(steps)) await step();
    });
    return sent.sort();
  }
  const forwards = await attempt((list) => list);
  expect(distinct(forwards)).toBe(12);
  expect(await attempt((list) => list.toReversed())).toEqual(forwards);
});

test.each([
  ["a keyed POST", post, "Idempotency-Key", true],
  ["a POST with no key", post, undefined, false],
  ["a GET, which carries no key", { method: "GET", path: "refunds" }, "Idempotency-Key", false],
  ["an endpoint that says so", { ...post, idempotent: true }, undefined, true],
  ["a keyed endpoint that says not", { ...post, idempotent: false }, "Idempotency-Key", false],
  ["a procedure", { execute: () => 1 }, "Idempotency-Key", false],
  ["a procedure that says so", { execute: () => 1, idempotent: true }, undefined, true],
])("whether %s may run again", (_, definition, idempotencyHeader, expected) => {
  const factory = apiKeyToolFactory({
    pack: "till",
    baseUrl: "http://127.0.0.1",
    headers: {},
    idempotencyHeader,
  });
  expect(factory({ ...described, ...definition }).idempotent ?? false).toBe(expected);
});
