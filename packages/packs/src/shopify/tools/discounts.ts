import { ToolError } from "@namepack/core";
import { z } from "zod";
import { pagingFields } from "../../shared/paging.js";
import { isoTime } from "../../shared/time.js";
import { flag, gid, money, search, text } from "../inputs.js";
import { operation } from "../operation.js";
import { MORE, PAGE, PAGE_INFO, PAGING, USER_ERRORS } from "../selections.js";
import { previewDiscount, previewDiscountEnd } from "../previews/store.js";

const CODE = `title status startsAt endsAt usageLimit timesUsed: asyncUsageCount appliesOncePerCustomer
  codes(first: 3) { nodes { code } ${MORE} }`;
const ANY_CODE = `... on DiscountCodeBasic { summary ${CODE} } ... on DiscountCodeFreeShipping { summary ${CODE} }
  ... on DiscountCodeBxgy { summary ${CODE} } ... on DiscountCodeApp { ${CODE} }`;
const RESULT = `discountCode: codeDiscountNode { id discount: codeDiscount { ${ANY_CODE} } } ${USER_ERRORS}`;

const scopes = ["write_discounts"];
const id = gid("DiscountCodeNode");
const ids = (type: string) => z.array(gid(type)).min(1).max(100).optional();
const terms = z.strictObject({
  code: z.string().min(1).describe("What customers type"),
  title: text.describe("The code by default"),
  starts_at: isoTime.optional().describe("ISO 8601. Now by default"),
  ends_at: isoTime.optional(),
  minimum_subtotal: money.optional(),
  usage_limit: z.int().min(1).optional().describe("Uses in all"),
  applies_once_per_customer: flag,
  customer_ids: ids("Customer").describe("Only for these customers"),
});

function termsInput(input: z.output<typeof terms>): Record<string, unknown> {
  const { title, starts_at, ends_at, minimum_subtotal, customer_ids, ...rest } = input;
  return {
    ...rest,
    title: title ?? rest.code,
    // Shopify would read a bare date in the shop's time zone.
    startsAt: new Date(starts_at ?? Date.now()).toISOString(),
    endsAt: ends_at && new Date(ends_at).toISOString(),
    minimumRequirement: minimum_subtotal && { subtotal: { greaterThanOrEqualToSubtotal: minimum_subtotal } },
    context: customer_ids ? { customers: { add: customer_ids } } : { all: "ALL" },
  };
}

export const discountTools = [
  operation({
    name: "discount_codes_list",
    description: "List or search discount codes, with how often each was used.",
    examples: ["which coupons are active in the store", "how often was a promo code redeemed"],
    scopes: ["read_discounts"],
    input: { query: search("a code or title, or status:active"), ...pagingFields(50) },
    document: `query (${PAGING}, $query: String) {
      discountNodes(${PAGE}, query: $query, reverse: true) { nodes { id discount { ${ANY_CODE} } } ${PAGE_INFO} }
    }`,
    variables: ({ query, limit }) => ({ limit, query: query ? `method:code AND (${query})` : "method:code" }),
  }),
  operation({
    name: "discount_codes_create",
    description: "Create a discount code for a percentage or an amount off, as for a sale.",
    examples: ["make a 15 percent coupon for the store", "set up a promo code or voucher"],
    scopes,
    input: {
      value_type: z.enum(["PERCENTAGE", "FIXED_AMOUNT"]),
      value: money.describe('"20" is 20%, or 20 in the shop\'s currency'),
      product_ids: ids("Product").describe("Only on these products"),
      ...terms.shape,
    },
    document: `mutation ($input: DiscountCodeBasicInput!) {
      discountCodeBasicCreate(basicCodeDiscount: $input) { ${RESULT} }
    }`,
    variables({ value_type, value: size, product_ids, ...rest }) {
      if (value_type === "PERCENTAGE" && Number(size) > 100) {
        throw new ToolError("a percentage cannot be over 100.", { code: "invalid_input" });
      }
      const value =
        value_type === "PERCENTAGE"
          ? { percentage: Number(`${size}e-2`) }
          : { discountAmount: { amount: size, appliesOnEachItem: false } };
      const items = product_ids ? { products: { productsToAdd: product_ids } } : { all: true };
      return { input: { ...termsInput(rest), customerGets: { value, items } } };
    },
    preview: (input) =>
      previewDiscount(`${input.value}${input.value_type === "PERCENTAGE" ? "%" : ""} off`, input),
  }),
  operation({
    name: "discount_codes_create_free_shipping",
    description: "Create a discount code for free shipping.",
    examples: ["a coupon for free delivery", "waive postage with a promo code"],
    scopes,
    input: terms.shape,
    document: `mutation ($input: DiscountCodeFreeShippingInput!) {
      discountCodeFreeShippingCreate(freeShippingCodeDiscount: $input) { ${RESULT} }
    }`,
    variables: (input) => ({ input: { ...termsInput(input), destination: { all: true } } }),
    preview: (input) => previewDiscount("free shipping", input),
  }),
  operation({
    name: "discount_codes_deactivate",
    description: "End a discount code now, so that it can no longer be used.",
    examples: ["disable a coupon", "stop a promotion"],
    scopes,
    input: { id },
    document: `mutation ($id: ID!) { discountCodeDeactivate(id: $id) { ${RESULT} } }`,
    preview: previewDiscountEnd,
  }),
];
