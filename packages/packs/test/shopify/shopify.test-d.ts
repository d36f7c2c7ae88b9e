import type { QualifiedName } from "@namepack/core";
import { shopify } from "@namepack/packs/shopify";
import { expectTypeOf } from "vitest";
import type { CALLS } from "./calls.js";

const packs = [shopify(), shopify({ key: "outlet", shop: () => undefined })];
expectTypeOf<QualifiedName<typeof packs>>().toEqualTypeOf<`${"shopify" | "outlet"}__${keyof typeof CALLS}`>();
