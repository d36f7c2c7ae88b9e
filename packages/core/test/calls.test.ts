import { getEventListeners } from "node:events";
import { ToolError, createSurface, defineTool, toolResult } from "@namepack/core";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { codesOf, packOf, toolWith } from "./declare.js";

const tool = (input, execute = (given) => given, more = {}) =>
  defineTool({ name: "run", description: "Runs.", input, execute, ...more });
const never = () => new Promise(() => {});
const nest = (depth, wrap, leaf) => Array.from({ length: depth }).reduce((inner) => wrap(inner), leaf);

describe("validation", () => {
  test("zod's transforms, coercions and async checks run once", async () => {
    const check = vi.fn(async () => true);
    const cents = tool(
      z.object({
        amount: z.coerce
          .number()
          .transform((n) => n * 100)
          .refine(check),
      }),
    );
    expect(await cents.call({ amount: "5" })).toEqual({ amount: 500 });
    expect(check).toHaveBeenCalledOnce();
  });

  const order = z.object({ id: z.string(), lines: z.array(z.object({ size: z.enum(["s", "m"]) })) });
  test.each([
    ["zod", order],
    ["JSON Schema", z.toJSONSchema(order)],
  ])("with %s, an error names each field and nothing runs", async (_, input) => {
    const execute = vi.fn();
    const error = await tool(input, execute)
      .call({ lines: [{ size: "s" }, { size: "xl" }] })
      .catch((thrown) => thrown);
    expect(ToolError.isInstance(error) && error.code).toBe("invalid_input");
    expect(error.message).toMatch(/id: .*; lines\.1\.size: .*"m"/);
    expect(execute).not.toHaveBeenCalled();
  });

  test("an error stays short however much is wrong", async () => {
    const strict = toolWith({ additionalProperties: false });
    const error = await strict
      .call(Object.fromEntries(Array.from({ length: 5_000 }, (_, n) => [`key${n}`, n])))
      .catch((thrown) => thrown);
    expect(error.message).toMatch(/key0: is not allowed.*and \d+ more\.$/);
    expect(error.message.length).toBeLessThan(500);
  });

  test.each([null, "text", [1], 5])("%j is not an object of arguments", async (input) => {
    await expect(toolWith({}).call(input)).rejects.toMatchObject({ code: "invalid_input" });
  });

  test("a JavaScript caller's undefined is an absent field", async () => {
    expect(await toolWith({ properties: { a: { type: "string" } } }).call({ a: undefined })).toEqual({});
    expect(await toolWith({}).call()).toEqual({});
  });

  test("another Standard Schema works too", async () => {
    const validate = (value) =>
      value.n > 0 ? { value: value.n } : { issues: [{ message: "too small", path: [{ key: "n" }] }] };
    const other = tool({
      "~standard": {
        version: 1,
        vendor: "other",
        validate,
        jsonSchema: { input: () => ({ type: "object" }) },
      },
    });
    expect(await other.call({ n: 2 })).toBe(2);
    await expect(other.call({ n: 0 })).rejects.toThrow("n: too small");
  });
});

describe("time-outs and cancellation", () => {
  test("a time-out ends a call that takes no notice, and aborts its signal", async () => {
    let seen;
    const slow = tool({}, (_, { signal }) => ((seen = signal), never()), { timeoutMs: 5 });
    await expect(slow.call({})).rejects.toMatchObject({ code: "timeout" });
    expect(seen.aborted).toBe(true);
  });

  test.each([undefined, 60_000])(
    "cancelling ends a call with the caller's own reason (timeoutMs %s)",
    async (timeoutMs) => {
      const controller = new AbortController();
      const execute = vi.fn(never);
      const slow = tool({}, execute, { timeoutMs });
      const running = slow.call({}, { signal: controller.signal });
      const reason = new Error("stop");
      controller.abort(reason);
      await expect(running).rejects.toBe(reason);
      await expect(slow.call({}, { signal: controller.signal })).rejects.toBe(reason);
      expect(execute).toHaveBeenCalledOnce();
    },
  );

  test("parallel calls share one listener on a signal, and leave none", async () => {
    const { signal } = new AbortController();
    const calls = Array.from({ length: 50 }, () => tool({}).call({}, { signal }));
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
    await Promise.all(calls);
    expect(getEventListeners(signal, "abort")).toHaveLength(0);
  });

  test("the context and the call's id reach execute", async () => {
    const echo = tool({}, (_, call) => call, { timeoutMs: 60_000 });
    expect(await echo.call({}, { context: { user: 7 }, callId: "c1" })).toMatchObject({
      context: { user: 7 },
      callId: "c1",
    });
  });
});

describe("limits", () => {
  const deepSchema = (depth) =>
    nest(depth, (inner) => ({ type: "object", properties: { next: inner } }), { type: "string" });
  const cycle = {};
  cycle.properties = { self: cycle };
  const bomb = nest(60, (inner) => ({ properties: { a: inner, b: inner } }), {});
  const chain = Object.fromEntries(
    Array.from({ length: 20_000 }, (_, n) => [`d${n}`, n ? { $ref: `#/$defs/d${n - 1}` } : {}]),
  );

  test.each([
    ["129 levels", deepSchema(129)],
    ["100,000 levels", deepSchema(100_000)],
    ["deep zod", nest(3_000, (inner) => z.object({ next: inner }), z.string())],
    ["a cycle of objects", cycle],
    ["shared parts that double at each level", bomb],
    ["a chain of references", { $ref: "#/$defs/d19999", $defs: chain }],
    ["5 MB", { description: "x".repeat(5_000_001) }],
    ["5 MB in bytes but not in characters", { description: "語".repeat(1_700_000) }],
  ])("a schema is refused for %s", (_, schema) => {
    expect(codesOf(() => tool(schema))).toEqual(["limit_exceeded"]);
  });

  test("a schema and arguments at the limits are taken", async () => {
    const input = nest(128, (inner) => ({ next: inner }), "leaf");
    expect(await toolWith(deepSchema(128)).call(input)).toEqual(input);
    expect((await toolWith({}).call({ text: "x".repeat(9_900_000) })).text).toHaveLength(9_900_000);
  });

  test.each([
    [nest(129, (inner) => ({ next: inner }), 1), "128 levels"],
    [nest(100_000, (inner) => ({ next: [inner] }), 1), "128 levels"],
    [cycle, "128 levels"],
    [{ text: "x".repeat(10_000_001) }, "10 MB"],
    [bomb, "10 MB"],
  ])("arguments past a limit are refused by its name (%#)", async (input, limit) => {
    for (const schema of [{}, z.looseObject({})]) {
      await expect(tool(schema).call(input)).rejects.toMatchObject({
        code: "invalid_input",
        message: expect.stringContaining(limit),
      });
    }
  });

  test("an endless list of tools is refused once it passes 100,000", () => {
    const [one] = packOf("farm", "list").tools;
    const endless = (function* () {
      while (true) yield one;
    })();
    expect(codesOf(() => createSurface(endless))).toEqual(["limit_exceeded"]);
  });
});

test("toolResult wants a list of parts", () => {
  expect(() => toolResult({ content: "text" })).toThrow("list of parts");
});
