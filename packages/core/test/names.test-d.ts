import {
  type QualifiedName,
  type QualifiedTool,
  type ToolSource,
  adoptPack,
  createSurface,
  definePack,
  defineTool,
  qualifiedNames,
  qualify,
} from "@namepack/core";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const list = defineTool({
  name: "products_list",
  description: "Lists products.",
  input: z.object({ limit: z.string().transform(Number), active: z.boolean().default(true) }),
  execute(input) {
    expectTypeOf(input).toEqualTypeOf<{ limit: number; active: boolean }>();
    return [input.limit];
  },
});
const loose = defineTool({
  pack: "notes",
  name: "add",
  description: "Adds a note.",
  input: { type: "object" },
  async execute(input) {
    expectTypeOf(input).toEqualTypeOf<Record<string, unknown>>();
    return "added";
  },
});
const stripe = definePack({ key: "stripe", tools: [list, loose] });
const shopify = definePack({
  key: "shopify",
  tools: [list, defineTool({ name: "ping", description: "Pings.", input: z.object({}), execute: () => 1 })],
});
const surface = createSurface([stripe, shopify, loose]);
type Names =
  "stripe__products_list" | "stripe__add" | "shopify__products_list" | "shopify__ping" | "notes__add";

expectTypeOf(qualify("stripe", "products_list")).toEqualTypeOf<"stripe__products_list">();
expectTypeOf(list.call({})).toEqualTypeOf<Promise<number[]>>();
expectTypeOf(loose.call({})).toEqualTypeOf<Promise<string>>();
expectTypeOf<QualifiedName<typeof surface>>().toEqualTypeOf<Names>();
expectTypeOf<QualifiedName<typeof stripe>>().toEqualTypeOf<"stripe__products_list" | "stripe__add">();
expectTypeOf(surface.select({ include: ["stripe__*"] }).resolve("any").qualifiedName).toEqualTypeOf<Names>();
expectTypeOf([...qualifiedNames(surface).keys()]).toEqualTypeOf<Names[]>();
expectTypeOf(qualifiedNames(surface)).toExtend<ReadonlyMap<string, QualifiedTool>>();
expectTypeOf(surface).toExtend<ToolSource>();

const adopted = adoptPack({ key: "docs", tools: [] });
expectTypeOf<QualifiedName<typeof adopted>>().toEqualTypeOf<`docs__${string}`>();
expectTypeOf<QualifiedName<ToolSource>>().toEqualTypeOf<string>();

// A schema whose type is an interface, as JSONSchema7 is, has no index signature.
interface ObjectSchema {
  type?: string;
  properties?: Record<string, ObjectSchema>;
}
declare const typed: ObjectSchema;
defineTool({
  name: "typed",
  description: "Takes a typed schema.",
  input: typed,
  execute: (input) => expectTypeOf(input).toEqualTypeOf<Record<string, unknown>>(),
});
