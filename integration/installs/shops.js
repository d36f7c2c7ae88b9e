import { definePack, defineTool } from "@namepack/core";

const shop = (key) =>
  definePack({
    key,
    tools: [
      defineTool({
        name: "products_list",
        description: `List the products of ${key}.`,
        input: { type: "object", properties: { limit: { type: "integer" } }, required: ["limit"] },
        execute: ({ limit }) => `${Number(limit)} from ${key}`,
      }),
    ],
  });

/** Two packs whose one tool has the same name. */
export const shops = [shop("north"), shop("south")];

export const calls = [
  { type: "tool_call", id: "1", name: "south__products_list", args: { limit: 1 } },
  { type: "tool_call", id: "2", name: "north__products_list", args: { limit: 2 } },
];

export const answers = ["1 from south", "2 from north"];
