import { createToolbox, definePack, defineTool } from "@namepack/core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { toolWith } from "./declare.js";

const TOO_MANY = "more than 250000 keys and values";
const zeros = (length) => Array(length).fill(0);

async function inToolbox(input = {}, execute = () => "ran") {
  const tool = defineTool({ name: "put", description: "Puts.", input, execute });
  const toolbox = createToolbox(definePack({ key: "shelf", tools: [tool] }), { otherwise: "allow" });
  return (await toolbox.open()).resolve("shelf__put");
}

test("arguments are held to 10 MB of JSON, to the byte", async () => {
  const tool = toolWith({});
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\ud800", '"\\\n\u007f', "é語😀"));
  const values = fc.tuple(fc.jsonValue(), fc.dictionary(text, text, { noNullPrototype: true }));
  const fill = "x".repeat(1e7);
  const property = fc.asyncProperty(values, async (a) => {
    const room = 1e7 - Buffer.byteLength(JSON.stringify({ a, b: "" }));
    await tool.call({ a, b: fill.slice(0, room) });
    await expect(tool.call({ a, b: fill.slice(0, room + 1) })).rejects.toThrow("10 MB");
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a toolbox takes 250,000 keys and values, and a tool by itself takes more", async () => {
  const tool = await inToolbox();
  expect(await tool.call({ a: zeros(249_998) })).toBe("ran");
  await expect(tool.call({ a: zeros(249_999) })).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining(TOO_MANY),
  });
  expect((await toolWith({}).call({ a: zeros(249_999) })).a).toHaveLength(249_999);
});

test("values that a repair takes out of JSON text count too", async () => {
  const tool = await inToolbox({ properties: { b: { type: "array" } } });
  const b = JSON.stringify(zeros(10));
  await expect(tool.call({ a: zeros(249_990), b })).rejects.toThrow(TOO_MANY);
});

test("a call inside a call is refused for its size before it is hashed", async () => {
  const cycle = {};
  cycle.self = cycle;
  const inner = await inToolbox();
  const outer = await inToolbox({}, (_, call) => inner.call(cycle, call));
  await expect(outer.call({}, { idempotencyKey: "key" })).rejects.toThrow("more than 128 levels deep");
});

test("other work gets a turn between a slow first reading and the check", async () => {
  const order = [];
  const tool = defineTool({ name: "put", description: "Puts.", input: {}, execute: () => order.push("ran") });
  const clock = vi.spyOn(Date, "now").mockReturnValueOnce(0).mockReturnValueOnce(500);
  setTimeout(() => order.push("other"));
  const called = tool.call({});
  clock.mockRestore();
  await called;
  expect(order).toEqual(["other", "ran"]);
});
