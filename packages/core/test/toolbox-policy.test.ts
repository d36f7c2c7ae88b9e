import { createSurface, createToolbox } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { ALLOW, asking, echo, names, pay, run } from "./toolboxes.js";

describe("policy", () => {
  test.each([
    [{}, ["pay__refund", "pay__payout"]],
    [ALLOW, []],
    [{ policy: {} }, ["pay__refund", "pay__payout"]],
    [{ otherwise: "ask" }, ["pay__refund", "pay__payout", "pay__balance"]],
    [{ policy: { pay__refund: "allow" } }, ["pay__payout"]],
    [{ policy: { "pay__*": "allow", "*__balance": "ask" } }, ["pay__balance"]],
    [{ policy: { "*__balance": () => "ask", "pay__*": "allow" } }, ["pay__balance"]],
  ])("%o asks about %o", async (options, expected) => {
    const asked = [];
    for (const tool of (await createToolbox(pay, options).open(asking(asked))).tools)
      await tool.call({ amount: 1 });
    expect(asked.map(({ name }) => name)).toEqual(expected);
  });

  test("a rule sees what will run: repaired, with defaults and presets", async () => {
    const seen = [];
    const policy = {
      pay__refund: ({ input, context, tool }) => (seen.push([input, context, tool.qualifiedName]), "allow"),
    };
    const ran = await run({ policy }, "pay__refund", { amount: "4" }, { context: "ctx" });
    await run({ policy, preset: { "pay__*": { amount: 9 } } }, "pay__refund", {});
    expect(ran).toEqual({ amount: 4, currency: "eur" });
    expect(seen).toEqual([
      [ran, "ctx", "pay__refund"],
      [{ amount: 9, currency: "eur" }, undefined, "pay__refund"],
    ]);
  });

  test("what was judged is what runs, though a transform gives another value each time", async () => {
    let count = 0;
    let judged;
    const tool = echo("draw", z.object({ n: z.number().transform(() => ++count) }), { pack: "dice" });
    const ran = await run(
      { policy: { "*": ({ input }) => ((judged = input.n), "allow") } },
      "dice__draw",
      { n: 0 },
      {},
      tool,
    );
    expect([ran.n, judged]).toEqual([1, 1]);
  });

  test.each([() => "deny", () => undefined, () => true, () => Promise.reject(new Error("db is down"))])(
    "the rule %s denies",
    async (rule) => {
      const error = await run({ policy: { pay__balance: rule }, onIssue() {} }, "pay__balance", {}).catch(
        (thrown) => thrown,
      );
      expect(error).toMatchObject({ code: "denied", message: expect.not.stringContaining("db") });
    },
  );

  test.each([
    { policy: { "pay__p*": "deny", pay__refund: "deny" } },
    { policy: { pay__balance: "allow" }, otherwise: "deny" },
  ])("a literal deny hides the tool: %o", async (options) => {
    const open = await createToolbox(pay, options).open();
    expect(names(open.offered)).toEqual(["pay__balance", "tools__read"]);
    expect(open.search("payout")).not.toContainEqual(expect.objectContaining({ name: "payout" }));
    expect(() => open.resolve("pay__payout")).toThrow(expect.objectContaining({ code: "unknown_tool" }));
  });

  test("tools reached by select, search or another surface are judged too", async () => {
    const open = await createToolbox(pay, { otherwise: "ask" }).open(asking([], { type: "reject" }));
    for (const tool of [
      open.select({ readOnly: true }).tools[0],
      open.search("balance")[0],
      createSurface(open.tools).tools[2],
    ])
      await expect(tool.call({})).rejects.toMatchObject({ code: "denied" });
  });

  test("dispatch judges the call inside, and cannot reach a hidden tool or its own", async () => {
    const asked = [];
    const open = await createToolbox(pay, { search: true, policy: { pay__payout: "deny" } }).open(
      asking(asked),
    );
    const call = (name, args) => open.resolve("tools__call").call({ name, args });
    expect(names(open.offered)).toEqual(["tools__search", "tools__call", "tools__read"]);
    expect((await open.resolve("tools__search").call({ query: "refund" })).content[0].text).toContain(
      '"amount":{"type":"number"}',
    );
    expect(await call("pay__refund", '{"amount":3}')).toEqual({ amount: 3, currency: "eur" });
    expect(asked).toMatchObject([{ name: "pay__refund", args: { amount: 3 } }]);
    await expect(call("pay__payout")).rejects.toMatchObject({ code: "unknown_tool" });
    await expect(call("tools__call", { name: "pay__balance" })).rejects.toMatchObject({
      code: "invalid_input",
    });
  });

  test("waiting for a person does not count against a time-out", async () => {
    const ask = () => new Promise((resolve) => setTimeout(resolve, 60, { type: "approve" }));
    const tool = echo("send", {}, { pack: "mail", timeoutMs: 30 });
    expect(await run({ policy: {} }, "mail__send", { to: "x" }, { host: { ask } }, tool)).toEqual({
      to: "x",
    });
  });

  test("a tool written by hand, and a wrapper around one of ours, are validated and still run their own call", async () => {
    const [refund] = pay.tools;
    const { parser: _parser, ...plain } = refund;
    const tools = [
      { ...plain, name: "hand", call: async (args) => ["hand", args.amount] },
      {
        ...refund,
        name: "wrapped",
        call: async (args, call) => ["wrapped", (await refund.call(args, call)).amount],
      },
      {
        ...refund,
        name: "narrowed",
        inputSchema: { type: "object" },
        call: (_, call) => refund.call({ amount: 1 }, call),
      },
    ];
    expect(await run(ALLOW, "pay__hand", { amount: "2" }, {}, tools)).toEqual(["hand", 2]);
    expect(await run(ALLOW, "pay__wrapped", { amount: "2" }, {}, tools)).toEqual(["wrapped", 2]);
    expect(await run(ALLOW, "pay__narrowed", {}, {}, tools)).toMatchObject({ amount: 1 });
    await expect(run(ALLOW, "pay__hand", {}, {}, tools)).rejects.toMatchObject({ code: "invalid_input" });
  });
});
