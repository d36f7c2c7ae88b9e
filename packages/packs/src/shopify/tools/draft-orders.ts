import { z } from "zod";
import { pagingFields } from "../../shared/paging.js";
import { address, currency, flag, gid, money, search, tags, text } from "../inputs.js";
import { operation } from "../operation.js";
import { ADDRESS, MORE, PAGE, PAGE_INFO, PAGING, SHOP_MONEY, USER_ERRORS } from "../selections.js";
import {
  previewDraftComplete,
  previewDraftCreate,
  previewDraftDelete,
  previewDraftInvoice,
  previewDraftUpdate,
} from "../previews/orders.js";

const DRAFT = `id name status createdAt email tags invoiceUrl invoiceSentAt total: totalPriceSet ${SHOP_MONEY}`;
const IN_FULL = `${DRAFT} note: note2 discountCodes shippingAddress ${ADDRESS}
  discounts: totalDiscountsSet ${SHOP_MONEY} shipping: totalShippingPriceSet ${SHOP_MONEY}
  tax: totalTaxSet ${SHOP_MONEY}
  lineItems(first: 50) { nodes { name sku quantity total: discountedTotalSet ${SHOP_MONEY} } ${MORE} }`;

const scopes = ["write_draft_orders"];
const id = gid("DraftOrder");
const price = z.strictObject({ amount: money, currency_code: currency });
const quantity = z.int().min(1);
const details = z.strictObject({
  line_items: z
    .array(
      z.strictObject({
        variant_id: gid("ProductVariant"),
        quantity,
        price: price.optional().describe("In place of its own"),
      }),
    )
    .max(250)
    .optional(),
  custom_items: z
    .array(z.strictObject({ title: z.string().min(1), quantity, price, requires_shipping: flag }))
    .max(250)
    .optional()
    .describe("Those that are not in the catalog"),
  customer_id: gid("Customer").optional(),
  email: text,
  shipping_address: address.optional(),
  shipping: z.strictObject({ title: z.string(), price }).optional().describe("The shipping charge"),
  discount: z
    .strictObject({
      value_type: z.enum(["PERCENTAGE", "FIXED_AMOUNT"]),
      value: z.number().positive().describe("10 is 10%, or 10 in the shop's currency"),
      title: text,
    })
    .optional()
    .describe("On the whole order"),
  discount_codes: z.array(z.string()).optional(),
  tax_exempt: flag,
  note: text,
  tags,
});

function draftInput(input: z.output<typeof details>): Record<string, unknown> {
  const { customer_id, line_items, custom_items, shipping, discount, ...rest } = input;
  return {
    ...rest,
    purchasingEntity: customer_id && { customer_id },
    appliedDiscount: discount,
    shippingLine: shipping && { title: shipping.title, priceWithCurrency: shipping.price },
    lineItems: (line_items ?? custom_items) && [
      ...(line_items ?? []).map(({ price, ...item }) => ({ ...item, priceOverride: price })),
      ...(custom_items ?? []).map(({ price, ...item }) => ({
        ...item,
        originalUnitPriceWithCurrency: price,
      })),
    ],
  };
}

export const draftOrderTools = [
  operation({
    name: "draft_orders_list",
    description: "List or search draft orders, newest first.",
    examples: ["show open quotes", "which estimates are waiting"],
    scopes: ["read_draft_orders"],
    input: { query: search("status:open, customer_id:123 or tag:wholesale"), ...pagingFields(100) },
    document: `query (${PAGING}, $query: String) {
      draftOrders(${PAGE}, query: $query, reverse: true) { nodes { ${DRAFT} } ${PAGE_INFO} }
    }`,
  }),
  operation({
    name: "draft_orders_get",
    description: "Get a draft order, with its first 50 items, its totals and its checkout link.",
    examples: ["show this quote", "get the link to pay a quote"],
    scopes: ["read_draft_orders"],
    input: { id },
    document: `query ($id: ID!) { draftOrder(id: $id) { ${IN_FULL} } }`,
  }),
  operation({
    name: "draft_orders_create",
    description:
      "Create a draft order: a quote, or a manual or phone order placed for a customer. It has a checkout link, and nobody is charged or emailed.",
    examples: ["prepare a quote", "take an order over the phone", "set up a wholesale order"],
    scopes,
    input: details.shape,
    document: `mutation ($input: DraftOrderInput!) {
      draftOrderCreate(input: $input) { draftOrder { ${IN_FULL} } ${USER_ERRORS} }
    }`,
    variables: (input) => ({ input: draftInput(input) }),
    preview: previewDraftCreate,
  }),
  operation({
    name: "draft_orders_update",
    description:
      "Edit a draft order. Each field given replaces the old value. line_items and custom_items together replace all of its items.",
    examples: ["revise a quote", "change the items on an estimate"],
    scopes,
    input: { id, ...details.shape },
    document: `mutation ($id: ID!, $input: DraftOrderInput!) {
      draftOrderUpdate(id: $id, input: $input) { draftOrder { ${IN_FULL} } ${USER_ERRORS} }
    }`,
    variables: ({ id, ...input }) => ({ id, input: draftInput(input) }),
    preview: previewDraftUpdate,
  }),
  operation({
    name: "draft_orders_send_invoice",
    description: "Email the customer a draft order's invoice, with a link to pay it.",
    examples: ["send the quote to the buyer", "ask a shopper to pay for a draft"],
    scopes,
    input: { id, to: text.describe("In place of the draft's address"), subject: text, custom_message: text },
    document: `mutation ($id: ID!, $email: EmailInput) {
      draftOrderInvoiceSend(id: $id, email: $email) { draftOrder { ${DRAFT} } ${USER_ERRORS} }
    }`,
    variables: ({ id, ...email }) => ({ id, email }),
    preview: previewDraftInvoice,
  }),
  operation({
    name: "draft_orders_complete",
    description:
      "Turn a draft order into a real order, which is marked as paid. No card is charged: to be paid, send its invoice instead.",
    examples: ["convert an accepted quote", "finalize a manual order"],
    scopes: [...scopes, "read_orders"],
    input: { id },
    document: `mutation ($id: ID!) {
      draftOrderComplete(id: $id) { draftOrder { ${DRAFT} order { id name } } ${USER_ERRORS} }
    }`,
    preview: previewDraftComplete,
  }),
  operation({
    name: "draft_orders_delete",
    description: "Delete a draft order for good.",
    examples: ["discard a quote", "remove an estimate"],
    scopes,
    input: { id },
    document: `mutation ($id: ID!) { draftOrderDelete(input: { id: $id }) { deletedId ${USER_ERRORS} } }`,
    preview: previewDraftDelete,
  }),
];
