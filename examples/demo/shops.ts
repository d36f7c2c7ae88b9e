import { definePack, defineTool } from "@namepack/core";
import { z } from "zod";

function shop<const Key extends string>(key: Key, title: string, products: string[]) {
  const list = defineTool({
    name: "products_list",
    description: `Lists the products of the ${title}.`,
    input: z.object({ limit: z.int().min(1).default(10) }),
    readOnly: true,
    execute: ({ limit }) => products.slice(0, limit),
  });
  return definePack({ key, title, tools: [list] });
}

/** Two packs that both have `products_list`. */
export const bakery = shop("bakery", "Bakery", ["rye loaf", "croissant"]);
export const florist = shop("florist", "Florist", ["tulips", "peonies"]);
