import { z } from "zod";
import { pagingFields } from "../../shared/paging.js";
import { flag, gid, money, search, text } from "../inputs.js";
import { operation } from "../operation.js";
import { PAGE, PAGE_INFO, PAGING, USER_ERRORS, VARIANT } from "../selections.js";
import { previewVariants, previewVariantsDelete } from "../previews/store.js";

const product_id = gid("Product");
const id = gid("ProductVariant");
const optionValues = z.array(
  z.strictObject({ option_name: z.string(), name: z.string().describe("The value") }),
);
const details = {
  price: money.optional(),
  compare_at_price: money.nullable().optional().describe("The price before a sale. null removes it"),
  sku: text,
  barcode: text,
  tracked: flag.describe("Whether Shopify counts its stock"),
  inventory_policy: z.enum(["DENY", "CONTINUE"]).optional().describe("CONTINUE sells it when out of stock"),
};

/** Shopify keeps the SKU and the tracking on a variant's inventory item. */
function variantInput({ sku, tracked, ...variant }: Record<string, unknown>): Record<string, unknown> {
  return sku === undefined && tracked === undefined
    ? variant
    : { ...variant, inventoryItem: { sku, tracked } };
}

export const variantTools = [
  operation({
    name: "product_variants_list",
    description:
      "List or search variants, as by SKU or low stock, with price, stock and inventory item. Prices are in the shop's currency.",
    examples: ["what is running low", "find an item by its SKU", "what is sold out"],
    scopes: ["read_products"],
    input: { query: search("product_id:123, sku:A-1 or inventory_quantity:<5"), ...pagingFields(100) },
    document: `query (${PAGING}, $query: String) {
      productVariants(${PAGE}, query: $query) { nodes { ${VARIANT} product { id title } } ${PAGE_INFO} }
    }`,
  }),
  operation({
    name: "product_variants_create",
    description:
      "Add variants to a product, each with a value for every option. Prices are in the shop's currency.",
    examples: ["add a new size", "offer another color"],
    scopes: ["write_products"],
    input: {
      product_id,
      variants: z
        .array(z.strictObject({ option_values: optionValues.min(1), ...details }))
        .min(1)
        .max(100),
    },
    document: `mutation ($productId: ID!, $variants: [ProductVariantsBulkInput!]!) {
      productVariantsBulkCreate(productId: $productId, variants: $variants) {
        variants: productVariants { ${VARIANT} } ${USER_ERRORS}
      }
    }`,
    variables: ({ product_id, variants }) => ({ product_id, variants: variants.map(variantInput) }),
    preview: previewVariants("Add"),
  }),
  operation({
    name: "product_variants_update",
    description:
      "Change the price, SKU or other details of a product's variants. Prices are in the shop's currency.",
    examples: ["change what an item costs", "mark something down for a sale", "set a barcode"],
    scopes: ["write_products"],
    input: {
      product_id,
      variants: z
        .array(z.strictObject({ id, option_values: optionValues.optional(), ...details }))
        .min(1)
        .max(100),
    },
    document: `mutation ($productId: ID!, $variants: [ProductVariantsBulkInput!]!) {
      productVariantsBulkUpdate(productId: $productId, variants: $variants) {
        variants: productVariants { ${VARIANT} } ${USER_ERRORS}
      }
    }`,
    variables: ({ product_id, variants }) => ({ product_id, variants: variants.map(variantInput) }),
    preview: previewVariants("Change"),
  }),
  operation({
    name: "product_variants_delete",
    description: "Delete some of a product's variants for good.",
    examples: ["remove a size", "discontinue a color"],
    scopes: ["write_products"],
    input: { product_id, ids: z.array(id).min(1).max(100) },
    document: `mutation ($productId: ID!, $ids: [ID!]!) {
      productVariantsBulkDelete(productId: $productId, variantsIds: $ids) {
        product { id title variantsCount { count } } ${USER_ERRORS}
      }
    }`,
    preview: previewVariantsDelete,
  }),
];
