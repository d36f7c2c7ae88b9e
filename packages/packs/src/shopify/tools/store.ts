import { z } from "zod";
import { operation } from "../operation.js";
import { USER_ERRORS } from "../selections.js";
import { previewTags } from "../previews/store.js";

const tagging = {
  id: z
    .string()
    .regex(
      /^gid:\/\/shopify\/(Product|Customer|Order)\/\d+$/,
      "must be the whole id of a product, customer or order",
    ),
  tags: z.array(z.string().min(1)).min(1),
};

// The tag tools declare no scope: they need the one that writes whatever is tagged.
export const storeTools = [
  operation({
    name: "tags_add",
    description: "Add tags to a product, customer or order, and keep those that it has.",
    examples: ["label a shopper as VIP", "flag an order"],
    scopes: [],
    input: tagging,
    document: `mutation ($id: ID!, $tags: [String!]!) { tagsAdd(id: $id, tags: $tags) { node { id } ${USER_ERRORS} } }`,
    preview: (input) => previewTags("Add tags to", input),
  }),
  operation({
    name: "tags_remove",
    description: "Remove some tags from a product, customer or order.",
    examples: ["untag a product", "take a label off an order"],
    scopes: [],
    input: tagging,
    document: `mutation ($id: ID!, $tags: [String!]!) { tagsRemove(id: $id, tags: $tags) { node { id } ${USER_ERRORS} } }`,
    preview: (input) => previewTags("Remove tags from", input),
  }),
  operation({
    name: "shop_get",
    description: "Get the shop's name, address on the web, currency and time zone.",
    examples: ["show the store's settings", "what is our storefront's domain"],
    scopes: [],
    input: {},
    document:
      "query { shop { name url myshopifyDomain contactEmail currencyCode ianaTimezone taxesIncluded } }",
  }),
];
