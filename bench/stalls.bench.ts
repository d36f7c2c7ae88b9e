// How long the costliest input inside each limit keeps other work waiting.
import { setTimeout as sleep } from "node:timers/promises";
import { type JsonSchema, type Tool, ToolError, createToolbox, defineTool } from "@namepack/core";
import { report } from "./measure.js";

const list = <T>(length: number, make: (n: number) => T): T[] => Array.from({ length }, (_, n) => make(n));
const wide = (length: number, prefix: string, value: unknown = 0) =>
  Object.fromEntries(list(length, (n) => [prefix + n.toString(36), value]));
const nested = (depth: number): unknown => (depth === 0 ? 0 : [nested(depth - 1)]);
const toolOf = (input: JsonSchema) =>
  defineTool({ pack: "any", name: "run", description: "Runs.", input, execute() {} });

/** The longest gap between two turns of the event loop while `work` runs, in milliseconds. */
async function longestHold(work: () => unknown): Promise<number> {
  globalThis.gc?.();
  let [last, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  try {
    await work();
  } catch (error) {
    if (!ToolError.isInstance(error)) throw error;
  }
  await sleep(2);
  clearInterval(timer);
  return Math.round(longest);
}

const node = { $ref: "#/$defs/Node" };
/** The respelled key and its default make a toolbox copy the arguments twice. */
const SCHEMAS: JsonSchema[] = [
  { properties: { a: {}, "b c": { default: 1 } } },
  {
    properties: { a: node, "b c": { default: 1 } },
    $defs: { Node: { items: node, additionalProperties: node } },
  },
];

/** Each shape, and how many of its units come just under 10 MB, and under a toolbox's 250,000 keys and values. */
const SHAPES: Record<string, [make: (count: number) => unknown, ...counts: number[]]> = {
  "one object of many keys": [(count) => wide(count, "k"), 950_000, 124_000],
  "objects that share no key": [(count) => list(count, (n) => wide(50, `${n.toString(36)}_`)), 18_000, 2_450],
  "rows of one field": [(count) => list(count, () => ({ a: 0 })), 1_200_000, 83_000],
  "empty objects": [(count) => list(count, () => ({})), 3_300_000, 249_000],
  numbers: [(count) => list(count, () => 0), 4_900_000, 249_000],
  "lists 120 deep": [(count) => list(count, () => nested(120)), 40_000, 2_060],
  "one text with escapes": [(count) => "é\n".repeat(count), 2_400_000],
};

for (const [shape, [make, ...counts]] of Object.entries(SHAPES)) {
  const holds = { direct: 0, toolbox: 0 };
  for (const count of counts) {
    const args = { a: make(count) };
    for (const schema of SCHEMAS) {
      const direct = toolOf(schema);
      const toolbox = (await createToolbox(direct, { otherwise: "allow" }).open()).resolve("any__run");
      const hold = (tool: Tool) => longestHold(() => tool.call(args, { idempotencyKey: "key" }));
      holds.direct = Math.max(holds.direct, await hold(direct));
      holds.toolbox = Math.max(holds.toolbox, await hold(toolbox));
    }
  }
  const detail = `${holds.direct} ms directly, ${holds.toolbox} ms through a toolbox`;
  const value = Math.max(holds.direct, holds.toolbox);
  report({ measure: `Longest hold by a call with ${shape}`, value, unit: " ms", atMost: 1_000, detail });
}

for (const [fields, limit] of [
  [49_000, "connectMcp's limit"],
  [380_000, "5 MB"],
] as const) {
  const schema = JSON.parse(JSON.stringify({ properties: wide(fields, "k ", {}) })) as JsonSchema;
  const subject = `a schema of ${fields.toLocaleString("en")} respelled fields, near ${limit}`;
  let tool: Tool | undefined;
  const declaring = await longestHold(() => (tool = toolOf(schema)));
  report({ measure: `Declaring ${subject}`, value: declaring, unit: " ms", atMost: 1_000 });
  const value = await longestHold(() => tool?.call({ k_0: 1 }));
  report({ measure: "  Its first call", value, unit: " ms", atMost: 1_000 });
}
