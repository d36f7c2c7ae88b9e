import { z } from "zod";
import { pagingFields } from "../../shared/paging.js";
import { gid, reverse, search, tags, text } from "../inputs.js";
import { operation } from "../operation.js";
import { MONEY, MORE, PAGE, PAGE_INFO, PAGING, USER_ERRORS, VARIANT } from "../selections.js";
import {
  previewProductCreate,
  previewProductDelete,
  previewProductUpdate,
  previewPublish,
} from "../previews/store.js";

const PRODUCT = `id title handle status vendor productType tags totalInventory updatedAt
  priceRange: priceRangeV2 { min: minVariantPrice ${MONEY} max: maxVariantPrice ${MONEY} }`;
const OPTIONS_AND_VARIANTS = `options { name values } variants(first: 25) { nodes { ${VARIANT} } ${MORE} }`;

const id = gid("Product");
const status = z.enum(["ACTIVE", "DRAFT", "ARCHIVED", "UNLISTED"]).optional();
const details = {
  description_html: text,
  vendor: text,
  product_type: text,
  handle: text.describe("The last part of its URL"),
  status,
};

export const productTools = [
  operation({
    name: "products_list",
    description: "List or search the store's products, with their price range and total stock.",
    examples: ["what does the shop sell", "browse the catalog", "find merchandise by name or brand"],
    scopes: ["read_products"],
    input: {
      query: search('title:shirt*, sku:A-1, status:active or vendor:"Acme Co"'),
      sort_key: z.enum(["TITLE", "CREATED_AT", "UPDATED_AT", "INVENTORY_TOTAL"]).default("TITLE"),
      reverse,
      ...pagingFields(100),
    },
    document: `query (${PAGING}, $query: String, $sortKey: ProductSortKeys, $reverse: Boolean) {
      products(${PAGE}, query: $query, sortKey: $sortKey, reverse: $reverse) { nodes { ${PRODUCT} } ${PAGE_INFO} }
    }`,
  }),
  operation({
    name: "products_get",
    description: "Get a product, with its description, options and first 25 variants.",
    examples: ["show this item's listing", "which sizes and colors does it come in"],
    scopes: ["read_products"],
    input: { id },
    document: `query ($id: ID!) {
      product(id: $id) { ${PRODUCT} descriptionHtml onlineStoreUrl ${OPTIONS_AND_VARIANTS} }
    }`,
  }),
  operation({
    name: "products_create",
    description:
      "Add a new product to the store, with one variant, of each option's first value. Then set that variant's price, add any others, and publish the product.",
    examples: ["list a new item for sale", "add merchandise to the catalog"],
    scopes: ["write_products"],
    input: {
      title: z.string().min(1),
      ...details,
      tags,
      options: z
        .array(z.strictObject({ name: z.string(), values: z.array(z.string()).min(1) }))
        .max(3)
        .optional()
        .describe("How variants differ, such as Size with S, M and L"),
    },
    document: `mutation ($product: ProductCreateInput!) {
      productCreate(product: $product) { product { ${PRODUCT} ${OPTIONS_AND_VARIANTS} } ${USER_ERRORS} }
    }`,
    variables: ({ options, ...product }) => ({
      product: {
        ...product,
        productOptions: options?.map(({ name, values }) => ({
          name,
          values: values.map((name) => ({ name })),
        })),
      },
    }),
    preview: previewProductCreate,
  }),
  operation({
    name: "products_update",
    description:
      "Change a product's title, description or other details, or archive it. Prices belong to its variants.",
    examples: ["edit a listing", "retitle a piece of merchandise", "hide something from the storefront"],
    scopes: ["write_products"],
    input: { id, title: text, ...details, tags: tags.describe("Replaces all of its tags") },
    document: `mutation ($product: ProductUpdateInput!) {
      productUpdate(product: $product) { product { ${PRODUCT} } ${USER_ERRORS} }
    }`,
    variables: (product) => ({ product }),
    preview: previewProductUpdate,
  }),
  operation({
    name: "products_delete",
    description: "Delete a product and its variants for good.",
    examples: ["remove merchandise from the catalog", "erase a listing"],
    scopes: ["write_products"],
    input: { id },
    document: `mutation ($id: ID!) { productDelete(input: { id: $id }) { deletedProductId ${USER_ERRORS} } }`,
    preview: previewProductDelete,
  }),
  operation({
    name: "products_publish",
    description:
      "Publish a product, so that it is visible for sale in the online store or other sales channels. Customers see it only while its status is ACTIVE.",
    examples: ["make an item go live", "put a listing on the storefront"],
    scopes: ["write_publications", "read_products"],
    input: { id, publication_ids: z.array(gid("Publication")).min(1) },
    document: `mutation ($id: ID!, $input: [PublicationInput!]!) {
      publishablePublish(id: $id, input: $input) {
        product: publishable { ... on Product { id title status onlineStoreUrl } } ${USER_ERRORS}
      }
    }`,
    variables: ({ id, publication_ids }) => ({
      id,
      input: publication_ids.map((publicationId) => ({ publicationId })),
    }),
    preview: previewPublish,
  }),
  operation({
    name: "publications_list",
    description: "List the publications of the shop's sales channels, such as its online store.",
    examples: ["where can we sell", "which channels does the store have"],
    scopes: ["read_publications"],
    input: pagingFields(100),
    document: `query (${PAGING}) {
      publications(${PAGE}, catalogType: APP) { nodes { id channels(first: 3) { nodes { name } ${MORE} } } ${PAGE_INFO} }
    }`,
  }),
];
