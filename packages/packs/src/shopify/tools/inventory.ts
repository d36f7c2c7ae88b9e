import { z } from "zod";
import { pagingFields } from "../../shared/paging.js";
import { gid } from "../inputs.js";
import { operation } from "../operation.js";
import { PAGE, PAGE_INFO, PAGING, USER_ERRORS } from "../selections.js";
import { previewStock } from "../previews/store.js";

const LEVEL = `location { id name }
  quantities(names: ["available", "on_hand", "committed", "incoming"]) { name quantity }`;
const ADJUSTMENT = `adjustment: inventoryAdjustmentGroup {
  createdAt reason changes { name delta quantityAfterChange item { id } location { id } }
}`;

const inventory_item_id = gid("InventoryItem").describe("A variant's inventory item");
const place = { inventory_item_id, location_id: gid("Location") };
// Shopify refuses a change that leaves this field out, so it is sent even as null.
const change_from_quantity = z
  .int()
  .nullable()
  .default(null)
  .describe("The quantity that you last read: the change fails if it has moved since. null skips the check");
const reason = z
  .enum([
    "correction",
    "cycle_count_available",
    "damaged",
    "received",
    "restock",
    "shrinkage",
    "promotion",
    "other",
  ])
  .default("correction");

export const inventoryTools = [
  operation({
    name: "inventory_levels_list",
    description:
      "Check how many of a variant are in stock at each location: available, on hand, committed to orders, and incoming.",
    examples: ["how many units are left", "is it available in the warehouse"],
    scopes: ["read_inventory", "read_locations"],
    input: { inventory_item_id, ...pagingFields(100) },
    document: `query ($inventoryItemId: ID!, ${PAGING}) {
      inventoryItem(id: $inventoryItemId) { page: inventoryLevels(${PAGE}) { nodes { ${LEVEL} } ${PAGE_INFO} } }
    }`,
  }),
  operation({
    name: "inventory_adjust_quantities",
    description: "Increase or reduce the available stock of items at locations.",
    examples: ["restock fifty units", "write off damaged goods", "a delivery arrived from the supplier"],
    scopes: ["write_inventory"],
    input: {
      changes: z
        .array(
          z.strictObject({
            ...place,
            delta: z.int().describe("Below zero to take away"),
            change_from_quantity,
          }),
        )
        .min(1)
        .max(250),
      reason,
    },
    document: `mutation ($input: InventoryAdjustQuantitiesInput!, $key: String!) {
      inventoryAdjustQuantities(input: $input) @idempotent(key: $key) { ${ADJUSTMENT} ${USER_ERRORS} }
    }`,
    variables: (input) => ({ input: { ...input, name: "available" } }),
    preview: ({ changes }, call) => previewStock(changes, ({ delta }) => `by ${delta}`, call),
  }),
  operation({
    name: "inventory_set_quantities",
    description: "Set the stock of items at locations to exact numbers, as after a count.",
    examples: ["record the result of a stocktake", "make the count exactly twelve"],
    scopes: ["write_inventory"],
    input: {
      name: z
        .enum(["available", "on_hand"])
        .default("available")
        .describe("on_hand also counts what is committed to orders"),
      quantities: z
        .array(z.strictObject({ ...place, quantity: z.int(), change_from_quantity }))
        .min(1)
        .max(250),
      reason,
    },
    document: `mutation ($input: InventorySetQuantitiesInput!, $key: String!) {
      inventorySetQuantities(input: $input) @idempotent(key: $key) { ${ADJUSTMENT} ${USER_ERRORS} }
    }`,
    variables: (input) => ({ input }),
    preview: ({ quantities }, call) => previewStock(quantities, ({ quantity }) => `to ${quantity}`, call),
  }),
  operation({
    name: "inventory_activate",
    description: "Start stocking an item at a location. Its quantity there cannot be changed until then.",
    examples: ["carry this item in another warehouse", "make a branch hold this product"],
    scopes: ["write_inventory", "read_locations"],
    input: { ...place, available: z.int().min(0).optional().describe("The opening stock") },
    document: `mutation ($inventoryItemId: ID!, $locationId: ID!, $available: Int, $key: String!) {
      inventoryActivate(inventoryItemId: $inventoryItemId, locationId: $locationId, available: $available)
        @idempotent(key: $key) { inventoryLevel { ${LEVEL} } ${USER_ERRORS} }
    }`,
    preview: (input, call) =>
      previewStock([input], ({ available = 0 }) => `to ${available} at a new location`, call),
  }),
  operation({
    name: "locations_list",
    description: "List the shop's active locations, such as stores and warehouses.",
    examples: ["which warehouses do we have", "show our branches"],
    scopes: ["read_locations"],
    input: pagingFields(100),
    document: `query (${PAGING}) {
      locations(${PAGE}) { nodes { id name fulfillsOnlineOrders address { formatted } } ${PAGE_INFO} }
    }`,
  }),
];
