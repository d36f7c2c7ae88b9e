import { z } from "zod";
import { UNIT, amount, count, created, currency, flag, metadata, ref, text } from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";
import {
  previewPriceCreate,
  previewPriceUpdate,
  previewProductCreate,
  previewProductDelete,
  previewProductUpdate,
} from "../previews/selling.js";

const products = resource("products", KEPT.product);
const prices = resource("prices", KEPT.price);

const images = z.array(z.string()).max(8).describe("Image URLs");
const recurring = z
  .strictObject({
    interval: z.enum(["day", "week", "month", "year"]),
    interval_count: count.optional().describe("Intervals between bills"),
  })
  .optional()
  .describe("Leave out for a one-time price");
const labels = {
  nickname: text.describe("Hidden from customers"),
  lookup_key: text.describe("A stable name to find it by"),
  metadata,
};

export const catalogueTools = [
  products.list({
    name: "products_list",
    description: "List the catalog of products and plans, newest first. What they cost is in their prices.",
    examples: ["what do we sell", "show everything we offer", "browse our plans"],
    input: { active: flag, created },
  }),
  products.search({
    name: "products_search",
    description: 'Search products by name, description or metadata, as in name~"shirt" AND active:"true".',
    examples: ["find the item named starter", "look up an offering by keyword"],
  }),
  products.get({
    name: "products_retrieve",
    path: "{id}",
    description: "Get a product's details.",
    examples: ["show information about this item", "what is this plan called"],
  }),
  products.post({
    name: "products_create",
    description: `Create a product or plan to sell, with a first price if you like. Its amount is ${UNIT}.`,
    examples: ["add a new item for sale", "launch a new service or tier"],
    input: {
      name: z.string().min(1),
      description: text,
      images: images.min(1).optional(),
      url: text.describe("Its public web page"),
      default_price_data: z.strictObject({ unit_amount: amount, currency, recurring }).optional(),
      metadata,
    },
    preview: previewProductCreate,
  }),
  products.post({
    name: "products_update",
    path: "{id}",
    description: "Change a product or its default price, or archive it with active: false.",
    examples: ["rename an item", "edit a plan's wording or picture", "retire an offering"],
    input: {
      name: text,
      description: text,
      active: flag,
      default_price: ref("Price").optional(),
      images: images.optional(),
      url: text.describe("Its public web page"),
      metadata,
    },
    preview: previewProductUpdate,
  }),
  products.delete({
    name: "products_delete",
    path: "{id}",
    description: "Delete a product for good. One that has prices can only be archived.",
    examples: ["remove an item from the catalog", "erase a plan made by mistake"],
    kept: KEPT.deleted,
    preview: previewProductDelete,
  }),
  prices.list({
    name: "prices_list",
    description: `List prices, such as those of one product. Amounts are ${UNIT}.`,
    examples: ["how much does this plan cost", "show our rates and pricing"],
    input: {
      product: ref("Product").optional(),
      active: flag,
      type: z.enum(["one_time", "recurring"]).optional(),
      currency: currency.optional(),
      lookup_keys: z.array(z.string()).min(1).max(10).optional(),
    },
  }),
  prices.search({
    name: "prices_search",
    description: `Search prices by metadata, product or currency, as in metadata["tier"]:"gold". Amounts are ${UNIT}.`,
    examples: ["find the rates in euros", "look up pricing by tier"],
  }),
  prices.get({
    name: "prices_retrieve",
    path: "{id}",
    description: `Get a price. Its amount is ${UNIT}.`,
    examples: ["how much is this rate", "is this billed monthly or annually"],
  }),
  prices.post({
    name: "prices_create",
    description: `Add a one-time or recurring price to a product. The amount is ${UNIT}.`,
    examples: ["charge 20 dollars a month for this plan", "add yearly pricing", "raise what an item costs"],
    input: {
      product: ref("Product"),
      unit_amount: amount,
      currency,
      recurring,
      tax_behavior: z.enum(["inclusive", "exclusive"]).optional().describe("Whether the amount includes tax"),
      ...labels,
    },
    preview: previewPriceCreate,
  }),
  prices.post({
    name: "prices_update",
    path: "{id}",
    description: `Relabel a price, or archive it with active: false. Its amount, ${UNIT}, cannot change: create a new price.`,
    examples: ["retire the old rate", "edit the nickname of a rate"],
    input: { active: flag, ...labels },
    preview: previewPriceUpdate,
  }),
];
