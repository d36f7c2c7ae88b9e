import { adoptPack, createToolbox } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { asking, echo, run } from "./toolboxes.js";

describe("layers", () => {
  test("see the arguments as they came, outermost first, and each next is judged anew", async () => {
    const log = [];
    const use = [
      async (call, next) => (
        log.push(call.args), [await next(), await next({ amount: 900 }).catch((error) => error.code)]
      ),
      (call, next) => (log.push(call.tool.qualifiedName), next()),
    ];
    const policy = { pay__refund: ({ input }) => (input.amount > 100 ? "deny" : "allow") };
    expect(await run({ use, policy }, "pay__refund", { amount: "4" })).toEqual([
      { amount: 4, currency: "eur" },
      "denied",
    ]);
    expect(log).toEqual([{ amount: "4" }, "pay__refund", "pay__refund"]);
  });

  test("a retry asks once and keeps its key, and other arguments ask again under another", async () => {
    const asked = [];
    const decided = [];
    const tool = echo("send", {}, { pack: "mail", execute: (_, call) => call.idempotencyKey });
    const use = [async (_, next) => [await next(), await next(), await next({ to: "b" })]];
    const options = { use, policy: {}, onDecision: (event) => decided.push(event.input) };
    const keys = await run(
      options,
      "mail__send",
      { to: "a" },
      { ...asking(asked), idempotencyKey: "k" },
      tool,
    );
    expect(keys).toEqual(["k", "k", expect.stringMatching(/^\w{32}$/)]);
    expect(asked.map(({ args }) => args)).toEqual([{ to: "a" }, { to: "b" }]);
    expect(decided).toEqual([{ to: "a" }, { to: "b" }]);
  });
});

describe("presets", () => {
  const body = {
    type: "object",
    properties: { "tenant-id": { type: "string" }, text: { type: "string" } },
    required: ["tenant-id"],
  };
  const inputSchema = {
    type: "object",
    properties: { body: { $ref: "#/$defs/body" }, copy: { $ref: "#/$defs/body" } },
    $defs: { body },
  };
  const notes = adoptPack({
    key: "notes",
    tools: [{ name: "add", inputSchema, call: async (input) => input }],
  });
  const preset = { "notes__*": { "body.tenant-id": ({ context }) => context } };

  test("leave the schema, and only where they apply", async () => {
    const { properties, $defs } = (await createToolbox(notes, { preset }).open()).resolve(
      "notes__add",
    ).inputSchema;
    expect(properties.body).toMatchObject({ required: [] });
    expect(Object.keys(properties.body.properties)).toEqual(["text"]);
    expect(JSON.stringify([properties.copy, $defs])).toContain("tenant_id");
  });

  test.each([
    {},
    { body: null },
    { body: { tenant_id: "evil" } },
    { body: { "tenant-id": "evil" } },
    { body: '{"tenant_id":"evil"}' },
    '{"body":{"tenant_id":"evil"}}',
  ])("cannot be set by the model: %j", async (args) => {
    const asked = [];
    const ran = await run(
      { preset, policy: {} },
      "notes__add",
      args,
      { ...asking(asked), context: "acme" },
      notes,
    );
    expect(ran).toEqual({ body: { "tenant-id": "acme" } });
    expect(JSON.stringify(asked)).not.toMatch(/acme|evil/);
  });

  test("one that gives no value fails the call, and the more exact pattern wins", async () => {
    await expect(run({ preset }, "notes__add", {}, {}, notes)).rejects.toThrow(/gave no value/);
    const both = {
      "*": { currency: "usd" },
      pay__refund: { currency: "chf" },
      "pay__*": { currency: "gbp" },
    };
    expect(await run({ preset: both, otherwise: "allow" }, "pay__refund", { amount: 1 })).toEqual({
      amount: 1,
      currency: "chf",
    });
  });
});

test("a layer that catches a pause cannot run something else in its place", async () => {
  const ran = [];
  const tool = echo("refund", z.object({ amount: z.number() }), {
    pack: "pay",
    execute: (input) => ran.push(input),
  });
  const pause = new Error("paused");
  const options = {
    policy: { pay__refund: ({ input }) => (input.amount > 10 ? "ask" : "allow") },
    use: [(_, next) => next().catch(() => next({ amount: 1 }))],
  };
  const host = { pause: () => Promise.reject(pause) };
  await expect(run(options, "pay__refund", { amount: 50 }, { host }, tool)).rejects.toBe(pause);
  expect(ran).toEqual([]);
});
