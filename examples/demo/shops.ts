import { definePack, defineTool } from "@namepack/core";
import { z } from "zod";

/** What has been ordered from either shop. */
export const orders: string[] = [];

function shop<const Key extends string>(key: Key, title: string, products: string[]) {
  const list = defineTool({
    name: "products_list",
    description: `Lists the products of the ${title}.`,
    input: z.object({ limit: z.int().min(1).default(10) }),
    readOnly: true,
    execute: ({ limit }) => products.slice(0, limit),
  });
  const order = defineTool({
    name: "orders_create",
    description: `Orders a product from the ${title}.`,
    input: z.object({ product: z.enum(products) }),
    preview: ({ product }) => ({ summary: `Order ${product} from the ${key}, for $12.00` }),
    execute: ({ product }) => ({ order: orders.push(`${product} from the ${key}`) }),
  });
  return definePack({ key, title, tools: [list, order] });
}

/** Two packs that both have `products_list` and `orders_create`. */
export const bakery = shop("bakery", "Bakery", ["rye loaf", "croissant"]);
export const florist = shop("florist", "Florist", ["tulips", "peonies"]);
