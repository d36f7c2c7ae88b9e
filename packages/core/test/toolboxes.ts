import { createToolbox, definePack, defineTool } from "@namepack/core";
import { z } from "zod";

export const echo = (name, input = {}, traits = {}) =>
  defineTool({ name, description: `Does ${name}.`, input, execute: (given) => given, ...traits });
export const pay = definePack({
  key: "pay",
  tools: [
    echo("refund", z.object({ amount: z.number(), currency: z.string().default("eur") })),
    echo("payout"),
    echo("balance", {}, { readOnly: true }),
  ],
});
export const crm = definePack({ key: "crm", tools: [echo("find", {}, { readOnly: true })] });

export const names = (tools) => tools.map((tool) => tool.qualifiedName);
export const run = async (options, name, args, call, source = pay) =>
  (await createToolbox(source, options).open(call)).resolve(name).call(args, call);
export const asking = (asked, decision = { type: "approve" }) => ({
  host: { ask: async (request) => (asked.push(request), decision) },
});

export function byteStore() {
  const entries = new Map();
  return {
    mget: async (keys) => keys.map((key) => entries.get(key)),
    mset: async (pairs) => pairs.forEach(([key, value]) => entries.set(key, value)),
  };
}

export const ALLOW = { otherwise: "allow" };
