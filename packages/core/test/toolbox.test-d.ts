import {
  type Layer,
  type Pack,
  type Policy,
  type ToolInput,
  createToolbox,
  definePack,
  defineTool,
} from "@namepack/core";
import { expectTypeOf } from "vitest";
import { z } from "zod";

interface Context {
  userId: string;
  limit: number;
}

const refund = defineTool({
  name: "refund",
  description: "Refunds.",
  input: z.object({ amount: z.number().optional(), currency: z.string().default("eur") }),
  execute: () => "ok",
});
const pay = definePack({ key: "pay", tools: [refund] });
const note = defineTool({
  pack: "notes",
  name: "add",
  description: "Adds.",
  input: z.object({ text: z.string() }),
  execute: () => 1,
});
const packs = [pay, note];
const timing: Layer = (_call, next) => next();

expectTypeOf<ToolInput<typeof packs, "notes__add">>().toEqualTypeOf<{ text: string }>();
expectTypeOf<ToolInput<typeof pay, "pay__refund">["currency"]>().toEqualTypeOf<string>();

createToolbox([pay, note, ({ user }) => (user === "ann" ? [pay] : [])], {
  user: (context: Context) => context.userId,
  policy: {
    "pay__*": "ask",
    pay__refund({ input, context }) {
      expectTypeOf(input.amount).toEqualTypeOf<number | undefined>();
      expectTypeOf(context).toEqualTypeOf<Context>();
      return (input.amount ?? Infinity) > context.limit ? "ask" : "allow";
    },
    notes__add: async ({ input }) => (input.text.length > 9 ? "deny" : "allow"),
    "crm__*": ({ input, user }) => (input.owner === user ? "allow" : "deny"),
  },
  preset: { "pay__*": { currency: ({ context }) => context?.userId } },
  use: [timing, (call, next) => (call.context?.limit === 0 ? Promise.resolve("cached") : next())],
  search: { alwaysVisible: ["pay__refund"], limit: 3 },
});
createToolbox(pay, {
  policy: { pay__refund: ({ input }) => (input.currency.startsWith("e") ? "allow" : "ask") },
});
createToolbox(packs, {
  policy: { notes__add: ({ input }) => (input.text.startsWith("e") ? "allow" : "ask") },
});
createToolbox(async ({ context }: { context?: Context }) => (context?.limit ? pay : []));

// @ts-expect-error A verdict is one of three words.
createToolbox(pay, { policy: { pay__refund: "yes" } });
// @ts-expect-error The tool has no such argument.
createToolbox(pay, { policy: { pay__refund: ({ input }) => (input.amonut ? "ask" : "allow") } });
// @ts-expect-error No tool has this name.
createToolbox(pay, { policy: { pay__refnd: "deny" } });
// @ts-expect-error No pack has this key.
createToolbox(packs, { policy: { pya__refund: () => "deny" } });
// @ts-expect-error A function may give other packs, but no more tools of this one.
createToolbox([pay, () => []], { policy: { pay__refnd: "deny" } });
createToolbox([pay, () => []], { policy: { crm__find: "deny", "pay__*": "ask" } });
declare const anyPack: Pack;
declare const anyPolicy: Policy;
createToolbox([pay, anyPack], { policy: { crm__find: "deny" } });
createToolbox(pay, { policy: anyPolicy });
createToolbox(pay, { policy: {} });
