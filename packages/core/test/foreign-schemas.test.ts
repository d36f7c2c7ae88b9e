import { expect, test } from "vitest";
import { z } from "zod";
import { toolWith } from "./declare.js";

const text = { type: "string" };
const refusal = { code: "invalid_input" };

test.each([
  ["^(?P<year>\\d{4})-(?P=year)$", "2020-2020", "2020-2021"],
  ["\\A\\w+\\z", "abc", "ab c"],
  ["\\Aa\\\\Z\\Z", "a\\Z", "a"],
  ["^[[:alpha:]][[:digit:]_]+$", "a1_", "a1b"],
  ["[[:upper:]]", "aB", "u"],
  ["^[(?P<]+\\(?P<$", "PP<", "a<"],
])("the Python or Go pattern %s keeps its meaning", async (pattern, good, bad) => {
  const find = toolWith({ properties: { a: { ...text, pattern } } });
  expect(await find.call({ a: good })).toEqual({ a: good });
  await expect(find.call({ a: bad })).rejects.toMatchObject(refusal);
});

test("`required: true` on a property, as draft 3 has it, makes it required", async () => {
  const find = toolWith({
    properties: { a: { ...text, required: true }, b: { ...text, required: false }, c: text },
    required: ["c"],
  });
  expect(find.inputSchema).toEqual({
    type: "object",
    properties: { a: text, b: text, c: text },
    required: ["c", "a"],
  });
  await expect(find.call({ c: "" })).rejects.toThrow("a: is required");
});

test("an empty type, which Go sends for an unset one, restricts nothing", async () => {
  expect(await toolWith({ type: "", properties: { a: { type: "" } } }).call({ a: 1 })).toEqual({ a: 1 });
});

test.each([
  ["date-time", "2030-01-31T09:00:00"],
  ["time", "09:00:00"],
  ["date", "31/01/2030"],
  ["duration", "90m"],
])("a bad %s is answered with an example that passes", async (format, bad) => {
  const find = toolWith({ properties: { at: { ...text, format } } });
  const { message } = await find.call({ at: bad }).catch((error) => error);
  const at = /such as "(.*)"/.exec(message)[1];
  expect(await find.call({ at })).toEqual({ at });
});

test("a failed zod union names the fields inside it", async () => {
  const find = toolWith(z.object({ to: z.union([z.string(), z.object({ id: z.number() })]) }));
  await expect(find.call({ to: { id: "7" } })).rejects.toThrow(/to\.id: .*expected number/);
});

test("more problems than zod can gather are still bad arguments", async () => {
  const find = toolWith(z.object({ a: z.object({ b: z.array(z.string()) }) }));
  await expect(find.call({ a: { b: Array(150_000).fill(1) } })).rejects.toMatchObject(refusal);
});

test("arguments that double the work of checking at each level are refused, and wide ones are not", async () => {
  const filter = { $ref: "#/$defs/Filter" };
  const form = (op) => ({ properties: { of: filter, op: { const: op } } });
  const find = toolWith({
    properties: { where: filter, all: { items: filter } },
    $defs: { Filter: { anyOf: [form("all"), form("not")] } },
  });
  const nested = (depth) => (depth === 0 ? {} : { op: "not", of: nested(depth - 1) });
  await expect(find.call({ where: nested(60) })).rejects.toThrow("nest too deeply");
  expect(await find.call({ where: nested(10) })).toEqual({ where: nested(10) });
  expect((await find.call({ all: Array(60_000).fill({}) })).all).toHaveLength(60_000);
});
